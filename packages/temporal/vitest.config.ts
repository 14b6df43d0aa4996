import { defineConfig } from "vitest/config";

// These tests use the built packages, as a user does. Their names keep them out of `npm test`.
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ["test/*.e2e.ts"],
    globalSetup: "test/set-up.ts",
    server: { deps: { external: [/\/dist\//] } },
    maxWorkers: 2,
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
