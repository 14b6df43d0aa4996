import type { Settings, Workflow } from "@plangate/core";
import { hasEnded } from "@plangate/core/internal";
import { openProject } from "../project/project.ts";
import type { ResumeOptions, StartOptions } from "./options.ts";
import { setUp } from "./prepare.ts";
import { findResumed, findTarget } from "./target.ts";

/**
 * The session that a run would resume, unless it makes one, and the settings that it would have, unless the session
 * has ended. It starts and stores nothing.
 */
export async function locateRun(
  options: StartOptions & ResumeOptions,
): Promise<{ session: string | undefined; goal: string; workflow: Workflow; settings: Settings | undefined }> {
  const project = await openProject(options);
  const resumes = options.goal === undefined && options.plan === undefined;
  const target = await (resumes ? findResumed : findTarget)(project, options);
  const ended = target.ledger && hasEnded(target.ledger.records);
  const settings = ended ? undefined : (await setUp(project, target, options)).setup.settings;
  return { session: target.ledger?.session, goal: target.goal, workflow: target.workflow, settings };
}
