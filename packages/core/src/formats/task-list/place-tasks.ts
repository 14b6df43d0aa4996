import { isInsideProject } from "../../base/paths.ts";
import { quote } from "../../base/suggest.ts";
import type { Task, TaskStatus } from "../../plan/plan.ts";
import { statusOf } from "../../plan/status-words.ts";
import { criteriaOfParent, type ImportCode, importedTask, unknownStatus } from "../imported-task.ts";
import type { Line } from "../markdown-lines.ts";
import { detailsOf } from "./details.ts";
import { madeId, phaseId } from "./labels.ts";
import { flatten, type ListedTask } from "./select-tasks.ts";

export type ReportFinding = (code: ImportCode, line: Line, tasks: string[], fault: string) => void;

/** Counts dependencies before they are made, and throws once there are too many. */
export type CountDependencies = (count: number, line: Line) => void;

export interface Placed {
  task: Task;
  entry: ListedTask;
  /** From the top down to the task itself, each with its rank among its siblings. Equal ranks may run together. */
  lineage: { id: string; rank: number }[];
}

/** Makes a task of each entry, in the file's order. Each waits for the one before it, but for neighbours marked `[P]`. */
export function placeTasks(
  entries: ListedTask[],
  report: ReportFinding,
  fail: (problem: string, line: Line) => Error,
  countDependencies: CountDependencies,
): Placed[] {
  const all = flatten(entries);
  const hasIds = all.some(({ id, isGroup }) => id !== undefined && !isGroup);
  const given = new Map(all.toReversed().flatMap((entry) => (entry.id === undefined ? [] : [[entry.id, entry]])));
  const taken = new Set(given.keys());
  const copies = new Map<string, number>();
  const placed: Placed[] = [];

  function idOf(entry: ListedTask, parent?: string): string {
    const first = given.get(entry.id ?? "");
    if (entry.id !== undefined && first === entry) return entry.id;
    const stem = entry.id ?? ((entry.isGroup && phaseId(entry.title)) || madeId(entry.title, parent));
    if (first && !entry.isGroup) {
      const fault = `${quote(stem)} is also the id on line ${first.line.number}. Give each task its own.`;
      report("duplicate-id", entry.line, [stem], fault);
    }
    let id = stem;
    for (let copy = copies.get(stem) ?? 2; taken.has(id); copies.set(stem, ++copy)) id = `${stem}-${copy}`;
    taken.add(id);
    return id;
  }

  function place(siblings: ListedTask[], above?: Placed, isAside = false): Task[] {
    let [rank, before, together]: [number, string[], string[]] = [0, [], []];
    return siblings.map((entry, index) => {
      const { title, parallel, stories, children, line } = entry;
      const joins = parallel && !entry.parted && siblings[index - 1]?.parallel;
      if (!joins) [rank, before, together] = [rank + 1, together, []];
      countDependencies(before.length, line);
      const id = idOf(entry, above?.task.id);
      together.push(id);
      const setsAside = !isAside && isNoWork(entry, hasIds);
      if (setsAside) {
        const fault = `the open boxes under ${quote(title)} count as skipped. To run one, move it under another heading.`;
        report("task-held", line, [id], fault);
      }

      const { description, acceptance, files } = detailsOf(entry.body);
      const writes = entry.isGroup ? [] : [...guessPaths(title), ...files.flatMap((each) => guessPaths(each, true))];
      const status = statusOfEntry(entry, id, report);
      const { commit, meta } = entry.fields ?? {};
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
          commit,
          meta: {
            ...meta,
            ...(parallel && { parallel }),
            ...(stories.length > 0 && { stories }),
            ...(entry.isOptional && { optional: true }),
          },
        },
        (problem) => fail(problem, line),
      );
      const own = { task, entry, lineage: [...(above?.lineage ?? []), { id, rank }] };
      placed.push(own);
      const open = place(children, own, isAside || setsAside).filter((child) => child.status !== "completed");
      if (entry.isGroup && open.length === 0) task.status = "completed";
      if (task.status === "completed" && open.some((child) => child.status !== "skipped")) {
        const fault = `task ${quote(id)} is done, so the open tasks under it will not run. To run them, reopen it.`;
        report("task-held", line, [id], fault);
      }
      return task;
    });
  }

  place(entries);
  return placed;
}

function statusOfEntry(
  { box, statusLine, struck, checked, line, isGroup, isActive, isOptional, ticks = [] }: ListedTask,
  id: string,
  report: ReportFinding,
): TaskStatus {
  if (statusLine?.status) return statusLine.status;
  if (box ? box.ticked : checked && !statusLine && !isGroup) return "completed";
  if (struck) return "skipped";
  if (isActive) return "active";
  if (isOptional) return "skipped";
  if (!box && !statusLine && ticks.some(({ ticked }) => ticked))
    return ticks.every(({ ticked }) => ticked) ? "completed" : "active";
  const said = statusOf(box?.mark ?? "");
  if (said) return said;
  const unknown = statusLine?.value ?? (box?.mark.trim() && `[${box.mark}]`);
  if (unknown) report("unknown-status", statusLine?.line ?? line, [id], `task ${quote(id)} ${unknownStatus(unknown)}`);
  return "pending";
}

/** A section that is put off, or that checks the list itself, as Spec Kit's "Validation Checklist" does. */
function isNoWork({ isGroup, isAside, title, children }: ListedTask, hasIds: boolean): boolean {
  if (!isGroup) return false;
  if (isAside || /^\W*(?:future work|out of scope)\b/i.test(title)) return true;
  const isChecklist = /checklist|criteria|definition of done/i.test(title) && phaseId(title) === undefined;
  return isChecklist && hasIds && flatten(children).every(({ id }) => id === undefined);
}

/** Any other bare name, such as `Node.js` or `user.ts`, does not say where it lies, or that it is a file at all. */
const rootFile =
  /^(?:(?:package|tsconfig|composer)\.json|(?:README|CHANGELOG)\.md|(?:pyproject|Cargo)\.toml|requirements\.txt|go\.mod|pom\.xml|docker-compose\.ya?ml|Dockerfile|Makefile|\.gitignore|\.env\.example)$/;

/** The project paths that a sentence names. With `listed`, the text is known to name files, so a bare name counts too. */
function guessPaths(text: string, listed = false): string[] {
  // Outside backticks, a path ends where another script begins: Chinese puts no space after it.
  const words = text.matchAll(/`([^`\s]+)`|[\p{sc=Latin}\d_.@+*$~%:?=&#<>{}()[\]/\\-]+/gu);
  return [...words].flatMap(([word, quoted]) => {
    const path = bare(quoted ?? word, quoted !== undefined).replaceAll("\\", "/");
    const isFile = /[^/.]\.[a-z][a-z\d]{0,9}$|\/(?:\.[a-z][\w-]*|Dockerfile|Makefile)$/.test(path);
    const isLocated = path.includes("/")
      ? isFile || path.endsWith("/") || listed
      : rootFile.test(path) || (listed && isFile);
    const isOther = /^[@$%-]|^(?:[\w-]+\.)+(?:com|org|net|io|dev)\/|^N\/A$|^[./]*$|[:?=&#<>{},;"'|\p{Cc}]/u.test(path);
    return isLocated && !isOther && isInsideProject(path) ? path : [];
  });
}

/** Without the punctuation around it, or a `:line`. Brackets that belong to a name, as in `app/(shop)/[id]`, stay. */
function bare(word: string, isQuoted: boolean): string {
  if (word.length > 300) return "";
  const text = isQuoted ? word : word.replace(/^.*\]\(|^[([]*(?:\*\*)?|[.:)\]*]+$/g, "");
  return text.replace(/(?<=\.\w+)(?::[\w:.-]*|#L\d.*)$/, "");
}
