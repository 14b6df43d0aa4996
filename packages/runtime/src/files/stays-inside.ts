import { lstatSync, realpathSync } from "node:fs";
import { dirname, join, posix, relative, sep, win32 } from "node:path";
import { orUndefined } from "../process/system-error.ts";

/** Whether the path names something below `root`, both as it is spelt and when symlinks are followed. */
export function staysInside(root: string, path: string): boolean {
  const parts = posix.normalize(path).split(/[/\\]/);
  if (win32.isAbsolute(path) || path.includes("\0") || parts.some((part) => /^\.{0,2}$/.test(part))) return false;
  let existing = join(root, path);
  while (existing !== root && !orUndefined(() => lstatSync(existing))) existing = dirname(existing);
  // A link that leads nowhere has no real path.
  const real = orUndefined(() => realpathSync.native(existing));
  if (real === undefined) return false;
  const way = relative(realpathSync.native(root), real);
  return way.split(sep)[0] !== ".." && !win32.isAbsolute(way);
}
