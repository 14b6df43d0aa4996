import { simulate } from "@plangate/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { codex } from "./index.ts";
import { startHost } from "./test-support.ts";

test("the task list's calls fit the schema that Codex offers, and it takes a group in progress", async () => {
  const tasks = [
    { id: "a", title: "a", writes: ["a.js"] },
    { id: "b", title: "b", writes: ["b.js"] },
    { id: "c", title: "c", dependsOn: ["a", "b"] },
  ];
  const { events } = await simulate({ plan: { goal: "Goal", tasks }, yes: true });
  const calls = events.filter(({ type }) => type === "task-list-changed").flatMap(codex().taskListCalls);
  expect(calls[0].input.plan).toEqual([
    { step: "Step 1: a", status: "in_progress" },
    { step: "Step 2: b", status: "in_progress" },
    { step: "Step 3: c", status: "pending" },
  ]);

  // A model that Codex does not know is given plain tools with JSON Schemas.
  const host = await startHost(
    calls.map(({ name, input }) => ({ tool: name, input })),
    { model: "scripted" },
  );
  host.editConfig((text) => `tools.update_plan.enabled = true\n${text}`);
  await host.run({ access: "read" });
  const { parameters } = host.model.requests[0].body.tools.find(({ name }) => name === "update_plan");
  for (const { input } of calls) z.fromJSONSchema(parameters).parse(input);
  expect(host.results().map(({ text }) => text)).toEqual(calls.map(() => "Plan updated"));
});
