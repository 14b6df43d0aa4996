import { z } from "zod";
import type { Job } from "../../kernel/job.ts";
import { type Change, defineTable, need } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { planTable } from "../../kernel/tables.ts";
import {
  brainstormTable,
  ContextPackage,
  contextTable,
  gatherContext,
  inheritedTable,
  mayConflict,
  type Survey,
} from "../../planning/context.ts";
import { designOf, planProblems } from "../../planning/planner.ts";
import { planOf } from "../../planning/proposal.ts";
import { inspectPlan } from "../../planning/verification/code-findings.ts";
import { designTable } from "../../session/replans.ts";
import { proposePlan } from "../../session/revision.ts";

/** The digest of the plan that the survey handed in. */
const smallJobTable = defineTable("smallJob", z.string());

/** Gives the changes that store the survey and, for a small job, its plan. */
export function surveyProject(session: Session): Job<Change[]> {
  const { records, settings } = session;
  // A planner has more to go on in these cases.
  const mayPlan = !settings.tdd && !records.get(brainstormTable)?.length && !records.get(inheritedTable)?.notes;
  return gatherContext(session, mayPlan).map((survey) => [
    (draft) => draft.put(contextTable, ContextPackage.parse(survey)),
    ...adoptTask(session, survey),
  ]);
}

/** A task that is not sound is dropped, and a planner starts as usual. */
function adoptTask(session: Session, survey: Survey): Change[] {
  const tasks = survey.task ? [{ ...survey.task, id: "IMPL-1" }] : [];
  if (
    tasks.length === 0 ||
    mayConflict({ ...survey, conflict_areas: survey.conflict_areas ?? [] }) ||
    planProblems(session, tasks).length > 0
  )
    return [];
  return [
    proposePlan(session, planOf(session.goal, tasks)),
    (draft) => {
      draft.put(designTable, designOf({ decisions: survey.decisions }));
      draft.put(smallJobTable, need(draft, planTable).digest);
    },
  ];
}

/** Whether the plan is still the survey's one task, and code finds no fault in it. Such a plan needs no reviewer. */
export function isSmallJob(session: Session): boolean {
  const { digest, verdict } = need(session.records, planTable);
  if (session.records.get(smallJobTable) !== digest || verdict !== "PROCEED") return false;
  return inspectPlan(session).every(({ severity }) => severity === "low");
}
