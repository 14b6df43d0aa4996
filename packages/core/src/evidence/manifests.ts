import { matchesPath, nameOf } from "../base/paths.ts";
import type { Manifest } from "./ecosystems/ecosystem.ts";
import { gathered } from "./ecosystems/index.ts";
import { isInSampleProject } from "./patterns.ts";

const manifests = gathered("manifests");

function formatOf(path: string): Manifest | undefined {
  return isInSampleProject(path) ? undefined : manifests.find(({ pattern }) => matchesPath(pattern, path));
}

/** A file that lists dependencies, such as `package.json`. A lockfile is not one. */
export function isManifest(path: string): boolean {
  return formatOf(path) !== undefined;
}

export function isLockfile(path: string): boolean {
  const name = nameOf(path);
  return manifests.some(({ lockfiles }) => lockfiles?.includes(name)) && !isInSampleProject(path);
}

/** Where a manifest's lockfile may be: beside it or, in a workspace, in any folder above. Nothing for other paths. */
export function lockfilesOf(path: string): string[] {
  const names = formatOf(path)?.lockfiles ?? [];
  const segments = path.split("/");
  return segments.flatMap((_, depth) => names.map((name) => [...segments.slice(0, depth), name].join("/")));
}

/** Whether a new manifest of this kind makes its folder a package of its own, which runners then treat apart. */
export function startsPackage(path: string): boolean {
  return !formatOf(path)?.isList;
}

/** The fields other than dependencies that differ between two texts of a manifest, or null if one cannot be read. */
export function changedFields(path: string, before: string, after: string): string[] | null {
  if (before === after) return [];
  try {
    const [old, current] = [before, after].map((text) => formatOf(path)?.read(text.replace(/^\uFEFF/, "")));
    if (!old || !current) return null;
    return [...new Set([...old.keys(), ...current.keys()])].filter((name) => old.get(name) !== current.get(name));
  } catch {
    return null;
  }
}
