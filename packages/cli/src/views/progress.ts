import type { Ask, RunEvent, Workflow } from "@plangate/core";
import { findWorkflow, unitOf } from "@plangate/core/internal";
import { createLogUpdate } from "log-update";
import type { Invocation } from "../invocation.ts";
import { english } from "../wording/en.ts";
import { nameOf, type Wording } from "../wording/wording.ts";
import { eventLine } from "./event-line.ts";
import { isPage, markdownView } from "./markdown-view.ts";
import { type Cell, createScreen } from "./screen.ts";
import { bold, dim } from "./words.ts";

export interface Progress {
  hear(event: RunEvent): void;
  /** An `ask` during which nothing else is written. */
  pauseDuring(ask: Ask): Ask;
  /** Whether a worker or a command is running. */
  isBusy(): boolean;
  stop(): void;
}

interface Work {
  task: string | undefined;
  /** A worker's role, `setup` or `running` for a command, or `runner` while a task is between those. */
  role: string;
  worker?: string;
  since: number;
  activity: string;
}

const spinner = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const frameMs = 120;
/** How often a log that is no terminal says that a command is still running. */
const reminderMs = 30_000;

/** Logs a run on stderr. In a terminal, what is being worked on now stays below the log. */
export function showProgress(
  { stderr, env, signal, workflows }: Pick<Invocation, "stderr" | "env" | "signal" | "workflows">,
  words = english,
): Progress {
  const screen = createScreen(stderr, env, words);
  const live = Boolean(stderr.isTTY && stderr.columns && env.TERM !== "dumb");
  // Hiding the cursor would take a signal handler to bring it back.
  const board = createLogUpdate(stderr, { showCursor: true });
  const working = new Map<string, Work>();
  const closed = new Set<string>();
  const failures = new Map<string, string | undefined>();
  let backlog = "";
  let paused = false;
  let logged = false;
  let workflow: Workflow | undefined;

  function draw(): void {
    if (paused) return;
    if (backlog || working.size === 0) board.clear();
    if (backlog) stderr.write(backlog);
    backlog = "";
    if (live && working.size > 0)
      board(screen.clippedTable(rowsOf(words, [...working.values()], (stderr.rows || 24) - 2)));
  }

  function write(text: string): void {
    logged = true;
    backlog += `${text}\n`;
    draw();
  }

  const log = (line: Cell) => write(screen.entry(line));
  const show = (page: string) => write(`\n${markdownView(screen, page)}\n`);

  function remind(): void {
    for (const [key, { task, role, since, activity }] of working) {
      const ms = Date.now() - since;
      if (!key.startsWith("command ") || ms < reminderMs / 2) continue;
      log(
        dim(
          `${task ? `[${task}] ` : ""}${words.since(nameOf(words.roles, role), words.duration(ms / 1000))}: ${activity}`,
        ),
      );
    }
  }

  const timer = live ? setInterval(draw, frameMs) : setInterval(remind, reminderMs).unref();
  const announceStop = () => log({ text: words.stopping, style: "yellow" });
  signal?.addEventListener("abort", announceStop);

  return {
    hear(event) {
      follow(working, closed, event);
      if (event.type === "notice-given" && isPage(event.text)) return show(event.text);
      const line = eventLine(words, event, { live, unit: unitOf(workflow), failures });
      if (line) log(line);
      if (event.type === "run-started") workflow = findWorkflow(event.workflow, workflows);
      if (event.type === "attempt-failed") failures.set(event.task.id, event.task.reason);
      if (event.type === "checked-in" || (event.type === "progress-reported" && workflow?.showsSteps)) show(event.text);
    },
    pauseDuring: (ask) => async (questions, options) => {
      board.clear();
      paused = true;
      try {
        return await ask(questions, options);
      } finally {
        paused = false;
        draw();
      }
    },
    isBusy: () => working.size > 0,
    stop() {
      clearInterval(timer);
      signal?.removeEventListener("abort", announceStop);
      working.clear();
      if (logged) backlog += "\n";
      draw();
    },
  };
}

/** A task has one row from its start to its end. A planning worker and a command have rows of their own. */
function follow(working: Map<string, Work>, closed: Set<string>, event: RunEvent): void {
  const idle = (task: string) => working.set(`task ${task}`, { task, role: "runner", since: Date.now(), activity: "" });

  if (event.type === "command-started") {
    const { id, run, task, isSetup } = event.command;
    working.set(`command ${id}`, { task, role: isSetup ? "setup" : "running", since: Date.now(), activity: run });
  } else if (event.type === "command-ended") {
    working.delete(`command ${event.command.id}`);
  } else if ("worker" in event) {
    const { id, task, role } = event.worker;
    const key = task === undefined ? `worker ${id}` : `task ${task}`;
    const work = working.get(key);
    if (event.type === "worker-closed") {
      closed.add(id);
      // The task's next worker may have the row already.
      if (work?.worker !== id) return;
      if (task === undefined) working.delete(key);
      else idle(task);
    } else if (event.type === "worker-started" || !closed.has(id)) {
      // A worker may report before its start is stored.
      const own = work?.worker === id ? work : { task, role, worker: id, since: Date.now(), activity: "" };
      working.set(key, event.type === "worker-activity" ? { ...own, activity: event.activity.text } : own);
    }
  } else if ("task" in event) {
    const { id, status } = event.task;
    if (status !== "active") working.delete(`task ${id}`);
    else if (event.type === "task-started") idle(id);
  }
}

function rowsOf(words: Wording, all: Work[], most: number): Cell[][] {
  // A task's command takes the place of its idle row.
  const working = all
    .flatMap((work) => {
      const own = work.role === "runner" ? all.filter((other) => other !== work && other.task === work.task) : [];
      return own.length > 0 ? own : work;
    })
    .filter((work, index, rows) => rows.indexOf(work) === index);
  const now = Date.now();
  const frame: Cell = { text: spinner.charAt(Math.floor(now / frameMs) % spinner.length), style: "cyan" };
  const rows = working
    .slice(0, most)
    .map(({ task = "", role, since, activity }) => [
      frame,
      bold(task),
      nameOf(words.roles, role),
      words.duration((now - since) / 1000),
      dim(activity.slice(0, 500)),
    ]);
  return working.length > most ? [...rows, [dim(words.others(working.length - most))]] : rows;
}
