import { PlangateError } from "@plangate/core";
import { fields, type Git, succeeded } from "./git.ts";
import { recent } from "./recent.ts";

interface Entry {
  /** As git writes it: `100644`, `100755`, `120000` (a symlink), `160000` (a submodule) or `040000` (a folder). */
  mode: string;
  id: string;
}

/** Every file and folder of a commit, by path. */
export type Entries = Map<string, Entry>;

export const isFolder = (entry: Entry | undefined): boolean => entry?.mode === "040000";
export const isBlob = (entry: Entry | undefined): entry is Entry => !!entry && /^1[02]/.test(entry.mode);

interface Difference {
  path: string;
  before?: Entry;
  after?: Entry;
}

interface NewCommit {
  tree: string;
  parents: string[];
  message: string;
  /** Else the user, now. */
  author?: { name: string; email: string; date: string };
  /** It is meant for a branch, and so is signed if the repository asks for that. */
  forBranch?: boolean;
}

/** Reads and writes git's objects. Commits are named by id, so what was read once stays true. */
export interface Objects {
  entries(commit: string): Promise<Entries>;
  /** The files, symlinks and submodules that differ between two commits, in git's order. */
  differences(from: string, to: string): Promise<Difference[]>;
  texts(ids: string[]): Promise<string[]>;
  treeOf(commit: string): Promise<string>;
  commit(input: NewCommit, signal?: AbortSignal): Promise<string>;
  /** Whether the repository wants commits signed. */
  signs(): Promise<boolean>;
  /** The user's name and address, or neutral ones where git has none. */
  identity(): Promise<Record<"user.name" | "user.email", string>>;
  /** The commit that a ref names, if there is one. */
  resolve(ref: string): Promise<string | undefined>;
  isAncestor(ancestor: string, commit: string): Promise<boolean>;
  /** Ends the process that reads objects. It also ends by itself when idle. */
  close(): Promise<void>;
}

const listingsKept = 8;
const foldersKept = 50_000;

export function openObjects(git: Git, { isPrivate }: { isPrivate: boolean }): Objects {
  const trees = new Map<string, string>();
  const listings = recent<Entries>(listingsKept);
  const folders = recent<[string, Entry][]>(foldersKept);
  const reader = git.batch(["cat-file", "--batch"], (line) => Number(/ (\d+)$/.exec(line)?.[1] ?? -1) + 1);
  const identity = once(async () => {
    const { text } = await git.attempt(["config", "-z", "--get-regexp", "^user\\.(name|email)$"]);
    const user = new Map(fields(text).map((field) => field.split("\n") as [string, string]));
    return {
      "user.name": user.get("user.name") || "plangate",
      "user.email": user.get("user.email") || "plangate@localhost",
    };
  });
  const signs = once(
    async () => !isPrivate && (await git(["config", "--type=bool", "--default=false", "commit.gpgsign"])) === "true",
  );

  async function find(name: string): Promise<{ id: string; bytes: Buffer } | undefined> {
    if (/[\n\0]/.test(name)) return undefined;
    const answer = await reader.ask(`${name}\n`);
    const start = answer.indexOf("\n") + 1;
    if (start === answer.length) return undefined;
    return { id: answer.toString("utf8", 0, answer.indexOf(" ")), bytes: answer.subarray(start, -1) };
  }

  async function read(name: string): Promise<{ id: string; bytes: Buffer }> {
    const found = await find(name);
    if (found) return found;
    throw new PlangateError("git-failed", `git cannot find the object ${name}.\nFix that, then run again.`);
  }

  async function treeOf(commit: string): Promise<string> {
    const tree = trees.get(commit) ?? (await read(`${commit}^{tree}`)).id;
    trees.set(commit, tree);
    return tree;
  }

  /** What lies directly in a folder. Commits share most of their folders, so each is read once. */
  const childrenOf = (tree: string, prefix: string) =>
    folders(`${tree} ${prefix}`, async () => parseTree((await read(tree)).bytes, prefix, tree.length / 2));

  async function list(tree: string, prefix: string, into: Entries): Promise<Entries> {
    const children = await childrenOf(tree, prefix);
    // All are asked for at once, which spares a round trip for each.
    await Promise.all(children.flatMap(([path, entry]) => (isFolder(entry) ? childrenOf(entry.id, `${path}/`) : [])));
    for (const [path, entry] of children) {
      into.set(path, entry);
      if (isFolder(entry)) await list(entry.id, `${path}/`, into);
    }
    return into;
  }

  async function compare(from: string | undefined, to: string | undefined, prefix: string): Promise<Difference[]> {
    if (from === to) return [];
    const side = async (tree?: string): Promise<Entries> => new Map(tree ? await childrenOf(tree, prefix) : []);
    const [old, now] = await Promise.all([side(from), side(to)]);
    const found: Difference[][] = [];
    for (const path of new Set([...old.keys(), ...now.keys()])) {
      const pair = [old.get(path), now.get(path)];
      if (pair[0]?.id === pair[1]?.id && pair[0]?.mode === pair[1]?.mode) continue;
      const [before, after] = pair.map((entry) => (isFolder(entry) ? undefined : entry));
      const [oldFolder, newFolder] = pair.map((entry) => (isFolder(entry) ? entry?.id : undefined));
      found.push(before || after ? [{ path, before, after }] : [], await compare(oldFolder, newFolder, `${path}/`));
    }
    return found.flat();
  }

  return {
    identity,
    signs,
    treeOf,
    close: reader.close,
    async entries(commit) {
      const tree = await treeOf(commit);
      return listings(tree, () => list(tree, "", new Map()));
    },
    async differences(from, to) {
      const found = await compare(await treeOf(from), await treeOf(to), "");
      return found.sort((first, second) => Buffer.compare(Buffer.from(first.path), Buffer.from(second.path)));
    },
    texts: (ids) => Promise.all(ids.map(async (id) => (await read(id)).bytes.toString())),
    async commit({ tree, parents, message, author, forBranch }, signal) {
      const signed = forBranch && (await signs());
      const args = ["commit-tree", ...(signed ? ["-S"] : []), ...parents.flatMap((parent) => ["-p", parent]), tree];
      const result = await git.attempt(args, {
        signal,
        input: `${message.replaceAll("\0", "").trim()}\n`,
        config: await identity(),
        env: author && { GIT_AUTHOR_NAME: author.name, GIT_AUTHOR_EMAIL: author.email, GIT_AUTHOR_DATE: author.date },
      });
      if (signed && !result.ok) {
        throw new PlangateError(
          "git-failed",
          `This repository signs its commits (commit.gpgsign), and git could not sign one: ${result.message}\nMake \`git commit -S\` work without a prompt, as with a key in an agent, then try again. No work is lost.`,
        );
      }
      const commit = succeeded(args, result).text;
      trees.set(commit, tree);
      return commit;
    },
    resolve: async (ref) => (await find(`${ref}^{commit}`))?.id,
    isAncestor: async (ancestor, commit) =>
      ancestor === commit || (await git.attempt(["merge-base", "--is-ancestor", ancestor, commit])).ok,
  };
}

/** A tree object is a row of `<mode> <name>\0<id in bytes>`. */
function parseTree(bytes: Buffer, prefix: string, idLength: number): [string, Entry][] {
  const children: [string, Entry][] = [];
  for (let start = 0; start < bytes.length; ) {
    const space = bytes.indexOf(32, start);
    const end = bytes.indexOf(0, space) + 1;
    const bits = Number.parseInt(bytes.toString("latin1", start, space), 8);
    // Old trees hold other permissions too, which git reads as these two.
    const mode = bits >> 12 === 8 ? (bits & 0o100 ? "100755" : "100644") : bits.toString(8).padStart(6, "0");
    start = end + idLength;
    children.push([
      prefix + bytes.toString("utf8", space + 1, end - 1),
      { mode, id: bytes.toString("hex", end, start) },
    ]);
  }
  return children;
}

/** Loads on the first call and remembers the result, but not a failure. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
