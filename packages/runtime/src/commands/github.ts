import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { withoutGitRedirection } from "../git/git.ts";
import { runProgram } from "../hosts/programs.ts";
import type { Context } from "../repository/context.ts";
import type { Push } from "../repository/push-branch.ts";
import { withScratch } from "../repository/scratch.ts";

const Owner = z.object({ login: z.string() });
const Listed = z.array(
  z.object({ url: z.string(), body: z.string(), isCrossRepository: z.boolean(), headRepositoryOwner: Owner.nullish() }),
);
/** Markdown shows neither. What a person writes outside them is theirs. */
const [start, end] = ["[//]: # (plangate begins)", "[//]: # (plangate ends)"];

/** Opens a pull request through `gh`, or renews our part of the body of the branch's open one. */
export async function submitPullRequest(
  { top, options }: Context,
  program: string,
  { branch, url, hasOthers }: Push,
  { base, title, body }: { base: string; title: string; body: string },
  signal: AbortSignal,
): Promise<{ url: string; isNew: boolean }> {
  const env = {
    ...withoutGitRedirection(options.env),
    GH_PROMPT_DISABLED: "1",
    GH_FORCE_TTY: undefined,
    CLICOLOR_FORCE: undefined,
  };
  const gh = (...args: string[]) => runProgram(program, args, env, { cwd: top, signal });
  const withBody = (text: string, ...args: string[]) =>
    withScratch(async (folder) => {
      await writeFile(join(folder, "body.md"), text);
      return gh(...args, `--body-file=${join(folder, "body.md")}`);
    });

  const pushedTo = /([^/:]+)\/[^/]+\/?$/.exec(url)?.[1]?.toLowerCase();
  const home = hasOthers && z.object({ owner: Owner }).parse(JSON.parse(await gh("repo", "view", "--json=owner")));
  const fork = home && home.owner.login.toLowerCase() !== pushedTo ? pushedTo : undefined;
  const fields = "--json=url,body,isCrossRepository,headRepositoryOwner";
  const listed = Listed.parse(JSON.parse(await gh("pr", "list", `--head=${branch}`, `--base=${base}`, fields)));
  // Anyone's fork may have a branch of the same name.
  const open = listed.find((each) =>
    fork ? each.headRepositoryOwner?.login.toLowerCase() === fork : !each.isCrossRepository,
  );
  const ours = `${start}\n\n${body}\n\n${end}`;
  if (!open) {
    const head = `--head=${fork ? `${fork}:` : ""}${branch}`;
    const said = await withBody(ours, "pr", "create", head, `--base=${base}`, `--title=${title}`);
    return { url: said.trim().split("\n").at(-1) ?? "", isNew: true };
  }
  const [from, to] = [open.body.indexOf(start), open.body.lastIndexOf(end)];
  const renewed =
    from >= 0 && to > from
      ? open.body.slice(0, from) + ours + open.body.slice(to + end.length)
      : `${open.body}\n\n${ours}`.trim();
  if (renewed !== open.body) await withBody(renewed, "pr", "edit", open.url);
  return { url: open.url, isNew: false };
}
