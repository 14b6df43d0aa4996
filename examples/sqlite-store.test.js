// The store suite, on two connections to one file. Run it with Node 24: node --test sqlite-store.test.js
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { answer, cancelSession, startRun, watchSession } from "plangate";
import { testStore } from "plangate/testing";
import { sqliteStore } from "./sqlite-store.js";

const folder = mkdtempSync(join(tmpdir(), "sqlite-store-"));
const files = new Map();

function open(file = join(folder, `${files.size}.db`)) {
  const store = sqliteStore(file);
  files.set(store, file);
  return store;
}
const reopen = (store) => open(files.get(store));

after(() => {
  for (const store of files.keys()) store.close();
  rmSync(folder, { recursive: true });
});

testStore({ name: "SQLite", test, create: () => open(), reopen });

test("a session is started through one connection, and answered and watched through another", async () => {
  const store = open();
  const place = { cwd: mkdtempSync(join(folder, "project-")), session: "ticket-42" };
  const plan = { tasks: [{ id: "greet", title: "Greet", writes: "greet.js" }] };
  const { questions } = await startRun({ ...place, store, plan }).outcome;

  const elsewhere = { ...place, store: reopen(store) };
  await answer({ ...elsewhere, question: questions[0].id, value: "approve" });
  await cancelSession(elsewhere);
  const types = [];
  for await (const { type } of watchSession(elsewhere)) types.push(type);
  assert.deepEqual(
    types.filter((type) => type.startsWith("question-")),
    ["question-asked", "question-answered"],
  );
});
