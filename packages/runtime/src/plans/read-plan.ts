import { readFile, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { PlangateError } from "@plangate/core";
import type { PlanReading } from "@plangate/core/formats";
import { findPlan, namesIn, refused } from "./find-plan.ts";

export interface PlanSource extends PlanReading {
  /** Absolute: the plan's file, or a session's folder. So is the `file` of each finding. */
  path: string;
}

/**
 * Reads the plan at `path`: a plan file, a `.workflow` session or a file in one, or a folder that holds one of these.
 * It runs nothing and writes nothing. A plan file that is missing or broken throws; a broken file in a session is a
 * finding.
 */
export async function readPlan(path: string, options: { cwd?: string } = {}): Promise<PlanSource> {
  const found = await findPlan(resolve(options.cwd ?? "", path));
  // The parsers take a while to load, and most uses of the runtime never need them.
  const { decodeText, isSessionFile, parsePlanFile, parseSession } = await import("@plangate/core/formats");
  if (found.kind === "file") {
    return { ...parsePlanFile(decodeText(await readBytes(found.path), found.path), found.path), path: found.path };
  }

  const taskFiles = (await namesIn(join(found.path, ".task"))).map((name) => `.task/${name}`);
  const files: Record<string, Uint8Array | Error> = {};
  for (const file of [...(await namesIn(found.path)), ...taskFiles].filter(isSessionFile)) {
    files[file] = await readBytes(join(found.path, file)).catch((error: Error) => error);
  }
  const { format, plan, findings } = parseSession(files);
  const located = findings.map((finding) => ({ ...finding, file: join(found.path, finding.file ?? "") }));
  return { format, path: found.path, plan, findings: located };
}

const maxMegabytes = 64;

async function readBytes(file: string): Promise<Uint8Array> {
  const refuse = (error: unknown): never => {
    throw refused(file, error);
  };
  const stats = await stat(file).catch(refuse);
  if (stats.isFile() && stats.size <= maxMegabytes * 2 ** 20) return readFile(file).catch(refuse);
  const fault = stats.isFile()
    ? `The file is over ${maxMegabytes} MB. Split the plan.`
    : "This is not a regular file. Put one in its place.";
  throw new PlangateError("unreadable-file", fault, { file });
}
