import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { decodeText, PlangateError, parseJsonPlan, quote } from "@plangate/core/checking";
import type { PlanReading, ReadOptions } from "@plangate/core/formats";
import { namesIn, readBytes } from "../files/read-files.ts";
import { staysInside } from "../files/stays-inside.ts";
import { findPlan } from "./find-plan.ts";

// The parsers take a while to load, and most uses of the runtime never need them.
const formats = () => import("@plangate/core/formats");

export interface PlanSource extends PlanReading {
  /** Absolute: the plan's file, or a session's folder. So is the `file` of each finding. */
  path: string;
}

/**
 * Reads the plan at `path`: a plan file of plangate or Task Master, a list in Markdown, a `.workflow` session or a file
 * in one, or a folder that holds one of these. `tag` overrides Task Master's current tag. It runs nothing and writes
 * nothing. A plan file that is missing or broken throws; a broken file in a session is a finding.
 */
export async function readPlan(
  path: string,
  options: { cwd?: string | undefined } & ReadOptions = {},
): Promise<PlanSource> {
  const { cwd = "", tag, everyBox } = options;
  const { kind, path: found } = await findPlan(resolve(cwd, path));
  if (kind === "file") {
    const text = decodeText(await readBytes(found), found);
    const own = tag === undefined ? parseJsonPlan(text, found) : undefined;
    if (own) return { ...own, path: found };
    const currentTag = tag === undefined ? await currentTagOf(found) : undefined;
    return { ...(await formats()).parsePlan(text, found, { tag, currentTag, everyBox }), path: found };
  }

  if (tag !== undefined) {
    throw new PlangateError("invalid-usage", `A session has no tags. Leave out the tag ${quote(tag)}.`, {
      file: found,
    });
  }
  const { format, plan, findings } = (await formats()).parseSession(await readSessionFiles(found));
  const located = findings.map((finding) => ({ ...finding, file: join(found, finding.file ?? "") }));
  return { format, path: found, plan, findings: located };
}

/** The list that Task Master works on, from the state that it keeps for `tasks/tasks.json`. */
async function currentTagOf(file: string): Promise<string | undefined> {
  if (basename(dirname(file)) !== "tasks" || !file.endsWith(".json")) return undefined;
  const home = dirname(dirname(file));
  const state = join(home, basename(home) === ".taskmaster" ? "" : ".taskmaster", "state.json");
  if (!existsSync(state)) return undefined;
  const { currentTag } = Object((await formats()).parseJson(decodeText(await readBytes(state), state), state).asTyped);
  return (typeof currentTag === "string" && currentTag.trim()) || undefined;
}

export async function readSessionFiles(folder: string): Promise<Record<string, Uint8Array | Error>> {
  const { isSessionFile } = await formats();
  const taskFiles = (await namesIn(join(folder, ".task"))).map((name) => `.task/${name}`);
  const files: Record<string, Uint8Array | Error> = {};
  for (const file of [...(await namesIn(folder)), ...taskFiles].filter(isSessionFile)) {
    files[file] = await readWithin(folder, file).catch((error: Error) => error);
  }
  return files;
}

/** A session comes with its project, so a link in it must not bring in another file, or have progress written there. */
async function readWithin(folder: string, file: string): Promise<Buffer> {
  const path = join(folder, file);
  const bytes = await readBytes(path);
  if (staysInside(await realpath(folder), file)) return bytes;
  throw new PlangateError("unreadable-file", "This links out of the session's folder. Put a copy in its place.", {
    file: path,
  });
}
