import type { ProposedStep } from "./outline.ts";

const marker = /^(\s*)(?:[-*+•]|\d+[.)])\s+(?:\[ \]\s+)?(?=\S)/;

/**
 * The items of a goal that is a numbered or bulleted list of two or more, perhaps under an opening line. What is
 * indented under an item belongs to it. A list among other prose is no list of steps.
 */
export function listIn(goal: string): string[] | undefined {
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
