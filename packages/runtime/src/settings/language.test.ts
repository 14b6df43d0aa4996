import { memoryStore } from "@plangate/core";
import { scriptedAdapter } from "@plangate/testing";
import { expect, test, vi } from "vitest";
import { startRun } from "../index.ts";
import { temporaryFolder } from "../test-support.ts";

test("a session stores no translated text, and a fresh process reads it in its language", async () => {
  const place = { cwd: temporaryFolder(), store: memoryStore() };
  const plan = { goal: "Greet", tasks: [{ id: "greet", title: "Greeting", writes: ["greet.js"] }] };
  const { session, questions } = await startRun({ ...place, plan, language: "ko-KR", adapter: scriptedAdapter() })
    .outcome;
  expect(questions).toMatchObject([{ text: "이 계획을 승인하시겠습니까?" }]);

  const stored = JSON.stringify(await place.store.load(session));
  expect(stored).toContain("approval-question");
  expect(stored).not.toMatch(/\p{Script=Hangul}/u);

  vi.resetModules();
  const { readSession } = await import("../index.ts");
  expect((await readSession({ ...place, session })).questions).toEqual(questions);
});
