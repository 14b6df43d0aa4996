import { z } from "zod";
import { isInsideProject, isWithin, matchesPath, normalizePath } from "../base/paths.ts";
import { breachCodes } from "../messages/en/failures.ts";
import type { Task } from "../plan/plan.ts";
import type { ChangedFile } from "../ports/repository.ts";
import type { Settings } from "../settings/settings.ts";
import { changedFields, isLockfile, isManifest, lockfilesOf, startsPackage } from "./manifests.ts";
import { hasInlineTests, isProgramCode, isTestAsset, isTestConfiguration, isToolCache } from "./patterns.ts";
import { alternatives, approachOf, declaredConfiguration, isPlanFile, namedFiles, writablePaths } from "./scope.ts";
import type { ExecutionRole } from "./separation.ts";

export const Breach = z.object({
  /** `out-of-scope` means that the file has no other fault, so a by-product of `verify` may simply be dropped. */
  code: z.enum(breachCodes),
  path: z.string(),
  /** For the next worker and for the person: it names the path, and what to do instead. */
  message: z.string(),
});
export type Breach = z.infer<typeof Breach>;

export interface Changes {
  task: Task;
  role: ExecutionRole;
  /** Separation is off, so one implementer also writes the tests of a task that has any. */
  solo: boolean;
  /** This worker's turn only. */
  files: readonly ChangedFile[];
  /** The text of each manifest among the files. */
  manifests: Record<string, { before: string | null; after: string | null }>;
  /** Further files that nobody may change. */
  frozen: readonly string[];
  /** The plan's own files or folders. */
  planPaths: readonly string[];
  settings: Settings;
}

/** A breach without its path. The text continues "<path> was <change>". */
type Fault = [code: Breach["code"], text: string];

/** What a worker changed and should not have, at most once for each path. */
export function judgeChanges(changes: Changes): Breach[] {
  const judge = judgeOf(changes);
  const breaches = new Map<string, Breach>();
  for (const file of changes.files) {
    const { path, change } = file;
    const fault = judge(file);
    if (fault) breaches.set(path, { code: fault[0], path, message: `${path} was ${change}, but ${fault[1]}` });
  }
  return [...breaches.values()];
}

const declare =
  "Leave it as it was. If the task needs this and its `configures` lacks it, reply `blocked` and list it in `needs`.";

function judgeOf(changes: Changes): (file: ChangedFile) => Fault | undefined {
  const { task, role, solo, files, manifests, frozen, settings } = changes;
  const approach = approachOf(task, settings);
  const onlyTests = role === "test" || (solo && approach === "tests");
  const hasTestWorker = approach === "tdd" || approach === "refactor";
  const writesTests = onlyTests || (solo && hasTestWorker);
  const declared = declaredConfiguration(task, settings);
  const named = namedFiles(task);
  const writable = writablePaths(task);
  // A folder in `writes` may hold a manifest whose lockfile lies above it.
  const lockfiles = files.flatMap(({ path }) => (covers(writable, path) ? lockfilesOf(path) : []));

  return (file) => {
    const { path, change } = file;
    if (role === "audit") return ["audit-edited", "the audit only reads. Report what is wrong instead."];
    if (isPlanFile(path, changes.planPaths)) {
      return ["plan-changed", "no worker may change the plan or plangate's settings. Leave it as it was."];
    }
    // Patterns read it as a separator, as git does on Windows.
    if (path.includes("\\") && change === "added") return ["out-of-scope", "its name holds a backslash. Rename it."];
    if (file.kind === "submodule" && change === "modified") {
      // The task's commands may write there too, which excuses nothing that the task was meant to do.
      const isMeant = alternatives(task.writes).some((pattern) => isWithin(pattern, path));
      const text = "it is a submodule, and no change inside it can land. Leave it as it was, or reply `blocked`.";
      return [isMeant ? "link-escapes" : "out-of-scope", text];
    }
    const link = judgeLink(file, settings);
    if (link) return ["link-escapes", link];
    if (isToolCache(path)) return ["out-of-scope", "it is a tool's cache. Leave it out, or have git ignore it."];
    if (/(?:^|\/)node_modules(?:\/|$)/i.test(path)) {
      return ["configuration-changed", "installed packages may not be changed. Declare dependencies in package.json."];
    }
    if (covers(frozen, path)) return ["test-changed", "it is frozen. Leave it as it was, and say so if it is wrong."];

    const inScope = isInsideProject(path) && (covers(writable, path) || lockfiles.includes(path));
    const fault = judgeContent(file, inScope);
    if (fault || inScope) return fault;
    const verb = change === "added" ? "Remove it" : "Leave it as it was";
    return ["out-of-scope", `it is outside the task's \`writes\`. ${verb}, or ask for a wider scope.`];
  };

  function judgeContent(file: ChangedFile, inScope: boolean): Fault | undefined {
    const { path, change } = file;
    const isDeclared = covers(declared, path);
    const isNamed = named.includes(normalizePath(path));
    if (isManifest(path)) {
      const fault = isDeclared || (change === "added" && isNamed) ? undefined : judgeManifest(file, manifests[path]);
      return fault === undefined ? undefined : ["manifest-changed", `${fault} ${declare}`];
    }
    if (isLockfile(path)) {
      if (isDeclared || isNamed) return undefined;
      if (change === "deleted") return ["manifest-changed", `it pins the dependencies. ${declare}`];
      const follows = files.some((other) => lockfilesOf(other.path).includes(path));
      return follows ? undefined : ["out-of-scope", "its manifest is unchanged. Leave it as it was."];
    }

    const isAsset = isTestAsset(path, settings);
    const isConfiguration = isTestConfiguration(path, settings);
    const addsFixtures = isAsset && writesTests && isNamed && change !== "deleted";
    if (isConfiguration && !isDeclared && !addsFixtures) {
      return ["configuration-changed", `it decides how the tests run. ${declare}`];
    }

    if (!isAsset) {
      if (!onlyTests || isDeclared || hasInlineTests(path, settings)) return undefined;
      // Reports and logs that a test run leaves elsewhere are not source.
      if (!inScope && !isProgramCode(path)) return undefined;
      return ["source-changed", "this role changes only tests. Leave the source as it was, even if they then fail."];
    }
    if (writesTests) return undefined;
    if (hasTestWorker && !(isConfiguration && isDeclared && approach === "refactor")) {
      return ["test-changed", "the implementer leaves tests alone. Change the source, or say that a test is wrong."];
    }
    if (change === "added" || (isConfiguration && isDeclared)) return undefined;
    return [
      "test-changed",
      "you leave existing tests alone. If one must change, reply `blocked` and list it in `needs`.",
    ];
  }
}

function judgeManifest({ path, change, kind }: ChangedFile, texts: Changes["manifests"][string] | undefined) {
  if (change === "deleted" || kind === "symlink") return "a manifest must stay in place.";
  if (change === "added" && startsPackage(path)) return "a new manifest must be named in `writes`.";
  const fields = typeof texts?.after === "string" ? changedFields(path, texts.before ?? "", texts.after) : null;
  if (!fields) return "it cannot be read, so more than its dependencies may have changed.";
  if (fields.length === 0) return undefined;
  return `only its dependencies may change, not ${fields.slice(0, 5).join(", ") || "its structure"}.`;
}

function judgeLink({ path, change, kind, target }: ChangedFile, settings: Settings): string | undefined {
  if (change === "deleted") return undefined;
  if (kind === "submodule") return "it is a repository of its own, which cannot be checked. Add plain files instead.";
  if (kind !== "symlink") return undefined;
  const destination = normalizePath(`${path}/../${target}`);
  // A `..` after a name goes elsewhere than it reads, if that name is a link too.
  const descent = target?.replace(/^(?:\.\.?(?:\/|$))+/, "") ?? "/";
  if (descent.split("/").includes("..") || !isInsideProject(descent) || !isInsideProject(destination)) {
    return `it links to ${target}. Link by a direct relative path inside the project, or use a plain file.`;
  }
  if (isTestAsset(path, settings) && !isTestAsset(destination, settings)) {
    return `it links to ${target}, through which the test could be changed later. Use a plain file.`;
  }
  return undefined;
}

function covers(patterns: readonly string[], path: string): boolean {
  return patterns.some((pattern) => pattern === path || matchesPath(pattern, path));
}
