import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { type ModelStep, startScriptedModel } from "@plangate/testing";
import { expect, onTestFinished, test } from "vitest";
import { query } from "../../../adapter-claude/src/test-support.ts";
import { eventually, planOf, setUp, task } from "../test-support.ts";

test("Claude Code runs a plan through the server, shows its gate as a form, and gets calls for its own list", async () => {
  const { root: cwd, env, host } = await setUp({ "plan.json": planOf(task("one", { verify: "node --version" })) });
  const results = () => model.turns[0].results.map(({ text }) => JSON.parse(text));
  const follow = { tool: "mcp__plangate__follow", input: {} };
  // The server answers when something changes, which is at most: a question, its task's start, its end, the run's end.
  const steps: ModelStep[] = [{ tool: "mcp__plangate__run", input: { path: "plan.json" } }, ...Array(8).fill(follow)];
  const model = await startScriptedModel(() => steps);
  onTestFinished(() => model.close());

  const forms: string[] = [];
  const args = [fileURLToPath(new URL("../../bin/plangate.js", import.meta.url)), "mcp", ...host];
  // Claude Code would begin the turn without the tools of a server that is slow to start.
  async function* prompt() {
    await eventually(async () => expect(await conversation.mcpServerStatus()).toMatchObject([{ status: "connected" }]));
    yield { type: "user", message: { role: "user", content: "Run the plan." }, parent_tool_use_id: null } as const;
    await once(ended.signal, "abort");
  }
  const ended = new AbortController();
  onTestFinished(() => ended.abort());
  const conversation = query({
    prompt: prompt(),
    options: {
      env: { ...model.environment("claude"), MCP_TIMEOUT: "100000" },
      ...{ cwd, settingSources: [], tools: [], allowedTools: ["mcp__plangate"] },
      mcpServers: { plangate: { command: process.execPath, args, env, alwaysLoad: true } },
      async onElicitation({ message }) {
        forms.push(message);
        // A person takes longer than a call that returns at once.
        await delay(1000);
        return { action: "accept", content: { choice: "approve" } };
      },
    },
  });
  for await (const message of conversation) if (message.type === "result") break;

  expect(model.problems).toEqual([]);
  expect(forms).toEqual([expect.stringMatching(/Task one.*`node --version`.*Do you approve/s)]);
  expect(results().at(-1).status).toBe("completed");
  const calls = results().flatMap(({ taskListCalls }) => taskListCalls);
  expect([calls[0], calls.at(-1)]).toMatchObject([
    { name: "TaskCreate", input: { subject: "Step 1: Task one" } },
    { name: "TaskUpdate", input: { status: "completed" } },
  ]);
});
