import { defineConfig } from "vitest/config";

// These tests need the build with its declarations. Their names keep them out of `npm test`.
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ["*.e2e.ts"],
    maxWorkers: 2,
    maxConcurrency: 4,
    testTimeout: 400_000,
    hookTimeout: 400_000,
  },
});
