import { existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, relative, sep } from "node:path";
import { gathered, isWithin } from "@plangate/core/internal";
import { orUndefined } from "../process/system-error.ts";
import type { Context } from "./context.ts";
import { isByproduct } from "./paths.ts";
import { pythonVariables } from "./python-environment.ts";

const searchPaths = gathered("searchPaths");
/** Where programs keep their own state and logins. */
const personal = /HOME$|CONFIG|^(?:GIT|PLANGATE|CONDA)_|^(?:(?:OLD)?PWD|_|TMPDIR|VIRTUAL_ENV)$/i;

/**
 * What to add to the user's variables in a checkout, so that code is found there and not in their folder, and
 * installers write there. `folders` are those whose `.venv` may be meant, nearest first.
 */
export function checkoutVariables(context: Context, top: string, folders: string[]): Record<string, string> {
  const changed: Record<string, string> = {};
  for (const [name, value] of Object.entries(context.options.env)) {
    if (!value || personal.test(name)) continue;
    const isPath = name.toUpperCase() === "PATH";
    const entries = value.split(delimiter).flatMap((entry) => {
      const path = inUsersFolder(context, entry);
      const isSearched = searchPaths.includes(name);
      if (path !== undefined && !isByproduct(path))
        return isSearched || existsSync(join(top, path)) ? join(top, path) : entry;
      if (!isPath && name !== "NODE_PATH") return entry;
      const own = path !== undefined && existsSync(join(top, path)) ? [join(top, path)] : [];
      return [...own, ...shadowLinks(context, top, name, entry), entry];
    });
    if (entries.join(delimiter) !== value) changed[name] = entries.join(delimiter);
  }
  return { ...changed, ...pythonVariables({ ...context.options.env, ...changed }, folders) };
}

/** The path from the top of the user's folder, if the place lies in it. */
export function inUsersFolder({ top }: Context, place: string): string | undefined {
  if (!isAbsolute(place)) return undefined;
  const path = relative(top, orUndefined(() => realpathSync.native(place)) ?? place).replaceAll(sep, "/");
  return isWithin(path, "..") || isAbsolute(path) ? undefined : path;
}

const linksFound = new WeakMap<Context, Map<string, [name: string, path: string][]>>();

/** A folder to search first, if this one has links to the user's source, as `npm link` leaves them. */
function shadowLinks(context: Context, top: string, variable: string, folder: string): string[] {
  const known = linksFound.get(context) ?? new Map<string, [string, string][]>();
  const links = known.get(folder) ?? (isAbsolute(folder) ? linksIn(context, folder, "") : []);
  linksFound.set(context, known.set(folder, links));
  const shadow = join(dirname(top), `.linked-${variable}`);
  for (const [name, path] of links) {
    mkdirSync(dirname(join(shadow, name)), { recursive: true });
    orUndefined(() => symlinkSync(join(top, path), join(shadow, name), "junction"));
  }
  return links.length > 0 ? [shadow] : [];
}

function linksIn(context: Context, folder: string, scope: string): [string, string][] {
  return (orUndefined(() => readdirSync(join(folder, scope), { withFileTypes: true })) ?? []).flatMap((entry) => {
    if (entry.name.startsWith("@") && !scope) return linksIn(context, folder, entry.name);
    const name = join(scope, entry.name);
    const path = entry.isSymbolicLink() ? inUsersFolder(context, join(folder, name)) : undefined;
    return path === undefined || isByproduct(path) ? [] : [[name, path] as [string, string]];
  });
}
