import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleWorkflows } from "@plangate/temporal";
import { temporaryRoot } from "../../../test/temporary-root.ts";

const missing = `These tests need Temporal's dev server, and \`temporal\` is not on PATH. Install Temporal's CLI, for example with
  micromamba create -y -p DIR -c conda-forge temporalio-cli
and add DIR/bin to PATH.`;

/** Gives the tests one temporary folder, which is also their home, and one bundle. */
export default async function setUp() {
  if (spawnSync("temporal", ["--version"]).error) throw new Error(missing);
  const folder = mkdtempSync(join(temporaryRoot, "plangate-temporal-"));
  writeFileSync(join(folder, "bundle.js"), await bundleWorkflows(join(import.meta.dirname, "definitions.js")));
  for (const name of Object.keys(process.env)) {
    if (!["PATH", "CI", "NO_COLOR"].includes(name) && !name.startsWith("VITEST")) delete process.env[name];
  }
  Object.assign(process.env, { HOME: folder, TMPDIR: folder, GIT_CONFIG_NOSYSTEM: "1" });
  return () => rmSync(folder, { recursive: true, force: true });
}
