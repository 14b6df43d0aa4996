import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string): string => fileURLToPath(new URL(`packages/${path}`, import.meta.url));

/**
 * Most files share a process, and so load the sources once. Those get their own that could leave or meet state in it:
 * mocks, loaded languages, a host's or a runner's processes. They are also the longest, and start first.
 */
const needsOwnProcess = (file: string): boolean =>
  /\.host\.|conformance|kills|process|cli/.test(file) ||
  /\bvi\.|language/i.test(readFileSync(new URL(file, import.meta.url), "utf8"));

function testsIn(folder: string): string[] {
  return readdirSync(new URL(folder, import.meta.url), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : testsIn(path);
    return path.endsWith(".test.ts") && !path.includes(".browser.") ? [path] : [];
  });
}

const files = ["packages", "test"].flatMap(testsIn);

export default defineConfig(({ mode }) => ({
  // Tests import the packages by name and get their sources, with no build between.
  resolve: {
    alias: [
      { find: /^plangate$/, replacement: source("../src/index.ts") },
      { find: /^plangate\/(claude|codex|opencode)$/, replacement: source("adapter-$1/src/index.ts") },
      { find: /^plangate\/(core|testing)$/, replacement: source("$1/src/index.ts") },
      { find: /^@plangate\/([^/]+)$/, replacement: source("$1/src/index.ts") },
      { find: /^@plangate\/([^/]+)\/(.+)$/, replacement: source("$1/src/$2.ts") },
    ],
  },
  test: {
    projects: [
      { extends: true, mode, test: { name: "alone", include: files.filter(needsOwnProcess) } },
      {
        extends: true,
        mode,
        test: { name: "shared", include: files.filter((file) => !needsOwnProcess(file)), isolate: false },
      },
    ],
    // Many tests wait for other processes, so two workers would not keep two cores busy.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
