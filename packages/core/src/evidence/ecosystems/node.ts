import { parse as parseJsonc } from "jsonc-parser";
import { isWithin, nameOf, parentOf } from "../../base/paths.ts";
import type { ManifestFields } from "../manifest-fields.ts";
import { fieldsBesideDependencies } from "../manifest-fields.ts";
import type { CommittedFiles, Ecosystem, Tree } from "./ecosystem.ts";
import { phrases } from "./ecosystem.ts";
import { nodeResults } from "./node-results.ts";

const runnerPackage = /\.(?:node|npm|jest|vitest|mocha|ava|tap|tsx|ts-node|typescript|"@playwright\/test")$/;

function readPackageJson(text: string): ManifestFields {
  const data: unknown = JSON.parse(text);
  return fieldsBesideDependencies(data, (name, value) => {
    if (!/^(?:dependencies|(?:dev|peer|optional)Dependencies|(?:peerD|d)ependenciesMeta)\./.test(name)) return false;
    // A runner that comes from a folder, an address or another package is not that runner.
    return !(runnerPackage.test(name) && /[/\\]|^(?:\.|file:|link:|portal:|npm:)/.test(String(value)));
  });
}

const npm = "--include=dev --no-audit --no-fund";

/** In order of preference. Each falls back on a plain install for a lockfile that is out of date. */
const nodeManagers = [
  {
    name: "pnpm",
    lockfiles: ["pnpm-lock.yaml"],
    frozen: "pnpm install --frozen-lockfile",
    plain: "pnpm install --no-frozen-lockfile",
  },
  { name: "yarn", lockfiles: ["yarn.lock"], frozen: "yarn install --frozen-lockfile", plain: "yarn install" },
  {
    name: "bun",
    lockfiles: ["bun.lock", "bun.lockb"],
    frozen: "bun install --backend=copyfile --frozen-lockfile",
    plain: "bun install --backend=copyfile",
  },
  {
    name: "npm",
    lockfiles: ["package-lock.json", "npm-shrinkwrap.json"],
    frozen: `npm ci ${npm}`,
    plain: `npm install ${npm}`,
  },
];

const installScripts = ["preinstall", "install", "postinstall", "prepare"];

const installFields = /[dD]ependencies|^(workspaces|overrides|resolutions|pnpm|packageManager|name|bin)$/;

/** The fields of a package.json that decide what is installed. Empty ones are left out. */
function installPart(text: string): Record<string, unknown> {
  try {
    const manifest = JSON.parse(text.replace(/^\uFEFF/, ""));
    const parts = [
      ...Object.entries(manifest).filter(([field]) => installFields.test(field)),
      ...installScripts.map((script) => [script, manifest.scripts?.[script]]),
    ];
    return Object.fromEntries(parts.filter(([, value]) => Object.keys(value ?? {}).length > 0));
  } catch {
    return {};
  }
}

function install(path: string, { has: isThere, parts }: Tree): string | undefined {
  if (nameOf(path) !== "package.json") return undefined;
  const has = (name: string, beside = path) => isThere(beside.replace(/package\.json$/, name));
  const isWorkspace = (other: string) => !!parts.get(other)?.workspaces || has("pnpm-workspace.yaml", other);
  const manifest = parts.get(path) ?? {};
  const installs = isWorkspace(path) || Object.keys(manifest).some((field) => /[dD]ependencies$/.test(field));
  if (!installs || has("node_modules")) return undefined;

  const declared = nodeManagers.find(({ name }) => String(manifest.packageManager).startsWith(`${name}@`));
  const locked = (declared ? [declared] : nodeManagers).find(({ lockfiles }) => lockfiles.some((name) => has(name)));
  if (locked) return `${locked.frozen} || ${locked.plain}`;
  if ([...parts.keys()].some((above) => above !== path && isWithin(path, parentOf(above)) && isWorkspace(above))) {
    return undefined;
  }
  const manager = declared ?? (has("pnpm-workspace.yaml") ? nodeManagers[0] : undefined);
  return manager && manager.name !== "npm" ? manager.plain : `npm install ${npm} --no-package-lock`;
}

function checks({ paths, text }: CommittedFiles): string[] {
  const manifest = Object(parseJsonc(text("package.json").replace(/^\uFEFF/, "")));
  const manager = nodeManagers.find(({ name, lockfiles }) =>
    manifest.packageManager
      ? String(manifest.packageManager).startsWith(`${name}@`)
      : lockfiles.some((lockfile) => paths.includes(lockfile)),
  );
  const program = manager?.name ?? "npm";
  return ["lint", "typecheck", "type-check", "test"]
    .filter(
      (name) => typeof manifest.scripts?.[name] === "string" && !/no test specified|^$/.test(manifest.scripts[name]),
    )
    .map((name) => (name === "test" && program !== "bun" ? `${program} test` : `${program} run ${name}`));
}

const scriptExtensions = ["js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts"];
const script = `{${scriptExtensions}}`;
const workspaces = "pnpm|pnpm -r|pnpm --filter *|pnpm -F *|pnpm --dir *|pnpm -C *|yarn|yarn workspace *";
const scripts = "test|test:*|lint|lint:*|build|check|typecheck|type-check|format:check|coverage";
const startsNode = /^(?:node|tsx|mocha|npm|pnpm|yarn|bun)$/;
/** Loaders that only compile TypeScript or newer syntax. */
const compilers = "(?:tsx|ts-node|@swc-node|@babel)(?:/[\\w-]+)*$";

export const node: Ecosystem = {
  extensions: [...scriptExtensions, "vue", "svelte"],
  tests: [`**/*.{test,spec}.${script}`],
  testAssets: [
    `**/{*.test-d,*.e2e,*.e2e-spec,*.cy,*-test,*_test,test-*,test}.${script}`,
    // `spec` is as often a folder of documents.
    `**/spec/**/*.${script}`,
    "**/{jest.setup,vitest.setup,setupTests}.*",
  ],
  configuration: [
    "**/{jest,vitest,vite,playwright,cypress,ava,karma,wdio,babel,eslint,node}.{config,conf}.*",
    "**/{jest,vitest}.{*.config,setup,workspace}.*",
    "**/{.mocharc*,mocha.opts,jasmine.json,jest-e2e.json,setuptests.*,.taprc,.nycrc*,.c8rc*,.babelrc*,.swcrc}",
    "**/{tsconfig*.json,.eslintrc*,.eslintignore,biome.json*,turbo.json,nx.json}",
    "**/{.npmrc,.yarnrc*,.yarn/releases,.yarn/plugins,.pnp.*,.pnpmfile.*,pnpm-workspace.yaml,bunfig.toml,deno.json*}",
    // These rewrite installed packages.
    "patches/*.patch",
  ],
  manifests: [
    {
      pattern: "**/package.json",
      read: readPackageJson,
      lockfiles: nodeManagers.flatMap(({ lockfiles }) => lockfiles),
      installPart,
    },
  ],
  caches: [
    ".nyc_output",
    ".eslintcache",
    ".parcel-cache",
    ".turbo",
    ".vite",
    ".vite-temp",
    "node_modules/.cache",
    "node_modules/.vitest",
  ],
  installed: ["node_modules"],
  reports: ["**/{*.tsbuildinfo,coverage/{tmp,lcov-report,coverage-*.json},playwright-report}"],
  downloads: [".npm", ".local/share/pnpm", "Library/pnpm", ".yarn/berry", ".bun/install/cache", "$npm_config_cache"],
  searchPaths: ["NODE_PATH"],
  install,
  installInputs: ["**/{pnpm-workspace.yaml,.pnpmfile.cjs,.npmrc,.yarnrc,.yarnrc.yml,bunfig.toml}"],
  checks,
  allowed: [
    ...phrases("node", "|--experimental-*|--no-warnings|--import *|--loader *|--require *", "--test"),
    ...phrases("node --check|bun test|deno test|deno lint|deno check"),
    ...phrases("npm|npm --prefix *|npm -w *|npm --workspace *", "test|t"),
    ...phrases("npm|npm --prefix *|npm -w *|npm --workspace *|bun", "run", scripts),
    ...phrases(workspaces, "|run", scripts),
    ...phrases(
      `|npx|npx --no-install|bunx|pnpm exec|pnpm --filter * exec|${workspaces}`,
      "vitest|jest|mocha|tsx --test|playwright test|tsc|eslint|prettier --check|biome check|biome lint|biome ci",
    ),
  ],
  codeFlags: [
    [startsNode, /^--(?:eval|print|inspect|node.option|env.file|script.shell|config\.|(?:user|global)config)|^-p?e$/],
    [startsNode, new RegExp(`^--(?:import|(?:experimental.)?loader|require)=(?!${compilers})`)],
    [/^(?:node|tsx|mocha)$/, new RegExp(`^-r=(?!${compilers})`)],
    [/^(?:node|tsx)$/, /^(?:-p|--run)/],
    [/^mocha$/, /^-n/],
  ],
  knownWords: [[/^npm$/, /^(?:[^-].*|-s|--(?:silent|if-present|workspaces|coverage)|(?:-w|--workspace|--prefix)=.*)$/]],
  takesPaths: ["--test", "vitest", "jest", "mocha", "eslint"],
  noTests: [
    /^Could not find '.*'$/m, // node --test
    /^(?:Error: )?No test(?:s| files) found\b/m, // jest, vitest, mocha, playwright
    /^(?:Error: no test specified|error: No test modules found)$/m, // the script of `npm init`, deno
  ],
  noRunner: [
    /^npm (?:error|ERR!) (?:Missing script: |enoent Could not read package\.json|could not determine executable|npx canceled)/im,
    /^\s?ERR_PNPM_(?:NO_SCRIPT|NO_IMPORTER_MANIFEST_FOUND|RECURSIVE_RUN_NO_SCRIPT|\w+\s+Command ".*" not found)/m,
    /^(?:error Command ".*" not found|Usage Error: Couldn't find a script named|error: Script not found)/m, // yarn, bun
    /^\S*sh: .*not found\n\s?ELIFECYCLE/m, // pnpm, which does not pass the exit code on
  ],
  results: nodeResults,
};
