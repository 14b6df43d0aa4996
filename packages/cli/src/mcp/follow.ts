import type { AgentAdapter, SessionReport, TaskListItem } from "@plangate/core";
import { changesBetween, checkpointsTable, taskListTable } from "@plangate/core/internal";
import { findSession, type LocalProject, reportOf } from "@plangate/runtime/internal";
import type { Invocation, Spell } from "../invocation.ts";
import { nextSteps } from "../views/next-steps.ts";
import { shortReason } from "../views/words.ts";
import { english } from "../wording/en.ts";
import { type BackgroundRuns, isAnswered, pollUntil } from "./background-runs.ts";

/** Waits up to `seconds` for something that the caller should hear of, then says how the session stands. */
export type Follow = (session: string | undefined, seconds: number, signal: AbortSignal) => Promise<object>;

const working = "Work goes on. Call follow again.";

export function createFollower(
  invocation: Invocation,
  project: LocalProject,
  runs: BackgroundRuns,
  callsOfCaller: () => Promise<AgentAdapter["taskListCalls"]>,
): Follow {
  const told = new Map<string, { items: TaskListItem[]; questions: string[] }>();

  return async (name, seconds, signal) => {
    const deadline = Date.now() + seconds * 1000;
    const wait = (isDue: () => Promise<boolean>) =>
      pollUntil(async () => (await isDue()) || Date.now() >= deadline, signal);

    const named = name === undefined ? undefined : runs.get(name);
    if (named?.isTransient) {
      await wait(async () => !named.busy);
      if (named.error) throw named.error;
      if (!named.report) return { session: name, status: "running", next: working };
      const { status, code, reason, verdict, findings, verification } = named.report;
      const result = {
        verdict,
        findings,
        verification,
        next: "Tell the person. To execute the plan, call run with its path.",
      };
      return { session: name, status, code, reason, ...result };
    }

    const taskListCalls = await callsOfCaller();
    const ledger = await findSession(project, name);
    const { session } = ledger;
    function look(wasBusy = false) {
      const run = runs.get(session);
      const stored = reportOf(ledger);
      const isBusy = wasBusy || (run && (run.busy || isAnswered(run, ledger)));
      // The runner knows only that it had no host. Our own report says why.
      const reason = stored.code === "not-installed" ? (run?.report?.reason ?? stored.reason) : stored.reason;
      const report: SessionReport = isBusy
        ? { ...stored, status: "running", reason: null, code: null }
        : { ...stored, reason };
      const items = ledger.records.get(taskListTable) ? report.taskList : (ledger.records.get(checkpointsTable) ?? []);
      const before = told.get(session) ?? { items: [], questions: [] };
      const changes = changesBetween(before.items, items);
      const isAsking = report.questions.some(({ id }) => !before.questions.includes(id));
      return { run, report, items, changes, isDue: report.status !== "running" || changes.length > 0 || isAsking };
    }
    let wasBusy = false;
    await wait(async () => {
      // A run that ends while the store is being read may have stored more than was read.
      wasBusy = runs.get(session)?.busy ?? false;
      await ledger.refresh();
      return look(wasBusy).isDue;
    });
    // The reply to a cancelled call is never delivered, so its changes are still to be told.
    signal.throwIfAborted();

    const { run, report, items, changes } = look(wasBusy);
    if (run?.error) {
      const { error } = run;
      run.error = undefined;
      throw error;
    }
    told.set(session, { items, questions: report.questions.map(({ id }) => id) });
    return {
      ...summarize(report, (...words) => invocation.spell(...words, "--session", session)),
      news: run?.news.splice(0) ?? [],
      taskListCalls: (changes.length > 0 && taskListCalls?.({ changes, items })) || [],
    };
  };
}

/** A report without its evidence and workers, which would crowd a model's context. */
function summarize(report: SessionReport, spell: Spell) {
  const { session, status, code, reason, phase, branch, verdict, usage } = report;
  const isRunning = status === "running";
  const questions = report.questions.map(({ id, text, body, options }) => ({
    ...{ id, text, body },
    options: options.map((option) => ({
      label: option.label,
      command: spell("answer", id, option.id, ...(option.needsText ? ["YOUR WORDS"] : [])),
    })),
  }));
  const tasks = report.tasks.map(({ id, title, status, flags, reason }) => ({
    ...{ id, title, status },
    ...(flags.length > 0 && { flags }),
    ...(reason && status !== "completed" && { reason: shortReason(reason) }),
  }));
  return {
    ...{ session, status, code, reason, phase, branch, verdict, tasks, questions },
    ...(!isRunning && { findings: report.findings, verification: report.verification, usage }),
    commandsForPerson: isRunning || questions.length > 0 ? [] : nextSteps(english, report, spell),
    next: adviceOn(report),
  };
}

function adviceOn({ status, ended, questions }: SessionReport): string {
  if (questions.length > 0) {
    const ask =
      "Only the person can answer. Unless their own form is showing it, give them each question's whole body and its options' commands, for their own terminal. Never run those yourself.";
    return `${ask} ${status === "running" ? "Call follow again." : "Once they have answered, call run, which also shows the form again."}`;
  }
  if (status === "running") return working;
  const tell = "Tell the person how it stands, and give them commandsForPerson.";
  return ended ? tell : `${tell} When they want to go on, call run.`;
}
