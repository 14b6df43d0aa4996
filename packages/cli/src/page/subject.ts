import { basename } from "node:path";
import { checkPlan, type Finding, type Rule, type SessionReport, type TaskReport, type Verdict } from "@plangate/core";
import { verdictOf } from "@plangate/core/checking";
import type { LogEntry, PlanSource, SessionDiff } from "@plangate/runtime";

/** What a page shows: a plan, and its session if it has one. */
export interface Subject {
  name: string;
  goal: string;
  tasks: TaskReport[];
  findings: Finding[];
  verdict: Verdict | null;
  session?: SessionReport;
  /** By task. Those of the session itself are under `undefined`. */
  work?: Map<string | undefined, Work>;
  now: number;
}

/** Text in place of either says why it is not shown. */
export interface Work {
  diff?: SessionDiff | string;
  logs?: LogEntry[] | string;
}

export function planSubject(
  source: Pick<PlanSource, "path" | "plan" | "findings">,
  now: number,
  rules?: readonly Rule[],
): Subject {
  const { path, plan } = source;
  const findings = [...source.findings, ...checkPlan(plan, { rules }).findings];
  const tasks = plan.tasks.map(({ commit, ...task }) => ({
    ...task,
    commitMessage: commit,
    attempts: 0,
    flags: [],
    files: [],
    evidence: [],
  }));
  return { name: basename(path), goal: plan.goal, tasks, findings, verdict: verdictOf(findings), now };
}

export function sessionSubject(session: SessionReport, now: number): Subject {
  const { goal, tasks, verification } = session;
  // A verification repeats what the plan's own check found.
  const found = [...session.findings, ...(verification?.findings ?? [])];
  const findings = [...new Map(found.map((finding) => [`${finding.file} ${finding.message}`, finding])).values()];
  return {
    name: session.session,
    goal,
    tasks,
    findings,
    verdict: session.verdict && verdictOf(findings),
    session,
    now,
  };
}
