import { lstatSync, realpathSync } from "node:fs";
import { dirname, join, posix, relative, sep, win32 } from "node:path";
import { isWithin } from "@plangate/core/checking";
import { orUndefined } from "../process/system-error.ts";

/** Whether the path names something below `root`, both as it is spelt and when symlinks are followed. */
export function staysInside(root: string, path: string): boolean {
  const parts = posix.normalize(path).split(/[/\\]/);
  if (win32.isAbsolute(path) || path.includes("\0") || parts.some((part) => /^\.{0,2}$/.test(part))) return false;
  let existing = join(root, path);
  while (existing !== root && !orUndefined(() => lstatSync(existing))) existing = dirname(existing);
  return realPathInside(root, existing) !== undefined;
}

/** Where an absolute path leads once symlinks are followed, if something is there and that is `root` or below it. */
export function realPathInside(root: string, path: string): string | undefined {
  const real = orUndefined(() => realpathSync.native(path));
  if (real === undefined) return undefined;
  const way = relative(realpathSync.native(root), real);
  return isWithin(way.replaceAll(sep, "/"), "..") || win32.isAbsolute(way) ? undefined : real;
}
