import { z } from "zod";
import { digest } from "../base/digest.ts";
import { type Change, type Draft, defineTable, need, type Reader } from "../kernel/records.ts";
import { headTable, planTable, type SessionRecord, sessionTable } from "../kernel/tables.ts";
import { message } from "../messages/message.ts";
import { byId } from "../plan/diff-plans.ts";
import { editedPlan } from "../plan/edited-plan.ts";
import type { Finding, Rule } from "../plan/findings.ts";
import { type Plan, planDigest } from "../plan/plan.ts";
import { isFinished } from "../plan/task-status.ts";
import { notify } from "../session/notice.ts";
import { landingTable } from "../session/project.ts";
import { filePlanOf, filePlanTable, revise } from "../session/revision.ts";
import { taskTable } from "../session/task-record.ts";
import { reportTasks } from "../session/task-report.ts";
import { dropStaleProposals, keepAdjustedProposal, proposalTable, withProposals } from "./imported/proposals.ts";

export interface Reading {
  plan: Plan;
  findings: Finding[];
}

/** The tasks that we have marked as finished in another tool's plan. */
export const markedTable = defineTable("marked", z.array(z.string()));

/** Identifies a reading. It ignores task statuses, which we may write in the file ourselves. */
function readingDigest({ plan, findings }: Reading): string {
  return digest([planDigest(plan), findings.flatMap(({ code, severity }) => (severity === "medium" ? [] : code))]);
}

/** Whether an ended session has done all that its plan now asks for, so that running the plan again needs no new one. */
export function coversReading(records: Reader, reading: Reading): boolean {
  const { source } = need(records, sessionTable);
  if (!source) return true;
  // A task that we marked as done and that is open again is one that a person wants done again.
  const marked = new Set(records.get(markedTable));
  const reopened = reading.plan.tasks.some(
    ({ id, status }) => marked.has(id) && !isFinished(status) && records.get(taskTable, id)?.status === "completed",
  );
  return records.get(headTable)?.ending === "completed" && source.digest === readingDigest(reading) && !reopened;
}

/** Takes in the plan that a user brought, and later whatever they have changed in its file since the last reading. */
export function adoptReading(reading: Reading, rules: readonly Rule[]): Change {
  return (draft) => {
    const session = need(draft, sessionTable);
    const { source } = session;
    const read = readingDigest(reading);
    const before = draft.get(planTable);
    if (source?.digest !== read) {
      revise({ origin: "file", plan: mergeReading(draft, reading.plan), rules, findings: reading.findings })(draft);
      if (source) draft.put(sessionTable, { ...session, source: { ...source, digest: read } });
    }
    if (!source || !before) return;
    if (need(draft, planTable).revision !== before.revision) notify(message("plan-edited", source))(draft);
    adoptStatuses(draft, reading.plan, source, rules);
  };
}

/** Once a planner has changed the plan, only what the person has changed in the file is taken from it. */
function mergeReading(draft: Draft, file: Plan): Plan {
  const last = filePlanOf(draft);
  if (!last) return withCurrentProposals(draft, file);
  const { plan } = need(draft, planTable);
  const newIds = changedIds(last, file, plan);
  const [planned, edited] = [byId(plan), byId(file)];
  for (const task of last.tasks) {
    const [own, theirs] = [planned.get(task.id), edited.get(newIds.get(task.id) ?? task.id)];
    if (own && theirs) keepAdjustedProposal(task, own, theirs)(draft);
  }
  const now = withCurrentProposals(draft, file);
  draft.put(filePlanTable, now);

  const [written, current] = [withIds(last, newIds), withIds(plan, newIds)];
  const [was, is] = [byId(written), byId(current)];
  const tasks = now.tasks.filter(({ id }) => is.has(id) || !was.has(id));
  return { ...editedPlan(current, written, { ...now, tasks }), goal: now.goal === last.goal ? plan.goal : now.goal };
}

function withCurrentProposals(draft: Draft, file: Plan): Plan {
  dropStaleProposals(file)(draft);
  return withProposals(
    file,
    draft.all(proposalTable).filter((proposal) => proposal !== null),
  );
}

/** An id may be made from a task's words. So a new id in the very place of one that is gone is the same task's. */
function changedIds(last: Plan, file: Plan, plan: Plan): Map<string, string> {
  if (last.tasks.length !== file.tasks.length) return new Map();
  const [known, present] = [new Set([...last.tasks, ...plan.tasks].map(({ id }) => id)), byId(file)];
  return new Map(
    last.tasks.flatMap(({ id }, place) => {
      const now = file.tasks[place]?.id ?? id;
      return present.has(id) || known.has(now) ? [] : [[id, now]];
    }),
  );
}

function withIds(plan: Plan, newIds: Map<string, string>): Plan {
  const renamed = (id: string) => newIds.get(id) ?? id;
  const tasks = plan.tasks.map((task) => ({
    ...task,
    id: renamed(task.id),
    parent: task.parent && renamed(task.parent),
    dependsOn: task.dependsOn.map(renamed),
  }));
  return { ...plan, tasks };
}

/** Once work has begun, a worker may have ticked a task, so the file's statuses count only until then. */
function adoptStatuses(draft: Draft, file: Plan, source: { path: string }, rules: readonly Rule[]): void {
  const revision = need(draft, planTable);
  const inFile = byId(file);
  const tasks = revision.plan.tasks.map((task) => ({ ...task, status: inFile.get(task.id)?.status ?? task.status }));
  const marked = new Set(draft.get(markedTable));
  const news = tasks.filter(
    ({ id, status }, index) => status !== revision.plan.tasks[index]?.status && !marked.has(id),
  );
  if (news.length === 0) return;
  if (!draft.get(landingTable))
    revise({ origin: "file", plan: { ...revision.plan, tasks }, rules, findings: revision.read })(draft);
  const live = new Map(reportTasks(draft).map(({ id, status }) => [id, isFinished(status)]));
  if (news.some(({ id, status }) => isFinished(status) !== live.get(id)))
    notify(message("status-edited", source))(draft);
}

/** How to read a session's file again, so that the same text gives the same tasks. */
export function readOptionsOf({ format, tag, edition }: NonNullable<SessionRecord["source"]>) {
  const everyBox = edition === undefined && (format === "openspec" || format === "speckit");
  return { tag: format === "taskmaster" ? (tag ?? "master") : undefined, everyBox };
}
