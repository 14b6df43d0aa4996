import type { ChildProcess } from "node:child_process";
import { randomUUID } from "node:crypto";
import { PassThrough } from "node:stream";
import type {
  Options,
  Query,
  SDKMessage,
  SDKResultMessage,
  SpawnOptions,
  query as startQuery,
} from "@anthropic-ai/claude-agent-sdk";
import { PlangateError, type Usage, type WorkerError, type WorkerRequest, type WorkerResult } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import {
  type HostFailure,
  notInTurn,
  type OpenWorker,
  readMarkedProcesses,
  spawnTracked,
  stopChild,
  stopFamily,
} from "@plangate/runtime/hosts";
import { activityReporter } from "./activity.ts";
import { type ApiState, crash, failureOfResult, failureOfRetry } from "./failures.ts";

interface Turn {
  /** The ids of its messages that no result has answered yet. */
  unanswered: Set<string>;
  result: Promise<WorkerResult>;
  settle(result: WorkerResult): void;
  running: boolean;
  api: ApiState;
  /** Why the adapter interrupted it. */
  failure?: HostFailure;
}

/** Starts one Claude Code process on the request's brief. */
export function startSession(start: typeof startQuery, options: Options, request: WorkerRequest): OpenWorker {
  const id = randomUUID();
  // It stays open between turns: when its input ends, Claude Code can no longer ask for permission.
  const prompt = new PassThrough({ objectMode: true });
  const report = activityReporter(request.report);
  const measure = usageMeter();
  let child: ChildProcess | undefined;
  let located = false;
  let stderr = "";
  let ended: WorkerError | undefined;
  let turn = startTurn(request.brief);
  let query: Query;

  function startTurn(content: string): Turn {
    let settle: Turn["settle"] = () => {};
    const result = new Promise<WorkerResult>((resolve) => {
      settle = resolve;
    });
    if (ended) settle({ status: "failed", error: ended });
    return { unanswered: new Set(ended ? [] : [say(content)]), result, settle, running: !ended, api: {} };
  }

  function say(content: string): string {
    const uuid = randomUUID();
    prompt.write({ type: "user", uuid, parent_tool_use_id: null, message: { role: "user", content } });
    return uuid;
  }

  function finish(result: WorkerResult): void {
    turn.running = false;
    turn.settle(result);
  }

  function end(failure: HostFailure): void {
    ended ??= failure.toWorkerError();
    finish({ status: "failed", error: ended });
  }

  function spawnClaudeCodeProcess({ command, args, env }: SpawnOptions) {
    located = true;
    // It stays in this process's group, so that Ctrl-C reaches it too.
    const started = spawnTracked(request, command, args, { env });
    child = started;
    started.stderr.setEncoding("utf8").on("data", (text) => {
      stderr = (stderr + text).slice(-2000);
    });
    return started;
  }

  function receive(message: SDKMessage): void {
    report(message);
    if (message.type === "assistant") turn.api.error = message.error;
    if (message.type === "rate_limit_event") turn.api.limit = message.rate_limit_info;
    if (message.type === "system" && message.subtype === "api_retry" && !turn.failure) {
      turn.failure = failureOfRetry(message);
      if (turn.failure) query.interrupt().catch(() => {});
    }
    if (message.type !== "result") return;
    // A result that names no message is a failure to start.
    const answered = (message.user_message_uuids ?? [...turn.unanswered]).filter((id) => turn.unanswered.delete(id));
    const succeeded = message.subtype === "success" && !message.is_error;
    // Words that came too late for this result get one of their own, which is the turn's.
    if (answered.length === 0 || (succeeded && turn.unanswered.size > 0)) return;
    const usage = measure(message);
    if (succeeded) {
      const output = message.structured_output;
      finish({ status: "completed", text: message.result, ...(output !== undefined && { output }), usage });
    } else {
      const failure = turn.failure ?? failureOfResult(message, turn.api);
      finish({ status: "failed", error: failure.toWorkerError(), usage });
    }
  }

  async function read(): Promise<void> {
    let reason = "its process ended";
    let started = false;
    try {
      for await (const message of query) {
        started = true;
        receive(message);
      }
    } catch (error) {
      reason = messageOf(error);
    }
    // One that exits by itself before its first message has refused its options, and would do so again.
    end(turn.failure ?? crash(`${reason}\n${stderr}`.trim(), started || !child?.exitCode));
  }

  async function close(): Promise<void> {
    end(crash("its worker was closed", false));
    // The SDK's own close would let it go on working for two seconds.
    await stopChild(child);
    // Claude Code may end before it has stopped what its last command left, which is then nobody's child.
    await stopFamily(readMarkedProcesses("CLAUDE_CODE_SESSION_ID", id));
    prompt.end();
    query.close();
  }

  try {
    query = start({ prompt, options: { ...options, sessionId: id, spawnClaudeCodeProcess } });
  } catch (cause) {
    throw new PlangateError(located ? "crashed" : "not-installed", `Claude Code could not start: ${messageOf(cause)}`, {
      cause,
    });
  }
  void read();

  return {
    id,
    send(message) {
      turn = startTurn(message);
    },
    async steer(message) {
      if (!turn.running || turn.failure) throw notInTurn(id);
      turn.unanswered.add(say(message));
    },
    wait: () => turn.result,
    close,
  };
}

/** Gives each turn's usage. Claude Code reports running totals; its own figure for a turn leaves out compaction. */
function usageMeter(): (result: SDKResultMessage) => Usage {
  let before = { inputTokens: 0, outputTokens: 0, cost: 0 };
  return ({ modelUsage, total_cost_usd }) => {
    const total = { inputTokens: 0, outputTokens: 0, cost: total_cost_usd };
    for (const model of Object.values(modelUsage)) {
      total.inputTokens += model.inputTokens + model.cacheReadInputTokens + model.cacheCreationInputTokens;
      total.outputTokens += model.outputTokens;
    }
    // A result that reports a crash may hold zeros in place of the totals, and so does one whose API counts nothing.
    if (total.inputTokens <= before.inputTokens) return {};
    const usage = {
      inputTokens: total.inputTokens - before.inputTokens,
      outputTokens: total.outputTokens - before.outputTokens,
      cost: total.cost - before.cost,
    };
    before = total;
    return usage;
  };
}
