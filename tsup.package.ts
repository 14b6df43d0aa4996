import type { Options } from "tsup";

/** How every package is built. Each names its own entries. */
export default {
  format: "esm",
  target: "node20",
  clean: true,
  removeNodeProtocol: false,
  // tsup sets `baseUrl` for declarations, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
} satisfies Options;
