import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Options } from "tsup";

/**
 * Node loads these as CommonJS or UMD, whose `require` calls crash a user's one-file bundle. So every package that uses
 * one holds it, in a form that has none.
 */
export const awkwardLibraries = ["commander", "jsonc-parser", "yaml"];

/** tsup takes jsonc-parser's ES modules by itself. */
export const awkwardLibrariesPlugin: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "awkward-libraries",
  setup(build) {
    build.onResolve({ filter: /^yaml$/ }, ({ importer }) => ({
      path: join(dirname(createRequire(importer).resolve("yaml/package.json")), "browser/index.js"),
      sideEffects: false,
    }));
    build.onLoad({ filter: /node_modules[\\/]commander[\\/].*\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replaceAll(
        "require('node:",
        "globalThis.process.getBuiltinModule('node:",
      ),
    }));
  },
};
