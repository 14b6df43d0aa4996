// A run that kills itself with SIGKILL when it is told to. It reports what it does, one line of JSON at a time.
import { type ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { appendFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import type { Ask, Store, WorkerRequest } from "@plangate/core";
import { fileStore, type StartOptions, startRun } from "@plangate/runtime";
import { scriptedAdapter } from "../../packages/testing/src/scripted/scripted-adapter.ts";

export interface Kill {
  /** What is counted: stored steps, started programs, or only the git calls that move a ref or a checkout. */
  counts: "steps" | "programs" | "moves";
  at: number;
  delayMs: number;
  /** Whether git, commands and workers die too, as when a container is stopped. */
  family: boolean;
}

export interface Order {
  options: StartOptions;
  stateDirectory: string;
  kill?: Kill;
}

export interface Line {
  worker?: { task: string; pid: number };
  completed?: string;
  stored?: number;
}

const { options, stateDirectory, kill }: Order = JSON.parse(process.argv[2] ?? "");
const say = (line: Line) => writeSync(1, `${JSON.stringify(line)}\n`);
const children: ChildProcess[] = [];
let count = 0;

function tick(kind: Kill["counts"]): void {
  if (kind === kill?.counts && ++count === kill.at) setTimeout(die, kill.delayMs);
}

function die(): void {
  for (const { pid, exitCode, signalCode } of kill?.family ? children.toReversed() : []) {
    try {
      if (pid && exitCode === null && signalCode === null) process.kill(-pid, "SIGKILL");
    } catch {
      // It has just ended.
    }
  }
  process.kill(process.pid, "SIGKILL");
}

subscribe("child_process", (message) => {
  const child = (message as { process: ChildProcess }).process;
  children.push(child);
  child.once("spawn", () => {
    tick("programs");
    if (child.spawnargs.some((word) => /^(merge|switch|worktree|update-ref|-m)$/.test(word))) tick("moves");
  });
});

const files = fileStore(stateDirectory);
const store: Store = {
  ...files,
  async append(session, commit) {
    tick("steps");
    const won = await files.append(session, commit);
    if (won) say({ stored: commit.number });
    return won;
  },
};

/** Each worker has a process, and signs its file, so that work which lands twice or from the wrong worker shows. */
const signs = (folder: string) => ({
  act({ id, task = "", cwd, track }: WorkerRequest, signal: AbortSignal) {
    const child = spawn("sleep", ["300"], { detached: true, stdio: "ignore" });
    const pid = child.pid ?? 0;
    signal.addEventListener("abort", () => child.kill());
    track({ pid });
    say({ worker: { task, pid } });
    if (folder) appendFileSync(join(cwd, folder, `${task}.js`), `// ${id}\n`);
  },
});

const adapter = scriptedAdapter({ roles: { test: signs("test"), implement: signs("src"), audit: signs("") } });
const ask: Ask = async (questions) => questions.map(({ id }) => ({ question: id, value: "approve" }));
const run = startRun({ ...options, store, adapter, ask });
run.on("task-completed", ({ task }) => say({ completed: task.id }));
run.outcome.catch((error) => {
  console.error(error.code, error.message);
  process.exitCode = 1;
});
