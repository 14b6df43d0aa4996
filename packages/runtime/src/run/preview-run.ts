import { memoryStore, PlangateError, type RunPreview } from "@plangate/core";
import {
  forecast,
  Overlay,
  planTable,
  projectTable,
  requireLeaves,
  runTable,
  viewSession,
} from "@plangate/core/internal";
import { openProject } from "../project/project.ts";
import { openRepository } from "../repository/open-repository.ts";
import type { ResumeOptions, StartOptions } from "./options.ts";
import { openTarget, setUp } from "./prepare.ts";
import { findResumed, findTarget } from "./target.ts";

/** What running a plan or a session would do: its workers, commands and questions. It starts and stores nothing. */
export async function previewRun(
  options: Partial<Pick<StartOptions, "plan" | "tag">> & ResumeOptions,
): Promise<RunPreview> {
  const project = await openProject(options);
  const target = await (options.plan === undefined ? findResumed : findTarget)(project, options);
  const { setup } = await setUp(project, target, options);
  // Outside git, listing the files of `copy` would create the private repository.
  const settings = project.git ? setup.settings : { ...setup.settings, copy: [] };
  const { ledger, changes } = await openTarget({ ...project, store: memoryStore() }, target, options, { settings });

  const draft = new Overlay(ledger.records, Date.now());
  draft.put(runTable, { ...setup, number: 0, owner: null, startedAt: draft.now, unclosed: 0 });
  for (const change of changes) change(draft);
  if (!draft.get(planTable))
    throw new PlangateError(
      "session-unfinished",
      `Session ${ledger.session} has no plan yet. Run it until it has one.`,
    );
  for (const task of setup.options.only ?? []) requireLeaves(draft, task);
  if (project.git) {
    const place = { ...project, session: ledger.session, settings: setup.settings, env: {} };
    const repository = await openRepository({ ...place, track: () => {}, planPaths: () => setup.planPaths });
    draft.put(projectTable, await repository.inspect({}, new AbortController().signal));
  }
  return forecast(viewSession(draft, [], target.workflow));
}
