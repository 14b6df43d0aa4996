import { defineConfig } from "vitest/config";
import shared from "../../vitest.config.ts";

export default defineConfig((environment) => ({
  resolve: shared(environment).resolve,
  test: { include: ["packages/cli/src/**/*.browser.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
}));
