import { constants } from "node:fs";
import { copyFile, lstat, mkdir, readlink, symlink } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { nameOf } from "@plangate/core/internal";
import pLimit from "p-limit";
import { fields } from "../git/git.ts";
import type { Context } from "./context.ts";
import { planFiles } from "./copy-files.ts";
import { checkoutVariables, inUsersFolder } from "./environment.ts";
import { listRefs, writeGitFolder } from "./git-folder.ts";
import { byproducts, isByproduct, isWithinAny } from "./paths.ts";
import { walk } from "./stamps.ts";
import { gitInFolder } from "./work-tree.ts";

/**
 * Fills a scratch folder with the user's files as they are, committed or not, less what git ignores. Nothing is
 * installed or run, since nothing has been approved, and nothing is stored in the user's repository.
 */
export async function copyUsersFolder(context: Context, scratch: string, signal: AbortSignal) {
  const top = join(scratch, basename(context.top) || "project");
  const cwd = join(top, context.prefix);
  await mkdir(cwd, { recursive: true });

  const links: string[] = [];
  await pLimit(16).map(await visibleFiles(context), async (path) => {
    signal.throwIfAborted();
    const [source, target] = [join(context.top, path), join(top, path)];
    // The user may be at work, so any file may have gone.
    const stats = await lstat(source).catch(() => undefined);
    if (!stats?.isFile() && !stats?.isSymbolicLink()) return;
    await mkdir(dirname(target), { recursive: true });
    if (stats.isFile()) await copyFile(source, target, constants.COPYFILE_FICLONE).catch(unless("ENOENT", "EACCES"));
    else links.push(path);
  });
  // Links come last, so that nothing is written through one.
  for (const path of links) {
    const written = await readlink(join(context.top, path));
    const inside = inUsersFolder(context, resolve(context.top, dirname(path), written));
    const target = join(top, path);
    // One that leads into the user's folder, by whatever way, leads into the copy.
    const link = inside === undefined ? written : relative(dirname(target), join(top, inside)) || ".";
    await symlink(link, target).catch(unless("EEXIST", "EPERM"));
  }

  if (context.options.git) {
    const head = await context.objects.resolve("HEAD");
    await writeGitFolder(context, top, head ?? "ref: refs/heads/main", await listRefs(context), new Map());
    if (head) await gitInFolder(context, top, join(top, ".git/index"))(["read-tree", head], { signal });
  }
  return { cwd, env: checkoutVariables(context, top, []) };
}

async function visibleFiles(context: Context): Promise<string[]> {
  const list = async (...options: string[]) => fields(await context.git(["ls-files", "-z", ...options]));
  // A goal may refer to the documents of an earlier session.
  const documents = context.fromProject(".workflow");
  const own = context.ownPaths().filter((path) => path !== documents);
  const untracked = await list("--others", "--exclude-standard", ...byproducts.map((name) => `--exclude=${name}`));
  const staged = (await list("--stage")).map((row) => ({ row, path: row.slice(row.indexOf("\t") + 1) }));
  const others = untracked.filter((path) => !isWithinAny(path.replace(/\/$/, ""), own));
  const found = new Set([...staged.map(({ path }) => path), ...others, ...(await planFiles(context, true))]);

  // Git lists a submodule, and a repository inside the folder, without its files.
  const submodules = staged.filter(({ row }) => row.startsWith("160000")).map(({ path }) => path);
  const nested = others.filter((path) => path.endsWith("/")).map((path) => path.slice(0, -1));
  for (const folder of [documents, ...submodules, ...nested]) {
    await walk(context.top, folder, (path, isFolder) => {
      if (nameOf(path) === ".git" || isByproduct(path) || isWithinAny(path, own)) return false;
      if (!isFolder) found.add(path);
      return true;
    }).catch(unless("ENOENT", "ENOTDIR"));
  }
  return [...found];
}

const unless =
  (...codes: string[]) =>
  (error: NodeJS.ErrnoException) => {
    if (!codes.includes(error.code ?? "")) throw error;
  };
