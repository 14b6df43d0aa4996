import { spawn } from "node:child_process";
import { setMaxListeners } from "node:events";
import type { Socket } from "node:net";
import { parse } from "node:path";
import type { Readable } from "node:stream";
import { messageOf } from "@plangate/core/internal";
import { type Environment, HostFailure, startable, stopChild } from "@plangate/runtime/hosts";
import { z } from "zod";
import { crash, RateLimits, resetOf } from "./failures.ts";
import { type ApiPause, logVariables, readLogLine } from "./server-log.ts";

/** One `codex app-server`, spoken to in lines of JSON-RPC. */
export interface CodexConnection {
  readonly pid: number | undefined;
  /** Aborts, with a {@link HostFailure}, when the server has ended. */
  readonly signal: AbortSignal;
  /** By thread id. */
  readonly listeners: Map<string, Listener>;
  /** Rejects with a {@link HostFailure}. */
  call(method: string, params: object): Promise<unknown>;
  notify(method: string): void;
  /** Keeps Node alive until `work` settles. The server alone does not, and exits when Node does. */
  hold<Value>(work: Promise<Value>): Promise<Value>;
  stop(): Promise<void>;
}

interface Listener {
  hear(method: string, params: unknown): void;
  /** The API has asked this thread to wait. */
  pause(pause: ApiPause): void;
  /** The account's usage limit is reached, until this time. */
  limit(retryAt: number): void;
  /** Answers a request of the server's. To throw is to refuse it. */
  answer(method: string, params: unknown): Promise<object>;
}

const Message = z.object({
  id: z.union([z.number(), z.string()]).optional(),
  method: z.string().optional(),
  params: z.unknown().optional(),
  result: z.unknown().optional(),
  error: z.object({ message: z.string() }).optional(),
});
type Message = z.infer<typeof Message>;

export function spawnAppServer(path: string, env: Environment): CodexConnection {
  // Without this setting, a closed thread and its MCP servers live for another minute.
  const args = ["app-server", "-c", "thread_unload_delay_secs=0"];
  // It starts outside any project, whose settings it would load, and in this process's group, for Ctrl-C.
  const child = spawn(
    ...startable(path, args, { env: { ...env, ...logVariables }, cwd: parse(process.cwd()).root, windowsHide: true }),
  );
  const handles = [child, ...([child.stdin, child.stdout, child.stderr] as Socket[])];
  const life = new AbortController();
  // Every running turn listens.
  setMaxListeners(0, life.signal);
  const listeners = new Map<string, Listener>();
  const calls = new Map<unknown, (reply: Message | HostFailure) => void>();
  let lastId = 0;
  let holds = 0;
  let stderr = "";

  function end(failure: HostFailure): void {
    life.abort(failure);
    for (const settle of calls.values()) settle(life.signal.reason);
  }

  function hold<Value>(work: Promise<Value>): Promise<Value> {
    if (holds++ === 0) for (const handle of handles) handle.ref();
    return work.finally(() => {
      if (--holds === 0) for (const handle of handles) handle.unref();
    });
  }

  function write(message: object): void {
    // Codex drops, unanswered, a line that holds half of a surrogate pair.
    const mend = (_key: string, value: unknown) =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
    child.stdin.write(`${JSON.stringify(message, mend)}\n`);
  }

  async function receive(line: string): Promise<void> {
    const message = Message.parse(JSON.parse(line));
    const { id, method, params } = message;
    if (method === undefined) return calls.get(id)?.(message);
    if (method === "account/rateLimits/updated") {
      const retryAt = resetOf(RateLimits.parse(Object(params).rateLimits));
      if (retryAt) for (const listener of listeners.values()) listener.limit(retryAt);
    }
    const listener = listeners.get(Object(params).threadId);
    if (id === undefined) return listener?.hear(method, params);
    // One unanswered request would stall its turn for ever.
    try {
      if (!listener) throw new Error(`No worker can answer ${method}.`);
      write({ id, result: await listener.answer(method, params) });
    } catch (error) {
      write({ id, error: { code: -32603, message: messageOf(error) } });
    }
  }

  // A wrapper script may print lines that are no messages.
  readLines(child.stdout, (line) => receive(line).catch(() => {}));
  readLines(child.stderr, (line) => {
    const { pause, text } = readLogLine(line);
    if (pause) listeners.get(pause.threadId)?.pause(pause);
    if (text) stderr = `${stderr}${text}\n`.slice(-2000);
  });
  // The exit that follows a broken pipe says more.
  child.stdin.on("error", () => {});
  child.on("error", (error) => end(crash(error.message)));
  // If npm's launcher dies, Node closes the input of the binary under it, which then exits too.
  const closed = new Promise<void>((resolve) => {
    child.on("close", () => resolve());
    // A descendant may keep the pipes open.
    child.on("exit", () => setTimeout(resolve, 2000).unref());
  }).then(() => {
    const detail = `its process ended with ${child.signalCode ?? `exit code ${child.exitCode}`}`;
    // One that exits by itself before it has read its settings has refused them, and would do so again.
    end(crash(`${detail}\n${stderr}`.trim(), lastId > 1 || !child.exitCode));
  });

  return {
    pid: child.pid,
    signal: life.signal,
    listeners,
    hold,
    notify: (method) => write({ method }),
    async call(method, params) {
      life.signal.throwIfAborted();
      const id = ++lastId;
      const replied = new Promise<Message | HostFailure>((resolve) => calls.set(id, resolve));
      write({ id, method, params });
      const reply = await hold(replied);
      calls.delete(id);
      if (reply instanceof HostFailure) throw reply;
      if (reply.error) throw crash(`it refused ${method}: ${reply.error.message}`, false);
      return reply.result;
    },
    async stop() {
      end(crash("its server was stopped", false));
      await stopChild(child);
      await hold(closed);
    },
  };
}

/** Node's own line reader may also split at U+2028, which Codex does not escape. */
function readLines(stream: Readable, onLine: (line: string) => void): void {
  let partial = "";
  stream.setEncoding("utf8").on("data", (text: string) => {
    const lines = text.split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? "";
    for (const line of lines) onLine(line);
  });
  stream.on("end", () => onLine(partial));
}
