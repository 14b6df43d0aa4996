import { existsSync, readFileSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { PlangateError } from "@plangate/core";
import { terminated } from "../git/git.ts";
import { type Entries, isBlob, openObjects } from "../git/objects.ts";
import { orUndefined } from "../process/system-error.ts";
import type { Context } from "./context.ts";
import { listRefs, writeGitFolder } from "./git-folder.ts";
import type { Made } from "./seal.ts";
import { gitInFolder } from "./work-tree.ts";

/**
 * Checks out each submodule, and those within it, from the user's own clone. One that they never fetched stays empty,
 * as in their folder. What setup made stays as it is.
 */
export async function fillSubmodules(context: Context, top: string, entries: Entries, made: Made): Promise<void> {
  for (const [path, { mode, id }] of entries) {
    const directory = mode === "160000" && findClone(context, path);
    if (!directory) continue;
    const folder = join(top, path);
    const clone = { ...context, top: join(context.top, path), gitDirectory: directory, commonDirectory: directory };
    const git = gitInFolder(clone, folder, join(folder, ".git/index"));
    const objects = openObjects(git.with({ cwd: top }), { isPrivate: false });
    const files = await objects
      .resolve(id)
      .then(async (found) => found && objects.entries(found))
      .finally(objects.close);
    if (!files) {
      if (context.options.settings.setup?.some((run) => run.includes("submodule"))) continue;
      const problem = `Your clone of the submodule ${clone.top} lacks commit ${id}.`;
      throw new PlangateError("git-failed", `${problem} Run \`git submodule update --recursive\`, then run again.`);
    }
    const inside = [...made].filter(([file]) => file.startsWith(`${path}/`));
    const kept = new Map(inside.map(([file, kind]) => [posix.relative(path, file), kind]));
    const due = [...files].flatMap(([file, entry]) =>
      entry.mode === "040000" || (isBlob(entry) && kept.has(file)) ? [] : file,
    );
    await writeGitFolder(clone, folder, id, await listRefs({ ...clone, git: git.with({ cwd: top }) }), kept);
    await git(["read-tree", id]);
    await git(["checkout-index", "--force", "-u", "-z", "--stdin"], { input: terminated(due) });
    await fillSubmodules(clone, folder, files, kept);
  }
}

/** A linked worktree often has no submodules checked out, although the main one has them. */
function findClone({ top, gitDirectory, commonDirectory }: Context, path: string): string | undefined {
  const dotGit = join(top, path, ".git");
  const target = orUndefined(() => /^gitdir: (.*)/.exec(readFileSync(dotGit, "utf8"))?.[1]);
  const stored = [gitDirectory, commonDirectory].map((directory) => join(directory, "modules", path));
  return [target ? resolve(top, path, target) : dotGit, ...stored].find((place) => existsSync(join(place, "objects")));
}
