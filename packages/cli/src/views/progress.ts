import type { Ask, RunEvent } from "@plangate/core";
import { findWorkflow } from "@plangate/core/internal";
import { createLogUpdate } from "log-update";
import type { Invocation } from "../invocation.ts";
import { eventLine } from "./event-line.ts";
import { isPage, markdownView } from "./markdown-view.ts";
import { type Cell, createScreen } from "./screen.ts";
import { bold, count, dim, duration } from "./words.ts";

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
  since: number;
  activity: string;
}

const spinner = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const frameMs = 120;
/** How often a log that is no terminal says that a command is still running. */
const reminderMs = 30_000;

/** Logs a run on stderr. In a terminal, what is being worked on now stays below the log. */
export function showProgress({
  stderr,
  env,
  signal,
  workflows,
}: Pick<Invocation, "stderr" | "env" | "signal" | "workflows">): Progress {
  const screen = createScreen(stderr, env);
  const live = Boolean(stderr.isTTY && stderr.columns && env.TERM !== "dumb");
  // Hiding the cursor would take a signal handler to bring it back.
  const board = createLogUpdate(stderr, { showCursor: true });
  const working = new Map<string, Work>();
  let backlog = "";
  let paused = false;
  let logged = false;
  let listsSteps = false;

  function draw(): void {
    if (paused) return;
    if (backlog || working.size === 0) board.clear();
    if (backlog) stderr.write(backlog);
    backlog = "";
    if (live && working.size > 0) board(screen.clippedTable(rowsOf([...working.values()], (stderr.rows || 24) - 2)));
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
      log(dim(`${task ? `[${task}] ` : ""}${role} for ${duration(ms / 1000)}: ${activity}`));
    }
  }

  const timer = live ? setInterval(draw, frameMs) : setInterval(remind, reminderMs).unref();
  const announceStop = () => log({ text: "Stopping the run and its workers.", style: "yellow" });
  signal?.addEventListener("abort", announceStop);

  return {
    hear(event) {
      follow(working, event);
      if (event.type === "notice-given" && isPage(event.text)) return show(event.text);
      const line = eventLine(event, { live });
      if (line) log(line);
      if (event.type === "run-started") listsSteps = findWorkflow(event.workflow, workflows)?.showsSteps === true;
      if (event.type === "checked-in" || (event.type === "progress-reported" && (listsSteps || event.closing)))
        show(event.text);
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
function follow(working: Map<string, Work>, event: RunEvent): void {
  const begin = (key: string, task: string | undefined, role = "runner") =>
    working.set(key, { task, role, since: Date.now(), activity: "" });

  if (event.type === "command-started") {
    const { id, run, task, isSetup } = event.command;
    working.set(`command ${id}`, { task, role: isSetup ? "setup" : "running", since: Date.now(), activity: run });
  } else if (event.type === "command-ended") {
    working.delete(`command ${event.command.id}`);
  } else if ("worker" in event) {
    const { id, task, role } = event.worker;
    const key = task === undefined ? `worker ${id}` : `task ${task}`;
    const work = working.get(key);
    if (event.type === "worker-started") begin(key, task, role);
    else if (!work) return;
    else if (event.type === "worker-activity") work.activity = event.activity.text;
    else if (task === undefined) working.delete(key);
    else begin(key, task);
  } else if ("task" in event) {
    const { id, status } = event.task;
    if (status !== "active") working.delete(`task ${id}`);
    else if (event.type === "task-started") begin(`task ${id}`, id);
  }
}

function rowsOf(all: Work[], most: number): Cell[][] {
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
      role,
      duration((now - since) / 1000),
      dim(activity.slice(0, 500)),
    ]);
  return working.length > most ? [...rows, [dim(`and ${count(working.length - most, "other")}`)]] : rows;
}
