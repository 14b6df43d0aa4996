import { existsSync, statSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { isWithin, parentOf, pythonEnvironment, shellWord } from "@plangate/core/internal";
import type { Environment } from "../git/git.ts";
import type { Context } from "./context.ts";
import type { SetupStep } from "./detect-setup.ts";

const { manifests, usedBy, madeBy, folders: usualFolders, redirections, variables, script } = pythonEnvironment;
const isWindows = process.platform === "win32";
const scripts = isWindows ? "Scripts" : "bin";
const pathName = (env: Environment) => Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";

/** Adds the steps that give each Python project among these files a `.venv` of its own, on top of the user's packages. */
export function withPythonSteps(
  context: Context,
  steps: SetupStep[],
  files: string[],
  concerns: (path: string) => boolean,
): SetupStep[] {
  const { env, settings } = context.options;
  const kept = (folder: string) =>
    usualFolders.map((name) => join(context.top, folder, name)).find((path) => existsSync(join(path, "pyvenv.cfg")));
  const active = env.VIRTUAL_ENV || env.CONDA_PREFIX;
  const projects = new Set(files.filter((path) => manifests.test(path) && concerns(path)).map(parentOf));
  // Many shells have conda's base active, whatever the project.
  const isChosen = env.VIRTUAL_ENV || (env.CONDA_PREFIX && env.CONDA_DEFAULT_ENV !== "base");
  const isUsed = steps.some(({ run, folder }) => folder === context.prefix && usedBy.test(run));

  const [before, after]: [SetupStep[], SetupStep[]] = [[], []];
  const isLocked = (folder: string) => steps.some((step) => step.folder === folder && madeBy.test(step.run));
  const isInherited = [...projects].some((folder) => isWithin(context.prefix, folder));
  const hasUnlocked = [...projects].some((folder) => !isLocked(folder));
  if (isUsed || kept(context.prefix) || (!isInherited && (isChosen || hasUnlocked))) projects.add(context.prefix);
  for (const folder of projects) {
    // A member of a workspace uses the environment above it.
    const isMember = [...projects].some((above) => above !== folder && isLocked(above) && isWithin(folder, above));
    if (isMember && !isLocked(folder)) continue;
    const own = kept(folder);
    const home = own ?? active ?? kept(context.prefix) ?? kept("");
    const python = interpreter([
      ...(home ? [join(home, scripts), home] : []),
      ...(env[pathName(env)]?.split(delimiter) ?? []),
    ]);
    if (!python) continue;
    const step = (install: boolean): SetupStep => ({
      run: `${isWindows ? `"${python}"` : shellWord(python)} -c "import os, sys; del sys.path[0]; exec(os.environ['PLANGATE_SCRIPT'])"`,
      folder,
      label: install ? "python -m venv .venv && pip install" : "python -m venv .venv",
      env: {
        PLANGATE_SCRIPT: script,
        PLANGATE_FROM: context.top,
        PLANGATE_FOLDER: folder,
        PLANGATE_ALIAS: own ? basename(own) : "",
        PLANGATE_INSTALL: install ? "1" : "",
        // A program that the user installs later needs a new environment.
        PLANGATE_CHANGED: String(statSync(dirname(python)).mtimeMs),
        // The user's interpreter is only read.
        PYTHONDONTWRITEBYTECODE: "1",
        PYTHONPATH: "",
      },
    });
    if (!isLocked(folder)) before.push(step(settings.setup === undefined));
    if (isLocked(folder) || settings.setup?.length) after.push(step(false));
  }
  return [...before, ...steps, ...after];
}

function interpreter(places: string[]): string | undefined {
  const name = isWindows ? "python.exe" : "python3";
  // On Windows, that one only opens the store.
  return places.map((place) => join(place, name)).find((path) => !path.includes("WindowsApps") && existsSync(path));
}

/** Activates the first of these folders' `.venv`, and keeps installers out of every other environment. */
export function pythonVariables(env: Environment, folders: string[]): Record<string, string> {
  const guards = {
    ...variables,
    ...Object.fromEntries(redirections.flatMap((name) => (env[name] ? [[name, ""]] : []))),
  };
  const found = folders.map((folder) => join(folder, ".venv")).find((path) => existsSync(join(path, scripts)));
  if (!found) return { ...guards, PIP_REQUIRE_VIRTUALENV: "true" };
  const name = pathName(env);
  return {
    ...guards,
    ...(env.CONDA_PREFIX && { CONDA_PREFIX: found }),
    ...(env.UV_PYTHON && /[/\\]/.test(env.UV_PYTHON) && { UV_PYTHON: found }),
    VIRTUAL_ENV: found,
    [name]: [join(found, scripts), env[name]].filter(Boolean).join(delimiter),
  };
}
