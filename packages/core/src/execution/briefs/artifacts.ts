import { bullets, markdownCode, paragraphs, section } from "../../base/markdown.ts";
import { normalizePath } from "../../base/paths.ts";
import type { Task } from "../../plan/plan.ts";

type Artifact = Task["artifacts"][number];

export interface BrainstormFile extends Required<Artifact> {
  kind: "role" | "synthesis" | "guidance" | "background";
  /** Whose analysis it is. */
  role?: string;
}

/** Paths from a session's folder. */
export const contextFile = ".process/context-package.json";
export const conflictsFile = ".process/conflict-resolution.json";

const priorities = ["critical", "highest", "high", "medium", undefined, "low"];

/** The most important first. One with no known priority comes just before the low ones. */
export function byPriority<Item extends Artifact>(artifacts: readonly Item[]): Item[] {
  const rank = ({ priority }: Artifact) => {
    const word = priority?.toLowerCase();
    return priorities.indexOf(priorities.includes(word) ? word : undefined);
  };
  return artifacts.toSorted((first, second) => rank(first) - rank(second));
}

const words = (list: string) => new RegExp(`\\b(?:${list.replaceAll(" ", "|")})(?:e?s)?\\b`);
const screens = words(
  "ui ux frontend screen page view component form dialog button layout theme style css scss html jsx tsx vue svelte react accessibility",
);
const interfaces = "api endpoint route controller graphql openapi grpc rpc webhook";

/** What each role's analysis settles, and the tasks that it bears on. */
const roles = new Map<string, [subject: string, tasks: RegExp]>([
  ["product-manager", ["Requirements and priorities", /^/]],
  ["ui-designer", ["Layout, components and visual design", screens]],
  ["ux-expert", ["User flows and accessibility", screens]],
  [
    "system-architect",
    [
      "Architecture and the boundaries of its parts",
      words(
        `${interfaces} architecture backend server service middleware infrastructure queue cache auth authentication`,
      ),
    ],
  ],
  [
    "data-architect",
    ["Data models, schemas and storage", words(`${interfaces} data database db model schema migration sql storage`)],
  ],
  ["api-designer", ["API contracts", words(interfaces)]],
  ["subject-matter-expert", ["Domain rules and terms", words("domain business rule policy policies logic compliance")]],
]);

/** A brainstorm's files, ranked, with paths from the project. `brainstorm` has them from the session's `folder`. */
export function rankBrainstorm(folder: string, brainstorm: readonly string[]): BrainstormFile[] {
  // A role's main analysis comes before its supplements.
  const order = (file: string) => file.replace(/\.md$/i, "");
  const sorted = brainstorm.toSorted((first, second) => (order(first) < order(second) ? -1 : 1));
  return byPriority(sorted.map((file) => ({ path: normalizePath(`${folder}/${file}`), ...classify(file) })));
}

function classify(file: string): Omit<BrainstormFile, "path"> {
  const role = /\.brainstorming\/([^/]+)\/analysis[^/]*\.md$/i.exec(file)?.[1];
  if (role !== undefined) {
    const subject = roles.get(role.toLowerCase())?.[0] ?? "Requirements";
    return { kind: "role", role, priority: "highest", usage: `${subject}, from the ${role}. It settles requirements` };
  }
  if (/\/synthesis-specification\.md$/i.test(file)) {
    return { kind: "synthesis", priority: "highest", usage: "The roles' conclusions, brought together" };
  }
  if (/\/guidance-specification\.md$/i.test(file)) {
    return { kind: "guidance", priority: "medium", usage: "The decisions that framed the brainstorm" };
  }
  return { kind: "background", priority: "low", usage: "Background only" };
}

/** A section for the brief of a worker that surveys or plans. Empty if there was no brainstorm. */
export function describeBrainstorm(folder: string, brainstorm: readonly string[]): string {
  const files = rankBrainstorm(folder, brainstorm).map(
    ({ path, priority, usage }) => `${markdownCode(path)} (${priority}): ${usage}.`,
  );
  const lead = "This goal was brainstormed. Read these, the most important first, and skip any that is unreadable.";
  return section("The brainstorm", files.length > 0 && paragraphs(lead, bullets(files)));
}

/**
 * Gives each task the session's documents that bear on it, ranked with its own. A reference to a brainstorm file that
 * is gone is dropped. Attaching again changes nothing.
 */
export function attachArtifacts(
  tasks: readonly Task[],
  { folder, brainstorm, hasConflicts }: { folder: string; brainstorm: readonly string[]; hasConflicts: boolean },
): Task[] {
  const files = rankBrainstorm(folder, brainstorm);
  const shared = [
    {
      path: `${folder}/${contextFile}`,
      priority: "critical",
      usage: "Key files, patterns and constraints. Read it first",
    },
    ...(hasConflicts
      ? [{ path: `${folder}/${conflictsFile}`, priority: "high", usage: "What was decided about conflicts" }]
      : []),
  ];
  return tasks.map((task) => {
    const named = new Set(task.artifacts.map(({ path }) => path));
    const fitting = files.filter((file) => named.has(file.path) || bearsOn(file, task));
    const attached = [...shared, ...fitting.map(({ path, priority, usage }) => ({ path, priority, usage }))];
    const own = task.artifacts.filter(
      ({ path }) => !path.startsWith(`${folder}/.brainstorming/`) && !attached.some((other) => other.path === path),
    );
    return { ...task, artifacts: byPriority([...attached, ...own]) };
  });
}

/** Nothing tells which tasks an unknown role is about, so it goes to all. */
function bearsOn({ kind, role = "" }: BrainstormFile, task: Task): boolean {
  const text = [task.title, task.description, ...task.writes, ...task.focusPaths, ...task.techStack].join(" ");
  const spaced = text.replace(/(?<=[a-z])(?=[A-Z][a-z])|_/g, " ").toLowerCase();
  return kind !== "background" && (roles.get(role.toLowerCase())?.[1].test(spaced) ?? true);
}
