import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "vitest";
import { writeFiles } from "../../packages/runtime/src/test-support.ts";

export interface Runner {
  /** Why its tests cannot run on this machine. */
  skipReason?: string;
  /** Makes it usable below a temporary home folder, and returns the variables that it needs. */
  install(home: string): Record<string, string>;
}

const packages = fileURLToPath(new URL("../../node_modules", import.meta.url));
const path = process.env.PATH ?? "";
const rustupHome = process.env.RUSTUP_HOME ?? join(homedir(), ".rustup");
const onPath = (name: string) => path.split(delimiter).map((folder) => join(folder, name));
const outputOf = (file: string, ...args: string[]) => spawnSync(file, args, { encoding: "utf8" }).stdout?.trim() ?? "";

function link(target: string, folder: string, name: string): void {
  mkdirSync(folder, { recursive: true });
  symlinkSync(target, join(folder, name));
}

function program(
  name: string,
  files: string[],
  skipReason: string,
  prepare: (home: string, file: string) => Record<string, string> = () => ({}),
): Runner {
  const file = files.find(existsSync);
  if (!file) return { skipReason, install: () => ({}) };
  return {
    install(home) {
      link(file, join(home, "bin"), name);
      return prepare(home, file);
    },
  };
}

function node(major: number): Runner {
  const files = [...new Set([process.execPath, ...onPath("node")])];
  const fitting = files.filter((file) => existsSync(file) && outputOf(file, "--version").startsWith(`v${major}.`));
  return program("node", fitting, `Node ${major} is nowhere on the PATH. conda-forge has it as nodejs=${major}.`);
}

/** Any project below the home folder can import it, and `npm`, `npx` and the shell find its program. */
function fromNpm(name: string, bin: string): Runner {
  return {
    install(home) {
      const folder = realpathSync(join(packages, name));
      link(folder, join(home, "node_modules"), name);
      for (const place of ["bin", "node_modules/.bin"]) link(join(folder, bin), join(home, place), name);
      return {};
    },
  };
}

/** A conda environment with Poetry, which tests install into. */
export const condaPrefix = process.env.PLANGATE_CONDA ?? "";

export const runners = {
  node20: node(20),
  node24: node(24),
  vitest: fromNpm("vitest", "vitest.mjs"),
  jest: fromNpm("jest", "bin/jest.js"),
  mocha: fromNpm("mocha", "bin/mocha.js"),
  pnpm: fromNpm("pnpm", "bin/pnpm.cjs"),
  make: program("make", onPath("make"), "make is not installed."),
  pytest: program(
    "pytest",
    [process.env.PLANGATE_PYTEST ?? "/usr/bin/pytest", ...onPath("pytest")],
    "pytest is not installed. Debian has it as python3-pytest.",
  ),
  python: program("python3", ["/usr/bin/python3"], "Python is not installed. Debian has it as python3-venv."),
  uv: program("uv", onPath("uv"), "uv is not on the PATH. conda-forge has it."),
  poetry: program("poetry", onPath("poetry"), "Poetry is not on the PATH. conda-forge has it."),
  conda: program(
    "micromamba",
    condaPrefix ? onPath("micromamba") : [],
    "It needs micromamba, and in PLANGATE_CONDA the path of a conda environment with Poetry that it may install into.",
  ),
  go: program("go", onPath("go"), "Go is not on the PATH. conda-forge has it as go-nocgo.", (home, go) => {
    writeFiles(home, { ".config/go/telemetry/mode": "off" });
    const env = { GOCACHE: outputOf(go, "env", "GOCACHE"), CGO_ENABLED: "0", GOTOOLCHAIN: "local", GOPROXY: "off" };
    // An empty cache costs 20 seconds, and commands that run side by side would each fill it.
    spawnSync(go, ["build", "testing/internal/testdeps"], { cwd: home, env: { ...env, HOME: home, GOGC: "off" } });
    return env;
  }),
  cargo: program("cargo", onPath("cargo"), "cargo is not on the PATH.", (home) => ({
    CARGO_HOME: join(home, ".cargo"),
    RUSTUP_HOME: rustupHome,
    CARGO_NET_OFFLINE: "true",
    CARGO_PROFILE_DEV_DEBUG: "false",
  })),
} satisfies Record<string, Runner>;

/** The whole environment for projects below `home`, a temporary folder. Call it once for each such folder. */
export function environmentFor(home: string, ...needed: Runner[]): Record<string, string> {
  const base = {
    HOME: home,
    PATH: join(home, "bin") + delimiter + path,
    NO_COLOR: "1",
    npm_config_offline: "true",
    PIP_NO_INDEX: "1",
    UV_OFFLINE: "1",
    npm_config_update_notifier: "false",
  };
  return Object.assign(base, ...needed.map((runner) => runner.install(home)));
}

/** A test that is skipped, with the reason, if a runner is absent. With `PLANGATE_REQUIRE_RUNNERS` it fails then. */
export function testWith(needed: Runner[], name: string, body: () => Promise<void>): void {
  test(name, async ({ skip }) => {
    const reason = needed.find(({ skipReason }) => skipReason)?.skipReason;
    if (reason && process.env.PLANGATE_REQUIRE_RUNNERS) throw new Error(reason);
    if (reason) skip(reason);
    await body();
  });
}
