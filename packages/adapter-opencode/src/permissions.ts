import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { WorkerRequest } from "@plangate/core";
import { HostFailure, refuseWrite } from "@plangate/runtime/hosts";
import { z } from "zod";
import type { PermissionRule } from "./settings.ts";

const readTools = ["read", "glob", "grep"];
/** `edit` stands for every tool that writes files. */
const writeTools = ["edit", "bash"];
const withheld = ["task", "skill", "webfetch", "websearch", "plan_enter", "plan_exit"];
const granted = ["question", "todowrite", "external_directory"];

const everywhere = (action: PermissionRule["action"]) => (permission: string) => ({ permission, pattern: "*", action });

/**
 * A session's rules, of which the last that matches wins. They replace the user's, so the user's denials are repeated.
 * `standIn` is the session's directory, if that is not the worker's.
 */
export function sessionRules(
  { access, cwd }: WorkerRequest,
  {
    userRules,
    standIn,
    projectSettings,
  }: { userRules: PermissionRule[]; standIn: string | undefined; projectSettings: boolean },
): PermissionRule[] {
  function adapt({ permission, pattern, action }: PermissionRule): PermissionRule {
    // Paths are matched relative to the session's repository.
    const moved = standIn && ["read", "edit"].includes(permission) && !pattern.startsWith("*");
    // By default OpenCode asks before it reads a `.env` file, and nobody is there to say yes.
    const denied = action === "deny" || (action === "ask" && permission === "read" && pattern !== "*");
    return {
      permission,
      pattern: moved ? `${relative(standIn, projectRoot(cwd))}/${pattern}` : pattern,
      action: denied ? "deny" : permission === "edit" ? "ask" : "allow",
    };
  }
  const rulesFor = (permission: string) =>
    [everywhere("allow")(permission), ...userRules]
      .filter((rule) => rule.permission === permission || rule.permission === "*")
      .map((rule) => adapt({ ...rule, permission }));

  return [
    everywhere("deny")("*"),
    ...(projectSettings && access !== "read" ? userRules.map(adapt) : []),
    ...(access === "read" ? readTools : [...readTools, ...writeTools]).flatMap(rulesFor),
    ...withheld.map(everywhere("deny")),
    ...granted.map(everywhere("allow")),
  ];
}

const EditedPaths = z.union([
  z
    .object({ files: z.array(z.object({ filePath: z.string(), movePath: z.string().optional() })) })
    .transform(({ files }) => files.flatMap(({ filePath, movePath }) => [filePath, movePath ?? filePath])),
  z.object({ filepath: z.string() }).transform(({ filepath }) => [filepath]),
]);

/** Why a request for permission is refused, in words for the model, or `undefined` if it is granted. */
export async function refusal(
  { access, cwd }: WorkerRequest,
  { permission, metadata }: { permission: string; metadata?: unknown },
): Promise<string | undefined> {
  // OpenCode asks this about three equal calls in one response. Loops are bounded elsewhere.
  if (permission === "doom_loop") return undefined;
  if (permission !== "edit" || access === "read") return `This worker may not use ${permission}.`;
  for (const path of EditedPaths.parse(metadata)) {
    // After a link, `..` leads somewhere else than it seems to.
    if (path.split(/[\\/]/).includes("..")) return `Name ${path} without "..".`;
    const reason = await refuseWrite(path, cwd, access.write);
    if (reason) return reason;
  }
  return undefined;
}

/** Throws if OpenCode would load a repository's own settings for a session in `cwd`. */
export function refuseProjectSettings(cwd: string): void {
  const root = projectRoot(cwd);
  for (let folder = cwd; ; folder = dirname(folder)) {
    const found = [".opencode", "opencode.json", "opencode.jsonc"].map((name) => join(folder, name)).find(existsSync);
    const next = "Allow that with the `projectSettings` option, or leave out the `server` option.";
    if (found)
      throw new HostFailure("crashed", false, `An attached OpenCode server would load and run ${found}. ${next}`);
    if (folder === root) return;
  }
}

/** The top of the git repository that holds `cwd`, or else `cwd`. */
function projectRoot(cwd: string): string {
  for (let folder = cwd; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, ".git"))) return folder;
  }
  return cwd;
}
