import { spawnSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { temporaryFolder } from "../packages/runtime/src/test-support.ts";
import { write } from "./support.ts";

const root = fileURLToPath(new URL("..", import.meta.url));

/** The project's own lint settings, on one file of a package. */
function lint(name: string, code: string) {
  const folder = temporaryFolder();
  copyFileSync(join(root, "biome.json"), join(folder, "biome.json"));
  write(folder, { [`packages/${name}/src/plan/file.ts`]: code });
  const args = ["lint", "--vcs-enabled=false", "packages"];
  return spawnSync(join(root, "node_modules/.bin/biome"), args, { cwd: folder }).status;
}

test.each([
  'export { readFile } from "node:fs";',
  'export const load = () => import("node:fs");',
  'export { startRun } from "@plangate/runtime";',
  'export { startRun } from "../../../runtime/src/index.ts";',
  "export const home = process.env.HOME;",
  "export const now = Date.now();",
])("the linter refuses in core what it allows elsewhere: %s", (code) => {
  expect([lint("core", code), lint("runtime", code)]).toEqual([1, 0]);
});
