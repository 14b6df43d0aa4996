import { digest } from "../../base/digest.ts";
import { PlangateError } from "../../base/errors.ts";
import type { Change, Reader } from "../../kernel/records.ts";
import type { InterviewRound, ProjectFinding } from "../../planning/interview/interview-record.ts";
import type { Decider } from "../../ports/gate-state.ts";
import type { Complexity } from "./complexity.ts";
import type { DesignDocument } from "./design-document.ts";

export interface Exploration {
  /** `file` is the explorer's notes, from the session's folder. */
  explorers: { id: string; hint: string; file: string; summary: string; findings: string[] }[];
  findings: ProjectFinding[];
  patterns: string[];
  constraints: string[];
  /** The text of context files that a person supplied. */
  supplied?: string;
  /** Files of the session's folder that are a person's, and so are never rendered. */
  theirs: string[];
  complexity: Complexity;
}

export interface Issue {
  category: "context_sufficiency" | "goal_alignment" | "blocked_pattern";
  severity: "error" | "warning";
  detail: string;
}

/** One review that really took place. An outage leaves none. */
export interface Review {
  digest: string;
  worker: string;
  summary: string;
  issues: Issue[];
}

export interface Waiver {
  reason: "budget" | "skipped" | "unavailable" | "edited";
  by: Decider;
  /** Why a reviewer that is there gave no review. */
  error?: string | undefined;
}

export interface DesignRecord {
  exploration?: Exploration;
  rounds?: InterviewRound[];
  draft?: { path: string; document: DesignDocument };
  /** A digest of each text that has been written to the design's path, and of any edit that a person has waived. */
  texts: string[];
  reviews: Review[];
  /** When the first plan was made. */
  plannedAt?: number;
  /** How the review ended, for the design with this digest. It passed unless there is a waiver. */
  clearance?: { digest: string; waiver?: Waiver; open: Issue[] };
}

export function designRecord(records: Reader): DesignRecord {
  return (records.get("note", "design") as DesignRecord | undefined) ?? { texts: [], reviews: [] };
}

export function keep(fields: Partial<DesignRecord>): Change {
  return (draft) => draft.put("note", { ...designRecord(draft), ...fields }, "design");
}

/** For a part that an earlier step must have stored. */
export function needPart<Part extends keyof DesignRecord>(record: DesignRecord, part: Part) {
  const found = record[part];
  if (found === undefined) {
    throw new PlangateError("invalid-workflow", `The workflow needs the design's ${part} before there is one.`);
  }
  return found;
}

/** Of all that is reviewed. The open issues and the execution strategy come later, and are no part of it. */
export function designDigest({ draft, rounds }: DesignRecord): string {
  return digest({ document: draft?.document, rounds });
}

/** Nothing but a pass or a waiver of this very design gives one. */
export function clearanceOf(record: DesignRecord): DesignRecord["clearance"] {
  return record.clearance?.digest === designDigest(record) ? record.clearance : undefined;
}

export function errorsIn({ issues }: Review): number {
  return issues.filter(({ severity }) => severity === "error").length;
}

/** The interview's answers, from `Q1.1`. */
export function answersOf({ rounds = [] }: DesignRecord) {
  return rounds.flatMap(({ number, exchanges }) =>
    exchanges.map((exchange, index) => ({ id: `Q${number}.${index + 1}`, round: number, ...exchange })),
  );
}

/** A decision was the person's only if it names an answer that they gave. */
export function decisionsOf(record: DesignRecord) {
  const given = answersOf(record).flatMap(({ id, assumed }) => (assumed ? [] : [id]));
  return (record.draft?.document.decisions ?? []).map((decision) => ({
    ...decision,
    asked: given.includes(decision.answer ?? ""),
  }));
}
