import { isPlangateError, PlangateError, type SessionReport } from "@plangate/core";
import {
  askInTerminal,
  previewRun,
  type ResumeOptions,
  readSession,
  resumeRun,
  type StartOptions,
  startRun,
} from "@plangate/runtime";
import { locateRun, refuseWorker } from "@plangate/runtime/internal";
import { type RunFlags, settingsOf } from "../flags.ts";
import { openHosts } from "../hosts.ts";
import type { Invocation, Outcome } from "../invocation.ts";
import { previewView } from "../views/preview-view.ts";
import { showProgress } from "../views/progress.ts";
import { reportOutcome } from "./report-outcome.ts";

type Request = StartOptions & ResumeOptions;

export async function plan(invocation: Invocation, words: string[], flags: RunFlags): Promise<Outcome> {
  const request = requestOf(invocation, flags);
  if (words.length === 0) return execute(invocation, request);
  const goal = words.join(" ").trim();
  if (!goal) throw new PlangateError("invalid-usage", "The goal is blank. Say in a sentence what you want done.");
  if (flags.session === undefined) return execute(invocation, { ...request, goal });

  const { session, goal: own } = await readSession({ ...invocation.place, session: flags.session });
  if (own === goal) return execute(invocation, request);
  const next = "Leave out the goal to resume it, or --session to start a new one.";
  throw new PlangateError("invalid-usage", `Session ${session} has another goal, ${JSON.stringify(own)}. ${next}`);
}

export async function run(invocation: Invocation, path: string | undefined, flags: RunFlags): Promise<Outcome> {
  const request = { ...requestOf(invocation, flags), plan: path };
  if (path !== undefined && flags.session !== undefined) {
    const { session } = await readSession({ ...invocation.place, session: flags.session });
    if ((await locateRun(request)).session !== session) {
      const next = "Leave out the path to resume the session, or --session to run the plan.";
      throw new PlangateError("invalid-usage", `Session ${session} is not the one that runs ${path}. ${next}`);
    }
  }
  if (!flags.dryRun) return execute(invocation, request);

  const preview = await previewRun(request);
  return {
    exitCode: preview.verdict === "BLOCK_EXECUTION" ? 1 : 0,
    json: preview,
    text: (screen) => previewView(screen, preview, invocation.spellWithout("--dry-run")),
  };
}

export async function importPlan(invocation: Invocation, path: string): Promise<Outcome> {
  const { place, env, signal } = invocation;
  refuseWorker(env);
  const report = await startRun({ ...place, env, signal, plan: path, planOnly: true }).outcome;
  return reportOutcome(invocation, report, { exitCode: exitCodeOf(report) === 1 ? 1 : 0, notices: report.notices });
}

function requestOf({ place, env, signal }: Invocation, flags: RunFlags): Request {
  const { session, yes, planOnly, only, requireVerified, takeOver } = flags;
  return { ...place, ...settingsOf(flags), env, signal, session, yes, planOnly, only, requireVerified, takeOver };
}

async function execute(invocation: Invocation, request: Request): Promise<Outcome> {
  const { stdin, stderr, json, env } = invocation;
  refuseWorker(env);
  const { problem, ...hosts } = await chooseHost(invocation, request);

  const progress = showProgress(invocation);
  const interactive = stdin?.isTTY && stderr.isTTY && !json;
  const ask = interactive ? progress.pauseDuring(askInTerminal({ input: stdin, output: stderr })) : undefined;
  const launch = request.goal === undefined && request.plan === undefined ? resumeRun : startRun;
  const report = await launch({ ...request, ...hosts, ask })
    .on("event", progress.hear)
    .outcome.finally(progress.stop);

  // The runner knows only that it had no host. We know why.
  const explained = problem && report.code === "not-installed" ? { ...report, reason: problem } : report;
  return reportOutcome(invocation, explained, { exitCode: exitCodeOf(report) });
}

/** A run may need no worker, so a missing host stops it at once only if it has a goal to plan, or `--host` is wrong. */
async function chooseHost(
  { place, env }: Invocation,
  request: Request,
): Promise<Pick<Request, "adapter" | "adapters"> & { problem?: string }> {
  const { settings } = await locateRun(request);
  if (!settings) return {};
  try {
    return await openHosts(settings, place.cwd, env);
  } catch (error) {
    if (!isPlangateError(error) || request.goal !== undefined) throw error;
    if (request.host !== undefined && error.code === "unknown-host") throw error;
    return { problem: `This session needs a worker. ${error.message}` };
  }
}

function exitCodeOf({ status, code }: SessionReport): number {
  if (status === "completed" || code === "plan-only" || code === "only-finished") return 0;
  return status === "waiting" || status === "running" ? 3 : 1;
}
