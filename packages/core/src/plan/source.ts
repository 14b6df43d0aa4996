import { digest } from "../digest.ts";
import { isFinished } from "../execution/task-status.ts";
import { message } from "../messages/message.ts";
import { byId } from "../replan/diff-plans.ts";
import { editedPlan } from "../replan/edited-plan.ts";
import { notify } from "../session/notice.ts";
import { type Change, type Draft, need } from "../session/records.ts";
import { reportTasks } from "../session/report.ts";
import { keepProposals, withProposals } from "../workflows/imported/proposals.ts";
import type { Finding, Rule } from "./findings.ts";
import { type Plan, planDigest } from "./plan.ts";
import { revisePlan } from "./revision.ts";

export interface Reading {
  plan: Plan;
  findings: Finding[];
}

/** Progress in the file, which we may write there ourselves, is no change. */
export function readingDigest({ plan, findings }: Reading): string {
  return digest([planDigest(plan), findings.flatMap(({ code, severity }) => (severity === "medium" ? [] : code))]);
}

/** Takes in the plan that a user brought, and later whatever they have changed in its file since the last reading. */
export function adoptReading(reading: Reading, rules: readonly Rule[]): Change {
  return (draft) => {
    const session = need(draft, "session");
    const { source } = session;
    const read = readingDigest(reading);
    const before = draft.get("plan");
    if (source?.digest !== read) {
      keepProposals(reading.plan)(draft);
      const proposals = draft.all("proposal").filter((proposal) => proposal !== null);
      revisePlan(withReplans(draft, withProposals(reading.plan, proposals)), rules, reading.findings)(draft);
      if (source) draft.put("session", { ...session, source: { ...source, digest: read } });
    }
    if (!source || !before) return;
    if (need(draft, "plan").revision !== before.revision) notify(message("plan-edited", source))(draft);
    else adoptStatuses(draft, reading.plan, source);
  };
}

/** After a replan, only what the person has changed in the file is taken from it. */
function withReplans(draft: Draft, now: Plan): Plan {
  const written = draft.get("filePlan") ?? draft.get("replans")?.[0]?.before;
  if (!written) return now;
  draft.put("filePlan", now);
  const { plan } = need(draft, "plan");
  const [was, is] = [byId(written), byId(plan)];
  const tasks = now.tasks.filter(({ id }) => is.has(id) || !was.has(id));
  return { ...editedPlan(plan, written, { ...now, tasks }), goal: now.goal };
}

/** Once work has begun, a worker may have ticked a task, so the file's statuses count only until then. */
function adoptStatuses(draft: Draft, file: Plan, source: { path: string }): void {
  const revision = need(draft, "plan");
  const inFile = byId(file);
  const tasks = revision.plan.tasks.map((task) => ({ ...task, status: inFile.get(task.id)?.status ?? task.status }));
  const marked = new Set(draft.get("marked"));
  const news = tasks.filter(
    ({ id, status }, index) => status !== revision.plan.tasks[index]?.status && !marked.has(id),
  );
  if (news.length === 0) return;
  if (!draft.get("landing")) draft.put("plan", { ...revision, plan: { ...revision.plan, tasks } });
  const live = new Map(reportTasks(draft).map(({ id, status }) => [id, isFinished(status)]));
  if (news.some(({ id, status }) => isFinished(status) !== live.get(id)))
    notify(message("status-edited", source))(draft);
}
