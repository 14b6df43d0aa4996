import { scriptedAdapter } from "@plangate/testing";
import { expect, test } from "vitest";
import { direct, openProject, planOf, right, workers } from "./support.ts";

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

test("a default under roles hides no misspelt task, and may stand beside the entry of a later one", async () => {
  const project = await openProject();
  const plan = planOf(direct("one"), direct("two", { dependsOn: ["one"] }));
  const run = (id: string) =>
    project.run({
      plan,
      attempts: 1,
      separation: "off",
      adapter: workers({ tasks: { [id]: { implement: { files: {} } } } }),
    });
  expect(await run("tow")).toMatchObject({ status: "failed", reason: expect.stringContaining('the task "tow"') });
  expect(await run("two")).toMatchObject({ tasks: [{ status: "completed" }, { status: "blocked" }] });
});
