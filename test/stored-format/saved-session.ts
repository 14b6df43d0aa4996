import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";

/** A project as it was when its session stopped. `zcat` shows one. */
export interface SavedSession {
  /** By their paths in the project, with the file store's own under `.git/plangate`. */
  files: Record<string, string>;
  /** A git bundle of every ref, in base 64. */
  bundle: string;
  /** The branches that have a worktree under `.worktrees`. */
  worktrees: string[];
}

export const folderOf = (format: number): URL => new URL(`format-${format}/`, import.meta.url);

export function readSaved(format: number, name: string): SavedSession {
  return JSON.parse(gunzipSync(readFileSync(new URL(`${name}.json.gz`, folderOf(format)))).toString());
}

export function writeSaved(format: number, name: string, saved: SavedSession): void {
  writeFileSync(new URL(`${name}.json.gz`, folderOf(format)), gzipSync(JSON.stringify(saved, null, 2)));
}
