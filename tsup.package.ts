import { basename, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Options } from "tsup";
import { awkwardLibraries, awkwardLibrariesPlugin } from "./scripts/bundle-libraries.ts";
import { noticesPlugin } from "./scripts/notices.ts";
import { trimZodPlugin } from "./scripts/trim-zod.ts";
import base from "./tsconfig.base.json" with { type: "json" };

const root = fileURLToPath(new URL(".", import.meta.url));

/** Where `tsconfig.declarations.json` puts a source file's declarations. */
const declarationsOf = (source: string): string =>
  resolve(root, ".declarations", relative(root, source).replace(/\.ts$/, ".d.ts"));

const paths = Object.fromEntries(
  Object.entries(base.compilerOptions.paths).map(([name, sources]) => [
    name,
    sources.map((source) => declarationsOf(resolve(root, source))),
  ]),
);

/**
 * How every package is built. Each names its own entries.
 *
 * Given sources, tsup would compile the workspace anew for nearly every entry. So it only bundles the declarations that
 * the umbrella's build has written, and that build comes first.
 */
export default function buildOf(options: Options): Options {
  const { entry = [] } = options;
  const named = Array.isArray(entry)
    ? entry.map((file) => [basename(file, ".ts"), file] as const)
    : Object.entries(entry);
  return {
    format: "esm",
    target: "node20",
    clean: true,
    removeNodeProtocol: false,
    dts: {
      entry: Object.fromEntries(named.map(([name, file]) => [name, declarationsOf(file)])),
      // tsup sets `baseUrl` for declarations, which TypeScript 6 deprecates.
      compilerOptions: { paths, ignoreDeprecations: "6.0" },
    },
    ...options,
    noExternal: [...awkwardLibraries, ...(options.noExternal ?? [])],
    esbuildPlugins: [noticesPlugin("dist"), trimZodPlugin, awkwardLibrariesPlugin],
  };
}
