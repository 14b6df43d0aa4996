import { query } from "@anthropic-ai/claude-agent-sdk";
import { simulate } from "@plangate/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { claude } from "./index.ts";
import { startHost } from "./test-support.ts";

/** The calls for a run of three steps that is aborted during the second. */
async function callsOf(adapter) {
  const controller = new AbortController();
  const { events } = await simulate({
    plan: { goal: "Goal", tasks: ["a", "b", "c"].map((id) => ({ id, title: id })) },
    ...{ yes: true, signal: controller.signal },
    onEvent: ({ type }) => type === "progress-reported" && controller.abort(),
  });
  return events.filter(({ type }) => type === "task-list-changed").flatMap(adapter.taskListCalls);
}

/** Workers lack these tools, so this starts Claude Code as a harness would. It gives the answer to each call. */
async function play(calls, variables = {}) {
  const withIds = (input) => {
    const created = host.results()[calls.findIndex(({ returns }) => returns && returns === input.taskId)];
    return created ? { ...input, taskId: /#(\d+)/.exec(created.text)[1] } : input;
  };
  const host = await startHost(
    calls.map(({ name, input }) => ({
      tool: name,
      get input() {
        return withIds(input);
      },
    })),
  );
  const tools = [...new Set(calls.map(({ name }) => name))];
  const options = { cwd: host.cwd, env: { ...host.env, ...variables }, tools, allowedTools: tools, settingSources: [] };
  for await (const message of query({ prompt: "Keep the list.", options })) if (message.type === "result") break;

  expect(host.model.problems).toEqual([]);
  const offered = host.model.requests[0].body.tools;
  for (const { name, input } of calls)
    z.fromJSONSchema(offered.find((tool) => tool.name === name).input_schema).parse(input);
  expect(host.results().map(({ failed }) => failed)).toEqual(calls.map(() => false));
  return host.results().map(({ text }) => text);
}

test("TaskCreate and TaskUpdate calls fit their schemas, and leave the user's own task alone", async () => {
  const own = { name: "TaskCreate", input: { subject: "Mine", description: "Mine" } };
  const answers = await play([own, ...(await callsOf(claude())), { name: "TaskList", input: {} }]);
  expect(answers.at(-1).match(/^#.*/gm)).toEqual(["#1 [pending] Mine", "#2 [completed] Step 1: a"]);
});

test("TodoWrite calls fit its schema, and carry the whole list", async () => {
  const calls = await callsOf(claude({ taskList: "TodoWrite" }));
  expect(calls.map(({ input }) => input.todos.map(({ status }) => status))).toEqual([
    ["in_progress", "pending", "pending"],
    ["completed", "in_progress", "pending"],
    ["completed"],
  ]);
  await play(calls, { CLAUDE_CODE_ENABLE_TASKS: "false" });
});
