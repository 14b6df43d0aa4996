import type { RunEvent, SessionReport } from "@plangate/core";
import { PlangateError, type ReplanRequest } from "@plangate/core";
import { findWorkflow, reportPath, translateFindings } from "@plangate/core/internal";
import { generateTasks, readSession, requestReplan, resumeRun, verifyPlan } from "@plangate/runtime";
import { locateRun, refuseWorker } from "@plangate/runtime/internal";
import type { RunFlags } from "../flags.ts";
import type { CommandOutcome, Invocation } from "../invocation.ts";
import { verificationView } from "../views/verification-view.ts";
import type { LaunchRequest } from "./launch.ts";
import { exitCodeOf, launch, requestOf } from "./launch.ts";
import { execute, reportOutcome, sessionSpell } from "./report-outcome.ts";

export async function verifyCommand(
  invocation: Invocation,
  path: string | undefined,
  flags: RunFlags,
): Promise<CommandOutcome> {
  const request = { ...requestOf(invocation, flags), plan: path };
  const stored = path === undefined || (await locateRun(request)).session !== undefined;
  // The view gives the verdict.
  const isLogged = (event: RunEvent) => event.type !== "notice-given" || event.code !== "verified";
  const report = await launch(invocation, request, verifyPlan, isLogged);
  const { verification, questions, code, language } = report;
  // The reviewer's host may have failed, or a limit been reached, with an earlier result still standing.
  const finished = questions.length > 0 || ["plan-only", "plan-blocked", "proposals-due"].includes(code ?? "");
  if (!verification || !finished) return reportOutcome(invocation, report, { exitCode: exitCodeOf(report) });
  const run = stored ? (await sessionSpell(invocation, report))("run") : invocation.spell("run", path ?? "");
  const findings = translateFindings(verification.findings, language);
  const file = reportPath(report.session, findWorkflow(report.workflow, invocation.workflows));
  return {
    exitCode: verification.verdict === "BLOCK_EXECUTION" ? 1 : 0,
    json: report,
    language,
    text: (screen) => verificationView(screen, { ...verification, findings }, run, file),
  };
}

export async function generateCommand(invocation: Invocation, flags: RunFlags): Promise<CommandOutcome> {
  const report = await launch(invocation, requestOf(invocation, flags), generateTasks);
  return reportOutcome(invocation, report, { exitCode: report.phase === "confirmation" ? 0 : exitCodeOf(report) });
}

/** The first word names a task if the session has it, or if it looks like a generated id. */
export async function replanCommand(
  invocation: Invocation,
  words: string[],
  flags: RunFlags & Pick<ReplanRequest, "scope">,
): Promise<CommandOutcome> {
  const { place, env } = invocation;
  refuseWorker(env);
  const request = requestOf(invocation, flags);
  const located = await locateRun(request);
  const session = located.session ?? (await takeOver(request));
  const { tasks } = await readSession({ ...place, session });
  const [, first = "", rest = ""] = /^(\S*)\s*(.*)$/s.exec(words.join(" ").trim()) ?? [];
  const isTask = /^IMPL-\d+(\.\d+)?$/.test(first) || (words.length > 1 && tasks.some(({ id }) => id === words[0]));
  const [task, text] = isTask ? [first, rest] : [undefined, words.join(" ")];
  if (!text.trim()) throw new PlangateError("invalid-usage", "Say in a sentence what should change.");

  const requested = await requestReplan({ ...place, session, text, task, scope: flags.scope });
  if (requested.status === "running") return handedOver(invocation, requested);
  return execute(invocation, { ...request, session, planOnly: true });
}

/** Stores a session that another tool left, and gives its id. */
export async function takeOver(request: LaunchRequest): Promise<string> {
  return (await resumeRun({ ...request, yes: false, planOnly: true }).outcome).session;
}

export function handedOver(invocation: Invocation, report: SessionReport): CommandOutcome {
  return reportOutcome(invocation, report, {
    notices: (words) => [words.replanHanded],
  });
}
