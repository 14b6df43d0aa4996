import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";

/** A project as it was when its session stopped. `zcat` shows one. */
export interface SavedSession {
  /** By their paths in the project, with the file store's own under `.git/plangate`. */
  files: Record<string, string>;
  /** A git bundle of every ref, in base 64. */
  bundle: string;
  /** The branches that have a worktree under `.worktrees`. One in the home folder is not saved. */
  worktrees: string[];
}

/** A set of sessions is named by its format, then by how many releases have added to that: "1", "1.1". */
export const folderOf = (set: string): URL => new URL(`format-${set}/`, import.meta.url);

export function readSaved(set: string, name: string): SavedSession {
  return JSON.parse(gunzipSync(readFileSync(new URL(`${name}.json.gz`, folderOf(set)))).toString());
}

export function writeSaved(set: string, name: string, saved: SavedSession): void {
  writeFileSync(new URL(`${name}.json.gz`, folderOf(set)), gzipSync(JSON.stringify(saved, null, 2)));
}
