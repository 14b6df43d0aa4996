import { boxOf, bullet, type Line } from "../markdown-lines.ts";
import { saysDone } from "./labels.ts";
import { absorb, descendantsOf, indentOf, namesTask, type OutlineItem } from "./outline.ts";

const criteria =
  /^(?:[\d.]+ )?(?:\p{L}+ )?(?:(?:acceptance|success|done|exit|completion) (?:criteria|checklist)|acceptance|definition of done|dod|done when|crit[eé]rios de aceit\p{L}+|(?:验收|完成|成功)(?:标准|条件)|完了条件|受け入れ(?:基準|条件)\p{L}*|(?:완료|인수|수용) (?:기준|조건))$/iu;
/** With a number, such a section is a stage of the work. */
const verification =
  /^(?:(?:final|manual|automated) )?(?:verif(?:y|ication)|self.review)(?: (?:checklist|steps|plan))?$/i;
/** A heading may go on to say whose criteria they are. */
const criteriaOf = /^[^\p{L}]*(?:(?:acceptance|success) criteria|definition of done)\b/iu;

export function namesCriteria(title: string): boolean {
  if (title.length > 200) return false;
  const words = title.replace(/[(（].*/, "").replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "");
  return criteria.test(words) || verification.test(words);
}

/**
 * Boxes without ids under a heading or label such as `Acceptance Criteria` say when work is done, and are no work.
 * They become lines of the heading or box above them.
 */
export function foldCriteria(item: OutlineItem): void {
  const prose = item.body.filter(({ text }) => text.trim());
  let [next, label]: [number, Line | undefined] = [0, undefined];
  const folded = item.children.filter((child) => {
    for (let line = prose[next]; line && line.number < child.line.number; line = prose[++next]) {
      label = !line.code && namesCriteria(line.text.replace(bullet, "")) ? line : undefined;
    }
    const all = [child, ...descendantsOf(child)];
    if (all.some((each) => (each.box && each.id !== undefined) || namesTask(each))) return false;
    if (child.level !== undefined)
      return (namesCriteria(child.title) || criteriaOf.test(child.title)) && all.some(({ box }) => box);
    return label !== undefined && (!bullet.test(label.text) || indentOf(child.line) > indentOf(label));
  });
  absorb(item, folded);
  for (const child of item.children) foldCriteria(child);
  if (!namesTask(item) || item.children.some((child) => [child, ...descendantsOf(child)].some(({ box }) => box)))
    return;
  item.ticks ??= [item, ...descendantsOf(item)].flatMap(({ body }) => body.flatMap((line) => boxOf(line) ?? []));
  item.checked ||= saysDone(item.title);
}

/** Kiro numbers all its tasks, and a BMAD story has one section for them. Boxes in other sections are notes. */
export function markNotes(root: OutlineItem, isKiro: boolean): void {
  const headings = descendantsOf(root).filter(({ level = 0 }) => level > 1);
  const list = headings.find(({ title }) => /^tasks ?\/ ?subtasks$/i.test(title));
  const isWork = (item: OutlineItem) => (list ? item === list : item.box !== undefined && item.id !== undefined);
  if (!(isKiro || list) || !descendantsOf(root).some(isWork)) return;
  for (const heading of headings) {
    const isPeer = !list || heading.level === list.level;
    heading.isAside = isPeer && ![heading, ...descendantsOf(heading)].some(isWork);
  }
}
