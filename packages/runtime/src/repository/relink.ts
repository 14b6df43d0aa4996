import { readdir, rm, symlink } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import type { Entries } from "../git/objects.ts";
import type { Context } from "./context.ts";
import { inUsersFolder } from "./environment.ts";

/** Turns the untracked links that lead to the user's source, such as a linked package, to the checkout's. */
export async function relink(context: Context, top: string, entries: Entries, folder = ""): Promise<void> {
  for (const entry of await readdir(join(top, folder), { withFileTypes: true })) {
    const path = folder ? `${folder}/${entry.name}` : entry.name;
    if (entry.isDirectory() && entry.name !== ".git") await relink(context, top, entries, path);
    if (!entry.isSymbolicLink() || entries.has(path)) continue;
    const link = join(top, path);
    const source = inUsersFolder(context, link);
    if (source === undefined || (source !== "" && !entries.has(source))) continue;
    await rm(link);
    await symlink(relative(dirname(link), join(top, source)) || ".", link, "junction");
  }
}
