import { squashMessage } from "@plangate/core/internal";
import { fields } from "../git/git.ts";
import { openCheckouts } from "./checkouts.ts";
import type { Context } from "./context.ts";
import { commitWithHooks, type NewCommit } from "./hooked-commit.ts";

// The commits that belong to no task: a document's, a merge and a squash.

/** A commit that the project's hooks accept, or what one of them says against it. */
export async function acceptedCommit(
  context: Context,
  request: NewCommit,
  signal: AbortSignal,
): Promise<string | { refused: string }> {
  const checkouts = openCheckouts(context);
  const made = await commitWithHooks(context, checkouts, request, signal).finally(() =>
    checkouts.dispose({ keep: true }),
  );
  const failure = made.failures?.find(({ cause }) => cause === "commit");
  return failure ? { refused: `The ${failure.hook} hook refused the commit:\n${failure.output}` } : made.commit;
}

/** One commit on `onto` with the files of `commit`. Those have been through `pre-commit` already. `source` is the branch's own tip. */
export async function squash(
  context: Context,
  work: { commit: string; source: string; onto: string; branch: string; goal?: string; message?: string | undefined },
  signal: AbortSignal,
): Promise<string | { refused: string }> {
  const { commit, onto, branch, goal = "" } = work;
  const tree = await context.objects.treeOf(commit);
  if (tree === (await context.objects.treeOf(onto))) return onto;
  const messages = await messagesBetween(context, onto, work.source);
  const message = work.message ?? squashMessage(goal, messages);
  const hooks = { from: onto, branch, messageOnly: true };
  return acceptedCommit(context, { tree, parents: [onto], message, hooks, sibling: messages[0] }, signal);
}

/** Oldest first, without merges, and without a commit and its revert where both are there. */
export async function messagesBetween({ git }: Context, from: string, to: string): Promise<string[]> {
  const format = ["--format=%H%n%B", "-z", "--no-show-signature", "--encoding=UTF-8"];
  const messages = new Map<string, string>();
  for (const record of fields(await git(["log", "--reverse", "--no-merges", ...format, to, "--not", from, "--"]))) {
    const [id = "", ...lines] = record.split("\n");
    const reverted = /^This reverts commit (\w+)/m.exec(record)?.[1];
    if (!messages.delete(reverted ?? "")) messages.set(id, lines.join("\n"));
  }
  return [...messages.values()];
}
