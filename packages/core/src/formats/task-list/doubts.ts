import type { Line } from "../markdown-lines.ts";
import { phaseId } from "./labels.ts";
import { descendantsOf, type OutlineItem } from "./outline.ts";
import { flatten, type ListedTask } from "./select-tasks.ts";

export interface Doubt {
  reason: string;
  line?: Line | undefined;
}

/** Some tools keep their tasks where no box shows them: Cursor in the front matter, and GSD in XML elements. */
export function tasksElsewhere(text: string, lines: readonly Line[]): Doubt | undefined {
  const front = /^---\n(.*?)\n---/s.exec(text)?.[1] ?? "";
  if (/^todos:\s*\n\s*- /m.test(front)) return { reason: "This plan keeps its tasks in its front matter." };
  const line = lines.find(({ text, code }) => !code && /^\s*<task[ >]/.test(text));
  return line && { reason: "This plan keeps its tasks in XML elements.", line };
}

/** Steps that are part of no task would each get their own workers. */
export function looseSteps(entries: ListedTask[]): Doubt | undefined {
  const commit = flatten(entries).find(({ box, title }) => box && /^\W*Step \d+\W+Commit\W*$/i.test(title));
  return commit && { reason: "This box is a step, and code cannot tell of which task.", line: commit.line };
}

const aboutWork =
  /\b(?:verif|validat|test(?:ing|s|\b)|check|criteri|acceptance|definition of done|review|question|risk|prerequisite|progress tracking|gates?\b)|验证|测试|検証|검증/i;
const ofWork =
  /\b(?:tasks?|subtasks|to-?dos?|steps?|phase|milestones?|implementation|work)\b|任务|步骤|タスク|작업|tarefas/i;
const stage = /^[^\p{L}\p{N}]*(?:phase|step|stage|milestone)\s*(\d+(?:\.\d+)*)/iu;

/** Why the boxes of a checklist that no known tool wrote may not be its work, or not all of it. */
export function doubtOf(root: OutlineItem, entries: ListedTask[]): Doubt | undefined {
  const tasks = flatten(entries);
  const taken = new Set(tasks.filter(({ isGroup }) => !isGroup).map(({ line }) => line));
  const listed = new Set(tasks.map(({ line }) => line));
  const items = descendantsOf(root);
  const inTasks = new Set(items.filter(({ line }) => taken.has(line)).flatMap(descendantsOf));
  const prose = items.filter((item) => item.level !== undefined && !listed.has(item.line) && !inTasks.has(item));
  const lengthOf = ({ text }: Line) => text.replace(/\s+/g, " ").trim().length;
  const sizeOf = (some: OutlineItem[]) =>
    some.flatMap(({ line, body }) => [line, ...body]).reduce((sum, line) => sum + lengthOf(line), 0);

  const stageOf = ({ title }: Pick<OutlineItem, "title">) => stage.exec(title)?.[1];
  const headed = new Set(tasks.filter(({ level }) => level !== undefined).map(stageOf));
  const boxed = new Set(tasks.filter(({ box }) => box).map(stageOf));
  const twice = entries
    .flatMap((entry) => [entry, ...entry.children])
    .find(
      (entry) =>
        entry.box &&
        entry.children.length === 0 &&
        stageOf(entry) &&
        headed.has(stageOf(entry)) &&
        phaseId(entry.title),
    );
  const isIndex = twice && !tasks.some((each) => each.children.includes(twice) && stageOf(each) === stageOf(twice));
  if (isIndex) return { reason: "This box stands for a section that has boxes of its own.", line: twice.line };
  const unlisted = prose.find((item) => {
    const number = stageOf(item);
    return number && item.level !== 1 && !item.checked && !headed.has(number) && !boxed.has(number);
  });
  if (unlisted) return { reason: "This part of the work is in prose, with no box for it.", line: unlisted.line };

  if (tasks.some(({ id, isGroup }) => id !== undefined && !isGroup)) return undefined;
  const reason = "The boxes here seem to check work that is described in prose.";
  const [unboxed, line] = [sizeOf(prose), entries[0]?.line];
  const isCheck = ({ isGroup, title, children }: ListedTask): boolean =>
    isGroup && ((aboutWork.test(title) && !ofWork.test(title)) || children.every(isCheck));
  const introduction = sizeOf([root, ...root.children.filter((item) => item.level === 1 && !prose.includes(item))]);
  if (entries.every(isCheck) && (prose.length > 0 || introduction > 80)) return { reason, line };
  // In any language: a few boxes at the edge of a long text.
  const isNamed = tasks.some(({ isGroup, title }) => isGroup && ofWork.test(title));
  const own = sizeOf(items.filter((item) => item.box));
  return !isNamed && sizeOf([root, ...items]) > 1000 && unboxed + introduction > 3 * own ? { reason, line } : undefined;
}
