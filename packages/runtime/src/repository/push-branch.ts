import { PlangateError } from "@plangate/core";
import { isWithin, subjectOf } from "@plangate/core/internal";
import { checkBranchName } from "./branches.ts";
import type { Context } from "./context.ts";
import { inUsersFolder } from "./environment.ts";
import { hooksFolder } from "./find-hooks.ts";
import { type Finishing, refusedMessage, verifyChanged } from "./finish-branch.ts";
import { messagesBetween, squash } from "./own-commits.ts";

/** A push that is ready, and has not been made. */
export interface Push {
  remote: string;
  url: string;
  /** Whether there are other remotes, so that this one may be a fork. */
  hasOthers: boolean;
  /** Whether any remote is on a server, and not a folder of this machine. */
  isHosted: boolean;
  branch: string;
  commit: string;
  /** Where the branch left the base. */
  fork: string;
  isSquash: boolean;
  /** Of the session's commits, oldest first. */
  subjects: string[];
  /** How many commits of the base go along, because no remote has them. */
  unpushed: number;
}

const refusal = (branch: string, reason: string) =>
  new PlangateError("push-refused", `${branch} was not pushed. ${reason}`);

/** Verifies the branch if its files are not those that the tasks verified. It reaches no remote and moves no branch. */
export async function preparePush(context: Context, work: Finishing, signal: AbortSignal): Promise<Push> {
  const { git, objects } = context;
  const { branch, base } = work;
  const invalid = (await checkBranchName(context, branch)) ?? (await checkBranchName(context, base));
  if (invalid || branch === base)
    throw refusal(branch, invalid?.refused ?? "Choose a base other than the branch itself.");
  const remotes = (await git(["remote"])).split("\n").filter(Boolean);
  const remote = await chooseRemote(context, remotes, work);
  const head = await objects.resolve(`refs/heads/${branch}`);
  if (!head) throw refusal(branch, "There is no such branch.");
  const target =
    (await objects.resolve(`refs/heads/${base}`)) ?? (await objects.resolve(`refs/remotes/${remote}/${base}`));
  const fork = target && (await git.attempt(["merge-base", target, head])).text;
  if (!fork) throw refusal(branch, `There is no branch ${base} that shares its history. Name another (--into).`);
  if ((await objects.treeOf(fork)) === (await objects.treeOf(head)))
    throw refusal(branch, `It has no change that ${base} lacks.`);
  await verifyChanged(context, { ...work, commit: head, target: fork, isPush: true }, signal);

  const earlier = await objects.resolve(context.ref("squashed"));
  const isCurrent =
    earlier !== undefined &&
    work.message === undefined &&
    (await objects.treeOf(earlier)) === (await objects.treeOf(head)) &&
    (await objects.resolve(`${earlier}^`)) === fork;
  const squashed = async () =>
    isCurrent ? earlier : squash(context, { ...work, commit: head, source: head, onto: fork }, signal);
  const commit = work.squash ? await squashed() : head;
  if (typeof commit !== "string") throw refusal(branch, refusedMessage(commit));
  return {
    ...{ remote, branch, commit, fork, isSquash: work.squash === true, hasOthers: remotes.length > 1 },
    url: await git(["remote", "get-url", "--push", "--", remote]),
    isHosted: /\t(?!file:)[^/\\\s]{2,}:/.test(await git(["remote", "--verbose"])),
    subjects: (await messagesBetween(context, fork, commit)).map(subjectOf),
    unpushed: Number(await git(["rev-list", "--count", fork, "--not", "--remotes", "--"])),
  };
}

/** The one that `git push` would choose, with the base's in place of the new branch's own. */
async function chooseRemote({ git }: Context, remotes: string[], { branch, base }: Finishing): Promise<string> {
  const keys = [`branch.${branch}.pushRemote`, "remote.pushDefault", `branch.${branch}.remote`];
  for (const key of [...keys, `branch.${base}.pushRemote`, `branch.${base}.remote`]) {
    const { text } = await git.attempt(["config", "--get", key]);
    if (remotes.includes(text)) return text;
  }
  const remote = remotes.length === 1 ? remotes[0] : remotes.find((name) => name === "origin");
  if (remote) return remote;
  const advice = remotes.length > 0 ? "Choose a remote with `git config remote.pushDefault NAME`" : "Add a remote";
  throw refusal(branch, `Git does not know where to push. ${advice}, then finish again.`);
}

/** Pushes this one branch. All that it ever replaces is the session's own last push, and only for a squash. */
export async function push(context: Context, ready: Push, signal: AbortSignal): Promise<void> {
  const { remote, url, branch, commit, isSquash } = ready;
  const git = context.git.with({ signal });
  const ref = `refs/heads/${branch}`;
  const [pushed, squashed] = await Promise.all(
    ["pushed", "squashed"].map((name) => context.objects.resolve(context.ref(name))),
  );
  const mayReplace =
    pushed !== undefined &&
    (isSquash || pushed === squashed) &&
    (await git.attempt(["ls-remote", "--", url, ref])).text.startsWith(pushed);
  const lease = mayReplace ? [`--force-with-lease=${ref}:${pushed}`] : [];
  const only = ["--no-follow-tags", "--recurse-submodules=no"];
  const result = await git.attempt(["push", ...only, ...lease, "--", remote, `${commit}:${ref}`], {
    config: await pushHooks(context, ready),
  });
  if (!result.ok) {
    // A hook may speak on either stream, and git's hints are for someone who is on the branch.
    const said = `${result.text}\n${result.message}`
      .replace(/^hint:.*\n?/gm, "")
      .trim()
      .slice(-4000);
    const advice = /\((?:fetch first|non-fast-forward|stale info)\)/.test(said)
      ? `${remote} has commits on ${branch} that yours lacks. Merge them into it`
      : "Mend that";
    throw refusal(branch, `Git says:\n${said}\n${advice}, then finish again. Nothing is lost.`);
  }
  await context.setRef(context.ref("pushed"), commit);
  if (isSquash) await context.setRef(context.ref("squashed"), commit);
}

/** The user's `pre-push` runs as in their own push, unless their folder holds the session's change to the hooks. */
async function pushHooks(context: Context, { fork, branch }: Push): Promise<Record<string, string>> {
  const { objects } = context;
  if (context.options.settings.hooks === false) return {};
  const folder = await hooksFolder(context);
  const committed = inUsersFolder(context, folder)?.replace(/\/_$/, "");
  const current = await context.git.attempt(["symbolic-ref", "HEAD"]);
  const head = current.text === `refs/heads/${branch}` && (await objects.resolve(current.text));
  const changes = committed && head ? await objects.differences(fork, head) : [];
  return changes.some(({ path }) => isWithin(path, committed ?? "")) ? {} : { "core.hooksPath": folder };
}
