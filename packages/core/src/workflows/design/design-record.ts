import { z } from "zod";
import { digest } from "../../base/digest.ts";
import { PlangateError } from "../../base/errors.ts";
import { InterviewRoundSchema, ProjectFindingSchema } from "../../planning/interview/interview-record.ts";
import { DeciderSchema } from "../../ports/gate-state.ts";
import { defineWorkflowRecord } from "../../session/workflow-record.ts";
import { complexityLevels } from "./complexity.ts";
import { DesignDocument } from "./design-document.ts";

export const ProjectSurvey = z.object({
  /** `file` is the explorer's notes, from the session's folder. */
  explorers: z.array(
    z.object({
      id: z.string(),
      hint: z.string(),
      file: z.string(),
      summary: z.string(),
      findings: z.array(z.string()),
    }),
  ),
  findings: z.array(ProjectFindingSchema),
  patterns: z.array(z.string()),
  constraints: z.array(z.string()),
  /** The text of context files that a person supplied. */
  supplied: z.string().optional(),
  /** Files of the session's folder that are a person's, and so are never rendered. */
  theirs: z.array(z.string()),
  complexity: z.enum(complexityLevels),
  /** The extra topics that an explorer found the goal to be about. */
  topics: z.array(z.string()).optional(),
});
export type ProjectSurvey = z.infer<typeof ProjectSurvey>;

export const Issue = z.object({
  category: z.enum(["context_sufficiency", "goal_alignment", "blocked_pattern"]),
  severity: z.enum(["error", "warning"]),
  detail: z.string(),
});
export type Issue = z.infer<typeof Issue>;

/** A completed review. None is stored when the reviewer fails. */
const Review = z.object({ digest: z.string(), worker: z.string(), summary: z.string(), issues: z.array(Issue) });
type Review = z.infer<typeof Review>;

export const Waiver = z.object({
  reason: z.enum(["budget", "skipped", "unavailable", "edited"]),
  by: DeciderSchema,
  /** Why a reviewer that is there gave no review. */
  error: z.string().optional(),
});
export type Waiver = z.infer<typeof Waiver>;

export const DesignRecord = z.object({
  exploration: ProjectSurvey.optional(),
  rounds: z.array(InterviewRoundSchema).optional(),
  draft: z.object({ path: z.string(), document: DesignDocument }).optional(),
  /** A digest of each text that has been written to the design's path, and of any edit that a person has waived. */
  texts: z.array(z.string()),
  /** Those since the person last had the design changed. */
  reviews: z.array(Review),
  /** The person's words for each of those changes, oldest first. */
  requests: z.array(z.string()).optional(),
  /** Whether the design has changed since its tasks were planned. */
  isAhead: z.boolean().optional(),
  /** When the first plan was made. */
  plannedAt: z.number().optional(),
  /** How the review ended, for the design with this digest. It passed unless there is a waiver. */
  clearance: z.object({ digest: z.string(), waiver: Waiver.optional(), open: z.array(Issue) }).optional(),
});
export type DesignRecord = z.infer<typeof DesignRecord>;

export const { read: designRecord, update: updateDesign } = defineWorkflowRecord("design", DesignRecord, {
  texts: [],
  reviews: [],
});

/** For a part that an earlier step must have stored. */
export function needPart<Part extends keyof DesignRecord>(record: DesignRecord, part: Part) {
  const found = record[part];
  if (found === undefined) {
    throw new PlangateError("invalid-workflow", `The workflow needs the design's ${part} before there is one.`);
  }
  return found;
}

/** Identifies what is reviewed. The open issues and the execution strategy come later, and are left out. */
export function designDigest({ draft, rounds }: DesignRecord): string {
  return digest({ document: draft?.document, rounds });
}

/** The pass or waiver of the design as it now stands, if it has one. */
export function clearanceOf(record: DesignRecord): DesignRecord["clearance"] {
  return record.clearance?.digest === designDigest(record) ? record.clearance : undefined;
}

export function errorsIn({ issues }: Review): number {
  return issues.filter(({ severity }) => severity === "error").length;
}

/** The interview's answers, from `Q1.1`. */
export function interviewAnswers({ rounds = [] }: DesignRecord) {
  return rounds.flatMap(({ number, exchanges }) =>
    exchanges.map((exchange, index) => ({ id: `Q${number}.${index + 1}`, round: number, ...exchange })),
  );
}

/** A decision was the person's only if it names an answer that they gave. */
export function decisionsOf(record: DesignRecord) {
  const given = interviewAnswers(record).flatMap(({ id, assumed }) => (assumed ? [] : [id]));
  return (record.draft?.document.decisions ?? []).map((decision) => ({
    ...decision,
    asked: given.includes(decision.answer ?? ""),
  }));
}
