import { execSync } from "node:child_process";
import type { Options } from "tsup";
import { writeSchemas } from "./scripts/schemas.ts";
import buildOf from "./tsup.package.ts";

/** The umbrella package: every workspace package in one bundle, which shares a single copy of core. */
const umbrella = buildOf({
  entry: {
    index: "src/index.ts",
    core: "packages/core/src/index.ts",
    formats: "src/formats.ts",
    claude: "packages/adapter-claude/src/index.ts",
    codex: "packages/adapter-codex/src/index.ts",
    opencode: "packages/adapter-opencode/src/index.ts",
    acp: "packages/adapter-acp/src/index.ts",
    testing: "packages/testing/src/index.ts",
    cli: "packages/cli/src/index.ts",
  },
  // Every command loads these, and as their many files they would take most of its start.
  noExternal: ["zod", "string-width", "wrap-ansi"],
  onSuccess: () => writeSchemas("dist"),
});

export default function build({ dts }: Options): Options {
  if (dts !== false) execSync("tsc -p tsconfig.declarations.json", { stdio: "inherit" });
  return umbrella;
}
