import type { Fields } from "../../base/parsed-file.ts";
import { quote } from "../../base/suggest.ts";
import type { DocumentRevision } from "../../kernel/plan-document.ts";
import { need } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { languageOf, sessionTable } from "../../kernel/tables.ts";
import { byId, changedKeys, diffDesigns, diffPlans } from "../../plan/diff-plans.ts";
import type { Plan } from "../../plan/plan.ts";
import type { ReplanScope } from "../../plan/replan-request.ts";
import { isFinished } from "../../plan/task-status.ts";
import { type Design, designTable } from "../../session/replans.ts";
import { reopenedTable } from "../../session/steering.ts";
import { criticalFindings } from "../planner.ts";
import { applyPlanOperations } from "./apply-operations.ts";
import { downstream, livePlan } from "./impact.ts";
import type { PlanOperation } from "./operation.ts";
import { noDesign } from "./record-replan.ts";

export interface ReplanProposal {
  reason: string;
  operations?: PlanOperation[] | undefined;
  /** Fields of the workflow's `planDocument` if it has one, or else of the plan's design. */
  design?: Fields | undefined;
}

export interface Limits {
  scope: ReplanScope;
  task?: string | undefined;
}

/** What a sound proposal would do. */
interface ReplanOutcome {
  before: Plan;
  plan: Plan;
  design: Design | undefined;
  document: DocumentRevision | undefined;
  changes: string[];
  warnings: string[];
}

/** Beyond the content of tasks, what a replan may change. */
export function allowed({ scope, task }: Limits): { links: boolean; structure: boolean; design: boolean } {
  return {
    links: scope !== "tasks_only",
    structure: scope === "task_restructure" || scope === "comprehensive",
    design: task === undefined && (scope === "plan_update" || scope === "comprehensive"),
  };
}

/** The limit binds only a plan that a planner made, and never forces out tasks that a person has added. A reopened session starts anew. */
export function mostTasks({ records, workflow }: Session): number | undefined {
  if (workflow?.mostTasks === undefined || need(records, sessionTable).source) return undefined;
  const { tasks } = livePlan(records);
  const done = records.get(reopenedTable) ? tasks.filter(({ status }) => isFinished(status)).length : 0;
  return Math.max(workflow.mostTasks + done, tasks.length);
}

/** Tries a proposal on the session's plan as it is now. The problems are for the planner. */
export function judgeProposal(
  session: Session,
  limits: Limits,
  proposal: ReplanProposal,
): ReplanOutcome | { problems: string[] } {
  const { operations = [] } = proposal;
  const before = livePlan(session.records);
  const applied = operations.length > 0 ? applyPlanOperations(before, operations) : { plan: before, warnings: [] };
  if ("refused" in applied) return { problems: [applied.refused] };
  const { records, workflow } = session;
  const document = workflow?.planDocument?.revise(session, { plan: applied.plan, fields: proposal.design ?? {} });
  if (document && "problems" in document) return document;
  const { plan } = document ?? applied;
  const language = languageOf(records);
  const oldDesign = records.get(designTable) ?? noDesign;
  const proposed = { ...oldDesign, ...(!document && proposal.design) };
  const designChanges = diffDesigns(oldDesign, proposed, language);
  const design = designChanges.length > 0 ? proposed : undefined;
  const changes = [...diffPlans(before, plan, language), ...designChanges, ...(document?.changes ?? [])];
  const outcome = { ...applied, plan, before, design, document, changes };
  // What code has made follow from the proposal is within any scope.
  const own = { ...outcome, plan: applied.plan };
  if (changes.length === 0) return outcome;

  const most = mostTasks(session) ?? Infinity;
  const problems = [
    ...beyondScope(limits, operations, own),
    ...(limits.task === undefined ? [] : beyondTask(limits.task, operations, own)),
    ...(plan.tasks.length > most
      ? [`There would be ${plan.tasks.length} tasks, and at most ${most} are allowed.`]
      : []),
    ...criticalFindings(plan, session.rules),
  ];
  return problems.length > 0 ? { problems } : outcome;
}

function beyondScope(limits: Limits, operations: PlanOperation[], { before, plan, design }: ReplanOutcome): string[] {
  const may = allowed(limits);
  const old = byId(before);
  const links = ({ dependsOn, parent }: Plan["tasks"][number]) => ({ dependsOn: dependsOn.toSorted(), parent });
  const restructured = operations.filter(({ type }) => !may.structure && type !== "update");
  const relinked = plan.tasks.flatMap((task) =>
    changedKeys(links(old.get(task.id) ?? task), links(task))
      .filter((key) => !(key === "parent" ? may.structure : may.links))
      .map((key) => `change ${key} of ${quote(task.id)}`),
  );
  return [
    ...(restructured.length > 0 ? restructured.map(({ type, id }) => `${type} ${quote(id)}`) : relinked),
    ...(design && !may.design ? ["change the design"] : []),
  ].map((deed) => `This replan, of scope ${limits.scope}, may not ${deed}.`);
}

/** An operation may name the task, what follows it, or a new task that comes before or after one of those. */
function beyondTask(task: string, operations: PlanOperation[], { before, plan }: ReplanOutcome): string[] {
  const [old, reach] = [byId(before), downstream(before, [task])];
  const parts = operations.flatMap((each) => (each.type === "split" ? each.parts.map(({ id }) => id) : []));
  const following = downstream(plan, [...reach, ...parts]);
  const isLinked = (id: string) => [...downstream(plan, [id])].some((other) => following.has(other));
  return operations
    .flatMap((each) => [each.id, ...(each.type === "merge" ? each.others : [])])
    .filter((id) => !(old.has(id) ? reach.has(id) : isLinked(id)))
    .map((id) => `This replan is about ${quote(task)}, and ${quote(id)} does not follow from that. Leave it out.`);
}
