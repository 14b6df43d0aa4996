import { type Change, notify } from "@plangate/core";
import { landingTable, message } from "@plangate/core/internal";
import { createGit, withoutGitRedirection } from "../git/git.ts";
import { openSessions, ownSessions } from "./find-session.ts";
import type { LocalProject } from "./project.ts";

/** Notices of other sessions' branches whose work the project's checkout lacks, since a new plan does not see it. */
export async function unmergedWork(project: LocalProject): Promise<Change[]> {
  const ledgers = await ownSessions(project, (await openSessions(project)).ledgers);
  const landed = ledgers.flatMap(({ session, records }) => {
    const { strategy, branch, landed } = records.get(landingTable) ?? {};
    return landed && branch && strategy !== "current" ? { session, branch } : [];
  });
  if (landed.length === 0) return [];
  const git = createGit({ cwd: project.root, env: withoutGitRedirection(process.env) });
  const { text } = await git.attempt([
    "for-each-ref",
    "--no-merged=HEAD",
    "--format=%(refname:lstrip=2)",
    "refs/heads",
  ]);
  const unmerged = text.split("\n");
  return landed.filter(({ branch }) => unmerged.includes(branch)).map((work) => notify(message("unmerged-work", work)));
}
