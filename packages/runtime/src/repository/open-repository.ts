import { dirname, join } from "node:path";
import { PlangateError } from "@plangate/core";
import type { Diff, Repository } from "@plangate/core/internal";
import { once } from "../git/objects.ts";
import { recent } from "../git/recent.ts";
import { head, publish } from "./branches.ts";
import { openCheckouts, type Workspaces } from "./checkouts.ts";
import type { CommandRunner } from "./command-runner.ts";
import { commandRunner } from "./command-runner.ts";
import { read, restore } from "./commits.ts";
import { type Context, openContext, type RepositoryOptions } from "./context.ts";
import { diff } from "./diff.ts";
import { checkoutVariables } from "./environment.ts";
import { copyUsersFolder } from "./folder-copy.ts";
import { merge } from "./hooked-commit.ts";
import { inspect, inspectTests, readChangeTimes } from "./inspect.ts";
import { readInstructions } from "./instructions.ts";
import { openBranch } from "./open-branch.ts";
import { isByproduct, isWithinAny } from "./paths.ts";
import { openPlainFolder } from "./plain-folder.ts";
import { createScratch, removeAbandonedScratch, removeScratch, requireScratch } from "./scratch.ts";
import { isFileAt, stampOf } from "./stamps.ts";
import { refuseSubmodules } from "./submodules.ts";
import { watchGit } from "./tampering.ts";
import { explainTemporary, requireRoom } from "./temporary-folder.ts";

export type { RepositoryOptions };

export interface LocalRepository extends Repository {
  /** A folder that holds the commit. A failed setup does not prevent it. Throws `invalid-plan` if a named file lies in a submodule. */
  lend(input: Loan, signal: AbortSignal): Promise<Checkout>;
  /** Removes every checkout, collected or not. With `keep`, warm ones stay for the session's next run. */
  dispose(options?: { keep: boolean }): Promise<void>;
}

interface Loan {
  /** Without one, the folder is a copy of the user's own, and whatever is done in it is thrown away. */
  commit: string | undefined;
  /** The worker's id. */
  name: string;
  /** Files that are part of the work even if git ignores them. */
  named?: string[];
}

export interface Checkout {
  cwd: string;
  /** To add to the worker's environment. */
  env: Record<string, string>;
  /**
   * Snapshots the files as a child of the lent commit, or gives that commit if nothing changed, keeps it under a ref
   * and takes the folder back. With `retire` the folder is never used again, for a worker that may still be running.
   * Throws `git-tampered` after keeping the work, and `invalid-plan` if a named file is a changed copy of the user's.
   * A second call gives the first one's result. A copy of the user's folder gives nothing.
   */
  collect(options: { retire: boolean }): Promise<string | undefined>;
}

/** Runs nothing and creates nothing until it is used. */
export async function openRepository(options: RepositoryOptions): Promise<LocalRepository> {
  let opened: Context | undefined;
  let workspaces: Workspaces | undefined;
  let commands: CommandRunner | undefined;
  const open = once(async () => {
    const context = await openContext(options);
    opened = context;
    const folder = options.git ? undefined : openPlainFolder(context);
    workspaces = openCheckouts(context);
    commands = commandRunner(context, workspaces);
    return { context, folder, workspaces, commands };
  });
  const copies = new Set<string>();
  const diffs = recent<Diff>(16);
  const operation =
    <Input, Output>(
      run: (opened: Awaited<ReturnType<typeof open>>, input: Input, signal: AbortSignal) => Promise<Output>,
    ) =>
    async (input: Input, signal: AbortSignal) => {
      signal.throwIfAborted();
      return run(await open(), input, signal).catch((error) => Promise.reject(explainTemporary(error, options.root)));
    };

  return {
    inspect: operation(async ({ context, folder }, _, signal) => {
      const changedAt = await readChangeTimes(context);
      if (!folder) {
        const project = await inspect(context, signal);
        return { ...project, ...(await inspectTests(context, project.head)), changedAt };
      }
      const head = await folder.head();
      const instructions = await readInstructions(context, head, []);
      return {
        git: false,
        head,
        branch: null,
        branches: {},
        dirty: [],
        instructions,
        ...(await inspectTests(context, head)),
        changedAt,
      };
    }),
    openBranch: operation(async ({ context, folder }, input) => (folder ? {} : openBranch(context, input))),
    head: operation(({ context, folder }, input) => folder?.head() ?? head(context, input)),
    publish: operation(({ context, folder }, input) => folder?.publish(input) ?? publish(context, input)),
    diff: operation(({ context }, input) => diffs(`${input.from} ${input.to}`, () => diff(context, input))),
    read: operation(({ context }, input) => read(context, input)),
    restore: operation(({ context }, input) => restore(context, input)),
    merge: operation(({ context, workspaces }, input, signal) => merge(context, workspaces, input, signal)),
    run: operation(({ commands }, input, signal) => commands.run(input, signal).then(requireRoom)),
    lend: operation(({ context, workspaces }, { commit, ...loan }: Loan, signal) =>
      commit === undefined ? lendCopy(context, copies, signal) : lend(context, workspaces, { ...loan, commit }, signal),
    ),
    async dispose(disposal) {
      await commands?.dispose();
      await workspaces?.dispose(disposal);
      await Promise.all([...copies].map(removeScratch));
      await opened?.close();
    },
  };
}

async function lendCopy(context: Context, copies: Set<string>, signal: AbortSignal): Promise<Checkout> {
  await removeAbandonedScratch();
  const scratch = await createScratch();
  copies.add(scratch);
  const collect = () => removeScratch(scratch).then(() => void copies.delete(scratch));
  return { ...(await copyUsersFolder(context, scratch, signal)), collect };
}

async function lend(
  context: Context,
  workspaces: Workspaces,
  { commit, name, named = [] }: Loan & { commit: string },
  signal: AbortSignal,
): Promise<Checkout> {
  await refuseSubmodules(context, commit, named);
  const workspace = await workspaces.borrow({ commit, borrower: "worker", needs: () => false }, signal);
  const { top, tree } = workspace;
  const tampering = await watchGit(context, top);
  const cwd = join(top, context.prefix);
  const ref = context.ref("work", name);
  const stamps = new Map(named.map(context.fromProject).map((path) => [path, stampOf(top, path)]));

  async function collect(retire: boolean): Promise<string> {
    await requireScratch(dirname(top));
    const tampered = await tampering();
    const tamperError = (outcome: string, cause?: unknown) =>
      new PlangateError(
        "git-tampered",
        `Git's own files changed while worker ${name} ran: ${tampered.join(", ")}. ${outcome} Undo any change to your repository that was not yours, then run again.`,
        { cause },
      );
    const written = [...stamps.keys()].filter((path) => stampOf(top, path) !== stamps.get(path) && isFileAt(top, path));
    const copies = written.filter((path) => workspace.copied.has(path) && !isWithinAny(path, context.planPaths()));
    let work: string;
    try {
      const included = written.filter((path) => !workspace.copied.has(path) && !isByproduct(path));
      const changes = [
        ...(await workspace.changes()),
        ...included.map((path) => ({ path, kind: "modified" as const })),
      ];
      work = await tree.commit(commit, changes, `Work of ${name}`);
      await context.setRef(ref, work);
    } catch (error) {
      await workspace.release({ retire: true });
      throw tampered.length > 0 ? tamperError("Its work could not be read.", error) : error;
    }
    await workspace.release({ retire: retire || tampered.length > 0 });
    if (tampered.length > 0) throw tamperError(`Its work is kept as ${ref}.`);
    if (copies.length === 0) return work;
    throw new PlangateError(
      "invalid-plan",
      `Worker ${name} changed ${copies.map(context.toProject).join(", ")}, which its task's \`writes\` names and \`copy\` brings from your folder. That change cannot land without committing a file that you have not. Take the file out of \`writes\` or \`copy\`, or commit it, then run again.`,
    );
  }

  let collected: Promise<string> | undefined;
  return {
    cwd,
    env: { ...workspace.env, ...checkoutVariables(context, top, [cwd, top]) },
    collect({ retire }) {
      collected ??= collect(retire).catch((error) => Promise.reject(explainTemporary(error, context.top)));
      return collected;
    },
  };
}
