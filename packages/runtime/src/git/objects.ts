import { PlangateError } from "@plangate/core";
import { fields, type Git, succeeded } from "./git.ts";

interface Entry {
  /** As git writes it: `100644`, `100755`, `120000` (a symlink), `160000` (a submodule) or `040000` (a folder). */
  mode: string;
  id: string;
}

/** Every file and folder of a commit, by path. */
export type Entries = Map<string, Entry>;

export const isFolder = (entry: Entry | undefined): boolean => entry?.mode === "040000";
export const isBlob = (entry: Entry | undefined): entry is Entry => !!entry && /^1[02]/.test(entry.mode);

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
}

const listingsKept = 4;

export function openObjects(git: Git, { isPrivate }: { isPrivate: boolean }): Objects {
  const trees = new Map<string, string>();
  const listings = new Map<string, Entries>();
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

  return {
    identity,
    signs,
    async entries(commit) {
      const entries = listings.get(commit) ?? parseTree(await git(["ls-tree", "-r", "-t", "-z", commit]));
      listings.delete(commit);
      listings.set(commit, entries);
      for (const old of [...listings.keys()].slice(0, -listingsKept)) listings.delete(old);
      return entries;
    },
    async texts(ids) {
      if (ids.length === 0) return [];
      const args = ["cat-file", "--batch=%(objectsize)"];
      const { bytes } = succeeded(args, await git.attempt(args, { input: `${ids.join("\n")}\n` }));
      let offset = 0;
      return ids.map(() => {
        const start = bytes.indexOf("\n", offset) + 1;
        const end = start + Number(bytes.toString("utf8", offset, start));
        offset = end + 1;
        return bytes.toString("utf8", start, end);
      });
    },
    async treeOf(commit) {
      const tree = trees.get(commit) ?? (await git(["rev-parse", "--verify", `${commit}^{tree}`]));
      trees.set(commit, tree);
      return tree;
    },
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
    async resolve(ref) {
      const { ok, text } = await git.attempt(["rev-parse", "--quiet", "--verify", `${ref}^{commit}`]);
      return ok ? text : undefined;
    },
    isAncestor: async (ancestor, commit) =>
      ancestor === commit || (await git.attempt(["merge-base", "--is-ancestor", ancestor, commit])).ok,
  };
}

function parseTree(text: string): Entries {
  return new Map(
    fields(text).map((line) => {
      const tab = line.indexOf("\t");
      const [mode = "", , id = ""] = line.slice(0, tab).split(" ");
      return [line.slice(tab + 1), { mode, id }];
    }),
  );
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
