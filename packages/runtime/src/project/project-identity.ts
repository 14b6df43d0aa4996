import { realpathSync } from "node:fs";
import { posix, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { defineTable, projectTable, type Reader } from "@plangate/core/internal";
import { z } from "zod";
import { createGit, withoutGitRedirection } from "../git/git.ts";
import { orUndefined } from "../process/system-error.ts";
import type { ProjectLocation } from "../store/locate-project.ts";

type Repository = NonNullable<ProjectIdentity["repository"]>;

const gitIn = (cwd: string) =>
  createGit({ cwd, env: { ...withoutGitRedirection(process.env), GIT_NO_LAZY_FETCH: "1" } });
const real = (path: string) => orUndefined(() => realpathSync(path)) ?? path;

/** What tells a session's project from the others in a store or state directory that the user chose. */
export const ProjectIdentity = z.object({
  path: z.string(),
  /** The state directory, from the project, if it lies inside and holds the sessions. */
  state: z.string().optional(),
  repository: z
    .object({
      /** The project's folder in it. */
      folder: z.string(),
      /** Its own address, and that of the repository that it was cloned from. */
      address: z.string(),
      origin: z.string().optional(),
      head: z.string().optional(),
    })
    .optional(),
});
export type ProjectIdentity = z.infer<typeof ProjectIdentity>;

export const identityTable = defineTable("identity", ProjectIdentity);

/** `holdsSessions` says whether the sessions are in the state directory, and so move with it. */
export async function identify(
  { root, git, stateDirectory }: ProjectLocation,
  holdsSessions: boolean,
): Promise<ProjectIdentity> {
  const state = relative(root, real(stateDirectory));
  const isInside = holdsSessions && real(stateDirectory).startsWith(root + sep);
  return { path: root, state: isInside ? state : undefined, repository: git ? await repositoryOf(root) : undefined };
}

async function repositoryOf(root: string): Promise<Repository> {
  const git = gitIn(root);
  const [top, head, remotes] = await Promise.all([
    git(["rev-parse", "--show-toplevel"]).then(real),
    git.attempt(["rev-parse", "--quiet", "--verify", "HEAD"]),
    git(["remote"]).then((names) => names.split("\n")),
  ]);
  const remote = remotes.includes("origin") ? "origin" : remotes[0];
  const url = remote && (await git(["remote", "get-url", "--", remote]));
  return {
    folder: relative(top, root).replaceAll(sep, "/"),
    address: addressOf(top, top),
    origin: url ? addressOf(url, top) : undefined,
    head: head.ok ? head.text : undefined,
  };
}

/** One spelling for all the ways to reach a repository, with no user or password in it. A local one starts `file:`. */
function addressOf(url: string, top: string): string {
  const [, host, path] =
    /^[\w+]+:\/\/(?:[^/]*@)?([^/:]+)(?::\d*)?\/([^?#]*)/.exec(url) ??
    /^(?:[^/]*@)?([^/:]{2,}):(?!\/\/)\/?(.*)/.exec(url) ??
    [];
  const local = () => real(resolve(top, orUndefined(() => fileURLToPath(url)) ?? url)).replaceAll(sep, "/");
  return (host ? `${host}/${path}`.toLowerCase() : `file:${local()}`).replace(/\/?(\.git)?\/*$/, "");
}

/** The project that a session belongs to, in words, if that is another than the one with this identity. */
export async function otherProject(here: ProjectIdentity, records: Reader): Promise<string | undefined> {
  const there = records.get(identityTable);
  if (!there) return otherByCommits(here, records);
  if (await isSameProject(here, there)) return undefined;
  const { origin, head } = there.repository ?? {};
  const details = [origin && `cloned from ${origin}`, head && `at commit ${head.slice(0, 12)}`].filter(Boolean);
  return details.length > 0 ? `${there.path} (${details.join(", ")})` : there.path;
}

async function isSameProject(here: ProjectIdentity, there: ProjectIdentity): Promise<boolean> {
  const isSamePlace = here.path === there.path || (here.state !== undefined && here.state === there.state);
  const [ours, theirs] = [here.repository, there.repository];
  const isSameFolder = ours && theirs && ours.folder === theirs.folder;
  // A shallow clone of a later commit has nothing else in common with the first.
  if (isSameFolder && (isCloneOf(ours, theirs) || isCloneOf(theirs, ours))) return true;
  // Where there are commits, a path proves nothing: a CI system checks every repository out at the same one.
  if (!theirs?.head) return isSamePlace;
  return Boolean(isSameFolder) && (isSamePlace || !areNamedApart(ours, theirs)) && hasCommit(here.path, [theirs.head]);
}

function isCloneOf({ origin }: Repository, other: Repository): boolean {
  return origin !== undefined && (origin === other.origin || origin === other.address);
}

/** Repositories that were made from one template share commits. A mirror has another address, but keeps the name. */
function areNamedApart(...both: (Repository | undefined)[]): boolean {
  const [first, second] = both.map((repository) => repository?.origin);
  if (!first || !second || first.startsWith("file:") !== second.startsWith("file:")) return false;
  return posix.basename(first) !== posix.basename(second);
}

/** A session with no identity is known only by the commits that its last run saw. */
async function otherByCommits(here: ProjectIdentity, records: Reader): Promise<string | undefined> {
  const seen = records.get(projectTable);
  if (!seen) return undefined;
  if (!seen.git) return here.repository && "a folder outside git";
  const commits = [seen.head ?? [], Object.values(seen.branches)].flat();
  if (here.repository && (commits.length === 0 || (await hasCommit(here.path, commits)))) return undefined;
  return seen.head ? `the repository that has commit ${seen.head.slice(0, 12)}` : "a git repository";
}

/** Whether the repository has any of them. */
async function hasCommit(root: string, commits: string[]): Promise<boolean> {
  const types = await gitIn(root)(["cat-file", "--batch-check=%(objecttype)"], { input: `${commits.join("\n")}\n` });
  return types.split("\n").includes("commit");
}
