import { PlangateError } from "../../base/errors.ts";
import { limits, overLimit } from "../../base/limits.ts";
import { checkSize } from "../../base/parsed-file.ts";
import { quote } from "../../base/suggest.ts";
import type { Finding } from "../../plan/findings.ts";
import { importFinding } from "../imported-task.ts";
import { readKiro } from "../kiro/read-kiro.ts";
import { boxOf, bullet, type Line, splitMarkdown, ticker, untick } from "../markdown-lines.ts";
import type { StatusWriter, WritableReading } from "../plan-reading.ts";
import { readSuperpowers } from "../superpowers/read-superpowers.ts";
import { unknownDocument } from "../unknown-document.ts";
import { foldCriteria, markNotes } from "./criteria.ts";
import type { Doubt } from "./doubts.ts";
import { doubtOf, looseSteps, tasksElsewhere } from "./doubts.ts";
import { labelOf } from "./labels.ts";
import { linkTasks } from "./link-tasks.ts";
import type { ListFormat } from "./list-format.ts";
import { formatOf } from "./list-format.ts";
import { descendantsOf, indentOf, type OutlineItem, parseOutline } from "./outline.ts";
import { type CountDependencies, type Placed, placeTasks, type ReportFinding } from "./place-tasks.ts";
import { selectTasks } from "./select-tasks.ts";
import { rewriteStatus, statusWordsOf } from "./status-line.ts";

/**
 * Reads a list of tasks in Markdown. People mix the tools' manners, so one reader takes them all. It refuses a file in
 * which the boxes may not be the work.
 */
export function parseTaskList(text: string, file: string, everyBox = false): WritableReading {
  const findings: Finding[] = [];
  const report: ReportFinding = (code, line, tasks, fault) =>
    findings.push(importFinding(code, file, line.number, tasks, fault));
  const fail = (message: string, line?: Line) =>
    new PlangateError("unreadable-file", message, { file, line: line?.number });

  checkSize(text, file);
  const { lines, unclosed } = splitMarkdown(text, !everyBox);
  const refuse = (doubt?: Doubt): void => {
    if (doubt) throw unknownDocument(doubt.reason, file, doubt.line?.number);
  };
  if (!everyBox) refuse(tasksElsewhere(text, lines));
  const what = unclosed?.code ? "code fence" : "comment";
  refuse(unclosed && { reason: `This ${what} is not closed, and hides the tasks after it. Close it.`, line: unclosed });
  const deep = lines.find((line) => indentOf(line) > 2 * limits.depth && boxOf(line));
  if (deep) throw fail(overLimit.depth, deep);
  if (lines.length > limits.tasks && lines.filter(boxOf).length > limits.tasks) throw fail(overLimit.tasks);
  const root = parseOutline(lines);
  const format = formatOf(lines, descendantsOf(root), file);
  const statedGoal = everyBox ? undefined : applyFormat(root, lines, format);
  const { title, entries } = selectTasks(root);
  if (entries.length === 0) {
    const reason = lines.some(boxOf) ? "The only boxes here are criteria" : "Code finds no boxes or task headings here";
    refuse({ reason: `${reason}, so there are no tasks that it can read.` });
  }
  if (!everyBox) refuse(looseSteps(entries) ?? (format === "markdown" ? doubtOf(root, entries) : undefined));
  let dependencies = 0;
  const countDependencies: CountDependencies = (count, line) => {
    dependencies += count;
    if (dependencies > limits.dependencies) throw fail(overLimit.dependencies, line);
  };
  const placed = placeTasks(entries, report, fail, countDependencies);
  if (placed.length > limits.tasks) throw fail(overLimit.tasks);
  linkTasks(placed, root, report, countDependencies);
  reportUnboxed(placed, root, report);

  const optional = placed.filter(({ entry, task }) => entry.isOptional && task.status === "skipped");
  if (optional[0]) {
    const ids = optional.map(({ task }) => task.id);
    report("task-held", optional[0].entry.line, ids, 'optional tasks count as skipped. To run one, remove its "*".');
  }
  if (!everyBox) addPlanCriteria(placed, root);

  const goal = statedGoal ?? goalOf(title, everyBox ? "markdown" : format, file);
  const plan = { goal, tasks: placed.map(({ task }) => task) };
  return { format, plan, findings, writers: writersOf(placed, lines) };
}

/** Sorts the boxes that are tasks from those that are criteria or steps. Gives the goal, if the format states one. */
function applyFormat(root: OutlineItem, lines: readonly Line[], format: ListFormat): string | undefined {
  if (format === "kiro") readKiro(root);
  foldCriteria(root);
  markNotes(root, format === "kiro");
  return format === "superpowers" ? readSuperpowers(root, lines) : undefined;
}

function goalOf(title: string, format: ListFormat, file: string): string {
  if (format !== "kiro") return title.replace(/^(?:(?:implementation )?tasks|任务)\s*(?:[:：]|$)\s*/i, "");
  const folder = /([^\\/]+)[\\/]tasks\.md$/i.exec(file)?.[1] ?? "";
  return title.replace(/^(?:implementation plan|tasks)\s*(?:[:：-]|$)\s*/i, "") || folder;
}

/** Criteria that belong to no task are the whole plan's, and so go to the task that runs last. */
function addPlanCriteria(placed: readonly Placed[], root: OutlineItem): void {
  const owned = new Set(placed.flatMap(({ entry }) => entry.body.map(({ number }) => number)));
  const lines = [root, ...descendantsOf(root)].flatMap(({ body }) => body.filter(({ number }) => !owned.has(number)));
  const last = placed.findLast(
    ({ entry, task }) => !entry.isOptional && task.status !== "skipped" && entry.children.length === 0,
  );
  for (const box of lines.flatMap((line) => boxOf(line) ?? []))
    last?.task.acceptance.push(`Once the whole plan is done: ${box.rest}`);
}

/** A line such as `- T005 Add the model` may be a task that lost its box. */
function reportUnboxed(placed: readonly Placed[], root: OutlineItem, report: ReportFinding): void {
  const known = new Set(placed.map(({ task }) => task.id));
  for (const line of [root, ...descendantsOf(root)].flatMap(({ level, body }) => (level === undefined ? [] : body))) {
    if (line.code || !bullet.test(line.text)) continue;
    const { id } = labelOf(line.text.replace(bullet, "").replace(/^\[[^\]]*\]\s*(?=T\d)/, ""));
    if (!id || !/^T(?:ASK-|-?\d)/.test(id) || known.has(id)) continue;
    known.add(id);
    report("missing-task", line, [], `${quote(id)} has no checkbox, so it is no task. Start its line with "- [ ]".`);
  }
}

function writersOf(placed: readonly Placed[], lines: readonly Line[]): Map<string, StatusWriter> {
  const tick = ticker(lines);
  const words = statusWordsOf(placed.flatMap(({ entry }) => entry.statusLine ?? []));
  const writers = new Map<string, StatusWriter>();
  for (const { task, entry } of placed) {
    const { box, statusLine, isGroup, ticks = [] } = entry;
    const boxes = box ? [box] : ticks;
    if (statusLine) writers.set(task.id, (status) => rewriteStatus(statusLine, status, words.get(status)));
    else if (boxes.length > 0 || isGroup) {
      writers.set(task.id, (status) => {
        if (status === "completed") return boxes.filter(({ ticked }) => !ticked).map(tick);
        return status === "pending" ? boxes.filter(({ ticked }) => ticked).map(untick) : undefined;
      });
    }
  }
  return writers;
}
