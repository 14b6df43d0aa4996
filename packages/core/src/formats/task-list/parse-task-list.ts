import { PlangateError } from "../../base/errors.ts";
import { limits, overLimit } from "../../base/limits.ts";
import { checkSize } from "../../base/parsed-file.ts";
import { quote } from "../../base/suggest.ts";
import type { Finding } from "../../plan/findings.ts";
import { importFinding } from "../imported-task.ts";
import { boxOf, bullet, type Line, splitMarkdown, ticker, untick } from "../markdown-lines.ts";
import type { StatusWriter, WritableReading } from "../plan-reading.ts";
import { isSpecKit } from "../spec-kit/marks.ts";
import { labelOf } from "./labels.ts";
import { linkTasks } from "./link-tasks.ts";
import { descendantsOf, indentOf, type OutlineItem, parseOutline } from "./outline.ts";
import { type CountDependencies, type Placed, placeTasks, type ReportFinding } from "./place-tasks.ts";
import { selectTasks } from "./select-tasks.ts";
import { rewriteStatus, statusWordsOf } from "./status-line.ts";

/** Reads the `tasks.md` of Spec Kit or OpenSpec. People mix the two manners, so one reader takes both. */
export function parseTaskList(text: string, file: string): WritableReading {
  const findings: Finding[] = [];
  const report: ReportFinding = (code, line, tasks, fault) =>
    findings.push(importFinding(code, file, line.number, tasks, fault));
  const fail = (message: string, line?: Line) =>
    new PlangateError("unreadable-file", message, { file, line: line?.number });

  checkSize(text, file);
  const { lines, unclosed } = splitMarkdown(text);
  if (unclosed) {
    const what = unclosed.code ? "code fence" : "comment";
    throw fail(`This ${what} is not closed, and hides the tasks after it. Close it.`, unclosed);
  }
  const deep = lines.find((line) => indentOf(line) > 2 * limits.depth && boxOf(line));
  if (deep) throw fail(overLimit.depth, deep);
  if (lines.length > limits.tasks && lines.filter(boxOf).length > limits.tasks) throw fail(overLimit.tasks);
  const root = parseOutline(lines);
  const { title, entries } = selectTasks(root);
  let dependencies = 0;
  const countDependencies: CountDependencies = (count, line) => {
    dependencies += count;
    if (dependencies > limits.dependencies) throw fail(overLimit.dependencies, line);
  };
  const placed = placeTasks(entries, report, fail, countDependencies);
  if (placed.length > limits.tasks) throw fail(overLimit.tasks);
  if (placed.length === 0) throw fail('There are no tasks here. Write each as a box: "- [ ] T001 Add the model".');
  if (/(^|[\\/])(plan|spec|proposal|design)\.md$/i.test(file) && placed.every(({ entry }) => entry.id === undefined)) {
    throw fail("This describes a change, and does not list its tasks. Give the tasks.md beside it.");
  }
  linkTasks(placed, root, report, countDependencies);
  reportUnboxed(placed, root, report);

  const goal = title.replace(/^(?:(?:implementation )?tasks|任务)\s*(?:[:：]|$)\s*/i, "");
  const plan = { goal, tasks: placed.map(({ task }) => task) };
  return { format: isSpecKit(lines) ? "speckit" : "openspec", plan, findings, writers: writersOf(placed, lines) };
}

/** A line such as `- T005 Add the model` may be a task that lost its box. */
function reportUnboxed(placed: readonly Placed[], root: OutlineItem, report: ReportFinding): void {
  const known = new Set(placed.map(({ task }) => task.id));
  for (const line of [root, ...descendantsOf(root)].flatMap(({ level, body }) => (level === undefined ? [] : body))) {
    if (line.code || !bullet.test(line.text)) continue;
    const { id } = labelOf(line.text.replace(bullet, "").replace(/^\[[^\]]*\]\s*(?=T\d)/, ""));
    if (!id?.startsWith("T") || known.has(id)) continue;
    known.add(id);
    report("missing-task", line, [], `${quote(id)} has no checkbox, so it is no task. Start its line with "- [ ]".`);
  }
}

function writersOf(placed: readonly Placed[], lines: readonly Line[]): Map<string, StatusWriter> {
  const tick = ticker(lines);
  const words = statusWordsOf(placed.flatMap(({ entry }) => entry.statusLine ?? []));
  const writers = new Map<string, StatusWriter>();
  for (const { task, entry } of placed) {
    const { box, statusLine, isGroup } = entry;
    if (statusLine) writers.set(task.id, (status) => rewriteStatus(statusLine, status, words.get(status)));
    else if (box || isGroup) {
      writers.set(task.id, (status) => {
        if (box && status === "completed") return tick(box);
        return box?.ticked && status === "pending" ? untick(box) : undefined;
      });
    }
  }
  return writers;
}
