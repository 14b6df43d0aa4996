import { fieldOf } from "../../base/data.ts";
import { digest } from "../../base/digest.ts";
import { type Fields, isFields } from "../../base/parsed-file.ts";
import { fieldsOf, itemsOf } from "../../execution/briefs/steps.ts";

/**
 * What a task's file holds for other tools and is no part of the plan: for each dotted place, the fingerprints of the
 * values that were put there. A value that a person has changed no longer matches, so it becomes the task's own.
 */
export type Additions = Record<string, string[]>;

const fingerprint = (value: unknown): string => digest(value).slice(0, 12);

/** Notes a value as added, and gives it back. A place passes through lists without naming an item. */
export function add<Value>(additions: Additions, place: string, value: Value): Value {
  if (value !== undefined) additions[place] = [...(additions[place] ?? []), fingerprint(value)];
  return value;
}

/** Takes what was added out of a file's data, in place. */
export function removeAdditions(data: Fields, additions: unknown): void {
  // Inner places first: a step's fingerprint was taken before it had its command.
  const places = Object.entries(fieldsOf(additions)).sort(([first], [second]) => second.length - first.length);
  for (const [place, fingerprints] of places) {
    const keys = place.split(".");
    const last = keys.pop() ?? "";
    const owners = keys.reduce((found, key) => found.flatMap((owner) => fieldOf(owner, key)).filter(isFields), [data]);
    for (const owner of owners)
      if (itemsOf(fingerprints).includes(fingerprint(fieldOf(owner, last)))) delete owner[last];
  }
}
