import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { temporaryRoot } from "./test/temporary-root.ts";

const source = (path: string): string => fileURLToPath(new URL(`packages/${path}`, import.meta.url));

const textOf = (file: string): string => readFileSync(new URL(file, import.meta.url), "utf8");
const drivesHost = (file: string): boolean => file.includes(".host.");

/**
 * Most files share a process, and so load the sources once. Those get their own that could leave or meet state in it:
 * mocks, loaded languages, a runner's processes. They are also the longest, and start first.
 */
const needsOwnProcess = (file: string): boolean =>
  /conformance|kills|process|runners\/proof/.test(file) ||
  /\bvi\.(?!fn|wait|stubEnv|unstubAllEnvs)|loadLanguage/.test(textOf(file));

/** Core's tests and the simulator's start no process and write no file. */
const isPure = (file: string): boolean =>
  /^packages\/(?:core|testing\/src\/simulator)\//.test(file) && !/"node:child_process"/.test(textOf(file));

function testsIn(folder: string): string[] {
  return readdirSync(new URL(folder, import.meta.url), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : testsIn(path);
    return path.endsWith(".test.ts") && !path.includes(".browser.") ? [path] : [];
  });
}

const files = ["packages", "test"].flatMap(testsIn);

function projectsOf(mode: string) {
  const chosen = files.filter((file) => mode !== "pure" || isPure(file));
  const others = chosen.filter((file) => !drivesHost(file));
  // They use no network, and extra certificates make each start of Node several times as slow.
  const env = { TMPDIR: temporaryRoot, NODE_EXTRA_CA_CERTS: "" };
  return [
    { name: "alone", include: others.filter(needsOwnProcess), env },
    // The hosts' sandboxes have rules of their own for the temporary folder and for /dev.
    { name: "hosts", include: chosen.filter(drivesHost), isolate: false },
    { name: "shared", include: others.filter((file) => !needsOwnProcess(file)), env, isolate: false },
  ].map((test) => ({ extends: true as const, mode, test }));
}

export default defineConfig(({ mode }) => ({
  // Tests import the packages by name and get their sources, with no build between.
  resolve: {
    alias: [
      { find: /^plangate$/, replacement: source("../src/index.ts") },
      { find: /^plangate\/(acp|claude|codex|opencode)$/, replacement: source("adapter-$1/src/index.ts") },
      { find: /^plangate\/(core|testing)$/, replacement: source("$1/src/index.ts") },
      { find: /^@plangate\/([^/]+)$/, replacement: source("$1/src/index.ts") },
      { find: /^@plangate\/([^/]+)\/(.+)$/, replacement: source("$1/src/$2.ts") },
    ],
  },
  test: {
    projects: projectsOf(mode),
    // Many tests wait for other processes, so two workers would not keep two cores busy.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // The simulator makes much short-lived garbage.
    execArgv: ["--max-semi-space-size=64"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
