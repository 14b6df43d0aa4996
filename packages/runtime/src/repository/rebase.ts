import { emptyCommit, mergeTrees } from "./commits.ts";
import type { Context } from "./context.ts";
import { fields } from "./git.ts";

/**
 * Gives `onto` with the commits that only `commit` has, less those in the history of `landed`. Each keeps its author
 * and message, and one that adds nothing is dropped. No ref or checkout changes.
 */
export async function rebase(
  context: Context,
  commit: string,
  onto: string,
  landed: string[],
): Promise<string | { conflicts: string[] }> {
  const { git, objects } = context;
  if (await objects.isAncestor(onto, commit)) return commit;
  const format = ["--format=%H%n%P%n%an%n%ae%n%aI%n%B", "-z", "--no-show-signature", "--encoding=UTF-8"];
  const log = await git(["log", "--reverse", "--topo-order", ...format, commit, "--not", onto, ...landed, "--"]);
  const commits = fields(log).map((record) => {
    const [id = "", parents = "", name = "", email = "", date = "", ...message] = record.split("\n");
    return { id, parents: parents.split(" "), author: { name, email, date }, message: message.join("\n") };
  });

  // Replaying the commits would bring back every conflict that a merge among them resolved.
  if (commits.some(({ parents }) => parents.length > 1)) {
    const tree = await mergeTrees(context, { base: await git(["merge-base", onto, commit]), commit, onto });
    if (typeof tree !== "string") return tree;
    return objects.commit({ tree, parents: [onto, commit], message: `Merge ${context.options.session}` });
  }

  let result = onto;
  for (const { id, parents, author, message } of commits) {
    const base = parents[0] || (await emptyCommit(context));
    const tree = await mergeTrees(context, { base, commit: id, onto: result });
    if (typeof tree !== "string") return tree;
    if (tree !== (await objects.treeOf(result))) {
      result = await objects.commit({ tree, parents: [result], message, author });
    }
  }
  return result;
}
