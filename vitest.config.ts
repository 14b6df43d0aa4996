import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string): string => fileURLToPath(new URL(`packages/${path}`, import.meta.url));

export default defineConfig({
  // Tests import the packages by name and get their sources, with no build between.
  resolve: {
    alias: [
      { find: /^@plangate\/([^/]+)$/, replacement: source("$1/src/index.ts") },
      { find: /^@plangate\/([^/]+)\/(.+)$/, replacement: source("$1/src/$2.ts") },
    ],
  },
  test: {
    include: ["packages/**/*.test.ts", "test/**/*.test.ts"],
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
