import { z } from "zod";
import { type Change, defineTable } from "../kernel/records.ts";
import type { Task } from "../plan/plan.ts";

const Part = z.object({
  title: z.string(),
  text: z.string(),
  /** For an item that the document itself marks. */
  state: z.enum(["open", "finished"]).optional(),
});
export type DocumentPart = z.infer<typeof Part>;

const Document = z.object({
  /** From the project. */
  path: z.string(),
  title: z.string(),
  /** Numbered from 1. */
  parts: z.array(Part),
});
export type PlanDocument = z.infer<typeof Document>;

/** The document that a planner makes the session's plan from, as it was when the session began. */
export const documentTable = defineTable("planDocument", Document);

export function keepDocument(document: PlanDocument): Change {
  return (draft) => draft.put(documentTable, document);
}

export const Omission = z.object({
  parts: z.array(z.number()),
  as: z.enum(["background", "done", "left-out"]),
  reason: z.string().optional(),
});
export type Omission = z.infer<typeof Omission>;

/** What the planner said of the parts that it made no task of. */
export const omissionsTable = defineTable("omissions", z.array(Omission));

/** The numbers of the document's parts that a task comes from. */
export function partsOf({ meta }: Task): number[] {
  return [meta.parts].flat().filter((part) => typeof part === "number");
}
