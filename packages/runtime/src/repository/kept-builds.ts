import { join } from "node:path";
import { ecosystems, nameOf } from "@plangate/core/internal";
import { type Entries, isBlob } from "../git/objects.ts";
import type { Context } from "./context.ts";

const builds = ecosystems.flatMap(({ builds }) => builds ?? []);

type Stays = (path: string, isFolder: boolean) => boolean;

/** Points the variables that would make checkouts share a build folder into this one. */
export function ownBuildFolders({ options, prefix }: Context, top: string): Record<string, string> {
  const shared = builds.flatMap(({ variables }) => Object.entries(variables)).filter(([name]) => options.env[name]);
  return Object.fromEntries(shared.map(([name, folder]) => [name, join(top, prefix, folder)]));
}

export const hasBuilds = (entries: Entries): boolean => builds.some(({ reads }) => filesOf(entries, reads).length > 0);

/** Says which untracked paths may stay in a checkout that goes from one commit to another. */
export async function keptBuilds({ objects }: Context, from: string, to: string): Promise<Stays> {
  const entries = await objects.entries(to);
  const rules: Stays[] = [];
  for (const { reads, keep } of builds) {
    const files = filesOf(entries, reads);
    if (files.length === 0) continue;
    const texts = await objects.texts(files.map(({ id }) => id));
    const changed = (await objects.differences(from, to)).map(({ path }) => path);
    rules.push(keep(new Map(files.map(({ path }, index) => [path, texts[index] ?? ""])), changed));
  }
  return (path, isFolder) => rules.some((stays) => stays(path, isFolder));
}

function filesOf(entries: Entries, names: string[]): { path: string; id: string }[] {
  const files: { path: string; id: string }[] = [];
  entries.forEach((entry, path) => {
    if (names.includes(nameOf(path)) && isBlob(entry)) files.push({ path, id: entry.id });
  });
  return files;
}
