import { existsSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { digest, type Refusal, shellWord } from "@plangate/core/internal";
import { z } from "zod";
import { readJsonSync, replaceJsonSync } from "../files/durable-files.ts";
import { fields } from "../git/git.ts";
import { identifyProcess, isAlive } from "../process/identity.ts";
import { orUndefined } from "../process/system-error.ts";
import { isThisMachine } from "../process/this-machine.ts";
import type { Context } from "./context.ts";
import { OwnerSchema } from "./scratch.ts";
import { stampOf } from "./stamps.ts";

/** On disk from before git changes a checkout of the user's until that checkout is known to be whole. */
const NoteSchema = z.object({
  folder: z.string(),
  git: OwnerSchema.optional(),
  /** The locks that git will take, less those that someone held already. */
  locks: z.array(z.string()),
  /** Absent for a new worktree. `stamp` tells whether any of the paths has been touched since. */
  files: z.object({ from: z.string(), to: z.string(), paths: z.array(z.string()), stamp: z.string() }).optional(),
});
type Note = z.infer<typeof NoteSchema>;

export interface Update {
  folder: string;
  /** The branch that git will move or make. */
  ref: string;
  /** The commits before and after. Absent if the folder is a worktree that git is to make. */
  move?: { from: string; to: string };
}

const patienceMs = 30_000;
const pollMs = 50;

/** Runs a git command that changes a checkout, on record, so that a later runner can tell if it was cut short. */
export async function updateCheckout(context: Context, update: Update, args: string[]): Promise<Refusal | undefined> {
  const file = noteFile(context);
  const note = await describe(context, update);
  const save = (content: Note) => replaceJsonSync(file, content, { flush: true });
  await mkdir(dirname(file), { recursive: true });
  save(note);
  const { ok, message } = await context.git.attempt(args, {
    cwd: update.move ? update.folder : context.top,
    config: await context.objects.identity(),
    started: ({ pid }) => orUndefined(() => save({ ...note, git: identifyProcess(pid) })),
  });
  const damage = ok ? undefined : await findDamage(context, note);
  if (damage) return { ...damage, refused: `${message}\n${damage.refused}` };
  rmSync(file, { force: true });
  return ok ? undefined : { refused: message };
}

/** Waits for a git that outlived its runner. If that git did not finish, says how to repair what it left. */
export async function checkLastUpdate(context: Context): Promise<Refusal | undefined> {
  const file = noteFile(context);
  const note = readJsonSync(file, NoteSchema);
  if (!note) return undefined;
  // One on another machine was vouched dead when its session was taken over.
  const git = note.git && isThisMachine(note.git) ? note.git : undefined;
  for (let waited = 0; git && isAlive(git); waited += pollMs) {
    if (waited >= patienceMs) {
      return { refused: `Git (process ${git.pid}) is still updating ${note.folder}. Let it end.`, unfinished: true };
    }
    await delay(pollMs);
  }
  const damage = await findDamage(context, note);
  if (!damage) rmSync(file, { force: true });
  return damage;
}

function noteFile({ options }: Context): string {
  return resolve(options.stateDirectory, "updates", `${digest(options.session)}.json`);
}

async function describe(context: Context, { folder, ref, move }: Update): Promise<Note> {
  const free = (files: string[]) => files.map((file) => `${file}.lock`).filter((lock) => !existsSync(lock));
  const branch = ref === "HEAD" ? [] : [join(context.commonDirectory, ref)];
  if (!move) return { folder, locks: free(branch) };
  const git = context.git.with({ cwd: folder });
  const directory = folder === context.top ? context.gitDirectory : await git(["rev-parse", "--absolute-git-dir"]);
  const paths = (await context.objects.differences(move.from, move.to)).map(({ path }) => path);
  const locks = free([...["index", "HEAD", "ORIG_HEAD"].map((name) => join(directory, name)), ...branch]);
  return { folder, locks, files: { ...move, paths, stamp: stampOfAll(folder, paths) } };
}

function stampOfAll(folder: string, paths: string[]): string {
  return digest(paths.map((path) => stampOf(folder, path)));
}

/** Repairs nothing itself: a lock may be a live git's, and a file may hold an edit of the user's. */
async function findDamage(context: Context, note: Note): Promise<Refusal | undefined> {
  const { folder, files } = note;
  const locks = note.locks.filter((lock) => existsSync(lock));
  const remains = files ? [] : halfMadeWorktree(context, folder);
  const torn = await tornFiles(context, note);
  const steps = [
    ...locks.map((lock) => `rm ${shellWord(lock)}`),
    ...remains.map((path) => `rm -rf ${shellWord(path)}`),
    // With two trees, this writes only the files that differ between them.
    ...(files && torn.length > 0 ? [`git -C ${shellWord(folder)} read-tree --reset -u ${files.from} ${files.to}`] : []),
  ];
  if (steps.length === 0) return undefined;
  const lines = [
    `An update of ${folder} was cut short. The tasks' work is safe.`,
    ...(torn.length > 0 ? [`If you have edited any of these files, copy it away first: ${torn.join(", ")}.`] : []),
    "To repair it, make sure that no git is running there, and run:",
    ...steps.map((step) => `  ${step}`),
  ];
  return { refused: lines.join("\n"), unfinished: true };
}

/** The files of the update that do not match the index, which git writes only after all of them. */
async function tornFiles(context: Context, { folder, files }: Note): Promise<string[]> {
  if (!files || !existsSync(folder) || stampOfAll(folder, files.paths) === files.stamp) return [];
  const git = context.git.with({ cwd: folder });
  if ((await git.attempt(["rev-parse", "HEAD"])).text !== files.from) return [];
  const unclean = new Set(fields(await git(["ls-files", "-z", "--modified", "--others", "--exclude-standard"])));
  return files.paths.filter((path) => unclean.has(path));
}

/** Git keeps a worktree's record locked until the worktree is complete. */
function halfMadeWorktree({ commonDirectory }: Context, folder: string): string[] {
  const records = join(commonDirectory, "worktrees");
  return (orUndefined(() => readdirSync(records)) ?? []).flatMap((name) => {
    const record = join(records, name);
    if (!existsSync(join(record, "locked"))) return [];
    const target = orUndefined(() => readFileSync(join(record, "gitdir"), "utf8").trim());
    if (!target) return [record];
    return resolve(record, target) === orUndefined(() => join(realpathSync(folder), ".git")) ? [record, folder] : [];
  });
}
