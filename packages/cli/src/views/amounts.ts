import type { Wording } from "../wording/wording.ts";
/** A sum of usage. One that lacks a part is a lower bound, or nothing if no part is known. */
export function amount(
  words: Wording,
  sum: number,
  isPartial: boolean,
  show: (sum: number) => string,
): string | undefined {
  if (!isPartial) return show(sum);
  return sum > 0 ? words.atLeast(show(sum)) : undefined;
}

/** A small cost keeps enough digits not to read as none. */
export function dollars(sum: number): string {
  return `$${sum.toFixed(sum > 0 && sum < 0.01 ? 4 : 2)}`;
}
