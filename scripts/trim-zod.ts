import { readFile } from "node:fs/promises";
import type { Options } from "tsup";

/** With `import { z }`, esbuild keeps all of zod, every language of it included. From a namespace it takes what is used. */
export const trimZodPlugin: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "trim-zod",
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace('import { z } from "zod";', 'import * as z from "zod";'),
      loader: "ts",
    }));
  },
};
