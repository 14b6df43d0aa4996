import { digest } from "@plangate/core/internal";
import { type Entries, isBlob } from "../git/objects.ts";
import type { Context } from "./context.ts";
import { isWithin, nameOf, parentOf } from "./paths.ts";

export interface SetupStep {
  run: string;
  folder: string;
}

export interface Setup {
  steps: SetupStep[];
  /** Equal for two commits that the steps would install the same for. */
  key: string;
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

/** Cargo, Go, Maven, Gradle and .NET fetch what they need by themselves. */
const otherInstallers: Record<string, string> = {
  "uv.lock": "uv sync --locked || uv sync",
  "poetry.lock": "poetry install --no-interaction || (poetry lock --no-interaction && poetry install --no-interaction)",
  "pdm.lock": "pdm install --frozen-lockfile",
  "Pipfile.lock": "pipenv install --dev --deploy || pipenv install --dev",
  "Gemfile.lock": "bundle check || bundle install",
  "composer.lock": "composer install --no-interaction",
  "mix.lock": "mix deps.get",
};

const inputs =
  /(\.lockb?|-lock\.(json|yaml)|\.patch)$|^(npm-shrinkwrap\.json|pnpm-workspace\.yaml|\.pnpmfile\.cjs|\.npmrc|\.yarnrc(\.yml)?|(bunfig|pyproject|uv|poetry|Cargo)\.toml|setup\.(py|cfg)|requirements.*\.txt|\.python-version|Pipfile|Gemfile|composer\.json|mix\.exs|go\.(mod|sum)|\.gitmodules)$/;
const notProjects =
  /(^|\/)(_*(test[-_]?)?fixtures?_*|_*tests?_*|specs?|test[-_]?data|examples?|samples?|templates?|vendor|third[-_]party|node_modules)\//i;

const installScripts = ["preinstall", "install", "postinstall", "prepare"];
const installFields = /[dD]ependencies|^(workspaces|overrides|resolutions|pnpm|packageManager|name|bin)$/;

type Manifest = Record<string, unknown>;

export async function detectSetup(context: Context, entries: Entries): Promise<Setup> {
  const { prefix, options } = context;
  const configured = options.settings.setup;
  if (configured?.length === 0) return { steps: [], key: "" };
  const concerns = (path: string) =>
    isWithin(prefix, parentOf(path)) || (isWithin(path, prefix) && !notProjects.test(path.slice(prefix.length)));
  const files = [...entries].filter(([, entry]) => isBlob(entry));

  const packages = files.filter(([path]) => nameOf(path) === "package.json" && !path.includes("node_modules/"));
  const texts = await context.objects.texts(packages.map(([, { id }]) => id));
  const manifests = new Map(packages.map(([path], position) => [parentOf(path), installPart(texts[position] ?? "")]));

  const steps =
    configured?.map((run) => ({ run, folder: prefix })) ??
    files.flatMap(([path]) => {
      const [name, folder] = [nameOf(path), parentOf(path)];
      const other = Object.hasOwn(otherInstallers, name) ? otherInstallers[name] : undefined;
      const run = name === "package.json" ? nodeInstaller(folder, manifests, entries) : other;
      return run && concerns(path) ? { run, folder } : [];
    });
  steps.sort((first, second) => first.folder.length - second.folder.length);

  // A script that a configured command names is an input too.
  const named = new Set(configured?.flatMap((run) => run.split(/[\s"';&|<>=]+/)).map(context.fromProject));
  const read = files.filter(([path]) => inputs.test(nameOf(path)) || named.has(path));
  return { steps, key: steps.length === 0 ? "" : digest([steps, read, [...manifests]]) };
}

/** The fields of a package.json that decide what is installed. Empty ones are left out. */
function installPart(text: string): Manifest {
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

function nodeInstaller(folder: string, manifests: Map<string, Manifest>, entries: Entries): string | undefined {
  const has = (name: string, where = folder) => entries.has(where === "" ? name : `${where}/${name}`);
  const isWorkspace = (where: string) => !!manifests.get(where)?.workspaces || has("pnpm-workspace.yaml", where);
  const manifest = manifests.get(folder) ?? {};
  const installs = isWorkspace(folder) || Object.keys(manifest).some((field) => /[dD]ependencies$/.test(field));
  if (!installs || has("node_modules")) return undefined;

  const declared = nodeManagers.find(({ name }) => String(manifest.packageManager).startsWith(`${name}@`));
  const locked = (declared ? [declared] : nodeManagers).find(({ lockfiles }) => lockfiles.some((name) => has(name)));
  if (locked) return `${locked.frozen} || ${locked.plain}`;
  if ([...manifests.keys()].some((above) => above !== folder && isWithin(folder, above) && isWorkspace(above))) {
    return undefined;
  }
  const manager = declared ?? (has("pnpm-workspace.yaml") ? nodeManagers[0] : undefined);
  return manager && manager.name !== "npm" ? manager.plain : `npm install ${npm} --no-package-lock`;
}
