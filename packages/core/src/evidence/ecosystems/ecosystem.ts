import { nameOf } from "../../base/paths.ts";
import type { Collector } from "../collector.ts";
import type { ManifestFields } from "../manifest-fields.ts";

/** All that plangate knows of one language and its tools. Paths are globs, of which the last that matches decides. */
export interface Ecosystem {
  /** Of its program code. */
  extensions?: string[];
  /** Files that a runner takes for tests by their names alone. */
  tests?: string[];
  /** What else only tests use, and files that may be either. */
  testAssets?: string[];
  /** Source that may hold tests. */
  inlineTests?: string[];
  /** What decides which tests run, how, or with which program. In lower case, as some file systems ignore case. */
  configuration?: string[];
  /** Configuration that is loaded even from a sample project among the tests. */
  configurationAnywhere?: string[];
  manifests?: Manifest[];
  /** The names of files and folders that tools fill again as they need them. */
  caches?: string[];
  /** The names of folders that hold installed packages. */
  installed?: string[];
  /** The names of files and folders that mark an installation as bound to its place, so that no copy of it works. */
  rooted?: string[];
  /** What its compiler may keep in a checkout from one use to the next. */
  builds?: Builds;
  /** What a test run reports when asked to. */
  reports?: string[];
  /** Where its tools keep downloads: folders in the home folder, and `$VARIABLES` that name others. */
  downloads?: string[];
  /** Variables that list the folders in which its code is looked for. */
  searchPaths?: string[];
  /** The command that installs what the file at this path calls for, if any. */
  install?(path: string, tree: Tree): string | undefined;
  /** Files beside manifests and lockfiles that decide what is installed. */
  installInputs?: string[];
  /** The project's own test, lint and type commands, if it is of this ecosystem. The tests come last. */
  checks?(project: CommittedFiles): string[];
  /** The commands that the built-in `commands.allow` covers. */
  allowed?: string[];
  /** Words that make a runner run code from the command line, another program, or code from outside the project. */
  codeFlags?: [runner: RegExp, word: RegExp][];
  /** For programs that also deploy or publish: the only words that the built-in list lets them take. */
  knownWords?: [runner: RegExp, word: RegExp][];
  /** Words after which one as plain as `tests` is a path too. */
  takesPaths?: string[];
  /** The file that a command's word stands for in this ecosystem's own notation. Null if it is no path at all. */
  pathOf?(word: string, before: string[]): string | null | undefined;
  /** The start of a line that says that no test was found. A failing test's message may quote the same words. */
  noTests?: RegExp[];
  /** Likewise, that the runner behind the command is absent. */
  noRunner?: RegExp[];
  /** What says that a variable is not set, with its name in a group. */
  noVariable?: RegExp[];
  /** How its runners tell each test's result. */
  results?: Collector;
}

export interface Builds {
  /** The names of the committed files that `keep` gets the texts of. With none of them, nothing is kept. */
  reads: string[];
  /** Says which untracked files and folders cannot pass for a build of the new commit unless they are one. */
  keep(texts: Map<string, string>, changed: string[]): (path: string, isFolder: boolean) => boolean;
  /** The variables that can move its build folder, each with that folder's usual name. */
  variables: Record<string, string>;
}

export interface Manifest {
  pattern: string;
  read(text: string): ManifestFields;
  lockfiles?: string[];
  /** A new one does not make its folder a package of its own. */
  isList?: boolean;
  /** The part that decides what is installed, if that is less than all of it. */
  installPart?(text: string): Record<string, unknown>;
}

/** A commit's files, by their paths from the top of the repository. */
export interface Tree {
  has(path: string): boolean;
  /** Each manifest's `installPart`. */
  parts: Map<string, Record<string, unknown>>;
}

/** A project's committed files. */
export interface CommittedFiles {
  paths: string[];
  /** Of a manifest or of test configuration in the project's own folder, or of one of its first tests. Else empty. */
  text(path: string): string;
}

/** Every phrase made of one choice from each list. Choices are separated by `|`, and may be empty. */
export function phrases(...lists: string[]): string[] {
  return lists.reduce((heads, list) => heads.flatMap((head) => list.split("|").map((tail) => `${head} ${tail}`)), [""]);
}

export function installByLockfile(commands: Record<string, string>): Ecosystem["install"] {
  return (path) => new Map(Object.entries(commands)).get(nameOf(path));
}
