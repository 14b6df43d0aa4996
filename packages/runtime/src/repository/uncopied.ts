import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { megabyte, namedPaths, nameOf, type RawResult } from "@plangate/core/internal";
import { orUndefined } from "../process/system-error.ts";
import type { Context } from "./context.ts";
import { isByproduct, isWithinAny } from "./paths.ts";

const complaint = /^.*(?:ENOENT|No such file|not found|can(?:no|')t (?:open|find)|does not exist|\bmissing\b).*/gim;
const envFiles = [".env", ".env.test", ".env.local", ".env.test.local"];

const textOf = (path: string) =>
  orUndefined(() => (statSync(path).size < megabyte ? readFileSync(path, "utf8") : "")) ?? "";

/** An ignored file of the user's that the checkout lacks, and that this failure points at. */
export async function uncopiedFile(context: Context, top: string, result: RawResult): Promise<string | undefined> {
  if (result.outcome === "passed") return undefined;
  const { command, tail, results } = result;
  const failed =
    results && "tests" in results ? results.tests.filter(({ outcome }) => outcome === "failed").slice(0, 20) : [];
  const output = [tail, ...failed.map(({ message }) => message)].join("\n");
  const from = (path: string) => [join(command.cwd ?? ".", path), path].map(context.fromProject);
  const isOnlyTheirs = (path: string) =>
    !existsSync(join(top, path)) &&
    !isByproduct(path) &&
    !isWithinAny(path, ["..", ...context.ownPaths()]) &&
    orUndefined(() => statSync(join(context.top, path)).isFile());

  const words = output.match(complaint)?.flatMap((line) => line.match(/[\w.@/-]*\w/g) ?? []) ?? [];
  const named = [...new Set(words)].flatMap(from).filter(isOnlyTheirs);
  // A loader passes over a missing `.env` in silence, so look for its variables in what failed.
  const sources = [...failed.flatMap(({ file }) => file ?? []), ...namedPaths(command)];
  const loaded = envFiles
    .flatMap(from)
    .filter(isOnlyTheirs)
    .filter((path) => {
      const seen = [output, ...sources.map((file) => textOf(join(top, context.fromProject(file))))].join("\n");
      const names = textOf(join(context.top, path)).match(/(?<=^(?:export +)?)[A-Z]\w{2,}(?= *=)/gm) ?? [];
      return names.some((name) => !context.options.env[name] && new RegExp(`\\b${name}\\b`).test(seen));
    });

  const suspects = [...new Set([...named, ...loaded])];
  if (suspects.length === 0) return undefined;
  // A build's output is ignored too, and a worker's command may be what makes it.
  const needed = suspects.filter((path) => !/(?:^|\/)(?:dist|build|out|target|coverage)\//.test(path));
  const ignored = await context.git([
    "ls-files",
    "-z",
    "--others",
    "--ignored",
    "--exclude-standard",
    "--",
    ...suspects.map((path) => `:(literal)${path}`),
  ]);
  const found = needed.find((path) => ignored.split("\0").includes(path) || envFiles.includes(nameOf(path)));
  return found && context.toProject(found);
}
