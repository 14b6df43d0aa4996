import { existsSync } from "node:fs";
import { mkdir, mkdtemp, realpath, rename, rm, writeFile } from "node:fs/promises";
import { join, posix, relative, resolve, sep } from "node:path";
import type { Settings } from "@plangate/core";
import { digest, isWithin } from "@plangate/core/internal";
import { createGit, type Environment, type Git, withoutGitRedirection } from "../git/git.ts";
import { type Objects, openObjects } from "../git/objects.ts";
import type { Exec } from "../process/run-through-exec.ts";
import { privateRefs } from "./private-refs.ts";
import { folderInProject } from "./worktree-place.ts";

export interface RepositoryOptions {
  /** The project's folder, which may lie anywhere in a repository. */
  root: string;
  /** Whether `root` is in a git repository. */
  git: boolean;
  stateDirectory: string;
  session: string;
  settings: Settings;
  /** The whole environment of setup and commands. */
  env: Environment;
  exec?: Exec | undefined;
  track(process: { pid: number }): void;
  /** Hears that setup or a command starts, and gives what to call when it has ended. */
  announce?(command: { run: string; task: string | undefined; isSetup: boolean }): () => void;
  /** Plan files or folders, relative to the project. They are copied into checkouts, and are nobody's change. */
  planPaths(): string[];
  /** The one of those that the user brought, which commands may need. The others are plangate's documents. */
  source?: string | undefined;
  /** Documents that the session has committed beside its work. */
  landedDocuments?: string[];
}

/** What all parts share. Inside this folder a path is relative to `top`; only the port speaks of the project. */
export interface Context {
  options: RepositoryOptions;
  /** Runs in `top`, on the user's repository or, outside git, on a private one. */
  git: Git;
  objects: Objects;
  top: string;
  /** The project's folder: `""` or a path with no slash at its end. */
  prefix: string;
  gitDirectory: string;
  commonDirectory: string;
  objectFormat: string;
  fromProject(path: string): string;
  toProject(path: string): string;
  /** A private ref of this session. */
  ref(...names: string[]): string;
  /** Sets one of those, or a branch of the private repository. */
  setRef(ref: string, commit: string): Promise<void>;
  planPaths(): string[];
  /** What plangate itself writes in the user's folder. */
  ownPaths(): string[];
  /** Ends the git processes that wait for requests. */
  close(): Promise<unknown>;
}

export async function openContext(options: RepositoryOptions): Promise<Context> {
  const root = await realpath(options.root);
  const inRoot = createGit({ cwd: root, env: withoutGitRedirection({ ...process.env, ...options.env }) });
  const { git, ...place } = await (options.git ? findRepository(inRoot) : privateRepository(inRoot, root, options));
  const fromProject = (path: string) => relative(place.top, resolve(root, path)).replaceAll(sep, "/");
  const prefix = fromProject(".");
  // A path that holds the whole project would hide every change.
  const inside = (paths: string[]) => paths.map(fromProject).filter((path) => !isWithin(prefix, path));
  // Either may be spelled through a symlink, and the state directory may not exist yet.
  const state = await realpath(options.stateDirectory).catch(() => relative(options.root, options.stateDirectory));
  const planPaths = () => inside(options.planPaths()).filter((path) => !isWithin(path, ".."));
  const ref = (...names: string[]) => ["refs/plangate", ...[options.session, ...names].map(refComponent)].join("/");
  const ownRefs = [ref(), ...(options.git ? [] : ["refs/heads"])].map((name) => join(place.commonDirectory, name));
  const objects = openObjects(git, { isPrivate: !options.git });
  const refs = privateRefs(git, ownRefs);
  return {
    ...place,
    options,
    git,
    objects,
    prefix,
    fromProject,
    toProject: (path) => posix.relative(`/${prefix}`, `/${path}`),
    ref,
    setRef: refs.set,
    close: () => Promise.all([objects.close(), refs.close()]),
    planPaths,
    ownPaths: () => [...planPaths(), ...inside([".workflow", state, folderInProject, options.settings.worktreePath])],
  };
}

async function findRepository(git: Git) {
  const asked = ["--show-toplevel", "--git-dir", "--git-common-dir", "--show-object-format"];
  const answer = await git(["rev-parse", "--path-format=absolute", ...asked]);
  const [top = "", gitDirectory = "", commonDirectory = "", objectFormat = ""] = answer.split("\n");
  return { git: git.with({ cwd: top }), top: resolve(top), gitDirectory, commonDirectory, objectFormat };
}

/** A bare repository that holds the folder's files byte for byte, whatever the user's git would convert. */
async function privateRepository(git: Git, root: string, { stateDirectory }: RepositoryOptions) {
  const directory = resolve(stateDirectory, "files.git");
  if (!existsSync(directory)) {
    await mkdir(stateDirectory, { recursive: true });
    const draft = await mkdtemp(`${directory}-`);
    try {
      await git(["init", "--quiet", "--bare", "--template=", "--object-format=sha1", draft]);
      await mkdir(join(draft, "info"));
      await writeFile(join(draft, "info/attributes"), "* -text -filter -ident -working-tree-encoding\n");
      await rename(draft, directory).catch((error) => existsSync(directory) || Promise.reject(error));
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
  }
  return {
    git: git.with({
      env: { GIT_DIR: directory, GIT_WORK_TREE: root },
      config: { "core.excludesFile": join(directory, "no-excludes") },
    }),
    top: root,
    gitDirectory: directory,
    commonDirectory: directory,
    objectFormat: "sha1",
  };
}

/** The name as it is, with whatever git forbids in one part of a ref written as `%XX`. */
function refComponent(name: string): string {
  const forbidden = /[\p{Cc} ~^:?*[\\/%{]|^\.|\.(?=\.|$|lock$)/gu;
  const escaped = name.replace(forbidden, (character) => `%${Buffer.from(character).toString("hex")}`);
  return escaped !== "" && Buffer.byteLength(escaped) <= 200 ? escaped : digest(name);
}
