import { loadLanguage, notify, PlangateError, type SessionReport } from "@plangate/core";
import {
  amended,
  builtInWorkflow,
  checksOf,
  distinctCommands,
  hasEnded,
  type Ledger,
  landingTable,
  message,
  need,
  render,
  runTable,
  sessionLeaves,
  sessionTable,
  taskTable,
  unallowedChecks,
  wasFinished,
} from "@plangate/core/internal";
import { landDocuments } from "../documents/land-documents.ts";
import { findSession } from "../project/find-session.ts";
import { storeProgress } from "../project/keep-progress.ts";
import { requireLandedWork } from "../project/landed-work.ts";
import { decider, openProject, reportOf, requireHome } from "../project/project.ts";
import { finishBranch } from "../repository/finish-branch.ts";
import { explainTemporary } from "../repository/temporary-folder.ts";
import { dropWarm } from "../repository/warm-checkouts.ts";
import { openMachine } from "../run/machine.ts";
import { maskErrors, maskPort } from "../run/mask-ports.ts";
import type { RunnerOptions } from "../run/options.ts";
import { execFor } from "../run/sandboxed.ts";
import { loadSettings } from "../settings/load-settings.ts";
import type { PullRequest } from "./pull-request.ts";
import { shipBranch } from "./pull-request.ts";
import { saveCommits } from "./read-diff.ts";
import type { DecisionOptions } from "./sessions.ts";

export interface FinishOptions extends DecisionOptions, Pick<RunnerOptions, "signal" | "env" | "exec" | "ask"> {
  /** The branch to merge into. By default, the one that the session's branch started from. */
  into?: string | undefined;
  /** Makes one commit of the branch's. */
  squash?: boolean | undefined;
  /** Of that commit, or of a merge commit. By default, it follows from the goal and the branch's commits. */
  message?: string | undefined;
  /** Pushes the branch and opens or updates a pull request, instead of merging. The session and its branch stay. */
  pr?: boolean | undefined;
}

export interface FinishReport extends SessionReport {
  /** Only with `pr`. */
  pullRequest?: PullRequest;
}

/**
 * Merges an ended session's branch into its base, then removes the branch and its worktree. If the base has moved, the
 * tasks' commands must pass again first. On `merge-conflict`, `verify-failed` or `merge-refused`, nothing has changed.
 */
export async function finishSession(options: FinishOptions = {}): Promise<FinishReport> {
  if (options.message?.trim() === "") throw new PlangateError("invalid-usage", "The commit's message is empty.");
  const by = decider(options.by);
  const project = await openProject(options);
  const ledger = await findSession(
    project,
    options.session,
    (candidate) => hasEnded(candidate.records) && hasOwnBranch(candidate),
  );
  await requireHome(project, ledger);
  const { records, session } = ledger;
  if (!hasEnded(records) || reportOf(ledger).status === "running") {
    throw new PlangateError(
      "session-unfinished",
      `Session ${session} has not ended. Run it to its end, or cancel it to keep what has landed.`,
    );
  }
  const landing = records.get(landingTable);
  const dropCheckouts = () => dropWarm({ ...project, session });
  // A pull request takes nothing from the user's own branch, but only they know its base.
  if (!landing?.branch || !(hasOwnBranch(ledger) || (options.pr && options.into && !options.squash))) {
    if (options.pr || (options.squash && !wasFinished(records))) {
      const advice =
        landing?.branch && !options.squash ? ` To push ${landing.branch}, name the pull request's base (--into).` : "";
      const verb = options.squash ? "squash" : "push";
      throw new PlangateError("invalid-usage", `Session ${session} has no branch of its own to ${verb}.${advice}`);
    }
    return dropCheckouts().then(() => storeProgress(project, ledger));
  }
  const base = options.into ?? landing.base;
  if (base === null) {
    throw new PlangateError(
      "invalid-usage",
      `${landing.branch} started from a detached HEAD. Name the branch to merge it into (--into).`,
    );
  }

  const isVerified = (id: string) => {
    const record = records.get(taskTable, id);
    return (
      record?.status === "completed" && !record.flags.includes("overridden") && !record.flags.includes("tests-failing")
    );
  };
  const tasks = [...sessionLeaves(records).values()].filter(({ id }) => isVerified(id));
  const commands = distinctCommands(tasks.map((task) => amended(records, task)));
  const unallowed = unallowedChecks(records);
  const checks = checksOf(records).filter((check) => !unallowed.includes(check));
  const { settings, planPaths, given } = need(records, runTable);
  const { source, workflow, goal } = need(records, sessionTable);
  // What the person allows may have changed since the last run.
  const now = await loadSettings(project.root, given, {
    workflow: builtInWorkflow(workflow.name),
    goal,
    env: options.env,
  })
    .then((loaded) => loaded.settings)
    .catch((error) => (options.pr ? Promise.reject(error) : settings));
  const machine = await openMachine(project, {
    session,
    settings: { ...settings, hooks: now.hooks },
    planPaths: () => planPaths,
    source: source?.path,
    env: options.env,
    exec: execFor(records, options.exec),
  });
  await requireLandedWork(project, records, machine.repository);
  const landedDocuments = await landDocuments(ledger, builtInWorkflow(workflow.name), machine.repository);
  const signal = options.signal ?? new AbortController().signal;
  const repository = { ...machine.repository, landedDocuments };
  const { mask } = machine.secrets;
  const { squash, message: own, ask } = options;
  const work = { branch: landing.branch, base, commands, checks, squash, message: own, goal: mask.text(goal) };
  const ended = <Result>(result: Promise<Result>) =>
    result.catch((error) => Promise.reject(explainTemporary(error, project.root))).finally(machine.dispose);

  if (options.pr) {
    await loadLanguage(settings.language);
    const shipping = { ...work, records, mask, ask, remoteWrites: now.milestones.remoteWrites };
    const { pullRequest, notice } = await ended(maskErrors(mask, shipBranch(repository, shipping, signal)));
    await ledger.commit({ type: "pushed", at: Date.now(), by }, notify(notice));
    const [report, told] = [reportOf(ledger), render(notice, settings.language)];
    return { ...report, notices: [...report.notices.filter((each) => each !== told), told], pullRequest };
  }
  const port = maskPort(machine.secrets, { finish: finishBranch.bind(null, repository) });
  const finished = await ended(port.finish(work, signal));
  const { verified, kept } = finished;
  const isEmpty = finished.unmoved && reportOf(ledger).landed.length === 0;
  await ledger.commit({ type: "finished", at: Date.now(), by }, (draft) => {
    // What had to be kept is still the session's, so that finishing again can remove it.
    if (!kept) draft.put(landingTable, { strategy: "current", branch: base, base: null, tip: finished.commit });
    notify(message("finished", { branch: landing.branch ?? "", base, verified, kept, ...(isEmpty && { isEmpty }) }))(
      draft,
    );
  });
  // The work is merged whatever becomes of this.
  await saveCommits(project, ledger, finished.commit).catch(() => {});
  await dropCheckouts();
  return storeProgress(project, ledger, finished.commit);
}

function hasOwnBranch({ records }: Ledger): boolean {
  return (records.get(landingTable)?.strategy ?? "current") !== "current";
}
