import { readFileSync } from "node:fs";
import { join } from "node:path";
import { notify, type Workflow } from "@plangate/core";
import type { Reader } from "@plangate/core/internal";
import {
  hooksOf,
  isSameDocument,
  type Ledger,
  landingTable,
  message,
  messageOf,
  need,
  taskTable,
  viewSession,
} from "@plangate/core/internal";
import { advance, locate } from "../repository/branches.ts";
import { withCommitInIndex } from "../repository/commits.ts";
import { type Context, openContext, type RepositoryOptions } from "../repository/context.ts";
import { acceptedCommit } from "../repository/own-commits.ts";
import { isFileAt } from "../repository/stamps.ts";

/**
 * Commits the documents that belong with the work, such as a design, as they are in the user's folder. It comes after
 * the last command, so that none sees them. Safe to repeat, and a failure is only told. Gives their paths.
 */
export async function landDocuments(
  ledger: Ledger,
  workflow: Workflow | undefined,
  options: RepositoryOptions,
): Promise<string[]> {
  const { records } = ledger;
  const landing = records.get(landingTable);
  if (!workflow?.documents?.landing || !options.git || !landing) return [];
  if (!records.all(taskTable).some(({ commit }) => commit)) return [];
  const session = viewSession(records);
  const paths = workflow.documents.landing(session);
  const rendered = workflow.documents.renderOutside?.(session) ?? {};
  const context = await openContext({ ...options, landedDocuments: paths });
  await commitDocuments(context, records, paths, rendered).catch((error) =>
    ledger.commit(
      { type: "noticed", at: Date.now() },
      notify(message("documents-failed", { folder: paths.join(", "), error: messageOf(error) })),
    ),
  );
  return paths;
}

async function commitDocuments(
  context: Context,
  records: Reader,
  documents: string[],
  rendered: Record<string, string>,
): Promise<void> {
  const { git, objects, top } = context;
  const position = await locate(context, need(records, landingTable).branch);
  const from = position.commit;
  const tip = await objects.resolve(context.ref("tip"));
  if (!from || !tip) return;
  // The tip remembers a document that the user has taken off the branch again.
  const committed = await Promise.all([from, tip, (await objects.resolve("HEAD")) ?? from].map(objects.entries));
  const last = await objects.resolve(context.ref("documents"));
  const [landed, current] = [last ? await objects.entries(last) : undefined, await objects.entries(from)];
  const due: string[] = [];
  for (const path of documents.map(context.fromProject)) {
    if (!isFileAt(top, path)) continue;
    // What we committed follows a replan, unless someone has changed it, on the branch or in the folder.
    const ours = landed?.get(path)?.id;
    if (ours && ours === current.get(path)?.id) {
      const [text = ""] = await objects.texts([ours]);
      const found = readFileSync(join(top, path), "utf8");
      const isAs = (other = "") => isSameDocument(path, other, found);
      if (!isAs(text) && isAs(rendered[context.toProject(path)])) due.push(path);
    }
    if (committed.some((entries) => entries.has(path))) continue;
    // The user's own rules come before the line that hides the document.
    const [, , rule = ""] = (
      await git.attempt(["check-ignore", "-z", "-v", "--stdin"], { input: `${path}\0` })
    ).text.split("\0");
    if (/^$|^!/.test(rule) || rule.replaceAll("\\", "") === `/${path}`) due.push(path);
  }
  if (due.length === 0) return;

  const tree = await withCommitInIndex(context, from, async (inIndex) => {
    for (const path of due) {
      const id = await git(["hash-object", "-w", "--", join(top, path)]);
      await inIndex(["update-index", "--add", "--cacheinfo", "100644", id, path]);
    }
    return inIndex(["write-tree"]);
  });
  const subject = `${due.every((path) => current.has(path)) ? "Update" : "Add"} ${due.map(context.toProject).join(", ")}`;
  const request = { tree, message: subject, hooks: hooksOf(records, from) };
  const commit = await acceptedCommit(context, { ...request, parents: [from] }, new AbortController().signal);
  if (typeof commit !== "string") throw new Error(commit.refused);
  const moved = await advance(context, position, from, commit);
  if (moved !== "moved") throw new Error(moved === "diverged" ? "the branch has just moved" : moved.refused);
  await context.setRef(context.ref("documents"), commit);
  // The tip stands for files that have been verified, and `finish` checks any others.
  const isOnlyDocuments = (await objects.differences(from, commit)).every(({ path }) => due.includes(path));
  if (tip === from && isOnlyDocuments) await context.setRef(context.ref("tip"), commit);
}
