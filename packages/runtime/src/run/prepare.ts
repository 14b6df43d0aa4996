import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Change, loadLanguage, type Settings, type Workflow } from "@plangate/core";
import {
  adoptReading,
  brainstormTable,
  createSession,
  documentTable,
  hasEnded,
  isInsideProject,
  keepDocument,
  type Ledger,
  labelling,
  landingTable,
  mergeSettings,
  message,
  type Request,
  type RunSetup,
  render,
  requesting,
  runTable,
} from "@plangate/core/internal";
import { listBrainstorm } from "../documents/session-folder.ts";
import { projectSecrets } from "../project/open-secrets.ts";
import { bindSession, type LocalProject, openProject } from "../project/project.ts";
import { unmergedWork } from "../project/unmerged-work.ts";
import { loadSettings } from "../settings/load-settings.ts";
import { type LaunchOptions, splitOptions } from "./options.ts";
import { findResumed, findTarget, type RunTarget } from "./target.ts";

export async function setUp(
  { root }: LocalProject,
  target: RunTarget,
  options: LaunchOptions,
): Promise<{ setup: RunSetup; warnings: string[] }> {
  const split = splitOptions(options);
  const given = mergeSettings(split.settings, target.ledger?.records.get(runTable)?.given ?? {});
  const { settings, sources, warnings } = await loadSettings(root, given, { ...target, env: options.env });
  await loadLanguage(settings.language);
  const strategy = target.ledger?.records.get(landingTable)?.strategy;
  if (strategy && ![undefined, "ask", strategy].includes(options.strategy)) {
    warnings.push(render(message("strategy-fixed", { strategy }), settings.language));
  }
  const hasHost = options.adapter !== undefined || Object.keys(options.adapters ?? {}).length > 0;
  const brought = target.source ?? target.document ?? target.ledger?.records.get(documentTable);
  const planPaths = brought && isInsideProject(brought.path) ? [brought.path] : [];
  planPaths.push(...(target.workflow.documents?.paths ?? []));
  return { setup: { options: split.run, settings, given, sources, planPaths, hasHost }, warnings };
}

/** The session that a run is about, made now if it is new, and the changes that the run starts with. */
export async function openTarget(
  project: LocalProject,
  target: RunTarget,
  { rules = [], env, metadata }: LaunchOptions,
  { settings, request }: { settings: Settings; request?: Request | undefined },
): Promise<{ ledger: Ledger; changes: Change[] }> {
  const { root, store, home } = project;
  const { id, isNamed, goal, source, workflow, reading, document, inheritance } = target;
  const changes = [
    await bindSession(project),
    metadata === undefined ? undefined : labelling(metadata),
    reading && adoptReading(reading, rules),
    document && keepDocument(document),
    inheritance?.change,
    request && requesting(request, () => workflow),
  ].filter((change) => change !== undefined);
  const folders = (free: string) => [workflow.documents?.folder(free) ?? [], `.workflow/archives/${free}`].flat();
  const isTaken = (free: string) => folders(free).some((folder) => existsSync(join(root, folder)));
  const secrets = target.ledger ? undefined : await projectSecrets(project, settings, env);
  // A new session is stored with these changes or, if one is refused, not at all.
  const ledger =
    target.ledger ??
    (await createSession(
      store,
      { id, isNamed, goal, source, home, workflow, createdAt: Date.now(), isTaken, mask: secrets?.mask },
      ...changes.splice(0),
    ));

  if (!target.ledger) changes.push(...(await unmergedWork(project)));
  if (target.carried) changes.push(target.carried);
  const folder = workflow.documents?.folder(ledger.session);
  const brainstorm = folder ? await listBrainstorm(root, folder) : [];
  if (`${brainstorm}` !== `${ledger.records.get(brainstormTable) ?? []}`)
    changes.push((draft) => draft.put(brainstormTable, brainstorm));
  return { ledger, changes };
}

/**
 * The session that a run would resume, unless it makes one, and the settings that it would have, unless the session
 * has ended. It starts and stores nothing.
 */
export async function locateRun(
  options: LaunchOptions,
): Promise<{ session: string | undefined; goal: string; workflow: Workflow; settings: Settings | undefined }> {
  const project = await openProject(options);
  const resumes = (options.goal ?? options.plan ?? options.from) === undefined;
  const target = await (resumes ? findResumed : findTarget)(project, options);
  const ended = target.ledger && hasEnded(target.ledger.records);
  const settings = ended ? undefined : (await setUp(project, target, options)).setup.settings;
  return { session: target.ledger?.session, goal: target.goal, workflow: target.workflow, settings };
}
