import type { Options } from "tsup";
import shared from "./tsup.package.ts";

/** The umbrella package: every workspace package in one bundle, which shares a single copy of core. */
export default {
  ...shared,
  entry: {
    index: "src/index.ts",
    core: "packages/core/src/index.ts",
    formats: "packages/core/src/formats.ts",
    claude: "packages/adapter-claude/src/index.ts",
    codex: "packages/adapter-codex/src/index.ts",
    opencode: "packages/adapter-opencode/src/index.ts",
    testing: "packages/testing/src/index.ts",
    cli: "packages/cli/src/index.ts",
  },
} satisfies Options;
