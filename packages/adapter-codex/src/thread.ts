import type { Activity, Usage, WorkerRequest, WorkerResult } from "@plangate/core";
import { jsonOf } from "@plangate/core/internal";
import { type HostFailure, heartbeatMs, notInTurn, type OpenWorker, oneLine, orAbort } from "@plangate/runtime/hosts";
import { z } from "zod";
import { approvals } from "./approvals.ts";
import type { CodexConnection } from "./connection.ts";
import { crash, failureOfPause, failureOfRetry, failureOfTurn, TurnError } from "./failures.ts";
import { activityOf, TurnItem } from "./items.ts";
import type { ApiPause } from "./server-log.ts";

interface Turn {
  result: Promise<WorkerResult>;
  settle(result: WorkerResult): void;
  running: boolean;
  /** Known from `turn/started`. Codex ignores an interrupt that comes before that. */
  id?: string;
  /** Resolves once it has an id, or has ended. */
  begun: Promise<unknown>;
  begin(): void;
  /** When the API last said that its limit lifts. */
  retryAt?: number;
  /** Why the adapter interrupts it. */
  failure?: HostFailure;
  /** Since the last response. */
  retries: number;
  text: string;
  usage?: Usage;
}

const Tokens = z.object({ inputTokens: z.number(), outputTokens: z.number() });
const Notification = z.object({
  turn: z.object({ id: z.string(), status: z.string(), error: TurnError.nullish() }).optional(),
  item: TurnItem.optional(),
  error: TurnError.optional(),
  willRetry: z.boolean().optional(),
  tokenUsage: z.object({ total: Tokens }).optional(),
});

/** Starts a thread that the server has opened on the request's brief. */
export function runThread(
  server: CodexConnection,
  request: WorkerRequest,
  { threadId, outputSchema, sandbox }: { threadId: string; outputSchema: object | undefined; sandbox: boolean },
): OpenWorker & Required<Pick<OpenWorker, "close">> {
  const running = new Map<string, TurnItem>();
  let total = { inputTokens: 0, outputTokens: 0 };
  let totalBefore = total;
  let heard = false;
  let onUnloaded = () => {};
  let turn: Turn;

  const report = ({ kind, text }: Activity) => request.report({ kind, text: oneLine(text) });

  function startTurn(text: string): void {
    let settle: Turn["settle"] = () => {};
    const heartbeat = setInterval(beat, heartbeatMs).unref();
    const ended = new Promise<WorkerResult>((resolve) => {
      settle = resolve;
    });
    // The wait for the turn also hears of the server's end.
    const result = server.hold(orAbort(ended, server.signal)).catch((error: HostFailure) => failed(error));
    void result.then(() => clearInterval(heartbeat));
    let begin = () => {};
    const begun = new Promise<unknown>((resolve) => {
      begin = () => resolve(undefined);
      void result.then(resolve);
    });
    turn = { result, settle, begun, begin, running: !server.signal.aborted, retries: 0, text: "" };
    totalBefore = total;
    server.call("turn/start", { threadId, input: [{ type: "text", text }], outputSchema }).catch(finish);
  }

  function beat(): void {
    const busy = [...running.values()].some(({ command }) => command);
    if (busy || heard) report({ kind: "status", text: busy ? "A command is still running" : "Thinking" });
    heard = false;
  }

  function failed(failure: HostFailure): WorkerResult {
    turn.running = false;
    return { status: "failed", error: failure.toWorkerError(), ...(turn.usage && { usage: turn.usage }) };
  }

  function finish(failure?: HostFailure): void {
    const { text, usage } = turn;
    // The runner looks for JSON in a reply that is anything else.
    const output = request.output && jsonOf(text);
    turn.running = false;
    turn.settle(
      failure
        ? failed(failure)
        : { status: "completed", text, ...(output !== undefined && { output }), ...(usage && { usage }) },
    );
  }

  function interrupt(failure: HostFailure): void {
    turn.failure ??= failure;
    if (turn.running && turn.id) server.call("turn/interrupt", { threadId, turnId: turn.id }).catch(() => {});
  }

  function pause(asked: ApiPause): void {
    turn.retryAt = asked.retryAt;
    const failure = failureOfPause(asked);
    if (failure) interrupt(failure);
    else report({ kind: "status", text: `The API asks for a pause, with status ${asked.status}` });
  }

  function limit(retryAt: number): void {
    turn.retryAt = retryAt;
  }

  async function steer(text: string): Promise<void> {
    const current = turn;
    await current.begun;
    if (!current.running || current.failure) throw notInTurn(threadId);
    await server.call("turn/steer", { threadId, expectedTurnId: current.id, input: [{ type: "text", text }] });
  }

  function hear(method: string, params: unknown): void {
    if (method === "thread/closed") onUnloaded();
    heard = true;
    const { turn: state, item, error, willRetry, tokenUsage } = Notification.parse(params);
    if (method === "turn/started" && state) {
      turn.id = state.id;
      turn.begin();
      if (turn.failure) interrupt(turn.failure);
    } else if (method === "turn/completed" && state) {
      if (state.status === "completed") finish();
      else if (state.error) finish(failureOfTurn(state.error, turn.retryAt));
      else finish(turn.failure ?? crash(`its turn was ${state.status}`));
    } else if (method === "item/started" && item) {
      running.set(item.id, item);
      const activity = activityOf(item, request.cwd);
      if (activity) report(activity);
    } else if (method === "item/completed" && item) {
      running.delete(item.id);
      if (item.type !== "agentMessage" || !item.text?.trim()) return;
      if (item.delivery !== "async") turn.text = item.text;
      report({ kind: "message", text: item.text });
    } else if (error && willRetry) {
      // One retry lets an expired token be renewed.
      const failure = ++turn.retries > 1 && failureOfRetry(error);
      if (failure) interrupt(failure);
      report({ kind: "status", text: `${error.message} ${error.additionalDetails ?? ""}` });
    } else if (tokenUsage) {
      turn.retries = 0;
      total = tokenUsage.total;
      turn.usage = {
        inputTokens: total.inputTokens - totalBefore.inputTokens,
        outputTokens: total.outputTokens - totalBefore.outputTokens,
      };
    }
  }

  async function close(): Promise<void> {
    const unloaded = new Promise<void>((resolve) => {
      onUnloaded = resolve;
    });
    interrupt(crash("its worker was closed", false));
    await turn.result;
    try {
      // An interrupt leaves commands running.
      await server.call("thread/backgroundTerminals/clean", { threadId });
      await server.call("thread/unsubscribe", { threadId });
      await server.hold(orAbort(unloaded, server.signal));
    } catch (error) {
      if (!server.signal.aborted) throw error;
    } finally {
      server.listeners.delete(threadId);
    }
  }

  server.listeners.set(threadId, { hear, pause, limit, answer: approvals(request, sandbox, running) });
  startTurn(request.brief);

  return {
    id: threadId,
    send: startTurn,
    steer,
    wait: () => turn.result,
    close,
  };
}
