import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Environment } from "./programs.ts";

const inHome = `.cache Library/Caches .npm .local/share/pnpm Library/pnpm .yarn/berry .bun/install/cache .cargo/registry
  .cargo/git go/pkg .m2/repository .gradle/caches .nuget/packages`.split(/\s+/);
const variables = ["XDG_CACHE_HOME", "npm_config_cache", "PIP_CACHE_DIR", "UV_CACHE_DIR", "GOMODCACHE", "GOCACHE"];

/** Where package managers and compilers keep their downloads. A sandboxed writer needs these to build and test. */
export function packageCaches(home: string, env: Environment): string[] {
  return [...inHome.map((folder) => `${home}/${folder}`), ...variables.flatMap((name) => env[name] || [])];
}

/** A sandbox opens only folders that exist, and a new home, as in CI, has no cache for npm yet. */
export async function preparePackageCaches({ HOME }: Environment): Promise<void> {
  if (HOME) await mkdir(join(HOME, ".npm")).catch(() => {});
}
