import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { PlangateError } from "@plangate/core";
import { parentOf } from "@plangate/core/internal";
import { fields, terminated } from "../git/git.ts";
import { type Entries, isBlob, openObjects } from "../git/objects.ts";
import { orUndefined } from "../process/system-error.ts";
import type { Context } from "./context.ts";
import { listRefs, writeGitFolder } from "./git-folder.ts";
import { listFiles } from "./junit-reports.ts";
import { byproducts } from "./paths.ts";
import type { Made } from "./seal.ts";
import { isStoredAs } from "./stored-copies.ts";
import { gitInFolder } from "./work-tree.ts";

/** The files in a submodule that differ from the committed version, from the top of the checkout. */
type ListChanged = () => Promise<string[]>;

/**
 * Checks out each submodule, and those within it, from the user's own clone. One that they never fetched stays empty,
 * as in their folder. What setup made stays as it is. Gives a way to compare each one later, by its path.
 */
export async function fillSubmodules(
  context: Context,
  top: string,
  entries: Entries,
  made: Made,
): Promise<Map<string, ListChanged>> {
  const submodules = new Map<string, ListChanged>();
  for (const [path, { mode, id }] of entries) {
    if (mode !== "160000") continue;
    const folder = join(top, path);
    const fromTop = (files: string[]) => files.map((file) => `${path}/${file}`);
    // Whoever fetches one into the checkout leaves a `.git` there.
    submodules.set(path, async () => (existsSync(join(folder, ".git")) ? [] : fromTop(await listFiles(folder))));
    const directory = findClone(context, path);
    if (!directory) continue;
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
    const inner = await fillSubmodules(clone, folder, files, kept);
    submodules.set(path, async () => {
      const excluded = byproducts.map((name) => `--exclude=${name}`);
      const changed = [
        ...fields(await git(["diff", "--name-only", "--no-renames", "--ignore-submodules", "-z", id, "--"])),
        ...fields(await git(["ls-files", "-z", "--others", "--exclude-standard", ...excluded])),
        ...(await changesInSubmodules(folder, inner)).flatMap(([, below]) => below),
      ];
      return fromTop(changed.filter((file) => !isStoredAs(join(folder, file), files.get(file))));
    });
  }
  return submodules;
}

/** Each submodule that is still a folder, with the files that were changed in it. */
export function changesInSubmodules(top: string, submodules: Map<string, ListChanged>): Promise<[string, string[]][]> {
  const there = [...submodules].filter(([path]) => orUndefined(() => lstatSync(join(top, path)).isDirectory()));
  return Promise.all(there.map(async ([path, list]): Promise<[string, string[]]> => [path, await list()]));
}

/** A linked worktree often has no submodules checked out, although the main one has them. */
function findClone({ top, gitDirectory, commonDirectory }: Context, path: string): string | undefined {
  const dotGit = join(top, path, ".git");
  const target = orUndefined(() => /^gitdir: (.*)/.exec(readFileSync(dotGit, "utf8"))?.[1]);
  const stored = [gitDirectory, commonDirectory].map((directory) => join(directory, "modules", path));
  return [target ? resolve(top, path, target) : dotGit, ...stored].find((place) => existsSync(join(place, "objects")));
}

/** No worker is paid for a task that could not land. */
export async function refuseSubmodules(context: Context, commit: string, named: string[]): Promise<void> {
  if (named.length === 0) return;
  const entries = await context.objects.entries(commit);
  for (const file of named) {
    for (let folder = parentOf(context.fromProject(file)); folder; folder = parentOf(folder)) {
      if (entries.get(folder)?.mode !== "160000") continue;
      throw new PlangateError(
        "invalid-plan",
        `A task's \`writes\` names ${file}, which lies in the submodule ${context.toProject(folder)}. That is a repository of its own, so no change to it can land here. Take the file out of \`writes\`, or run that task in the submodule itself.`,
      );
    }
  }
}
