import assert from "node:assert/strict";
import { startRun } from "plangate";
import { type ClaudeQuestion, claude } from "plangate/claude";

/** Stands in for a harness's dialog, in which the person cancels. */
async function showDialog(questions: ClaudeQuestion[], signal: AbortSignal): Promise<Record<string, string>> {
  signal.throwIfAborted();
  return Object.fromEntries(questions.map(({ question }) => [question, "Cancel"]));
}

const adapter = claude({
  onQuestion: async ({ questions }, { signal }) => ({ answers: await showDialog(questions, signal) }),
});

const plan = { tasks: [{ id: "limit", title: "Limit requests" }] };
assert.equal((await startRun({ plan, adapter }).outcome).status, "cancelled");
