// Compiled in the installed folder, strictly and without skipLibCheck.
import { type AgentAdapter, askInTerminal, type SessionReport, startRun, taskWorkflow } from "plangate";
import { claude } from "plangate/claude";
import { runCli } from "plangate/cli";
import { codex } from "plangate/codex";
import { checkPlan, type Verdict } from "plangate/core";
import { parsePlan } from "plangate/formats";
import { opencode } from "plangate/opencode";
import { scriptedAdapter } from "plangate/testing";

const adapters: Record<string, AgentAdapter> = { codex: codex(), opencode: opencode(), fake: scriptedAdapter({}) };
const run = startRun({ workflow: taskWorkflow(), goal: "A goal", adapter: claude(), adapters, ask: askInTerminal() });
run.on("task-completed", ({ task }) => task.title.length);

export const outcome: SessionReport = await run.outcome;
export const verdict: Verdict = checkPlan(parsePlan("tasks: []", "plan.yaml").plan).verdict;
export const exitCode: number = await runCli(["status"], { stdout: process.stdout, stderr: process.stderr });

// @ts-expect-error There is no such event.
run.on("task-done", () => {});
// @ts-expect-error There is no such strategy.
startRun({ goal: "A goal", adapter: claude(), strategy: "elsewhere" });
