import { appendFileSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { WorkerRequest } from "@plangate/core";
import { type LogEntry, readLogs } from "@plangate/runtime";
import { scriptedAdapter } from "@plangate/testing";
import { expect, test, vi } from "vitest";
import { contents, write } from "../../../runtime/src/repository/test-support.ts";
import { connect } from "../mcp/test-support.ts";
import { capture, eventually, planOf, setUp, task } from "../test-support.ts";

vi.mock("@plangate/adapter-claude", () => ({ isClaudeInstalled: () => false }));

const done = (summary: string) => ({ outcome: "done", summary });
const filesOf = (patch: string) => [...patch.matchAll(/^diff --git a\/\S+ b\/(\S+)/gm)].map(([, path]) => path);

test("a session's work can be read while it runs, once a task is blocked, and after it is finished", async () => {
  const secret = "plum-orchard-lantern";
  const project = await setUp({
    "plan.json": planOf(
      task("one", { description: `Use ${secret}`, writes: ["one.txt", "dos.txt"], verify: "cat one.txt" }),
      task("two", { dependsOn: "one", verify: "test ! -e two.txt || { echo It broke; exit 7; }" }),
    ),
    "dos.txt": "a\r\n\tb\r\n",
    "plangate.yaml": "attempts: 2\n",
  });
  const { root, home, user } = project;
  const env = { ...project.env, SHOP_TOKEN: secret };
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const adapter = scriptedAdapter({
    tasks: {
      one: {
        implement: [
          { text: "No JSON", files: { "one.txt": `key ${secret}\n`, "dos.txt": "a\r\n\tc\r\n" } },
          { reply: done("Wrote one."), act: ({ report }) => report({ kind: "tool", text: `echo ${secret}` }) },
        ],
      },
      two: {
        implement: [
          { files: { "two.txt": "first try\n" } },
          {
            files: { "two.txt": "second try\n" },
            act: ({ report }) => Promise.all([report({ kind: "tool", text: "Reading" }), held]),
          },
        ],
      },
    },
  });
  const cli = (...args: string[]) => project.cli(args, { env, adapters: { scripted: adapter } });
  const { id: question } = (await cli("import", "plan.json", "--json")).json.questions[0];
  expect([(await cli("diff")).stdout, (await cli("logs")).stdout]).toEqual([
    "No change has landed.\n",
    "Nothing is logged yet.\n",
  ]);
  await cli("answer", question, "approve");

  const running = cli("run");
  await eventually(async () => expect((await cli("logs", "two")).stdout).toContain("Reading"));
  const request = adapter.requests.at(-1) as WorkerRequest;
  const { session, working } = (await cli("status", "--task", "two", "--json")).json;
  expect(working).toMatchObject({ role: "implement", folder: request.cwd, activity: { text: "Reading" } });
  expect(request.id).toBe(working.worker);
  expect((await cli("status", "--task", "two")).stdout).toMatch(
    /role +implement .*\n +folder +\/.*\n +latest +Reading/,
  );
  expect((await cli("diff", "two")).stdout).toMatch(/^Kept, not landed: 1 file.*\+first try/s);
  const stream = capture();
  const following = project.cli(["logs", "two", "--follow", "--json"], { stdout: stream });
  await eventually(() => expect(stream.text).toContain("Reading"));
  release();

  const [ended] = await Promise.all([running, following]);
  expect(ended.stdout).toMatch(
    /Task one\n +exit-code-only\n +Wrote one\.\n +dos\.txt, one\.txt\n +\S.*passed.*plangate diff\n/s,
  );
  const followed = stream.text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(followed).toEqual((await cli("logs", "two", "--json")).json.entries);
  expect(followed.at(-1)).toMatchObject({ text: "It broke", command: { purpose: expect.any(String), exitCode: 7 } });
  const blocked = (await cli("status", "--task", "two")).stdout;
  expect(blocked).toMatch(new RegExp(`${working.worker} +said done.*\\(exit 7\\).*\\n  It broke\\n`, "s"));
  expect(blocked.split("\n").length).toBeLessThan(30);

  const entries: LogEntry[] = (await cli("logs", "--worker", adapter.requests[0]?.id ?? "", "--json")).json.entries;
  expect(entries.map(({ kind }) => kind)).toEqual(["brief", "folder", "reply", "message", "activity", "reply"]);
  expect(entries.map(({ text }) => text)).toEqual([
    adapter.requests[0]?.brief.replace(secret, "(hidden)"),
    adapter.requests[0]?.cwd,
    "No JSON",
    adapter.messages[0],
    "echo (hidden)",
    JSON.stringify(done("Wrote one."), null, 2),
  ]);
  const logs = join(root, ".git/plangate/sessions", session, "logs");
  for (const name of readdirSync(logs)) {
    expect(readFileSync(join(logs, name), "utf8")).not.toContain(secret);
    expect(statSync(join(logs, name)).mode & 0o077).toBe(0);
  }

  // The base moves, so finishing rebases, and git then prunes the session's own commits.
  await cli("cancel");
  user("echo mine > mine.txt; git add mine.txt; git commit -qm Mine");
  const diffs = async () =>
    [await cli("diff", "--json"), await cli("diff", "one", "--json"), await cli("diff", "two", "--json")].map(
      ({ json }) => json,
    );
  const before = await diffs();
  expect(before.map(({ patch }) => filesOf(patch))).toEqual([
    ["dos.txt", "one.txt"],
    ["dos.txt", "one.txt"],
    ["two.txt"],
  ]);
  expect(before[0].patch).toContain("+key (hidden)\n");
  expect(before[2].patch).toContain("+second try\n");
  write(home, { "piped.patch": (await cli("diff")).stdout });
  user(`git apply --check ${join(home, "piped.patch")}`);
  expect((await cli("finish")).code).toBe(0);
  user("git reflog expire --expire=now --all; git gc -q --prune=now");
  expect(() => user(`git cat-file -e ${before[0].parts[0].to}`)).toThrow();
  expect(await diffs()).toEqual(before);

  await cli("view", "--out", "../page.html");
  expect(contents(home, "page.html")).toMatch(
    /Landed: 2 files.*\+key \(hidden\).*No JSON.*Kept, not landed.*\+second try/s,
  );
  const { call } = await connect({ ...project, env });
  expect(await call("diff", { task: "one" })).toMatchObject({ patch: before[1].patch, nextOffset: null });
  expect((await call("logs", { worker: entries[0]?.worker })).entries).toEqual(entries);
  expect((await call("status", { task: "one" })).task).toMatchObject({
    summary: "Wrote one.",
    proof: expect.any(String),
  });
  for (const name of ["diff", "logs", "status"])
    await expect(call(name, { task: "three" })).rejects.toThrow("unknown-task");
  for (const args of [
    ["diff", "three"],
    ["logs", "three"],
    ["logs", "three", "--follow"],
    ["logs", "--worker", "nobody"],
  ]) {
    expect(await cli(...args)).toMatchObject({ code: 2, stderr: expect.stringMatching(/has no .* include: /) });
  }
});

test("a task's diff has its repair or what was undone, and neither another task's commit nor the user's", async () => {
  const { cli, user } = await setUp({
    "plan.json": planOf(task("one", { writes: ["one.txt", "fix.txt"] }), task("two", { dependsOn: "one" })),
    "plangate.yaml":
      'separation: "off"\nstrategy: current\nchecks: [{ run: "test ! -e one.txt || test -e fix.txt", when: end }]\n',
  });
  const scripted = scriptedAdapter({
    tasks: {
      one: { implement: [{ files: { "one.txt": "1\n" } }, { files: { "fix.txt": "1\n" } }] },
      two: {
        implement: { files: { "two.txt": "2\n" }, act: () => user("touch mine; git add mine; git commit -qm Mine") },
      },
    },
  });
  await cli(["answer", (await cli(["import", "plan.json", "--json"])).json.questions[0].id, "approve"]);
  expect((await cli(["run"], { adapters: { scripted } })).code).toBe(0);
  expect(filesOf((await cli(["diff", "one", "--json"])).json.patch)).toEqual(["one.txt", "fix.txt"]);
  expect(filesOf((await cli(["diff", "--json"])).json.patch)).toEqual(["one.txt", "fix.txt", "two.txt"]);

  expect((await cli(["undo", "two"], { adapters: { scripted } })).code).toBe(0);
  expect((await cli(["diff", "two"])).stdout).toMatch(/^Landed, then undone: 1 file, \+1 -0\n.*\n\+2\n$/s);
  expect(filesOf((await cli(["diff", "--json"])).json.patch)).toEqual(["one.txt", "fix.txt"]);
});

test("huge and binary files, and a worker that never stops talking, stay within bounds", async () => {
  const project = await setUp({ "plan.json": planOf(task("one", { writes: "out/" })), "out/old name": "Moved\n" });
  const { cli, root } = project;
  const files = {
    "out/a.bin": "\0\u0001",
    "out/b.huge": "line\n".repeat(400_000),
    "out/c.long": "line\n".repeat(100_000),
    "out/old name": null,
    "out/new name": "Moved\n",
    "out/z.txt": "Last\n",
  };
  const act = ({ report }: WorkerRequest) => {
    for (let step = 1; step <= 600; step++) report({ kind: "tool", text: `Step ${step} ${"and so on ".repeat(200)}` });
  };
  const text = `Start ${"word ".repeat(40_000)} end`;
  const scripted = scriptedAdapter({ roles: { implement: { files, act, text, reply: done("Wrote.") } } });
  const { session, status } = (await cli(["run", "plan.json", "--yes", "--json"], { adapters: { scripted } })).json;
  expect(status).toBe("completed");

  const diff = (await cli(["diff", "--json"])).json;
  expect(diff.parts[0].files).toEqual([
    { path: "out/a.bin", added: null, removed: null },
    { path: "out/b.huge", added: null, removed: null },
    { path: "out/c.long", added: 100_000, removed: 0 },
    { path: "out/new name", renamedFrom: "out/old name", added: 0, removed: 0 },
    { path: "out/z.txt", added: 1, removed: 0 },
  ]);
  expect([diff.cut, diff.patch.length < 210_000]).toEqual([true, true]);
  expect((await cli(["diff"])).stdout).toMatch(
    /a\.bin \(binary.*\[Cut here.*\+Last\n\nIt is cut.*git diff \w+\.\.\.\w+\n$/s,
  );
  const { call } = await connect(project);
  let patch = "";
  for (let offset = 0; offset !== null; ) {
    const page = await call("diff", { offset });
    expect(JSON.stringify(page).length).toBeLessThan(40_000);
    [patch, offset] = [patch + page.patch, page.nextOffset];
  }
  expect(patch).toBe(diff.patch);

  const logs = join(root, ".git/plangate/sessions", session, "logs");
  const names = readdirSync(logs);
  expect(names.reduce((sum, name) => sum + statSync(join(logs, name)).size, 0)).toBeLessThan(400_000);
  // As a killed runner leaves them.
  for (const name of names) appendFileSync(join(logs, name), '\n{"at":1,"kind":"rep');
  const entries = await readLogs({ cwd: root, task: "one" });
  expect(entries.slice(0, 4).map(({ kind }) => kind)).toEqual(["brief", "folder", "dropped", "activity"]);
  expect(entries.findLast(({ kind }) => kind === "activity")?.text).toMatch(/^Step 600 /);
  expect(entries.find(({ kind }) => kind === "reply")?.text).toMatch(
    /^Start .*\n\[Cut here: \d+ characters\.\]\n.* end\n.*Wrote/s,
  );
  expect(await call("logs")).toMatchObject({ total: entries.length, nextOffset: expect.any(Number) });
});
