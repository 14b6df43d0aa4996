// A filter may keep files in git's folder, as git-crypt keeps its key. A new worktree has a folder of its own, without them.
import { existsSync } from "node:fs";
import { cp, readdir, symlink } from "node:fs/promises";
import { join } from "node:path";
import { shellWord } from "@plangate/core/internal";
import { fields } from "../git/git.ts";
import type { Context } from "./context.ts";

const gitsOwn =
  /^([A-Z_]+|(config|index|sharedindex|gc)(\..*)?|.*\.lock|(rebase|fsmonitor)-.*|objects|refs|reftable|packed-refs|logs|hooks|info|branches|remotes|description|shallow|worktrees|modules|lfs|rr-cache|sequencer|locked|gitdir|commondir|plangate)$/;

export interface FilterFiles {
  /** Options with which git runs the filters on the user's own git folder, until the worktree has one. */
  gitOptions: string[];
  /** Lets the filters find them in that worktree, also under the user's own git. */
  linkInto(worktree: string): Promise<void>;
}

export async function findFilterFiles({ git, gitDirectory }: Context): Promise<FilterFiles> {
  const names = (await readdir(gitDirectory)).filter((name) => !gitsOwn.test(name));
  const args = ["config", "-z", "--get-regexp", "^filter\\..*\\.(clean|smudge|process)$"];
  const settings = names.length === 0 ? [] : fields((await git.attempt(args)).text);
  const filters = settings.filter((setting) => /\n./.test(setting) && !setting.startsWith("filter.lfs."));
  const redirect = `=export GIT_DIR=${shellWord(gitDirectory).replaceAll("%", "%%")}; `;
  return {
    gitOptions: filters.flatMap((setting) => ["-c", setting.replace("\n", () => redirect)]),
    async linkInto(worktree) {
      if (filters.length === 0) return;
      const directory = await git(["rev-parse", "--absolute-git-dir"], { cwd: worktree });
      for (const name of names) {
        const [source, target] = [join(gitDirectory, name), join(directory, name)];
        // Windows lets few users make links.
        if (!existsSync(target)) await symlink(source, target).catch(() => cp(source, target, { recursive: true }));
      }
    },
  };
}
