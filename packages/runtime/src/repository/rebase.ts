import { fields } from "../git/git.ts";
import { emptyCommit, mergeTrees } from "./commits.ts";
import type { Context } from "./context.ts";

/**
 * Gives `onto` with the commits that only `commit` has, less those in the history of `landed`. Each keeps its author
 * and message, and one that adds nothing is dropped. They are signed if the repository asks for that, and no signed
 * commit becomes an unsigned one. No ref or checkout changes.
 */
export async function rebase(
  context: Context,
  commit: string,
  onto: string,
  landed: string[],
  mergeCommit: (tree: string) => Promise<string>,
): Promise<string | { conflicts: string[] }> {
  const { git, objects } = context;
  const format = ["--format=%H%n%P%n%an%n%ae%n%aI%n%B", "-z", "--no-show-signature", "--encoding=UTF-8"];
  const log = await git(["log", "--reverse", "--topo-order", ...format, commit, "--not", onto, ...landed, "--"]);
  const commits = fields(log).map((record) => {
    const [id = "", parents = "", name = "", email = "", date = "", ...message] = record.split("\n");
    return { id, parents: parents.split(" "), author: { name, email, date }, message: message.join("\n") };
  });

  const texts = await objects.texts(commits.map(({ id }) => id));
  const signed = texts.map((text) => /^gpgsig/m.test(text.slice(0, text.indexOf("\n\n"))));
  const signs = await objects.signs();

  // Replaying would bring back every conflict that a merge resolved, or drop signatures that nothing replaces.
  const mustMerge = commits.some(({ parents }) => parents.length > 1) || (!signs && signed.includes(true));
  const mustSign = signs && signed.includes(false) && !mustMerge;
  if (!mustSign && (await objects.isAncestor(onto, commit))) return commit;
  if (mustMerge) {
    const tree = await mergeTrees(context, { base: await git(["merge-base", onto, commit]), commit, onto });
    return typeof tree === "string" ? mergeCommit(tree) : tree;
  }

  let result = onto;
  for (const { id, parents, author, message } of commits) {
    const base = parents[0] || (await emptyCommit(context));
    const tree = await mergeTrees(context, { base, commit: id, onto: result });
    if (typeof tree !== "string") return tree;
    if (tree !== (await objects.treeOf(result))) {
      result = await objects.commit({ tree, parents: [result], message, author, forBranch: true });
    }
  }
  return result;
}
