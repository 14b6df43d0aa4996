import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { type Ledger, need, runTable } from "@plangate/core/internal";
import { once } from "../git/objects.ts";
import { findSession } from "../project/find-session.ts";
import { projectSecrets } from "../project/open-secrets.ts";
import { type LocalProject, openProject, reportOf } from "../project/project.ts";
import { keptWork, rangesOf, type SessionDiff, sessionDiff } from "../project/session-diff.ts";
import { openContext } from "../repository/context.ts";
import type { RunnerOptions } from "../run/options.ts";
import { sessionFolder } from "../store/log-files.ts";
import type { SessionOptions } from "./sessions.ts";

export interface DiffOptions extends SessionOptions, Pick<RunnerOptions, "env"> {
  /** A parent stands for its subtasks too. */
  task?: string | undefined;
}

/**
 * What a session has landed, also after it is finished. With `task`, what that task has landed, and the work that it has
 * kept but not landed. It only reads.
 */
export async function readDiff(options: DiffOptions = {}): Promise<SessionDiff> {
  const project = await openProject(options);
  const ledger = await findSession(project, options.session);
  return diffReader(project, ledger, options.env)(options.task);
}

/** For many diffs of one session. */
export function diffReader(project: LocalProject, ledger: Ledger, env?: DiffOptions["env"]) {
  const report = reportOf(ledger);
  const open = once(async () => {
    const { git } = await contextOf(project, ledger, env);
    const saved = savedObjects(project, ledger);
    return {
      git: existsSync(saved) ? git.with({ env: alternate(saved) }) : git,
      mask: (await projectSecrets(project, need(ledger.records, runTable).settings, env)).mask,
    };
  });
  return async (task?: string): Promise<SessionDiff> =>
    rangesOf(report, task).length > 0
      ? sessionDiff(await open(), report, task)
      : { session: ledger.session, task: task ?? null, patch: "", cut: false, parts: [] };
}

/**
 * Finishing removes the session's refs, and git would then prune the commits that `base` lacks: those that were rebased
 * or squashed, and work that never landed. This keeps a pack of them with the session, so that its diffs last.
 */
export async function saveCommits(project: LocalProject, ledger: Ledger, base: string): Promise<void> {
  const report = reportOf(ledger);
  const ranges = [...rangesOf(report, undefined), ...keptWork(report)];
  if (ranges.every(({ to }) => to === base)) return;
  const { git, commonDirectory } = await contextOf(project, ledger);
  const folder = savedObjects(project, ledger);
  await mkdir(join(folder, "pack"), { recursive: true, mode: 0o700 });
  await git(["pack-objects", "--quiet", "--revs", "--non-empty", join(folder, "pack", "pack")], {
    env: { GIT_OBJECT_DIRECTORY: folder, ...alternate(join(commonDirectory, "objects")) },
    input: `${[...ranges.map(({ to }) => to), `^${base}`].join("\n")}\n`,
  });
}

const savedObjects = ({ stateDirectory }: LocalProject, { session }: Ledger) =>
  join(sessionFolder(stateDirectory, session), "objects");

/** Quoted, since a colon would end the path. */
const alternate = (folder: string) => ({ GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(folder) });

function contextOf(project: LocalProject, { session, records }: Ledger, env: DiffOptions["env"] = process.env) {
  const { settings } = need(records, runTable);
  return openContext({ ...project, session, settings, env, track() {}, planPaths: () => [] });
}
