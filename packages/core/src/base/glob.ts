// Glob libraries match a pattern against a name, and the scheduler must know whether two patterns can match the same
// name. Matching is the special case in which one side has no wildcard, so one algorithm answers both, and they agree.

import { limits } from "./limits.ts";

/** Any run of items, even none: `*` among characters, `**` among segments. */
const many = Symbol("many");
/** Any one character. */
const one = Symbol("one");

type Pattern<Item> = readonly (Item | typeof many)[];
type Segment = string | Pattern<string | typeof one>;
export type Glob = Pattern<Segment>;

/**
 * `{a,b}/c` gives `a/c` and `b/c`. Braces that hold no comma are text. Over the limit on alternatives it gives nothing,
 * and the caller must assume the worst.
 */
export function expandBraces(pattern: string): string[] | undefined {
  const expanded: string[] = [];
  const pending = [pattern];
  for (let text = pending.pop(); text !== undefined; text = pending.pop()) {
    const [start, ...ends] = firstGroup(text);
    if (start === undefined) {
      expanded.push(text);
      continue;
    }
    if (expanded.length + pending.length + ends.length > limits.alternatives) return undefined;
    const [before, after] = [text.slice(0, start), text.slice((ends.at(-1) ?? 0) + 1)];
    const choices = ends.map((end, index) => before + text.slice((ends[index - 1] ?? start) + 1, end) + after);
    pending.push(...choices.reverse());
  }
  return [...new Set(expanded)];
}

/** Where the first group with a comma opens, has its own commas, and closes. */
function firstGroup(text: string): number[] {
  const open: number[][] = [];
  let first: number[] = [];
  for (const { 0: sign, index } of text.matchAll(/[{,}]/g)) {
    if (sign === "{") open.push([]);
    open.at(-1)?.push(index);
    const group = (sign === "}" && open.pop()) || [];
    if (group.length > 2 && (group[0] ?? 0) < (first[0] ?? Infinity)) first = group;
  }
  return first;
}

/** A normalised path whose every character is text. */
export function literalOf(path: string): string[] {
  return path === "." ? [] : path.split("/");
}

/** A normalised pattern without braces. If it ends in a plain name, it covers what lies under that name. */
export function globOf(pattern: string): Glob {
  const glob: Glob = literalOf(pattern).map((segment) => {
    if (segment === "**") return many;
    if (!/[*?]/.test(segment)) return segment;
    return [...segment].map((character) => (character === "*" ? many : character === "?" ? one : character));
  });
  return typeof (glob.at(-1) ?? "") === "string" ? [...glob, many] : glob;
}

export function globsMeet(first: Glob, second: Glob): boolean {
  return meet(first, second, segmentsMeet);
}

function segmentsMeet(first: Segment, second: Segment): boolean {
  if (typeof first === "string" && typeof second === "string") return first === second;
  return meet([...first], [...second], (left, right) => left === right || left === one || right === one);
}

/** Whether one sequence fits both patterns. It takes their lengths multiplied, and never backtracks. */
function meet<Item>(first: Pattern<Item>, second: Pattern<Item>, same: (left: Item, right: Item) => boolean): boolean {
  // The positions in `second` that can be reached together with the current position in `first`.
  let reached = [true];
  for (let row = 0; reached.length > 0; row++) {
    const left = first[row];
    const next: boolean[] = [];
    for (let column = 0; column < reached.length; column++) {
      if (!reached[column]) continue;
      const right = second[column];
      if (left === undefined && right === undefined) return true;
      if (left === many || right === many) {
        if (left !== undefined) next[column] = true;
        if (right !== undefined) reached[column + 1] = true;
      } else if (left !== undefined && right !== undefined && same(left, right)) next[column + 1] = true;
    }
    reached = next;
  }
  return false;
}
