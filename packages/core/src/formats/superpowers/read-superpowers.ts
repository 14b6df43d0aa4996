import { inertCommitText } from "../../base/inert-text.ts";
import type { Line } from "../markdown-lines.ts";
import { absorb, descendantsOf, namesTask, type OutlineItem } from "../task-list/outline.ts";

const step = /^\*\*Step \d+\w?[.:]?(?:\*\*)?[.:]?\s*/;
const stage = /\d|\b(?:chunk|phase|part|stage|milestone|future work|out of scope)\b/i;

/** Whether tasks are headings with steps under them. Older plans have no boxes. */
export function isSuperpowers(lines: readonly Line[], items: readonly OutlineItem[]): boolean {
  const isStep = ({ box, title }: OutlineItem) => box && /^\W*(?:Step \d|Commit\b)/.test(title);
  const tasks = items.filter((item) => namesTask(item) && /^[#\s*]*(?:Task|任务)/.test(item.line.text));
  if (tasks.some(({ children, body }) => children.some(isStep) || body.some(({ text }) => step.test(text))))
    return true;
  return tasks.length > 0 && lines.some(({ text, code }) => !code && /\bsuperpowers:[a-z]/.test(text));
}

/** Makes each task's boxes its steps, which together hold its status. Gives the plan's goal, if it states one. */
export function readSuperpowers(root: OutlineItem, lines: readonly Line[]): string | undefined {
  const items = descendantsOf(root);
  for (const item of items) {
    // A task that was put in later, as `Task 2b`. Under `Task 2` it is part of that.
    const [, id, title] = (item.level && /^Task (\d+[a-z])[:.]\s*(.+)/.exec(item.title)) || [];
    const isPart = id && items.some((other) => namesTask(other) && other.children.includes(item));
    if (id && !isPart) Object.assign(item, { id, title });
  }
  liftTasks(root);
  const constraints = items.filter(({ level, title }) => level !== undefined && /^global constraints$/i.test(title));
  for (const task of items.filter((item) => namesTask(item) && !descendantsOf(item).some(namesTask))) {
    const boxes = new Map(descendantsOf(task).flatMap(({ line, box }) => (box ? [[line, box] as const] : [])));
    absorb(task, task.children);
    if (boxes.size > 0) task.ticks = [...boxes.values()];
    const unboxed = (line: Line): string => boxes.get(line)?.rest ?? line.text;
    const titles = task.body
      .filter((line) => boxes.has(line) || (!line.code && step.test(line.text)))
      .map((line) => unboxed(line).replace(step, "").replaceAll("**", "").trim());
    task.body = task.body.map((line) => ({ ...line, text: unboxed(line) }));
    const implementation = titles.map((title, index) => ({ step: index + 1, title }));
    task.fields = { commit: commitOf(task.body), meta: titles.length > 0 ? { implementation } : {} };
    // A task's lines are put in order by number, and these belong last.
    const { number } = task.body.at(-1) ?? task.line;
    const shared = constraints.flatMap(({ line, body }) => [{ ...line, text: "" }, line, ...body]);
    task.body.push(...shared.map((line) => ({ ...line, number })));
  }
  return lines.flatMap(({ text, code }) => (!code && /^\*\*Goal:?\*\*:?\s*(\S.*)/.exec(text)?.[1]) || [])[0]?.trim();
}

/** Tasks are third-level headings, so they lie under whatever section came last. Only a stage of the work groups them. */
function liftTasks(item: OutlineItem): void {
  item.children = item.children.flatMap((child) => {
    liftTasks(child);
    const first = child.children.findIndex(namesTask);
    const isGroup = child.level === 1 || namesTask(child) || child.checked || stage.test(child.title);
    return isGroup || child.struck || first < 0 ? child : [child, ...child.children.splice(first)];
  });
}

/** The subject of the task's one commit. */
function commitOf(body: readonly Line[]): string | undefined {
  const subjects = body.flatMap(({ text }) => /\bgit commit -a?m "([^"$\\]+)(?:"|$)/.exec(text)?.[1] ?? []);
  return subjects.length === 1 ? subjects.map(inertCommitText)[0] : undefined;
}
