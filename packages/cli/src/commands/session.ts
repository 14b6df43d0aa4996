import {
  type Answer,
  isPlangateError,
  type Language,
  loadLanguage,
  PlangateError,
  readApproval,
  type TaskStatus,
} from "@plangate/core";
import { freshNotices, plainText } from "@plangate/core/internal";
import {
  answer,
  archiveSession,
  cancelSession,
  type FinishOptions,
  finishSession,
  listSessions,
  setTaskStatus,
} from "@plangate/runtime";
import { findSession, loadSettings, openProject, refuseWorker, reportOf } from "@plangate/runtime/internal";
import type { DecisionFlags } from "../flags.ts";
import type { CommandOutcome, Invocation } from "../invocation.ts";
import { evidenceView } from "../views/evidence-view.ts";
import { blocks, bold, dim, lines, statusCell, statusWord } from "../views/words.ts";
import { reportOutcome, sessionSpell } from "./report-outcome.ts";
import { workingOn } from "./working.ts";

export async function status(
  invocation: Invocation,
  flags: { session?: string; task?: string },
): Promise<CommandOutcome> {
  const ledger = await findSession(await openProject(invocation.place), flags.session);
  const report = reportOf(ledger);
  // Only a failure leaves something to explain once the session has ended.
  const notices = () => (report.ended && report.status !== "failed" ? [] : freshNotices(ledger.records));
  if (flags.task === undefined) return reportOutcome(invocation, report, { notices });

  const task = report.tasks.find(({ id }) => id === flags.task);
  if (!task) {
    const next = `See its tasks with: ${invocation.spell("status", "--session", report.session)}`;
    throw new PlangateError("unknown-task", `The session has no task ${JSON.stringify(flags.task)}. ${next}`);
  }
  const working = await workingOn(invocation.place, report, task.id);
  return {
    exitCode: 0,
    json: { ...report, working },
    language: report.language,
    text: async (screen) =>
      evidenceView(screen, report, task, { working, spell: await sessionSpell(invocation, report) }),
  };
}

export async function answerQuestion(invocation: Invocation, request: DecisionFlags & Answer): Promise<CommandOutcome> {
  const record = async (given: typeof request) =>
    reportOutcome(invocation, await answer(decision(invocation, given)), {
      notices: (words) => [words.answered(given.question, given.value)],
    });
  try {
    return await record(request);
  } catch (error) {
    // Words that are no option may be a whole approval, such as "looks good". Anything more stays refused.
    const { value, text = "" } = request;
    const isNoOption = isPlangateError(error) && ["invalid-answer", "already-answered"].includes(error.code);
    const meant = isNoOption && readApproval(`${value} ${text}`)?.value;
    if (!meant || meant === "adjust") throw error;
    return record({ ...request, value: meant, text: undefined }).catch(() => Promise.reject(error));
  }
}

export async function setTask(
  invocation: Invocation,
  request: DecisionFlags & { task: string; status: TaskStatus },
): Promise<CommandOutcome> {
  const report = await setTaskStatus(decision(invocation, request));
  return reportOutcome(invocation, report, {
    notices: (words) => [words.taskSet(request.task, words.statuses[request.status])],
  });
}

export async function cancel(invocation: Invocation, flags: DecisionFlags): Promise<CommandOutcome> {
  return reportOutcome(invocation, await cancelSession(decision(invocation, flags)));
}

export async function finish(
  invocation: Invocation,
  flags: DecisionFlags & Pick<FinishOptions, "into" | "squash" | "message" | "pr">,
): Promise<CommandOutcome> {
  const { env, exec, signal } = invocation;
  const ask = flags.pr ? (await import("./launch.ts")).terminalOf(invocation) : undefined;
  const report = await finishSession({ ...decision(invocation, flags), env, exec, signal, ask }).catch((cause) => {
    if (!signal?.aborted || (cause !== signal.reason && cause?.name !== "AbortError")) throw cause;
    const text =
      "Finishing was interrupted. Nothing was merged, and the session's branch has all the work. Finish again.";
    throw new PlangateError("finish-interrupted", text, { cause });
  });
  // The last notice says where the work now is.
  const notices = report.notices.slice(-1);
  const { pullRequest } = report;
  if (!pullRequest) return reportOutcome(invocation, report, { notices: () => notices });
  // The body is for copying, so it is not wrapped.
  const unsent = pullRequest.url === null && plainText(`${pullRequest.title}\n\n${pullRequest.body}`);
  const told = notices.flatMap((notice) => notice.split("\n\n"));
  return {
    exitCode: 0,
    json: report,
    text: (screen) => blocks(unsent, lines(...told.map((line) => screen.paragraph(line)))),
  };
}

export async function archive(invocation: Invocation, flags: DecisionFlags): Promise<CommandOutcome> {
  return reportOutcome(invocation, await archiveSession(decision(invocation, flags)), {
    notices: (words) => [words.archived],
  });
}

export function decision<Request>({ place, env }: Invocation, request: Request): Request & Invocation["place"] {
  refuseWorker(env);
  return { ...request, ...place };
}

/** For what is about no one session. Settings that cannot be read are a run's to report. */
export async function projectLanguage({ place, env }: Invocation): Promise<Language> {
  const { root } = await openProject(place);
  const language = await loadSettings(root, {}, { env }).then(
    ({ settings }) => settings.language,
    () => "en" as const,
  );
  await loadLanguage(language);
  return language;
}

export async function showSessions(invocation: Invocation): Promise<CommandOutcome> {
  const { place, spell } = invocation;
  const sessions = await listSessions(place);
  const open = sessions.find(({ ended }) => !ended);
  return {
    exitCode: 0,
    json: { sessions },
    language: await projectLanguage(invocation),
    text(screen) {
      const { statuses, next, noSessions } = screen.words;
      const rows = sessions.map(({ session, status, code, archived, goal, reason }) => [
        archived ? dim(statuses.archived) : statusCell(status, statuses[statusWord({ status, code })]),
        bold(session),
        goal || (reason ?? ""),
      ]);
      const step = open
        ? { label: next.latest, command: spell("run", "--session", open.session) }
        : { label: next.plan, command: spell("plan", "GOAL") };
      return blocks(screen.table(rows) || screen.paragraph(noSessions), screen.steps([step]));
    },
  };
}
