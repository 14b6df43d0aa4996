import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { AgentAdapter, WorkerRequest, WorkerResult } from "@plangate/core";
import { PlangateError } from "@plangate/core";
import { errorOf, resultOf, type ScriptedTurn, turnsOf, type WorkerScript } from "./script.ts";
import { requireTaskRoles, slipIn } from "./script-slips.ts";

export interface ActedTurn extends ScriptedTurn {
  /** Does anything else in the worker's folder, after `files` are written. `signal` aborts when it is closed. */
  act?(request: WorkerRequest, signal: AbortSignal): unknown;
}

export interface ScriptedAdapter extends AgentAdapter {
  /** Every request to spawn, in order. */
  readonly requests: WorkerRequest[];
  /** Every further message that was sent to a worker. */
  readonly messages: string[];
  /** The requests of the workers that are not closed. */
  readonly open: WorkerRequest[];
}

interface Scripted {
  request: WorkerRequest;
  life: AbortController;
  turn: ActedTurn;
  result: Promise<WorkerResult>;
}

/**
 * Workers that follow a script, on real files. It needs no host and no key, and enforces no access. The run fails if a
 * worker has no entry while an unused one seems meant for it. An empty entry, `{}`, says that you mean it.
 */
export function scriptedAdapter(script: WorkerScript<ActedTurn> = {}): ScriptedAdapter {
  requireTaskRoles(script);
  const nextTurn = turnsOf(script);
  const workers = new Map<string, Scripted>();
  const requests: WorkerRequest[] = [];
  const messages: string[] = [];
  const listed = new Set<string>();
  const find = (worker: object): Scripted | undefined => workers.get((worker as { request: string }).request);

  function play(request: WorkerRequest, life: AbortController, turn: ActedTurn): void {
    const result = act(request, turn, life.signal).catch((error: Error) =>
      resultOf(request, { error: { code: "crashed", message: error.message, retryable: false } }),
    );
    workers.set(request.id, { request, life, turn, result });
  }

  return {
    contract: 1,
    host: "scripted",
    capabilities: { structuredOutput: true, cost: true },
    requests,
    messages,
    get open() {
      return [...workers.values()].map(({ request }) => request);
    },

    // It keeps no list of its own. This is how it learns which tasks the plan has.
    taskListCalls({ items }) {
      for (const { task } of items) listed.add(task);
      return [];
    },

    async spawn(request) {
      requests.push(request);
      const slip = slipIn(script, requests, listed);
      // This code stops the run, and spends no attempt.
      if (slip) throw new PlangateError("refused", slip);
      const turn = nextTurn(request);
      if (turn.spawn) throw Object.assign(new Error(), errorOf(turn));
      play(request, new AbortController(), turn);
      return { id: turn.identity ?? request.id, request: request.id };
    },

    async send(worker, message) {
      messages.push(message);
      const found = find(worker);
      if (found) play(found.request, found.life, nextTurn(found.request));
    },

    wait(worker, { signal }) {
      return new Promise((resolve, reject) => {
        signal.throwIfAborted();
        signal.addEventListener("abort", () => reject(signal.reason), { once: true });
        const found = find(worker);
        if (found) void found.result.then(resolve);
        else reject(new Error("The worker is closed."));
      });
    },

    async close(worker) {
      const found = find(worker);
      if (found?.turn.close === "hangs") await new Promise(() => {});
      if (found?.turn.close === "fails") throw new Error("Scripted failure to close");
      found?.life.abort();
      if (found) workers.delete(found.request.id);
    },
  };
}

async function act(request: WorkerRequest, turn: ActedTurn, signal: AbortSignal): Promise<WorkerResult> {
  if (turn.seconds) await delay(turn.seconds * 1000, null, { signal });
  for (const [path, text] of Object.entries(turn.files ?? {})) {
    signal.throwIfAborted();
    const file = resolve(request.cwd, path);
    await mkdir(dirname(file), { recursive: true });
    await (text === null ? rm(file, { force: true }) : writeFile(file, text));
  }
  await turn.act?.(request, signal);
  return resultOf(request, { usage: { inputTokens: 0, outputTokens: 0, cost: 0 }, ...turn });
}
