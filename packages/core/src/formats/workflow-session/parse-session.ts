import { cleanText, decodeText } from "../../base/decode-text.ts";
import { isPlangateError } from "../../base/errors.ts";
import { limits, overLimit } from "../../base/limits.ts";
import { checkSize, type Fields, isFields } from "../../base/parsed-file.ts";
import { quote } from "../../base/suggest.ts";
import type { Finding, Severity } from "../../plan/findings.ts";
import { statusOf } from "../../plan/status-words.ts";
import { isFinished } from "../../plan/task-status.ts";
import { isTaskFile } from "../../planning/task-file-edits.ts";
import { parseJson } from "../parse-json.ts";
import type { PlanReading } from "../plan-reading.ts";
import { parseTask, type SessionTask } from "./parse-task.ts";
import { parseTodoList } from "./parse-todo-list.ts";

/** A session's files by their path in its folder, such as `.task/IMPL-1.json`. An error stands for one that would not open. */
export type SessionFiles = Record<string, string | Uint8Array | Error>;

/** Whether `parseSession` has a use for this file. */
export function isSessionFile(path: string): boolean {
  return ["workflow-session.json", "plan.json", "TODO_LIST.md"].includes(path) || isTaskFile(path);
}

/** Reads a `.workflow` session. It never throws: a file that cannot be read is a finding, and the others still count. */
export function parseSession(files: SessionFiles): PlanReading {
  const findings: Finding[] = [];
  function read<Result>(
    file: string,
    severity: Severity,
    parse: (text: string, file: string) => Result,
  ): Result | undefined {
    const content = files[file];
    try {
      if (content instanceof Error) throw content;
      if (content === undefined) return undefined;
      return parse(typeof content === "string" ? cleanText(content) : decodeText(content, file), file);
    } catch (error) {
      if (error !== content && !isPlangateError(error)) throw error;
      findings.push({ code: "unreadable-file", severity, message: (error as Error).message, tasks: [], file });
      return undefined;
    }
  }

  const session = read("workflow-session.json", "low", parseFields) ?? {};
  const overview = read("plan.json", "low", parseFields) ?? {};
  const taskFiles = Object.keys(files).filter(isTaskFile);
  if (taskFiles.length > limits.tasks) {
    const finding: Finding = {
      code: "unreadable-file",
      severity: "critical",
      message: overLimit.tasks,
      tasks: [],
      file: ".task",
    };
    return { format: "ccw", plan: { goal: "", tasks: [] }, findings: [finding] };
  }
  const entries = taskFiles.sort().flatMap((file) => read(file, "critical", parseTask) ?? []);
  const ids = entries.map(({ task }) => task.id);
  const boxes = read("TODO_LIST.md", "low", (text, file) => {
    checkSize(text, file);
    return parseTodoList(text, ids);
  });

  // Our own plan.json keeps the plan's goal and order. Other tools number their tasks.
  const ours = isFields(overview._metadata) && overview._metadata.source === "plangate";
  const listed = Array.isArray(overview.task_ids) ? overview.task_ids.filter((id) => typeof id === "string") : [];
  const places = new Map(ours ? listed.map((id, place) => [id, place]) : []);
  const placeOf = ({ task }: SessionTask): number => places.get(task.id) ?? listed.length;
  entries.sort((first, second) => placeOf(first) - placeOf(second) || compareIds(first.task.id, second.task.id));
  adoptSubtasks(entries);

  if (entries.length === taskFiles.length) findings.push(...missingTasks(listed, ids));
  for (const entry of entries) findings.push(...settleStatus(entry, boxes?.get(entry.task.id)?.ticked));
  if (!ours) findings.push(...heldTasks(entries));
  const goals = [session.task_description, session.goal, session.project, session.description, session.topic];
  const stated = [...goals, overview.summary].find((text) => typeof text === "string" && text.trim());
  const goal = ours && typeof overview.goal === "string" ? overview.goal : String(stated ?? "");
  return { format: "ccw", plan: { goal: goal.trim(), tasks: entries.map(({ task }) => task) }, findings };
}

function parseFields(text: string, file: string): Fields {
  const { asTyped } = parseJson(text, file, { lastKeyWins: true });
  return isFields(asTyped) ? asTyped : {};
}

/** `IMPL-2` comes before `IMPL-10`, whatever the locale. */
function compareIds(first: string, second: string): number {
  const padded = (id: string): string => id.replace(/\d+/g, (digits) => digits.padStart(20, "0"));
  return Number(padded(first) > padded(second)) - Number(padded(first) < padded(second));
}

/** `IMPL-1.2` is part of `IMPL-1` only if that says it is a container and no task names it as its parent. */
function adoptSubtasks(entries: SessionTask[]): void {
  const containers = new Set(entries.filter(({ status }) => status === "container").map(({ task }) => task.id));
  for (const { task } of entries) containers.delete(task.parent ?? "");
  for (const { task } of entries) {
    const above = /^(.+)\.\d+$/.exec(task.id)?.[1];
    if (above !== undefined && containers.has(above)) task.parent ??= above;
  }
}

function heldTasks(entries: SessionTask[]): Finding[] {
  const done = new Set(entries.flatMap(({ task }) => (task.status === "completed" ? task.id : [])));
  return entries.flatMap(({ task: { id, parent = "", status }, file }): Finding[] => {
    if (!done.has(parent) || isFinished(status)) return [];
    const message = `Task ${quote(id)} is not done, but its parent is, so it will not run. To run it, make ${quote(parent)} pending.`;
    return [{ code: "task-held", severity: "low", message, tasks: [id], file }];
  });
}

function missingTasks(listed: string[], ids: string[]): Finding[] {
  const found = new Set(ids);
  const missing = listed.filter((id) => !found.has(id));
  if (missing.length === 0) return [];
  const message = `plan.json lists tasks that have no file in .task/: ${quote(missing.join(", "))}. Restore them, or take them off the list.`;
  return [{ code: "missing-task", severity: "high", message, tasks: missing, file: "plan.json" }];
}

/** Agents often tick the list and forget the task's file, so a tick completes a task that is pending or active. */
function settleStatus({ task, file, status }: SessionTask, ticked: boolean | undefined): Finding[] {
  const findings: Finding[] = [];
  const report = (code: string, fault: string): void => {
    const message = `Task ${quote(task.id)} ${fault}. It counts as ${task.status}; correct the file if that is wrong.`;
    findings.push({ code, severity: "medium", message, tasks: [task.id], file });
  };
  const stored = task.status;
  if (ticked !== undefined && stored !== "skipped" && ticked !== (stored === "completed")) {
    if (stored === "pending" || stored === "active") task.status = "completed";
    if (status !== undefined)
      report("status-mismatch", `is ${stored} in its file, but ${ticked ? "ticked" : "not ticked"} in TODO_LIST.md`);
  }
  if (status !== undefined && status !== "container" && !statusOf(status)) {
    report("unknown-status", `has the unknown status ${quote(status)}`);
  }
  return findings;
}
