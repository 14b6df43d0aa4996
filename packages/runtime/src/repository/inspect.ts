import { statSync } from "node:fs";
import { join } from "node:path";
import type { Project } from "@plangate/core/internal";
import { isWithin, surveyTests } from "@plangate/core/internal";
import { fields, type Git } from "../git/git.ts";
import { isBlob } from "../git/objects.ts";
import { orUndefined } from "../process/system-error.ts";
import type { Context } from "./context.ts";
import { readInstructions } from "./instructions.ts";
import { isByproduct, isWithinAny } from "./paths.ts";
import { walk } from "./stamps.ts";
import { isStoredAs } from "./stored-copies.ts";
import type { Change } from "./work-tree.ts";

export async function inspect(context: Context, signal: AbortSignal): Promise<Project> {
  const git = context.git.with({ signal });
  const [{ head, branch, changes }, refs, remoteHeads, subjects] = await Promise.all([
    readStatus(git, context.top),
    git(["for-each-ref", "--format=%(refname:lstrip=2) %(objectname)", "refs/heads"]),
    git(["for-each-ref", "--format=%(refname:lstrip=2) %(symref:lstrip=3)", "refs/remotes/*/HEAD"]),
    git.attempt(["log", "-8", "-z", "--no-merges", "--no-show-signature", "--format=%s", "HEAD", "--"]),
  ]);
  const own = context.ownPaths();
  const dirty = changes.filter(({ path }) => !isWithinAny(path, own)).map(({ path }) => context.toProject(path));
  const defaults = byName(remoteHeads);
  const defaultBranch = defaults["origin/HEAD"] ?? Object.values(defaults)[0];
  const branches = byName(refs);
  const instructions = await readInstructions(
    context,
    head,
    changes.map(({ path }) => path),
  );
  const log = fields(subjects.text).filter(({ length }) => length <= 200);
  return { git: true, head, branch, branches, defaultBranch, dirty: [...new Set(dirty)].sort(), instructions, log };
}

function byName(lines: string): Record<string, string> {
  return Object.fromEntries(lines.split("\n").flatMap((line) => (line ? [line.split(" ")] : [])));
}

interface Status {
  head: string | null;
  branch: string | null;
  /** Staged or not, less byproducts. */
  changes: Change[];
}

/** How many fields come before the path, for each type of line. */
const pathPositions: Record<string, number> = { 1: 8, u: 10, "?": 1 };

export async function readStatus(git: Git, folder: string): Promise<Status> {
  const options = ["--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames", "--untracked-files=all"];
  const lines = fields(await git(["status", ...options])).map((line) => line.split(" "));
  const header = (name: string, absent: string) =>
    lines.find(([type, key, value]) => type === "#" && key === name && value !== absent)?.[2] ?? null;
  const changes = lines.flatMap((line): Change[] => {
    const [type = "", states = ""] = line;
    const position = pathPositions[type];
    if (position === undefined) return [];
    const path = line.slice(position).join(" ").replace(/\/$/, "");
    if (type === "?") return isByproduct(path) ? [] : [{ path, kind: "untracked" }];
    if (states === ".M" && isStoredAs(join(folder, path), { mode: line[4] ?? "", id: line[7] ?? "" })) return [];
    return [{ path, kind: states.includes("D") ? "deleted" : "modified" }];
  });
  return {
    head: header("branch.oid", "(initial)"),
    branch: header("branch.head", "(detached)"),
    changes,
  };
}

/** By time of change, which no program can set back. A folder changes with anything in it. */
export async function readChangeTimes(context: Context): Promise<Record<string, number>> {
  const { top } = context;
  const timeOf = (path: string) => Math.floor(orUndefined(() => statSync(join(top, path)).ctimeMs) ?? 0);
  const times: Record<string, number> = {};
  for (const path of [context.fromProject("plangate.yaml"), ...context.planPaths()]) {
    let latest = timeOf(path);
    await walk(top, path, (child) => {
      latest = Math.max(latest, timeOf(child));
      return true;
    }).catch(() => {});
    if (latest > 0) times[context.toProject(path)] = latest;
  }
  return times;
}

/** The project's checks and test files, as they are committed. */
export async function inspectTests(
  context: Context,
  commit: string | null,
): Promise<Pick<Project, "checks" | "tests" | "compose">> {
  const entries = commit ? await context.objects.entries(commit) : [];
  const files = [...entries].filter(([path, entry]) => isBlob(entry) && isWithin(path, context.prefix));
  const ids = new Map(
    files.map(([path, { id }]) => [context.prefix ? path.slice(context.prefix.length + 1) : path, id]),
  );
  return surveyTests([...ids.keys()], context.options.settings, (paths) =>
    context.objects.texts(paths.map((path) => ids.get(path) ?? "")),
  );
}
