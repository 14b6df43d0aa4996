import { simulate } from "@plangate/testing";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { startModel } from "./test-support.ts";

test("the task list's calls fit the schema that OpenCode offers, and set its list", async () => {
  const { model, adapterWith, prepare } = await startModel();
  onTestFinished(() => model.close());
  const adapter = adapterWith();
  onTestFinished(() => adapter.dispose());
  const { events } = await simulate({
    plan: { goal: "Goal", tasks: ["a", "b"].map((id) => ({ id, title: id })) },
    yes: true,
  });
  const calls = events.filter(({ type }) => type === "task-list-changed").flatMap(adapter.taskListCalls);
  const worker = prepare(
    adapter,
    calls.map(({ name, input }) => ({ tool: name, input })),
  );
  await worker.run();

  const offered = worker.requests()[0].body.tools.find((tool) => tool.function.name === "todowrite");
  for (const { input } of calls) z.fromJSONSchema(offered.function.parameters).parse(input);
  expect(JSON.parse(worker.results()[1].text)).toMatchObject([
    { content: "Step 1: a", status: "completed", priority: "medium" },
    { content: "Step 2: b", status: "in_progress", priority: "medium" },
  ]);
});
