import type { Options } from "tsup";
import shared from "../../tsup.package.ts";

/** It holds its own copy of core and the runtime. Temporal's sandbox loads no chunks, so each entry is one file. */
export default {
  ...shared,
  entry: ["src/index.ts", "src/workflow.ts", "src/built-in.ts"],
  tsconfig: "../../tsconfig.base.json",
  splitting: false,
} satisfies Options;
