import { z } from "zod";
import type { Breach } from "../../evidence/judge-changes.ts";
import { writablePaths } from "../../evidence/scope.ts";
import type { TaskRole } from "../../evidence/separation.ts";
import { type DegradedRecord, judgeSeparation } from "../../evidence/separation.ts";
import type { Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { need } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { MessageSchema, message } from "../../messages/message.ts";
import type { Task } from "../../plan/plan.ts";
import { ChangedFile } from "../../ports/repository.ts";
import type { TaskComplexity } from "../../ports/workers.ts";
import { ledgerProblems } from "../../session/analysis-ledger.ts";
import { isWriter, rolesOf } from "../../session/leaves.ts";
import { remarksOn } from "../../session/steering.ts";
import { addEvidence, type Progress, recordOf } from "../../session/task-record.ts";
import { plannersTable, workerTable } from "../../session/worker-record.ts";
import { reviewerRoles } from "../../settings/roles.ts";
import { isUnavailable, runWorker, workerOutcome } from "../../workers/run-worker.ts";
import { analysisOf } from "../analysis-task.ts";
import { AnalysisReply, Reply, replySchemas } from "../briefs/replies.ts";
import { agentOf, complexityOf } from "../briefs/task-guidance.ts";
import { asEnforced } from "../hints.ts";
import { type Examined, examine } from "./examine.ts";

export const Turn = z.union([
  z.object({
    status: z.literal("accepted"),
    reply: Reply,
    commit: z.string(),
    files: z.array(ChangedFile),
    contributors: z.array(z.string()),
  }),
  z.object({
    status: z.literal("blocked"),
    reply: Reply,
    kept: z.object({ commit: z.string(), contributors: z.array(z.string()) }).optional(),
  }),
  z.object({ status: z.literal("unavailable"), cause: z.string() }),
  z.object({
    status: z.literal("failed"),
    reason: MessageSchema,
    restart: z.boolean().optional(),
  }),
]);
export type Turn = z.infer<typeof Turn>;

/** A stray folder can hold thousands of files, and these are stored and go into the next brief. */
const mostShown = 20;
const shown = (breaches: Breach[]): string[] => breaches.slice(0, mostShown).map((breach) => breach.message);

const State = z.object({ outcome: workerOutcome(Reply).optional() });
const Result = Turn;

/** One worker's turn at a task, judged by the runner's own diff of what it left and by who the worker was. */
export function turn(task: Task, role: TaskRole, progress: Progress, brief: () => string): Job<Turn> {
  const { base, tests, work, byproducts } = progress;
  // A worker starts from what its role has had accepted so far, and answers for all of that.
  const writes = isWriter(role);
  const [since, start] = role === "test" ? [base, tests] : [writes ? tests : work, work];
  const duty = writes ? role : "audit";

  return definePhase({
    name: "turn",
    state: State,
    result: Result,
    next({ outcome }, { go, done, session }) {
      const optional = role === "audit" && session.settings.separation === "recommended";
      if (!outcome) {
        const access = () => (writes ? { write: writablePaths(asEnforced(session, task)) } : "read");
        // The agent that a task names is for doing it, not for judging it.
        const agent = writes ? agentOf(task) : undefined;
        const placement = {
          task: task.id,
          commit: start,
          access,
          optional,
          agent,
          // A remark during the audit sends the work back to its writer.
          remarks: writes ? remarksOn(session.records, task.id) : [],
          complexity: strengthFor(session, task, role),
        } as const;
        const expected =
          role === "implement" && analysisOf(task)
            ? { output: AnalysisReply, check: ledgerProblems }
            : { output: replySchemas[duty] };
        return runWorker<Reply>({ role, brief, ...expected }, placement).map((ended) => go({ outcome: ended }));
      }

      const worker = need(session.records, workerTable, outcome.worker);
      const judge = ({ commit, cleaned, files, breaches }: Examined): Turn => {
        if ("error" in outcome) {
          const { error } = outcome;
          const refused = isUnavailable(error) || !(error.retryable || worker.history.includes("started"));
          if (optional && refused) return { status: "unavailable", cause: error.message };
          return { status: "failed", reason: message("worker-failed", { role, error: error.message }) };
        }
        const { reply } = outcome;
        const contributors = [...progress.contributors, ...(outcome.earlier ?? []), worker.id];
        if (reply.outcome === "blocked") {
          const isUsable = commit !== start && separationProblems(session, [], contributors).length === 0;
          return { status: "blocked", reply, ...(isUsable && { kept: { commit: cleaned, contributors } }) };
        }
        if (breaches.length > 0) {
          return {
            status: "failed",
            reason: message("breach", {
              role,
              breaches: shown(breaches),
              found: breaches.slice(0, mostShown).map(({ path, code }) => ({ path, code })),
              more: Math.max(0, breaches.length - mostShown),
            }),
          };
        }
        const earlier = rolesOf(task, session.settings).filter((other) => isWriter(other) && role !== "test");
        const refusal = refuseUnseparated(session, [role], earlier, contributors);
        return refusal ?? { status: "accepted", reply, commit, files, contributors };
      };

      return examine({ task, role: duty, since, commit: worker.commit ?? start, byproducts }).map((examined) => {
        const said = "reply" in outcome ? outcome.reply : { outcome: "failed", summary: outcome.error.message };
        const judged = judge(examined);
        const evidence = addEvidence(task.id, {
          kind: "turn",
          role,
          worker: worker.id,
          commit: examined.commit === since ? undefined : examined.commit,
          base,
          files: examined.files.map(({ path }) => path),
          outcome: said.outcome,
          summary: said.summary,
          breaches: shown(examined.breaches),
          ...("reply" in judged && judged.reply.ledger && { ledger: judged.reply.ledger }),
        });
        return done(judged, evidence);
      });
    },
  })({});
}

/**
 * Which of `models` a worker gets: its task's own, and the next stronger for each attempt that failed. A test worker
 * starts above `simple`, since weak tests do more harm than none.
 */
function strengthFor({ records, settings }: Session, task: Task, role: TaskRole): TaskComplexity {
  const levels = ["simple", "standard", "complex"] as const;
  const first = levels[Math.max(levels.indexOf(complexityOf(task)), role === "test" ? 1 : 0)] ?? "standard";
  const stronger = levels.slice(levels.indexOf(first) + 1).filter((level) => settings.models?.[level]);
  // Without a model of its own, `standard` means `model`.
  const ladder = [first, ...(first === "simple" && stronger.length === 0 ? (["standard"] as const) : stronger)];
  return ladder[Math.min(recordOf(records, task).attempts, ladder.length - 1)] ?? first;
}

/** The failure of the latest roles' turns, if the workers are not separate. One of an earlier role spoils all the work. */
export function refuseUnseparated(session: Session, latest: TaskRole[], earlier: TaskRole[], contributors: string[]) {
  const problems = separationProblems(session, [...earlier, ...latest], contributors);
  if (problems.length === 0) return undefined;
  const reason = message("not-separate", { problems: problems.map((problem) => problem.message) });
  return { status: "failed", reason, restart: problems.every(({ role }) => !latest.includes(role)) } as const;
}

/** Why these workers may not stand for these roles. What the auditor said is judged elsewhere. */
export function separationProblems(
  { records, settings }: Session,
  roles: TaskRole[],
  contributors: string[],
  degraded?: DegradedRecord,
): { role: string; message: string }[] {
  const workers = [...(records.get(plannersTable) ?? []), ...contributors].map((id) => {
    const { role, task, host, identity, history } = need(records, workerTable, id);
    // A workflow of the user's may plan in a role that is also a reviewer's.
    const isNamesake = task === undefined && reviewerRoles(settings).includes(role);
    return {
      role: isNamesake ? `${role} (of the workflow)` : role,
      history,
      identity: identity ? `${host}:${identity}` : undefined,
    };
  });
  const audit = degraded ? undefined : "sufficient";
  const { verdict, problems } = judgeSeparation({ mode: settings.separation, roles, workers, audit, degraded });
  return verdict === "refused" ? problems : [];
}
