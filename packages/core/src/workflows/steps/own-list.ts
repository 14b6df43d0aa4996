import { inlineList } from "./inline-list.ts";
import type { ProposedStep, StepsOutline } from "./outline.ts";

const marker = /^(\s*)(?:[-*+•]|\d+[.)])\s+(?:\[ \]\s+)?(?=\S)/;

/**
 * The items of a goal that is a numbered or bulleted list of two or more, perhaps under an opening line. What is
 * indented under an item belongs to it. A list among other prose is no list of steps. A goal of one line may list them too.
 */
export function listIn(goal: string): string[] | undefined {
  if (!goal.includes("\n")) return inlineList(goal);
  const lines = goal.split(/\r?\n/).filter((line) => line.trim());
  if (!marker.test(lines[0] ?? "")) lines.shift();
  // A goal is stored trimmed, so its first line may have lost an indent that all the others have.
  const indentOf = (line: string) => line.search(/\S/);
  const depth = Math.min(...lines.slice(1).map(indentOf));
  const items: string[] = [];
  for (const [index, line] of lines.entries()) {
    if (index > 0 && indentOf(line) > depth) items.push(`${items.pop()} ${line.trim()}`);
    else if (marker.test(line)) items.push(line.replace(marker, "").trim());
    else return undefined;
  }
  return items.length > 1 ? items : undefined;
}

/** Whether two titles name one action. Only case, spacing, backticks and a closing full stop may differ. */
export function isSameAction(first: string, second: string): boolean {
  const plain = (title: string) => title.toLowerCase().replace(/[\s`]+|[.。]\s*$/g, "");
  return plain(first) === plain(second);
}

export function listProblems(list: string[], steps: ProposedStep[]): string[] {
  if (steps.length !== list.length)
    return [`The person's list has ${list.length} items, and you gave ${steps.length} steps. Give one for each.`];
  return list.flatMap((item, index) =>
    isSameAction(item, steps[index]?.title ?? "")
      ? []
      : `The title of step ${index + 1} must be exactly ${JSON.stringify(item)}.`,
  );
}

/** The steps' titles, if they are the goal's own words in its order: a list that the planner saw, and code did not. */
export function quotedList(goal: string, steps: ProposedStep[]): string[] | undefined {
  const places = steps.map(({ title }) => goal.toLowerCase().indexOf(title.toLowerCase()));
  const isQuoted = steps.length > 1 && places.every((place, index) => place > (places[index - 1] ?? -1));
  return isQuoted ? steps.map(({ title }) => title) : undefined;
}

/**
 * After feedback, steps may be added, but an item keeps its words and order unless the feedback names it, by its
 * number or by a word that no other item has. For any other change the planner must quote the person.
 */
export function changeProblems(list: string[], { tasks, listChange }: StepsOutline, feedback: string[]): string[] {
  const said = feedback.join("\n").toLowerCase();
  if (listChange?.trim() && said.includes(listChange.trim().toLowerCase())) return [];
  const wordsOf = (text: string) => new Set(text.toLowerCase().match(/[\p{L}\p{N}_]{4,}|\d+/gu));
  const [heard, words] = [wordsOf(said), list.map(wordsOf)];
  const isOwn = (word: string) => words.filter((each) => each.has(word)).length === 1;
  const kept = list.filter(
    (_, index) =>
      !heard.has(`${index + 1}`) && ![...(words[index] ?? [])].some((word) => heard.has(word) && isOwn(word)),
  );
  let next = 0;
  for (const { title } of tasks) if (next < kept.length && isSameAction(title, kept[next] ?? "")) next += 1;
  if (next === kept.length) return [];
  return [
    `Keep these items of the person's list as titles, in this order: ${JSON.stringify(kept)}. If they did ask to change one, copy their words exactly into \`listChange\`.`,
  ];
}
