import { matchesPath } from "../base/paths.ts";
import {
  type Fields,
  readCargoToml,
  readGoMod,
  readGradle,
  readPackageJson,
  readPipfile,
  readPom,
  readPyproject,
  readRequirements,
} from "./manifest-fields.ts";
import { isInSampleProject } from "./patterns.ts";

interface Format {
  pattern: string;
  read(text: string): Fields;
  lockfiles: string[];
}

const formats: Format[] = [
  {
    pattern: "**/package.json",
    read: readPackageJson,
    lockfiles: ["package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock", "bun.lockb"],
  },
  { pattern: "**/pyproject.toml", read: readPyproject, lockfiles: ["uv.lock", "poetry.lock", "pdm.lock"] },
  { pattern: "**/Pipfile", read: readPipfile, lockfiles: ["Pipfile.lock"] },
  {
    pattern: "**/{requirements*,*-requirements,*_requirements,requirements/*}.{txt,in}",
    read: readRequirements,
    lockfiles: [],
  },
  { pattern: "**/go.mod", read: readGoMod, lockfiles: ["go.sum", "go.work.sum"] },
  { pattern: "**/Cargo.toml", read: readCargoToml, lockfiles: ["Cargo.lock"] },
  { pattern: "**/pom.xml", read: readPom, lockfiles: [] },
  { pattern: "**/build.gradle{,.kts}", read: readGradle, lockfiles: ["gradle.lockfile"] },
];

function formatOf(path: string): Format | undefined {
  return isInSampleProject(path) ? undefined : formats.find(({ pattern }) => matchesPath(pattern, path));
}

/** A file that lists dependencies, such as `package.json`. A lockfile is not one. */
export function isManifest(path: string): boolean {
  return formatOf(path) !== undefined;
}

export function isLockfile(path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return formats.some(({ lockfiles }) => lockfiles.includes(name)) && !isInSampleProject(path);
}

/** Where a manifest's lockfile may be: beside it or, in a workspace, in any folder above. Nothing for other paths. */
export function lockfilesOf(path: string): string[] {
  const names = formatOf(path)?.lockfiles ?? [];
  const segments = path.split("/");
  return segments.flatMap((_, depth) => names.map((name) => [...segments.slice(0, depth), name].join("/")));
}

/** Whether a new manifest of this kind makes its folder a package of its own, which runners then treat apart. */
export function startsPackage(path: string): boolean {
  return formatOf(path)?.read !== readRequirements;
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
