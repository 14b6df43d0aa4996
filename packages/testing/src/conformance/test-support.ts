import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { text } from "node:stream/consumers";
import type { AgentAdapter, WorkerRequest, WorkerResult } from "@plangate/core";
import {
  answerWorkerQuestions,
  askGateQuestions,
  httpError,
  oneLine,
  orAbort,
  refuseWrite,
  stopProcessTree,
} from "@plangate/runtime/hosts";
import type { ModelStep, ModelTurn } from "../model/script.ts";
import type { AdapterUnderTest, StandIns } from "./subject.ts";

export type SoundAdapter = Required<AgentAdapter>;

interface Session {
  request: WorkerRequest;
  children: ChildProcess[];
  turn: number;
  /** The running turn's messages that are yet to be answered. */
  words: string[];
  ended: AbortController;
  result?: Promise<WorkerResult>;
}

const failure = (code: string, retryable: boolean): WorkerResult => ({
  status: "failed",
  error: { code, retryable, message: `The turn failed as ${code}.` },
});

/** An adapter with every capability and no model API: it carries the script's steps out itself. */
export function soundSubject({ script, person }: StandIns): AdapterUnderTest & { adapter: SoundAdapter } {
  const turns: Pick<ModelTurn, "brief" | "results">[] = [];
  const sessions = new Map<string, Session>();

  function sessionOf(id: string): Session {
    const session = sessions.get(id);
    if (!session) throw new Error(`No worker ${id} is open.`);
    return session;
  }

  async function play(session: Session, message: string): Promise<WorkerResult> {
    const { brief } = session.request;
    const results: ModelTurn["results"] = [];
    turns.push({ brief, results });
    const steps = await script({ brief, message, turn: ++session.turn });
    let text = "";
    for (const step of steps) {
      session.ended.signal.throwIfAborted();
      if ("hang" in step) await new Promise(() => {});
      else if ("fail" in step)
        return { status: "failed", error: httpError(step.fail, step.message ?? "", step.resetsIn?.toString()) };
      else if ("reply" in step) return { status: "completed", text, output: step.reply };
      else if ("say" in step) text = step.say;
      else results.push({ step, failed: false, text: await carryOut(session, step) });
    }
    const responses = results.length + 1;
    return { status: "completed", text, usage: { inputTokens: 1000 * responses, cost: responses / 100 } };
  }

  async function playAll(session: Session): Promise<WorkerResult> {
    const result = await play(session, session.words[0] ?? "");
    session.words.shift();
    return session.words.length > 0 ? playAll(session) : result;
  }

  function begin(session: Session, message: string): void {
    session.words = [message];
    session.result = orAbort(playAll(session), session.ended.signal).catch(() => failure("crashed", true));
  }

  async function close({ id }: { id: string }): Promise<void> {
    const session = sessions.get(id);
    session?.ended.abort();
    const running = session?.children.filter((child) => child.exitCode === null && child.signalCode === null) ?? [];
    await Promise.all(running.map(({ pid }) => stopProcessTree(Number(pid))));
    sessions.delete(id);
  }

  const adapter: SoundAdapter = {
    contract: 1,
    host: "sound",
    capabilities: {
      readOnly: true,
      pathLimits: true,
      structuredOutput: true,
      questions: true,
      activity: true,
      cost: true,
    },
    async spawn(request) {
      const id = randomUUID();
      const session: Session = { request, children: [], turn: 0, words: [], ended: new AbortController() };
      sessions.set(id, session);
      // It stands for the host's process, and like one it ends with its input.
      start(session, "exec cat").on("exit", () => session.ended.abort());
      begin(session, request.brief);
      return { id };
    },
    wait: async ({ id }, { signal }) => orAbort(sessionOf(id).result ?? failure("crashed", false), signal),
    send: async ({ id }, message) => begin(sessionOf(id), message),
    async steer({ id }, message) {
      if (sessionOf(id).words.length === 0) throw new Error("The turn has ended.");
      sessionOf(id).words.push(message);
    },
    close,
    askUserQuestion: (questions, { signal }) =>
      askGateQuestions(
        questions,
        { mostQuestions: 4, mostOptions: 4, show: async (shown) => shown.map(({ question }) => person(question)) },
        signal,
      ),
    taskListCalls: () => [],
    diagnose: async () => ({ warnings: [] }),
    dispose: async () => void (await Promise.all([...sessions.keys()].map((id) => close({ id })))),
  };
  return { adapter, model: { turns } };
}

function start({ request, children }: Session, command: string) {
  const child = spawn("sh", ["-c", command], { cwd: request.cwd, env: { PATH: process.env.PATH, ...request.env } });
  children.push(child);
  request.track({ pid: Number(child.pid) });
  return child;
}

async function carryOut(session: Session, step: ModelStep): Promise<string> {
  const { request } = session;
  request.report({ kind: "tool", text: oneLine(JSON.stringify(step)) });
  if ("read" in step) return readFileSync(resolve(request.cwd, step.read), "utf8");
  if ("ask" in step) {
    const options = step.options.map((label) => ({ label }));
    return (await answerWorkerQuestions(request, [{ question: step.ask, options }])).join();
  }
  if (request.access === "read") return "A reader may not.";
  if ("run" in step) {
    const child = start(session, step.run);
    return (await Promise.all([text(child.stdout), once(child, "exit")]))[0];
  }
  if (!("write" in step)) return "There is no such tool.";
  const refusal = await refuseWrite(step.write, request.cwd, request.access.write);
  if (refusal) return refusal;
  const path = resolve(request.cwd, step.write);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, step.content);
  return "Written.";
}
