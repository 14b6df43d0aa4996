import assert from "node:assert/strict";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { defineAdapter, spawnTracked, startRun, type WorkerRequest, type WorkerResult } from "plangate";

async function runTurn(request: WorkerRequest): Promise<WorkerResult> {
  const child = spawnTracked(request, "my-agent", [], { detached: true });
  child.stdin.on("error", () => {}).end(request.brief);
  const [reply, log, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  if (code === 0) return { status: "completed", text: reply };
  return { status: "failed", error: { code: "crashed", message: log, retryable: true } };
}

const adapter = defineAdapter({
  host: "my-agent",
  open(request) {
    const result = runTurn(request);
    return { wait: () => result };
  },
});
export default adapter;

const run = startRun({ goal: "Rate-limit the API", adapter, planOnly: true });
assert.equal((await run.outcome).questions[0]?.kind, "confirmation");
