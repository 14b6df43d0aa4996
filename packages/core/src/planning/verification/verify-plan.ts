import { z } from "zod";
import { sessionFolder } from "../../base/session-id.ts";
import { quote } from "../../base/suggest.ts";
import { Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { type Change, need, type Reader } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { planTable, runTable } from "../../kernel/tables.ts";
import { message } from "../../messages/message.ts";
import { type Finding, severities, verdictOf } from "../../plan/findings.ts";
import { isFinished } from "../../plan/task-status.ts";
import { notify } from "../../session/notice.ts";
import { addReview, checkedFindings } from "../../session/revision.ts";
import { reportTasks } from "../../session/task-report.ts";
import { classify, inspectPlan, type Observation } from "./code-findings.ts";
import { reportPath } from "./render-verification.ts";
import { askReviewer, type PlanReview } from "./reviewer.ts";
import {
  currentVerification,
  type Dimension,
  dimensionNames,
  dimensions,
  type Verification,
  verificationTable,
} from "./verification.ts";

const verification = definePhase({
  name: "verification",
  /** The plan under review. A reply about any other is thrown away. */
  state: z.object({ digest: z.string().optional() }),
  result: z.null(),
  next(state, { go, done, session }) {
    const { records } = session;
    const { digest } = need(records, planTable);
    if (state.digest !== digest) return go({ digest });
    if (!need(records, runTable).hasHost) return done(null, storeVerification(session, undefined));
    return askReviewer(session, sessionFolder(session.id)).map((review) =>
      done(null, storeVerification(session, review)),
    );
  },
});

/** Verifies the session's plan, which it never changes. The findings enter the plan's verdict. */
export function runVerification(): Job<Verification> {
  const { advance, identity } = verification({});
  return new Job((node, pass) => {
    const progress = advance(node, pass);
    return "node" in progress ? progress : { value: need(pass.draft, verificationTable) };
  }, identity);
}

const needsReviewer: Dimension[] = ["A", "B", "C", "E", "I", "J"];

function storeVerification(session: Session, review: PlanReview | undefined): Change {
  return (draft) => {
    const revision = need(draft, planTable);
    const unassessed = review ? [] : needsReviewer;
    const reviewers = review ? reviewFindings(review, draft) : withoutReview(draft);
    const added = [...inspectPlan(session), ...reviewers];
    const observed = [...checkedFindings(revision).map(classify), ...added];
    const findings = severities.flatMap((severity) =>
      observed
        .filter((finding) => finding.severity === severity)
        .map((finding, index) => ({ ...finding, id: `${severity.charAt(0).toUpperCase()}${index + 1}` })),
    );
    const results = dimensions.map((dimension) => {
      const own = verdictOf(findings.filter((finding) => finding.dimension === dimension));
      if (own === "BLOCK_EXECUTION" || own === "PROCEED_WITH_FIXES") return [dimension, "FAIL"];
      return [dimension, unassessed.includes(dimension) ? "NOT_ASSESSED" : own === "PROCEED" ? "PASS" : "WARN"];
    });
    const verdict = verdictOf(findings);

    draft.put(verificationTable, {
      digest: revision.digest,
      at: draft.now,
      verdict,
      findings,
      dimensions: Object.fromEntries(results) as Verification["dimensions"],
      reviewed: review !== undefined,
      ...(review?.requirements && { requirements: review.requirements }),
    });
    addReview(added.map(plainFinding))(draft);
    const path = reportPath(session.id, session.workflow);
    notify(message("verified", { verdict, findings: findings.length, unassessed, path }))(draft);
  };
}

function reviewFindings({ findings, requirements = [] }: PlanReview, records: Reader): Observation[] {
  const finished = new Set(reportTasks(records).flatMap(({ id, status }) => (isFinished(status) ? [id] : [])));
  const uncovered = requirements
    .filter(({ tasks }) => tasks.length === 0)
    .map(
      ({ requirement }): Observation => ({
        code: "uncovered-requirement",
        dimension: "B",
        severity: "critical",
        message: `No task delivers the requirement ${quote(requirement)}.`,
        tasks: [],
        location: [],
        recommendation: "Add a task for it, or extend one.",
      }),
    );
  const reported = findings
    .filter(({ tasks = [] }) => tasks.length === 0 || !tasks.every((id) => finished.has(id)))
    .map(({ dimension, severity, summary, tasks = [], files = [], recommendation = "" }) => ({
      code: "review",
      dimension,
      severity,
      message: summary,
      tasks,
      location: [...tasks, ...files],
      recommendation,
    }));
  return [...uncovered, ...reported];
}

/** Keeps an earlier reviewer's findings on the same plan. Otherwise verifying without a host would unblock it. */
function withoutReview(records: Reader): Observation[] {
  const standing = currentVerification(records)?.findings ?? [];
  const { hasHost } = need(records, runTable);
  const names = needsReviewer.map((dimension) => `${dimension} (${dimensionNames[dimension]})`).join(", ");
  return [
    ...standing.filter(({ code }) => code === "review" || code === "uncovered-requirement"),
    {
      code: "not-assessed",
      dimension: "A",
      severity: "medium",
      message: `${hasHost ? "The reviewer failed" : "There is no host"}, so these dimensions were not assessed: ${names}.`,
      tasks: [],
      location: [],
      recommendation: hasHost ? "Verify the plan again." : "Verify the plan again with a host.",
    },
  ];
}

/** A `Finding` has no field for the recommendation, so that goes into its message. */
function plainFinding({ code, severity, message, recommendation, tasks }: Observation): Finding {
  return { code, severity, message: `${message} ${recommendation}`.trim(), tasks };
}
