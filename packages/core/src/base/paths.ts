import { expandBraces, type Glob, globOf, globsMeet, literalOf } from "./glob.ts";
import { overLimit } from "./limits.ts";

/** ASCII segments, none of which starts with a dot: most paths, and nothing to do for them. */
const plain = /^[\w@[(-][\w@[\]().+-]*(?:\/[\w@[(-][\w@[\]().+-]*)*$/;

/** One spelling for each path: forward slashes, no `.`, `//` or final slash, Unicode NFC. The project itself is `.`. */
export function normalizePath(path: string): string {
  if (plain.test(path)) return path;
  const segments: string[] = [];
  for (const segment of path.normalize("NFC").split(/[\\/]/)) {
    const last = segments.at(-1);
    // A glob stands for any number of folders, so `..` does not undo it.
    if (segment === ".." && last !== undefined && last !== ".." && !/[*?{}]|:$/.test(last)) segments.pop();
    else if (segment !== "" && segment !== ".") segments.push(segment);
  }
  return (/^[\\/]/.test(path) ? "/" : "") + segments.join("/") || ".";
}

/** Only `*`, `?` and `{}` make a glob. `app/[id]/(group)/+page.ts` is a plain path. */
export function isGlob(path: string): boolean {
  return /[*?]|\{[^{}]*\}/.test(path);
}

/**
 * Whether `path` is the file that `pattern` names, lies under that folder, or matches that glob. Wildcards match
 * dotfiles too. A glob that ends in a plain name, such as `packages/{a,b}`, may name folders.
 */
export function matchesPath(pattern: string, path: string): boolean {
  const file = normalizePath(path);
  return (compile(pattern) ?? []).some(({ glob, needle }) => file.includes(needle) && globsMeet(glob, literalOf(file)));
}

/** Whether some file could match both. A name does not tell a file from a folder, so a plain path may be either. */
export function pathsOverlap(first: string, second: string): boolean {
  const [ours, others] = [compile(first), compile(second)];
  return !ours || !others || ours.some(({ glob }) => others.some((other) => globsMeet(glob, other.glob)));
}

/** False for a path that is absolute, names a drive or a home folder, climbs out by `..`, or lies in `.git`. */
export function isInsideProject(path: string): boolean {
  // Windows drops the dots and spaces that end a name, and knows `.git` as `git~1` too.
  const outside = /^(?:\/|[a-z]:|~(?:\/|$))|(?:^|\/)(?:\.\.|\.git[. ]*|git~1)(?:\/|$)|\0/i;
  return plain.test(path) || (alternativesOf(path)?.every((alternative) => !outside.test(alternative)) ?? false);
}

/** Why a pattern would not cover what its author meant, as the rest of a sentence about it. */
export function globFault(pattern: string): string | undefined {
  if (pattern.startsWith("!")) {
    return "starts with !, which takes nothing out here. List only what is meant, or put ? for a ! in a name.";
  }
  return pattern.includes("{") && !expandBraces(pattern) ? overLimit.alternatives : undefined;
}

function alternativesOf(pattern: string): string[] | undefined {
  return expandBraces(pattern)?.map(normalizePath);
}

interface Alternative {
  glob: Glob;
  /** Text that every match holds. Most patterns are tried on paths that they miss, and this says so at once. */
  needle: string;
}

const compiled = new Map<string, Alternative[] | undefined>();

/** Nothing for a pattern with too many alternatives. It matches no path, and overlaps every other. */
function compile(pattern: string): Alternative[] | undefined {
  let globs = compiled.get(pattern);
  if (!globs) {
    if (compiled.size >= 10_000) compiled.clear();
    globs = alternativesOf(pattern)?.map((each) => ({ glob: globOf(each), needle: longestText(each) }));
    compiled.set(pattern, globs);
  }
  return globs;
}

function longestText(pattern: string): string {
  const texts = literalOf(pattern).flatMap((segment) => segment.split(/[*?]/));
  return texts.reduce((longest, text) => (text.length > longest.length ? text : longest), "");
}

/** Whether `path` is `folder` or lies below it. The top folder is `""`. */
export function isWithin(path: string, folder: string): boolean {
  return folder === "" || path === folder || path.startsWith(`${folder}/`);
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
