import { join } from "node:path";
import { PlangateError } from "@plangate/core";
import type { Repository } from "@plangate/core/internal";
import { head, publish } from "./branches.ts";
import { openCheckouts } from "./checkouts.ts";
import { merge, read, restore } from "./commits.ts";
import { type Context, openContext, type RepositoryOptions } from "./context.ts";
import { diff } from "./diff.ts";
import { openInPlace } from "./in-place.ts";
import { inspect, readChangeTimes, readInstructions } from "./inspect.ts";
import { once } from "./objects.ts";
import { openBranch } from "./open-branch.ts";
import { runCommands } from "./run-commands.ts";
import { virtualEnvironment } from "./setup.ts";
import { watchGit } from "./tampering.ts";
import type { Workspaces } from "./workspace.ts";

export type { RepositoryOptions };

export interface LocalRepository extends Repository {
  /** A folder that holds the commit, for the worker with this id. A failed setup does not prevent it. */
  lend(input: { commit: string; name: string }, signal: AbortSignal): Promise<Checkout>;
  /** Removes every checkout, collected or not. Outside git, puts the folder back. */
  dispose(): Promise<void>;
}

export interface Checkout {
  cwd: string;
  /** To add to the worker's environment. */
  env: Record<string, string>;
  /**
   * Snapshots the files as a child of the lent commit, or gives that commit if nothing changed, keeps it under a ref
   * and takes the folder back. With `retire` the folder is never used again, for a worker that may still be running.
   * Throws `git-tampered` after keeping the work. A second call gives the first one's result.
   */
  collect(options: { retire: boolean }): Promise<string>;
}

/** Runs nothing and creates nothing until it is used. */
export async function openRepository(options: RepositoryOptions): Promise<LocalRepository> {
  let workspaces: Workspaces | undefined;
  const open = once(async () => {
    const context = await openContext(options);
    const inPlace = options.git ? undefined : openInPlace(context);
    workspaces = inPlace ?? openCheckouts(context);
    return { context, inPlace, workspaces };
  });
  const operation =
    <Input, Output>(
      run: (opened: Awaited<ReturnType<typeof open>>, input: Input, signal: AbortSignal) => Promise<Output>,
    ) =>
    async (input: Input, signal: AbortSignal) => {
      signal.throwIfAborted();
      return run(await open(), input, signal);
    };

  return {
    inspect: operation(async ({ context, inPlace }, _, signal) => {
      const changedAt = await readChangeTimes(context);
      if (!inPlace) return { ...(await inspect(context, signal)), changedAt };
      const head = await inPlace.head();
      const instructions = await readInstructions(context);
      return { git: false, head, branch: null, branches: {}, dirty: [], instructions, changedAt };
    }),
    openBranch: operation(async ({ context, inPlace }, input) => (inPlace ? {} : openBranch(context, input))),
    head: operation(({ context, inPlace }, input) => inPlace?.head() ?? head(context, input)),
    publish: operation(({ context, inPlace }, input) => inPlace?.publish(input) ?? publish(context, input)),
    diff: operation(({ context }, input) => diff(context, input)),
    read: operation(({ context }, input) => read(context, input)),
    restore: operation(({ context }, input) => restore(context, input)),
    merge: operation(({ context }, input) => merge(context, input)),
    run: operation(({ context, workspaces }, input, signal) => runCommands(context, workspaces, input, signal)),
    lend: operation(({ context, workspaces }, input, signal) => lend(context, workspaces, input, signal)),
    dispose: async () => workspaces?.dispose(),
  };
}

async function lend(
  context: Context,
  workspaces: Workspaces,
  { commit, name }: { commit: string; name: string },
  signal: AbortSignal,
): Promise<Checkout> {
  const workspace = await workspaces.borrow({ commit, borrower: "worker", needs: () => false }, signal);
  const { top, tree } = workspace;
  const tampering = context.options.git ? await watchGit(context, top) : async () => [];
  const cwd = join(top, context.prefix);
  const ref = context.ref("work", name);

  async function collect(retire: boolean): Promise<string> {
    const tampered = await tampering();
    const tamperError = (outcome: string, cause?: unknown) =>
      new PlangateError(
        "git-tampered",
        `Git's own files changed while worker ${name} ran: ${tampered.join(", ")}. ${outcome} Undo any change to your repository that was not yours, then run again.`,
        { cause },
      );
    let work: string;
    try {
      work = await tree.commit(commit, await workspace.changes(), `Work of ${name}`);
      await context.setRef(ref, work);
    } catch (error) {
      await workspace.release({ retire: true });
      throw tampered.length > 0 ? tamperError("Its work could not be read.", error) : error;
    }
    await workspace.release({ retire: retire || tampered.length > 0 });
    if (tampered.length > 0) throw tamperError(`Its work is kept as ${ref}.`);
    return work;
  }

  let collected: Promise<string> | undefined;
  return {
    cwd,
    env: { ...workspace.env, ...virtualEnvironment(context, [cwd, top]) },
    collect({ retire }) {
      collected ??= collect(retire);
      return collected;
    },
  };
}
