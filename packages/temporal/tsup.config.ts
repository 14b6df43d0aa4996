import buildOf from "../../tsup.package.ts";

/** It holds its own copy of core and the runtime. Temporal's sandbox loads no chunks, so each entry is one file. */
export default buildOf({
  entry: ["src/index.ts", "src/workflow.ts", "src/built-in.ts"],
  tsconfig: "../../tsconfig.base.json",
  splitting: false,
});
