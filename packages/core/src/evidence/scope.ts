import { expandBraces } from "../base/glob.ts";
import { isGlob, matchesPath, normalizePath } from "../base/paths.ts";
import type { Approach, Task } from "../plan/plan.ts";
import type { Settings } from "../settings/settings.ts";
import { isLockfile, isManifest, lockfilesOf } from "./manifests.ts";
import { isReport, isTestAsset, isTestConfiguration, isToolCache } from "./patterns.ts";

type Scope = Pick<Task, "writes" | "configures" | "approach">;

const implied = new WeakMap<string[], { settings: Settings; approach: Approach }>();

/** The task's own approach, or the one that its `writes` imply. */
export function approachOf(task: Scope, settings: Settings): Approach {
  if (task.approach) return task.approach;
  // Execution asks at every step, and the patterns are many.
  const known = implied.get(task.writes);
  if (known?.settings === settings) return known.approach;
  const approach = impliedApproach(task.writes, settings);
  implied.set(task.writes, { settings, approach });
  return approach;
}

function impliedApproach(writes: string[], settings: Settings): Approach {
  const paths = alternatives(writes);
  const others = paths.filter((path) => !namesTests(path, settings));
  if (others.length === paths.length) return "direct";
  if (others.length === 0) return "tests";
  const isSource = (path: string) =>
    !isManifest(path) && !isLockfile(path) && !isTestConfiguration(path, settings) && !documents.test(path);
  return others.some(isSource) ? "tdd" : "refactor";
}

const documents = /\.(?:md|mdx|rst|adoc)$|^(?:docs?(?:\/|$)|\.gitignore$)/i;

/** A glob is judged by its own spelling, which a pattern's wildcards match as they would any name. */
export function namesTests(path: string, settings: Settings): boolean {
  const extensions = /(?:\.|test_)\*$/.test(path) ? ["js", "py", "go"] : [];
  const examples = extensions.map((extension) => `${path.replace(/\.\*$/, "")}.${extension}`);
  return [path, ...examples].some((example) => isTestAsset(example, settings));
}

/** All that the task's workers may change. */
export function writablePaths(task: Pick<Scope, "writes" | "configures">): string[] {
  const declared = [...task.writes, ...task.configures];
  if (declared.length === 0) return ["**"];
  return [...new Set([...declared, ...alternatives(declared).flatMap(lockfilesOf)])];
}

/** The test configuration and manifests that the task may change freely. Approval flags them. */
export function declaredConfiguration(task: Scope, settings: Settings): string[] {
  const named = namedFiles(task).filter((path) => isTestConfiguration(path, settings) && !isManifest(path));
  const isImplied = named.length > 0 && ["direct", "refactor"].includes(approachOf(task, settings));
  return [...new Set([...task.configures, ...(isImplied ? named : [])])];
}

/** Test configuration that `writes` names and the task does not declare, so that a worker has to ask for it. */
export function undeclaredConfiguration(task: Scope, settings: Settings): string[] {
  return namedFiles(task).filter(
    (path) => !isManifest(path) && !isTestAsset(path, settings) && isGuarded(task, path, settings),
  );
}

/** Whether a file is test configuration or a manifest that the task may not change freely. */
export function isGuarded(task: Scope, path: string, settings: Settings): boolean {
  if (!isManifest(path) && !isTestConfiguration(path, settings)) return false;
  return !declaredConfiguration(task, settings).some((pattern) => matchesPath(pattern, path));
}

export const ledgersFolder = ".pipeline/analysis";

/** The plan's own files and plangate's settings, which no worker may ever change. */
export function isPlanFile(path: string, planPaths: readonly string[]): boolean {
  const plan = [".workflow", ledgersFolder, "plangate.yaml", ...planPaths].map((own) => own.toLowerCase());
  return plan.some((own) => own === path.toLowerCase() || matchesPath(own, path.toLowerCase()));
}

/** Whether a new file is a tool's cache or report that `writes` does not ask for. */
export function isLeftover(task: Pick<Scope, "writes">, path: string): boolean {
  const looksLeft = (name: string) => isToolCache(name) || isReport(name);
  return (
    looksLeft(path) && !alternatives(task.writes).some((pattern) => looksLeft(pattern) && matchesPath(pattern, path))
  );
}

/** What `writes` spells out, with no wildcard. */
export function namedFiles(task: Pick<Scope, "writes">): string[] {
  return alternatives(task.writes).filter((path) => !isGlob(path));
}

export function alternatives(patterns: string[]): string[] {
  return patterns.flatMap((pattern) => expandBraces(pattern) ?? pattern).map(normalizePath);
}
