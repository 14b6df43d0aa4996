import { PlangateError } from "@plangate/core";
import { translateFindings } from "@plangate/core/internal";
import { listSessions, previewRun, readSession, startRun } from "@plangate/runtime";
import { extendSession, locateRun, refuseWorker } from "@plangate/runtime/internal";
import type { RunFlags } from "../flags.ts";
import type { CommandOutcome, Invocation } from "../invocation.ts";
import { previewView } from "../views/preview-view.ts";
import { loadWording } from "../wording/wording.ts";
import { exitCodeOf, requestOf, terminalOf } from "./launch.ts";
import { handedOver, replanCommand, takeOver, verifyCommand } from "./planning.ts";
import { execute, reportOutcome } from "./report-outcome.ts";
import { projectLanguage } from "./session.ts";

export async function plan(invocation: Invocation, words: string[], flags: RunFlags): Promise<CommandOutcome> {
  if (flags.insert !== undefined) return insert(invocation, [flags.insert, ...words].join(" ").trim(), flags);
  if (flags.from !== undefined)
    return execute(invocation, {
      ...requestOf(invocation, flags),
      from: flags.from,
      goal: words.join(" ").trim() || undefined,
    });
  const [mode, ...rest] = words;
  if (mode === "replan") return replanCommand(invocation, rest, flags);
  if (mode === "verify") {
    if (rest.length === 0) return verifyCommand(invocation, undefined, flags);
    throw new PlangateError("invalid-usage", 'After "verify" come only flags. If this is a goal, put it in quotes.');
  }
  if ((flags.batch || flags.context) && flags.workflow !== "milestones")
    throw new PlangateError("invalid-usage", "--batch and --context belong to --workflow milestones.");
  const request = requestOf(invocation, flags);
  if (mode === undefined)
    return execute(invocation, { ...request, session: flags.session ?? (await pickSession(invocation, flags)) });
  const goal = words.join(" ").trim();
  if (!goal) throw new PlangateError("invalid-usage", "The goal is blank. Say in a sentence what you want done.");
  if (flags.session === undefined) return execute(invocation, { ...request, goal });

  const located = await locateRun(request);
  if (located.session === undefined && located.workflow.generate) return execute(invocation, { ...request, goal });
  refuseWorker(invocation.env);
  const session = located.session ?? (await takeOver(request));
  const extended = await extendSession({ ...invocation.place, session, text: goal });
  return extended.status === "running" ? handedOver(invocation, extended) : execute(invocation, request);
}

/** A session of its own, so that it can be used beside a batch that is running. */
async function insert(invocation: Invocation, goal: string, flags: RunFlags): Promise<CommandOutcome> {
  if (flags.session !== undefined || flags.batch || (flags.workflow ?? "milestones") !== "milestones") {
    const problem = "--insert only changes the feature queue, in a session of its own.";
    throw new PlangateError("invalid-usage", `${problem} Leave out --session, --batch and --workflow.`);
  }
  // A queue that cannot be read is bad input, and should leave no session behind.
  await (await import("./queue.ts")).openQueue(invocation);
  return execute(invocation, { ...requestOf(invocation, { ...flags, workflow: "queue" }), goal });
}

export async function run(invocation: Invocation, path: string | undefined, flags: RunFlags): Promise<CommandOutcome> {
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
  const language = (await locateRun(request)).settings?.language;
  const findings = translateFindings(preview.findings, language);
  return {
    exitCode: preview.verdict === "BLOCK_EXECUTION" ? 1 : 0,
    json: preview,
    language,
    text: (screen) => previewView(screen, { ...preview, findings }, invocation.spellWithout("--dry-run")),
  };
}

export async function importPlan(
  invocation: Invocation,
  path: string,
  { tag }: { tag?: string },
): Promise<CommandOutcome> {
  const { place, env, exec, signal, rules, workflows } = invocation;
  refuseWorker(env);
  const report = await startRun({ ...place, env, exec, signal, rules, workflows, plan: path, tag, planOnly: true })
    .outcome;
  return reportOutcome(invocation, report, {
    exitCode: exitCodeOf(report) === 1 ? 1 : 0,
    notices: () => report.notices,
  });
}

/** Among several unfinished sessions, `--yes` takes the latest, and a person picks from the latest four or names one. */
async function pickSession(invocation: Invocation, { yes }: RunFlags): Promise<string | undefined> {
  const unfinished = (await listSessions(invocation.place)).filter(({ ended }) => !ended);
  if (unfinished.length < 2) return undefined;
  if (yes) return unfinished[0]?.session;
  const recent = unfinished.slice(0, 4).map(({ session, goal }) => ({ id: session, label: `${session}: ${goal}` }));
  const language = await projectLanguage(invocation);
  const words = await loadWording(language);
  const options = [...recent, { id: "other", label: words.anotherSession, needsText: true }];
  const question = { id: "session", kind: "session", text: words.whichSession, body: "", options, language };
  const [picked] =
    (await terminalOf(invocation)?.([question], { signal: invocation.signal ?? new AbortController().signal })) ?? [];
  return picked?.text ?? picked?.value;
}
