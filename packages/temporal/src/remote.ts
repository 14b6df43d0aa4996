import { PlangateError } from "@plangate/core";
import { quote, type Refusal } from "@plangate/core/internal";
import { createGit, withoutGitRedirection } from "@plangate/runtime/ports";
import pLimit from "p-limit";
import type { ClusterOptions } from "./cluster.ts";

export type Remote = ReturnType<typeof openRemote>;

const longestTransfer = 600_000;

/** A clone's dealings with its remote. It runs nothing until it is used, and never changes git's configuration. */
export function openRemote({ repository, remote = "origin" }: Pick<ClusterOptions, "repository" | "remote">) {
  const git = createGit({ cwd: repository ?? process.cwd(), env: withoutGitRedirection(process.env) });
  // Two fetches at once would contend for the same refs.
  const serially = pLimit(1);
  const tracking = `refs/remotes/${remote}`;
  const allBranches = `+refs/heads/*:${tracking}/*`;
  const commitsOf = (session: string) => `refs/plangate/${session}/commits`;

  const attempt = (command: string[], refs: string[]) =>
    git.attempt([...command, "--", remote, ...refs], { signal: AbortSignal.timeout(longestTransfer) });

  async function transfer(command: string[], refs: string[]): Promise<string> {
    const { ok, text, message } = await attempt(command, refs);
    if (ok) return text;
    const problem = `git ${command[0]} failed on the remote ${quote(remote)}: ${message}`;
    throw new PlangateError("git-failed", `${problem}\nCheck that this machine can reach it, then try again.`);
  }

  const fetch = (...refs: string[]) =>
    serially(() => transfer(["fetch", "--quiet", "--prune", "--no-tags", "--no-write-fetch-head"], refs));
  const pushing = ["push", "--quiet", "--no-follow-tags"];
  const push = (...refs: string[]) => transfer(pushing, refs);
  const holds = async (commits: string[]) =>
    (await git.attempt(["rev-list", "--quiet", "--objects", ...commits, "--not", "--all"])).ok;

  /** As they are on the remote now. */
  async function branches(): Promise<Map<string, string>> {
    await fetch(allBranches);
    const rows = await git(["for-each-ref", "--format=%(refname) %(objectname)", tracking]);
    const pairs = rows.split("\n").map((row) => row.slice(tracking.length + 1).split(" ") as [string, string]);
    return new Map(pairs.filter(([name]) => name !== "" && name !== "HEAD"));
  }

  return {
    git,
    fetch,
    push,
    branches,

    /** Brings the clone's own folder up to its branch on the remote. */
    async catchUp(): Promise<{ branch: string; head: string; branches: Record<string, string> }> {
      const all = await branches();
      const branch = await git(["branch", "--show-current"]);
      const head = all.get(branch);
      if (!head) {
        const problem = `The clone is not on a branch that the remote ${quote(remote)} has.`;
        throw new PlangateError("git-failed", `${problem} Push its branch, or switch to one that is there.`);
      }
      await serially(() => git(["merge", "--quiet", "--ff-only", "--no-autostash", "--no-overwrite-ignore", head]));
      return { branch, head, branches: Object.fromEntries(all) };
    },

    /** Makes sure that the clone has these commits, wherever they were made. */
    async receive(session: string, ...commits: string[]): Promise<void> {
      if (await holds(commits)) return;
      await fetch(allBranches, `+${commitsOf(session)}/*:${commitsOf(session)}/*`);
      if (await holds(commits)) return;
      const problem = `The remote ${quote(remote)} lacks one of the commits ${commits.join(", ")}.`;
      throw new PlangateError("git-failed", `${problem} Check that all machines use the same remote.`);
    },

    /** Brings these commits into a client's clone, and leaves no ref of the session there. */
    async look(session: string, commits: string[]): Promise<void> {
      if (!(await holds(commits))) await fetch(allBranches);
      for (const commit of commits) if (!(await holds([commit]))) await fetch(`${commitsOf(session)}/${commit}`);
    },

    /** Lets other machines receive a commit, unless it is one that they can receive already. */
    async share(session: string, commit: string, ...shared: (string | undefined)[]): Promise<void> {
      if (!shared.includes(commit)) await push(`${commit}:${commitsOf(session)}/${commit}`);
    },

    /** Removes the session's refs from the remote. */
    async unshare(session: string): Promise<void> {
      const rows = await transfer(["ls-remote"], [`${commitsOf(session)}/*`]);
      const deletions = rows.split("\n").flatMap((row) => (row ? `:${row.split("\t")[1]}` : []));
      while (deletions.length > 0) await push(...deletions.splice(0, 200));
    },

    /** Removes the session's refs from the clone. */
    async forget(session: string): Promise<void> {
      const input = await git(["for-each-ref", "--format=delete %(refname)", `refs/plangate/${session}`]);
      if (input) await git(["update-ref", "--stdin"], { input: `${input}\n` });
    },

    /** Moves a branch on the remote only if it is still at `from`, where `""` means that it is not there. */
    async advance(branch: string, from: string, commit: string): Promise<"moved" | "diverged" | Refusal> {
      const ref = `refs/heads/${branch}`;
      const pushed = await attempt([...pushing, `--force-with-lease=${ref}:${from}`], [`${commit}:${ref}`]);
      if (pushed.ok) return "moved";
      const tip = (await branches()).get(branch) ?? "";
      if (tip === from) return { refused: pushed.message };
      // An earlier try may have succeeded unheard.
      return (await git.attempt(["merge-base", "--is-ancestor", commit, tip])).ok ? "moved" : "diverged";
    },
  };
}
