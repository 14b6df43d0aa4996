import { notify, PlangateError, type SessionReport } from "@plangate/core";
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
  runTable,
  sessionLeaves,
  sessionTable,
  taskTable,
  unallowedChecks,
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
import { maskPort } from "../run/mask-ports.ts";
import type { RunnerOptions } from "../run/options.ts";
import { saveCommits } from "./read-diff.ts";
import type { DecisionOptions } from "./sessions.ts";

export interface FinishOptions extends DecisionOptions, Pick<RunnerOptions, "signal" | "env"> {
  /** The branch to merge into. By default, the one that the session's branch started from. */
  into?: string;
}

/**
 * Merges an ended session's branch into its base, then removes the branch and its worktree. If the base has moved, the
 * tasks' commands must pass again first. On `merge-conflict`, `verify-failed` or `merge-refused`, nothing has changed.
 */
export async function finishSession(options: FinishOptions = {}): Promise<SessionReport> {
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
  if (!landing?.branch || !hasOwnBranch(ledger)) return dropCheckouts().then(() => storeProgress(project, ledger));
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
  const { settings, planPaths } = need(records, runTable);
  const { source, workflow } = need(records, sessionTable);
  const machine = await openMachine(project, {
    session,
    settings,
    planPaths: () => planPaths,
    source: source?.path,
    env: options.env,
  });
  await requireLandedWork(project, records, machine.repository);
  const landedDocuments = await landDocuments(ledger, builtInWorkflow(workflow.name), machine.repository);
  const signal = options.signal ?? new AbortController().signal;
  const port = maskPort(machine.secrets, {
    finish: finishBranch.bind(null, { ...machine.repository, landedDocuments }),
  });
  const finished = await port
    .finish({ branch: landing.branch, base, commands, checks }, signal)
    .catch((error) => Promise.reject(explainTemporary(error, project.root)))
    .finally(machine.dispose);

  await ledger.commit({ type: "finished", at: Date.now(), by }, (draft) => {
    // What had to be kept is still the session's, so that finishing again can remove it.
    if (!finished.kept)
      draft.put(landingTable, { strategy: "current", branch: base, base: null, tip: finished.commit });
    notify(message("finished", { branch: landing.branch ?? "", base, ...finished }))(draft);
  });
  // The work is merged whatever becomes of this.
  await saveCommits(project, ledger, finished.commit).catch(() => {});
  await dropCheckouts();
  return storeProgress(project, ledger, finished.commit);
}

function hasOwnBranch({ records }: Ledger): boolean {
  return (records.get(landingTable)?.strategy ?? "current") !== "current";
}
