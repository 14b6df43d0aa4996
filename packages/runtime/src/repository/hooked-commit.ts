import { type HookFailure, type HookRequest, type Merge, rewordings } from "@plangate/core/internal";
import type { Workspaces } from "./checkouts.ts";
import { emptyCommit, type Input, mergeTrees, restoreFiles } from "./commits.ts";
import type { Context } from "./context.ts";
import { findHooks, type Hook, type Hooks } from "./find-hooks.ts";
import { type HookCheckout, withHookCheckout } from "./hook-checkout.ts";

export async function merge(
  context: Context,
  workspaces: Workspaces,
  input: Input<"merge">,
  signal: AbortSignal,
): Promise<Merge | { conflicts: string[] }> {
  const { objects } = context;
  const { commit, onto, message, hooks } = input;
  const tree = await mergeTrees(context, input);
  if (typeof tree !== "string") return tree;
  const adds = tree !== (await objects.treeOf(onto));
  const made = adds
    ? await commitWithHooks(context, workspaces, { tree, parents: [onto], message, hooks }, signal)
    : { commit: onto };
  return { ...made, sameTree: (await objects.treeOf(made.commit)) === (await objects.treeOf(commit)) };
}

export interface NewCommit {
  tree: string;
  parents: [string, ...string[]];
  message: string;
  hooks: HookRequest | undefined;
  /** An accepted message of the same work. By default, the parent's if that is the session's own. */
  sibling?: string | undefined;
}

/** A commit for a branch, as the project's hooks leave it. It is made even if they object, and then says so. */
export async function commitWithHooks(
  context: Context,
  workspaces: Workspaces,
  { tree, parents, message, hooks: request, sibling }: NewCommit,
  signal: AbortSignal,
): Promise<Omit<Merge, "sameTree">> {
  const { objects } = context;
  const [onto] = parents;
  const seal = (final: { tree: string; message: string }) =>
    objects.commit({ ...final, parents, forBranch: true }, signal);
  const hooks = request && (await findHooks(context, request.from, onto));
  const preCommit = request?.messageOnly ? undefined : hooks?.byName.get("pre-commit");
  const commitMsg = hooks?.byName.get("commit-msg");
  if (!request || !hooks || !(preCommit ?? commitMsg)) return { commit: await seal({ tree, message }) };

  const draft = await objects.commit({ tree, parents: [onto], message });
  const [parent, commit] = [
    await asOnBase(context, hooks, request, onto),
    await asOnBase(context, hooks, request, draft),
  ];
  const paths = (await objects.differences(parent, commit)).map(({ path }) => path);
  const inCheckout = <Result>(
    at: { commit: string; parent: string },
    use: (checkout: HookCheckout) => Promise<Result>,
  ) => withHookCheckout(context, workspaces, { ...at, branch: request.branch }, signal, use);

  const { content, wording } = await inCheckout({ commit, parent }, async (checkout) => {
    const content = preCommit && (await checkContent(checkout, preCommit, { commit, paths, hooks }));
    if (!commitMsg) return { content };
    const like = sibling ?? (onto === request.from ? "" : await commitMessageOf(context, onto));
    const offered = rewordings(message, paths, like);
    return {
      content,
      wording: await checkMessage(checkout, commitMsg, offered, [like, await commitMessageOf(context, request.from)]),
    };
  });

  /**
   * Some hooks fail merely because nothing is staged. So the base must also fail with all its files staged, and a
   * silent failure there does not excuse a complaint about the commit's own files.
   */
  async function failsOnBase(hook: Hook, complaint: string): Promise<boolean> {
    const tryOn = (before: string) =>
      inCheckout({ commit: parent, parent: before }, ({ run }) => run("pre-commit", hook));
    const { outcome, output } = await tryOn(parent);
    if (outcome === "accepted" || (output === "" && paths.some((path) => complaint.includes(path)))) return false;
    return (await tryOn(await emptyCommit(context))).outcome !== "accepted";
  }
  const failures: HookFailure[] = [];
  if (preCommit && content && content.outcome !== "accepted") {
    const cause =
      content.outcome === "unavailable"
        ? content.outcome
        : (await failsOnBase(preCommit, content.output))
          ? "base"
          : "commit";
    failures.push({ hook: "pre-commit", cause, output: content.output });
  }
  if (wording?.failure) failures.push(wording.failure);

  const left = content?.outcome === "accepted" ? content.commit : commit;
  const rewritten = (await objects.differences(commit, left)).map(({ path }) => path);
  const final = await restoreFiles(context, { commit: draft, from: left, paths: rewritten });
  return {
    commit: await seal({ tree: await objects.treeOf(final), message: wording?.message ?? message }),
    message: wording?.message,
    rewritten: rewritten.map(context.toProject),
    failures,
  };
}

/** The commit with the hooks' own files as they were on the base. */
async function asOnBase(context: Context, hooks: Hooks, { from }: HookRequest, commit: string): Promise<string> {
  const paths = (await context.objects.differences(from, commit)).map(({ path }) => path).filter(hooks.holds);
  return restoreFiles(context, { commit, from, paths });
}

/** Gives the commit with what the hook staged, and with what it did to the commit's own files. */
async function checkContent(
  { workspace, run, staged, stage }: HookCheckout,
  hook: Hook,
  { commit, paths, hooks }: { commit: string; paths: string[]; hooks: Hooks },
) {
  const changesIn = async (wanted: string[]) => {
    const chosen = new Set(wanted);
    return (await workspace.changes()).filter(
      ({ path, kind }) => kind !== "inside" && chosen.has(path) && !hooks.holds(path),
    );
  };
  let result = await run("pre-commit", hook);
  const mended = result.outcome === "refused" ? await changesIn(paths) : [];
  // A formatter may fail because it changed a file. A person would add that, and commit again.
  if (mended.length > 0) {
    await stage(mended.map(({ path }) => path));
    result = await run("pre-commit", hook);
  }
  const changes = result.outcome === "accepted" ? await changesIn([...paths, ...(await staged())]) : [];
  return { ...result, commit: await workspace.tree.commit(commit, changes, "Changes of the pre-commit hook") };
}

/**
 * The first message that the hook accepts, or else its objection to the first that it was offered. A hook that accepts
 * an `earlier` commit's message works.
 */
async function checkMessage(
  { offer }: HookCheckout,
  hook: Hook,
  offered: string[],
  earlier: string[],
): Promise<{ message?: string; failure?: HookFailure }> {
  let output: string | undefined;
  for (const message of offered) {
    const result = await offer(hook, message);
    if (result.outcome === "accepted") return { message: result.message };
    if (result.outcome === "unavailable" && output === undefined)
      return { failure: { hook: "commit-msg", cause: result.outcome, output: result.output } };
    output ??= result.output;
  }
  let cause: HookFailure["cause"] = "base";
  for (const message of earlier.filter(Boolean))
    if (cause === "base" && (await offer(hook, message)).outcome === "accepted") cause = "commit";
  return { failure: { hook: "commit-msg", cause, output: output ?? "" } };
}

async function commitMessageOf({ objects }: Context, commit: string): Promise<string> {
  const [text = ""] = await objects.texts([commit]);
  return text.slice(text.indexOf("\n\n") + 2).trim();
}
