import type { z } from "zod";
import type { Fields } from "../base/parsed-file.ts";
import type { Plan } from "../plan/plan.ts";
import type { Change } from "./records.ts";
import type { Session } from "./session.ts";

/** A document that a workflow's plan follows, so that a replan must change both in one proposal. */
export interface PlanDocument {
  /** The fields that a planner may replace, each optional. */
  fields: z.ZodType<Fields>;
  /** The document as it stands, for a brief. */
  data(session: Session): unknown;
  /** What a replanner must know about it. */
  rules: string[];
  /** Fits a proposed plan to the document with these fields replaced. The problems are for the planner. */
  revise(session: Session, proposal: { plan: Plan; fields: Fields }): DocumentRevision | { problems: string[] };
}

export interface DocumentRevision {
  plan: Plan;
  /** One plain line for each change to the document. */
  changes: string[];
  /** Stores the document along with `replacePlan`. `request` is the person's words. */
  store(request: string, replacePlan: Change): Change;
}
