import { scriptedAdapter } from "@plangate/testing";
import { expect, test } from "vitest";
import { direct, openProject, planOf, right } from "./support.ts";

test("a script that misses its worker stops the run, instead of letting it be blocked for another reason", async () => {
  const project = await openProject();
  const turn = { files: { "src/a.js": right } };
  const stopped = (text: string) => ({
    status: "failed",
    reason: expect.stringContaining(text),
    tasks: [{ attempts: 0 }],
  });
  const adapter = scriptedAdapter({ tasks: { first: { implement: turn } } });
  expect(await project.run({ plan: planOf(direct("a")), adapter })).toMatchObject(stopped('the task "first"'));

  const resume = (script: Parameters<typeof scriptedAdapter>[0]) =>
    project.resume({ adapter: scriptedAdapter(script) });
  expect(await resume({ tasks: { a: { implementer: turn } } })).toMatchObject(stopped('the role "implementer"'));
  expect(await resume({ roles: { implement: turn, auditor: {} } })).toMatchObject(stopped('the role "auditor"'));
  expect(await resume({ roles: { audit: {}, auditor: {} } })).toMatchObject({ status: "completed" });
});
