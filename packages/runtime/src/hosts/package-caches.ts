import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { gathered } from "@plangate/core/internal";
import type { Environment } from "../git/git.ts";

/** Where package managers and compilers keep their downloads. A sandboxed writer needs these to build and test. */
export function packageCaches(home: string, env: Environment): string[] {
  return gathered("downloads").flatMap((place) => {
    const [, variable, rest] = /^\$(\w+)(.*)/.exec(place) ?? [];
    if (variable === undefined) return `${home}/${place}`;
    return env[variable] ? `${env[variable]}${rest}` : [];
  });
}

/** A sandbox opens only folders that exist, and a new home, as in CI, has no cache for npm yet. */
export async function preparePackageCaches({ HOME }: Environment): Promise<void> {
  if (HOME) await mkdir(join(HOME, ".npm")).catch(() => {});
}
