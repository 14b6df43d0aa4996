import type { Manifest } from "@plangate/core/internal";
import { digest, ecosystems, gathered, isWithin, matchesPath, parentOf } from "@plangate/core/internal";
import { type Entries, isBlob } from "../git/objects.ts";
import type { Context } from "./context.ts";
import { isByproduct } from "./paths.ts";
import { withPythonSteps } from "./python-environment.ts";

export interface SetupStep {
  run: string;
  folder: string;
  env?: Record<string, string>;
  /** Shown in place of a command that nobody wrote. */
  label?: string;
}

export interface Setup {
  steps: SetupStep[];
  /** Equal for two commits that the steps would install the same for. */
  key: string;
  /** Whether a copy of the files that the steps make may stand in for running them. */
  isShared: boolean;
}

const manifests = gathered("manifests");
const inputs = [
  ...gathered("installInputs"),
  ...manifests.flatMap(({ pattern, installPart }) => (installPart ? [] : pattern)),
  ...manifests.flatMap(({ lockfiles = [] }) => lockfiles.map((name) => `**/${name}`)),
];
/** Setup is detected for every checkout, and a project's paths are mostly the same each time. */
const roles = new Map<string, { isInput: boolean; installPart: Manifest["installPart"] }>();

function roleOf(path: string) {
  const role = roles.get(path) ?? {
    isInput: inputs.some((pattern) => matchesPath(pattern, path)),
    installPart: manifests.find(({ pattern }) => matchesPath(pattern, path))?.installPart,
  };
  roles.set(path, role);
  return role;
}

const notProjects =
  /(^|\/)(_*(test[-_]?)?fixtures?_*|_*tests?_*|specs?|test[-_]?data|examples?|samples?|templates?|vendor|third[-_]party|node_modules)\//i;

const onlyInstalls = /^(?:npm|pnpm|yarn|bun) (?:ci|install)[\w =-]*$/;
const composeFile = /compose[^/]*\.ya?ml$/;

const detected = new WeakMap<Entries, Promise<Setup>>();

export function detectSetup(context: Context, entries: Entries): Promise<Setup> {
  const setup = detected.get(entries) ?? detect(context, entries);
  detected.set(entries, setup);
  setup.catch(() => detected.delete(entries));
  return setup;
}

async function detect(context: Context, entries: Entries): Promise<Setup> {
  const { prefix, options } = context;
  const configured = options.settings.setup;
  const concerns = (path: string) =>
    isWithin(prefix, parentOf(path)) || (isWithin(path, prefix) && !notProjects.test(path.slice(prefix.length)));
  const files = [...entries].filter(([, entry]) => isBlob(entry));

  const partial = files.filter(([path]) => roleOf(path).installPart && !isByproduct(path));
  const texts = await context.objects.texts(partial.map(([, { id }]) => id));
  const parts = new Map(partial.map(([path], index) => [path, roleOf(path).installPart?.(texts[index] ?? "") ?? {}]));
  const tree = { has: (path: string) => entries.has(path), parts };

  const installs =
    configured?.map((run) => ({ run, folder: prefix })) ??
    files
      .filter(([path]) => (roleOf(path).isInput || parts.has(path)) && concerns(path))
      .flatMap(([path]) =>
        ecosystems
          .flatMap(({ install }) => install?.(path, tree) ?? [])
          .map((run) => ({ run, folder: parentOf(path) })),
      );
  installs.sort((first, second) => first.folder.length - second.folder.length);
  const steps = withPythonSteps(
    context,
    installs,
    files.map(([path]) => path),
    concerns,
  );

  // A script that a configured command names is an input too.
  const named = new Set(configured?.flatMap((run) => run.split(/[\s"';&|<>=]+/)).map(context.fromProject));
  const read = files.filter(([path]) => roleOf(path).isInput || named.has(path));
  read.push(...[...entries].filter(([, { mode }]) => mode === "160000"));
  // Steps that may start containers do so for one checkout, under its own name.
  const startsServices =
    options.settings.worktreeDockerIsolate &&
    configured?.some((run) => !onlyInstalls.test(run)) &&
    (configured.some((run) => /docker|compose\b/i.test(run)) || files.some(([path]) => composeFile.test(path)));
  const key = steps.length === 0 ? "" : digest([steps, read, [...parts]]);
  return { steps, key, isShared: key !== "" && !startsServices };
}
