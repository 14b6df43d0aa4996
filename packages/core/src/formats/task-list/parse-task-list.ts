import { PlangateError } from "../../errors.ts";
import type { Finding, Severity } from "../../plan/findings.ts";
import type { TaskStatus } from "../../plan/plan.ts";
import { quote } from "../../plan/suggest.ts";
import { criteriaOfParent, importedTask } from "../imported-task.ts";
import { boxOf, bullet, type Line, markdownLines, ticker } from "../markdown-lines.ts";
import { maxDepth, tooDeep } from "../parsed-file.ts";
import type { StatusWriter, WritableReading } from "../plan-reading.ts";
import { isSpecKit } from "../spec-kit/marks.ts";
import { detailsOf } from "./details.ts";
import { guessPaths } from "./guess-paths.ts";
import { labelOf, madeId, phaseId } from "./labels.ts";
import { linkTasks, type Placed } from "./link-tasks.ts";
import { descendantsOf, indentOf, outlineOf } from "./outline.ts";
import { type Entry, selectTasks } from "./select-tasks.ts";
import { rewriteStatus } from "./status-line.ts";

/**
 * Reads the `tasks.md` of Spec Kit or OpenSpec. People mix the two manners, so one reader takes both. Headings become
 * parents, and each task waits for the one before it, but for neighbours that are marked `[P]`.
 */
export function parseTaskList(text: string, file: string): WritableReading {
  const { lines, unclosed } = markdownLines(text);
  const fail = (message: string, line?: Line) =>
    new PlangateError("unreadable-file", message, { file, line: line?.number });
  if (unclosed && text.slice(unclosed.offset).split("\n").slice(1).some(looksLikeTask)) {
    throw fail(
      `This ${unclosed.code ? "code fence" : "comment"} is never closed, and hides the tasks after it. Close it.`,
      unclosed,
    );
  }
  const deep = lines.find((line) => indentOf(line) > 2 * maxDepth && boxOf(line));
  if (deep) throw fail(tooDeep, deep);
  const root = outlineOf(lines);
  const { title, entries } = selectTasks(root);
  const all = flatten(entries);
  const hasIds = all.some(({ id }) => id !== undefined);
  if (all.length === 0)
    throw fail('There are no tasks here. Write each as a checkbox, such as "- [ ] T001 Add the model".');
  if (!hasIds && /(^|[\\/])(plan|spec|proposal|design)\.md$/i.test(file)) {
    throw fail("This describes a change, and does not list its tasks. Give the tasks.md beside it.");
  }

  const findings: Finding[] = [];
  const report = (code: string, severity: Severity, line: Line, tasks: string[], fault: string): void => {
    findings.push({ code, severity, message: `Line ${line.number}: ${fault}`, tasks, file });
  };
  const given = new Map(all.toReversed().flatMap((entry) => (entry.id === undefined ? [] : [[entry.id, entry]])));
  const taken = new Set(given.keys());
  function idOf(entry: Entry, parent?: string): string {
    const first = given.get(entry.id ?? "");
    if (entry.id !== undefined && first === entry) return entry.id;
    const stem = entry.id ?? ((entry.isGroup && phaseId(entry.title)) || madeId(entry.title, parent));
    if (first)
      report(
        "duplicate-id",
        "critical",
        entry.line,
        [stem],
        `${quote(stem)} is also the id on line ${first.line.number}. Give each task its own.`,
      );
    let id = stem;
    for (let copy = 2; taken.has(id); copy++) id = `${stem}-${copy}`;
    taken.add(id);
    return id;
  }

  function statusOf({ box, statusLine, struck, line, children }: Entry, id: string): TaskStatus {
    if (box?.ticked || statusLine?.status) return statusLine?.status ?? "completed";
    if (struck) return "skipped";
    const unknown = statusLine?.value ?? (box?.mark.trim() && `[${box.mark}]`);
    if (unknown) {
      const fault = `task ${quote(id)} has the unknown status ${quote(unknown)}. It counts as pending; correct the file if that is wrong.`;
      report("unknown-status", "medium", statusLine?.line ?? line, [id], fault);
    }
    return !box && !statusLine && children.length === 0 && line.text.includes("✅") ? "completed" : "pending";
  }

  const placed: Placed[] = [];
  function place(siblings: Entry[], above?: Placed, isAside = false): Placed[] {
    let [turn, before, together]: [number, string[], string[]] = [0, [], []];
    return siblings.map((entry, index) => {
      const { title, parallel, stories, children, line } = entry;
      if (!parallel || entry.parted || !siblings[index - 1]?.parallel)
        [turn, before, together] = [turn + 1, together, []];
      const id = idOf(entry, above?.task.id);
      together.push(id);
      const setAside = !isAside && isNoWork(entry, hasIds);
      if (setAside)
        report(
          "task-held",
          "low",
          line,
          [id],
          `the open boxes under ${quote(title)} count as skipped. To run one, move it under another heading.`,
        );

      const { description, acceptance, files } = detailsOf(entry.body);
      const writes = entry.isGroup ? [] : [...guessPaths(title), ...files.flatMap((each) => guessPaths(each, true))];
      const status = statusOf(entry, id);
      const isParent = children.length > 0;
      const task = importedTask(
        {
          id,
          title: title || id,
          // A task takes its parent's description and paths, but not its title.
          description: isParent ? `${title}\n\n${description}`.trim() : description,
          parent: above?.task.id,
          status: isAside && status === "pending" && !isParent ? "skipped" : status,
          dependsOn: before,
          writes,
          writesAreHints: writes.length > 0 || above?.task.writesAreHints,
          acceptance: isParent ? criteriaOfParent(id, acceptance) : acceptance,
          meta: { ...(parallel && { parallel }), ...(stories.length > 0 && { stories }) },
        },
        (problem) => fail(problem, line),
      );
      const own = { task, entry, lineage: [...(above?.lineage ?? []), { id, turn }] };
      placed.push(own);
      const open = place(children, own, isAside || setAside).filter((child) => child.task.status !== "completed");
      if (entry.isGroup && open.length === 0) task.status = "completed";
      if (task.status === "completed" && open.some((child) => child.task.status !== "skipped")) {
        report(
          "task-held",
          "low",
          line,
          [id],
          `task ${quote(id)} is done, so the open tasks under it will not run. To run them, reopen it.`,
        );
      }
      return own;
    });
  }
  place(entries);
  linkTasks(placed, root, (line, task, fault) => report("ignored-dependency", "medium", line, [task], fault));

  for (const line of [root, ...descendantsOf(root)].flatMap(({ level, body }) => (level === undefined ? [] : body))) {
    const id =
      !line.code &&
      bullet.test(line.text) &&
      labelOf(line.text.replace(bullet, "").replace(/^\[[^\]]*\]\s*(?=T\d)/, "")).id;
    if (!id || taken.has(id) || !/^T/.test(id)) continue;
    taken.add(id);
    report(
      "missing-task",
      "high",
      line,
      [],
      `${quote(id)} has no checkbox, so it is no task. Start its line with "- [ ]".`,
    );
  }

  const tick = ticker(lines);
  const statusLines = all.flatMap(({ statusLine }) => statusLine ?? []);
  const writers = new Map<string, StatusWriter>();
  for (const { task, entry } of placed) {
    const { box, statusLine, isGroup } = entry;
    if (statusLine) writers.set(task.id, (status) => rewriteStatus(statusLine, status, statusLines));
    else if (box || isGroup) writers.set(task.id, (status) => (box && status === "completed" ? tick(box) : undefined));
  }
  const plan = {
    goal: title.replace(/^(?:(?:implementation )?tasks|任务)\s*(?:[:：]|$)\s*/i, ""),
    tasks: placed.map(({ task }) => task),
  };
  return { format: isSpecKit(lines) ? "speckit" : "openspec", plan, findings, writers };
}

function flatten(entries: Entry[]): Entry[] {
  return entries.flatMap((entry) => [entry, ...flatten(entry.children)]);
}

function looksLikeTask(text: string): boolean {
  return /^\s*(?:[-*+]\s*\[[ xX]?\]|#+\s+(?:Task |T)\d)/.test(text);
}

/** A section that is put off, or that checks the list itself, as Spec Kit's "Validation Checklist" does. */
function isNoWork({ isGroup, title, children }: Entry, hasIds: boolean): boolean {
  if (!isGroup) return false;
  if (/^\W*(?:future work|out of scope)\b/i.test(title)) return true;
  const isChecklist = /checklist|criteria|definition of done/i.test(title) && phaseId(title) === undefined;
  return isChecklist && hasIds && flatten(children).every(({ id }) => id === undefined);
}
