import { randomUUID } from "node:crypto";
import { link, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PlangateError } from "@plangate/core";
import type { Refusal } from "@plangate/core/internal";
import pLimit from "p-limit";
import { z } from "zod";
import { hasCode } from "../process/system-error.ts";
import { isAlive } from "../process.ts";
import { emptyCommit, type Input } from "./commits.ts";
import type { Context } from "./context.ts";
import { isBlob, once } from "./objects.ts";
import { isWithin, isWithinAny } from "./paths.ts";
import { OwnerSchema, removeAbandonedScratch, thisProcess } from "./scratch.ts";
import { openWorkTree } from "./work-tree.ts";
import type { Workspaces } from "./workspace.ts";

/** On disk for as long as the folder is not as its user left it: all that is needed to put it back. */
const LoanSchema = z.object({
  owner: OwnerSchema,
  before: z.string(),
  /** The ignored files that were there, which are in no commit and are never touched. */
  ignored: z.array(z.string()),
});
type Loan = z.infer<typeof LoanSchema>;

export interface InPlace extends Workspaces {
  head(): Promise<string>;
  publish(input: Input<"publish">): Promise<"moved" | "diverged" | Refusal>;
}

/** The folder's last known files. Sessions share it, as they share the folder. */
const folderRef = "refs/heads/folder";

/** Loans that this process could not end, as on a full disk. It lives on, but no longer holds them. */
const abandoned = new Set<string>();

/** Outside git, the user's own folder is the only checkout. */
export function openInPlace(context: Context): InPlace {
  const { objects, top } = context;
  const tree = openWorkTree(context, top);
  const loanFile = join(context.gitDirectory, "loan.json");
  const inTurn = pLimit(1);
  const tidy = once(removeAbandonedScratch);
  let ours: Loan | undefined;

  async function changes(commit: string, options: { ignored: boolean; except?: string[] }) {
    const [own, except] = [context.ownPaths(), new Set(options.except)];
    return (await tree.changes(commit, options)).filter(({ path }) => !except.has(path) && !isWithinAny(path, own));
  }

  async function head(): Promise<string> {
    const loan = await readFile(loanFile, "utf8").then(
      (text) => LoanSchema.parse(JSON.parse(text)),
      () => undefined,
    );
    if (loan && isAlive(loan.owner) && !abandoned.has(loanFile)) return loan.before;
    if (loan) await putBack(loan, loan.before);
    const last = await objects.resolve(folderRef);
    const parent = last ?? (await emptyCommit(context));
    const commit = await tree.commit(parent, await changes(parent, { ignored: false }), "The folder as it was found");
    if (commit !== last) await context.setRef(folderRef, commit);
    return commit;
  }

  /** Brings the folder from `before` to `commit`, on record. */
  async function take(before: string, commit: string): Promise<Refusal | undefined> {
    const ignored = (await changes(before, { ignored: true })).flatMap((change) =>
      change.kind === "untracked" ? change.path : [],
    );
    const inTheWay = await overwritten(before, commit, ignored);
    if (inTheWay.length > 0) {
      return { refused: `These ignored files would be overwritten: ${inTheWay.join(", ")}. Move them away.` };
    }
    const loan = LoanSchema.parse({ owner: await thisProcess(), before, ignored });
    await createExclusively(loanFile, JSON.stringify(loan));
    ours = loan;
    await tree.move(before, commit).catch(async (error) => {
      await putBack(loan, before);
      throw error;
    });
    return undefined;
  }

  async function overwritten(before: string, commit: string, ignored: string[]): Promise<string[]> {
    if (ignored.length === 0) return [];
    const old = await objects.entries(before);
    const added = [...(await objects.entries(commit))].filter(
      ([path, entry]) => isBlob(entry) && !isBlob(old.get(path)),
    );
    return ignored.filter((file) => added.some(([path]) => isWithin(file, path) || isWithin(path, file)));
  }

  /** Whatever this undoes stays under a ref, since some of it may be the user's. */
  async function putBack({ before, ignored }: Loan, lent: string): Promise<void> {
    const found = await tree.commit(
      lent,
      await changes(lent, { ignored: true, except: ignored }),
      "Found in the folder",
    );
    if (found !== lent) await context.setRef(context.ref("found", found), found);
    await tree.move(found, before);
    await endLoan();
  }

  async function endLoan(): Promise<void> {
    await rm(loanFile, { force: true });
    abandoned.delete(loanFile);
    ours = undefined;
  }

  const settle = async () => ours && putBack(ours, ours.before);

  return {
    head: () => inTurn(head),
    borrow: ({ commit }, signal) =>
      inTurn(async () => {
        signal.throwIfAborted();
        await tidy();
        await settle();
        const refusal = await take(await head(), commit);
        if (refusal) throw new PlangateError("git-failed", refusal.refused);
        const loan = ours;
        return {
          top,
          tree,
          env: {},
          changes: () => inTurn(() => changes(commit, { ignored: false, except: loan?.ignored })),
          release: () => inTurn(async () => void (loan && loan === ours && (await putBack(loan, commit)))),
        };
      }),
    publish: ({ from, commit }) =>
      inTurn(async () => {
        await context.setRef(context.ref("tip"), commit);
        await settle();
        const now = await head();
        if (await objects.isAncestor(commit, now)) return "moved";
        // A crash may have come after the files moved and before the ref did.
        const holds = async (other: string) => (await objects.treeOf(other)) === (await objects.treeOf(now));
        if (!(await holds(from)) && !(await holds(commit))) return "diverged";
        const refusal = await take(now, commit);
        if (refusal) return refusal;
        await endLoan();
        await context.setRef(folderRef, commit);
        return "moved";
      }),
    dispose: () =>
      inTurn(settle).catch((error) => {
        abandoned.add(loanFile);
        throw error;
      }),
  };
}

/** The file appears whole or not at all, and for only one of two runners. */
async function createExclusively(file: string, text: string): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, text, { flush: true });
  try {
    await link(draft, file);
  } catch (error) {
    if (!hasCode(error, "EEXIST")) throw error;
    throw new PlangateError(
      "session-busy",
      "Another run is working in this folder, and outside git only one can. Run again when it has ended.",
    );
  } finally {
    await rm(draft);
  }
}
