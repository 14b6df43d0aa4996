import type { RunEvent } from "@plangate/core";
import { type Ask, isPlangateError, type SessionReport } from "@plangate/core";
import { findWorkflow } from "@plangate/core/internal";
import { askInTerminal, type Run, resumeRun, startRun } from "@plangate/runtime";
import { type LaunchOptions, locateRun, refuseWorker } from "@plangate/runtime/internal";
import { type RunFlags, settingsOf } from "../flags.ts";
import { openHosts } from "../hosts.ts";
import type { Invocation } from "../invocation.ts";
import { showProgress } from "../views/progress.ts";
import { loadWording } from "../wording/wording.ts";

export type LaunchRequest = LaunchOptions;

export function startOrResume({ goal, plan, from, ...request }: LaunchRequest): Run {
  if (from !== undefined) return startRun({ ...request, from, goal });
  if (plan !== undefined) return startRun({ ...request, plan });
  return goal === undefined ? resumeRun(request) : startRun({ ...request, goal });
}

export function terminalOf({ stdin, stderr, json }: Invocation, onInterrupt?: () => void): Ask | undefined {
  return stdin?.isTTY && stderr.isTTY && !json
    ? askInTerminal({ input: stdin, output: stderr, onInterrupt })
    : undefined;
}

export function requestOf({ place, env, exec, signal, rules, workflows }: Invocation, flags: RunFlags): LaunchRequest {
  const { session, yes, planOnly, only, requireVerified, takeOver, tag } = flags;
  const choices = { session, yes, planOnly, only, requireVerified, takeOver, tag };
  const workflow = findWorkflow(flags.workflow, workflows);
  return { ...place, ...settingsOf(flags), ...choices, env, exec, signal, rules, workflow, workflows };
}

/** Runs with the chosen hosts, live progress and, in a terminal, questions. The log has only what `isLogged`. */
export async function launch(
  invocation: Invocation,
  request: LaunchRequest,
  start: (request: LaunchRequest) => Run = startOrResume,
  isLogged: (event: RunEvent) => boolean = () => true,
): Promise<SessionReport> {
  refuseWorker(invocation.env);
  const located = await locateRun(request);
  const { problem, ...hosts } = await chooseHost(invocation, request, located);

  const stopping = new AbortController();
  const signal = AbortSignal.any([stopping.signal, ...(request.signal ? [request.signal] : [])]);
  const progress = showProgress({ ...invocation, signal }, await loadWording(located.settings?.language));
  // With nothing else under way, a question that is left open ends the run by itself.
  const terminal = terminalOf(invocation, () => progress.isBusy() && stopping.abort());
  const ask: Ask | undefined =
    terminal &&
    progress.pauseDuring((questions, options) => {
      if (questions[0]) invocation.shown?.add(questions[0].id);
      return terminal(questions, options);
    });
  // A person who is asked gets the whole plan, with its size.
  const isRepeat = ({ type }: RunEvent) => type === "plan-proposed" && terminal !== undefined && !request.yes;
  let mustStart = false;
  const report = await start({ ...request, ...hosts, ask, signal })
    .on("event", (event) => {
      if (event.type === "notice-given" && invocation.stdout.isTTY && invocation.stderr.isTTY)
        invocation.shown?.add(event.text);
      if (event.type === "question-answered" && event.question.kind === "confirmation")
        mustStart = event.decision.value === "execute" && "person" in event.decision.by;
    })
    .on("event", (event) => isLogged(event) && !isRepeat(event) && progress.hear(event))
    .outcome.finally(progress.stop);
  // "Start Execution" does that, even in a run that was only meant to plan.
  if (mustStart && report.code === "plan-only") {
    const executing = { ...request, goal: undefined, from: undefined, session: report.session, planOnly: false };
    return launch(invocation, executing, (request.goal ?? request.from) === undefined ? start : resumeRun);
  }

  // The runner knows only that it had no host. We know why.
  return problem && report.code === "not-installed" ? { ...report, reason: problem } : report;
}

/** A run may need no worker, so a missing host stops it at once only if it has a goal to plan, or `--host` is wrong. */
async function chooseHost(
  { place, env, adapters }: Invocation,
  request: LaunchRequest,
  { settings, workflow }: Awaited<ReturnType<typeof locateRun>>,
): Promise<Pick<LaunchRequest, "adapter" | "adapters"> & { problem?: string }> {
  if (!settings) return {};
  try {
    return await openHosts(settings, { cwd: place.cwd, env, adapters }, { backends: workflow.choosesHost === true });
  } catch (error) {
    if (!isPlangateError(error) || (request.goal ?? request.from) !== undefined) throw error;
    if (request.host !== undefined && error.code === "unknown-host") throw error;
    return { problem: `This session needs a worker. ${error.message}` };
  }
}

export function exitCodeOf({ status, code }: Pick<SessionReport, "status" | "code">): number {
  if (status === "completed" || code === "plan-only" || code === "only-finished") return 0;
  return status === "waiting" || status === "running" ? 3 : 1;
}
