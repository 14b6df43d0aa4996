import { z } from "zod";

/** Text that is not blank. */
export const Words = z.string().trim().min(1);
export const Lines = z.array(Words).default([]);

/** Models give one item where a list is asked for, and nothing is lost by taking it. Null means absent. */
export function listOf<Item extends z.ZodType>(item: Item) {
  return z.preprocess((value) => (Array.isArray(value) || value === null ? value : [value]), z.array(item)).optional();
}

export const Strings = listOf(z.string());

/** Models write a fixed word in any case. */
export function anyCase<Word extends z.ZodType>(word: Word) {
  return z.preprocess((value) => (typeof value === "string" ? value.toLowerCase() : value), word);
}
