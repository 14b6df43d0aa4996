import { stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { PlangateError } from "@plangate/core/checking";
import { cannotOpen, namesIn } from "../files/read-files.ts";
import { hasCode } from "../process/system-error.ts";

interface PlanLocation {
  kind: "file" | "session";
  path: string;
}

const planNames = ["plan.yaml", "plan.yml", "plan.json"];

/** The one plan that an absolute path stands for. */
export async function findPlan(path: string): Promise<PlanLocation> {
  const stats = await stat(path).catch((error: unknown) => {
    throw hasCode(error, "ENOENT", "ENOTDIR")
      ? new PlangateError("unreadable-file", "There is no such file or folder. Check the path.", { file: path })
      : cannotOpen(path, error);
  });
  // Sessions keep no plan in YAML, so such a file is a plan of its own wherever it lies.
  if (stats.isFile() && /\.ya?ml$/i.test(path)) return { kind: "file", path };
  const folder = stats.isDirectory() ? path : dirname(path);
  const session = [".task", ".process", ".summaries"].includes(basename(folder)) ? dirname(folder) : folder;
  if (await isSession(session)) return { kind: "session", path: session };
  if (!stats.isDirectory()) return { kind: "file", path };

  const [only, ...others] = await plansIn(path);
  if (!only) {
    const message =
      "This folder has no plan.yaml, plan.json, tasks.json, tasks.md or active .workflow session. Name the plan's own path.";
    throw new PlangateError("unreadable-file", message, { file: path });
  }
  if (others.length === 0) return only;
  const choices = [only, ...others].map((choice) => `\n  ${choice.path}`).join("");
  throw new PlangateError("invalid-usage", `This folder has several plans. Name one:${choices}`, { file: path });
}

/** Its plan files, or else its active sessions and other tools' plans. Older projects keep sessions in `.workflow` itself. */
async function plansIn(folder: string): Promise<PlanLocation[]> {
  const names = (await namesIn(folder)).filter((name) => planNames.includes(name));
  if (names.length > 0) return names.map((name) => ({ kind: "file", path: join(folder, name) }));
  const sessions: PlanLocation[] = [];
  for (const home of [".workflow/active", ".workflow", "active", "."].map((place) => join(folder, place))) {
    for (const path of (await namesIn(home)).map((name) => join(home, name))) {
      // A neighbour that may not be listed is no reason to stop looking.
      if (await isSession(path).catch(() => false)) sessions.push({ kind: "session", path });
    }
  }
  const lists = await taskListsIn(folder);
  if (sessions.length + lists.length === 0) lists.push(...(await otherListsIn(folder)));
  return [...sessions, ...lists.map((path): PlanLocation => ({ kind: "file", path }))];
}

/** Where Task Master, Spec Kit and OpenSpec keep their plans, seen from the project or from any folder on the way. */
async function taskListsIn(folder: string): Promise<string[]> {
  const files = ["tasks.md", "tasks.json", "tasks/tasks.json", ".taskmaster/tasks/tasks.json"];
  const isHome = ["specs", "changes"].includes(basename(folder));
  for (const home of isHome ? ["."] : ["specs", "changes", "openspec/changes"]) {
    for (const name of await namesIn(join(folder, home)).catch(() => [])) files.push(join(home, name, "tasks.md"));
  }
  const paths = files.map((file) => join(folder, file));
  const found = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
  return paths.filter((_, index) => found[index]?.isFile());
}

/** Where Kiro and superpowers keep theirs. */
async function otherListsIn(folder: string): Promise<string[]> {
  const found = await taskListsIn(join(folder, ".kiro"));
  for (const home of ["docs/superpowers/plans", "superpowers/plans", "plans", "."].map((place) =>
    join(folder, place),
  )) {
    const names = /superpowers[\\/]plans$/.test(home) ? await namesIn(home).catch(() => []) : [];
    found.push(...names.filter((name) => name.endsWith(".md")).map((name) => join(home, name)));
  }
  return found;
}

/** The Task build tool keeps a `.task` folder too, so that name alone proves nothing. */
async function isSession(folder: string): Promise<boolean> {
  if ((await namesIn(folder)).includes("workflow-session.json")) return true;
  return (await namesIn(join(folder, ".task"))).some((name) => name.endsWith(".json"));
}
