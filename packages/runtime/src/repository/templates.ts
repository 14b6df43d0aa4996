import { execFile } from "node:child_process";
import {
  constants,
  lutimesSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { cp, mkdir, readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { gathered, nameOf } from "@plangate/core/internal";
import { orAbort } from "../process/deadlines.ts";
import { orUndefined } from "../process/system-error.ts";
import type { Context } from "./context.ts";
import { createScratch, remove, removeScratch } from "./scratch.ts";
import { type Made, madeIn, manyPaths, seal, search } from "./seal.ts";
import { fits, type Installation, rewriteAgain, type Site, sweep } from "./setup.ts";

/** What setup made in one checkout, copied before anyone used it. It is never lent. */
export interface Template {
  top: string;
  installation: Installation;
  commit: string;
  /** The name of that checkout's temporary folder, and the files and links that hold it. */
  origin: string;
  mentions: string[];
}

interface Need extends Site {
  /** Pools share nothing: a worker's leftover process could write into a checkout while setup runs there. */
  pool: string;
  commit: string;
  /** Whether the steps that failed leave it good enough. */
  accepts(installation: Installation): boolean;
}

export interface Templates {
  /** Copies what the same setup made before, or is making now. Failing that, it calls `install`. */
  provide(need: Need, install: () => Promise<Installation>, signal: AbortSignal): Promise<Installation>;
  adopt(kept: Map<string, Template>): void;
  all(): Map<string, Template>;
}

/** The checkout holds part of a copy. Another try runs setup. */
export class CopyFailed extends Error {}

/** The latest two lockfiles of each pool. */
const templatesKept = 4;

export function openTemplates(context: Context): Templates {
  const ready = new Map<string, Template>();
  const making = new Map<string, Promise<unknown>>();
  const unmovable = new Set<string>();

  async function discard(key: string, template = ready.get(key)): Promise<void> {
    if (ready.get(key) === template) ready.delete(key);
    if (template) await removeScratch(dirname(template.top));
  }

  async function make(key: string, need: Need, installation: Installation, signal: AbortSignal): Promise<void> {
    if (!need.accepts(installation)) return;
    const template = await capture(need, installation, signal).catch(() => undefined);
    if (!template) return void (signal.aborted || unmovable.add(key));
    ready.set(key, template);
    for (const old of [...ready.keys()].slice(0, -templatesKept)) await discard(old);
  }

  return {
    all: () => ready,
    adopt(kept) {
      for (const [key, template] of kept) ready.set(key, template);
    },
    async provide(need, install, signal) {
      const key = `${need.pool} ${need.setup.key}`;
      if (!need.setup.isShared || unmovable.has(key)) return install();
      if (making.has(key)) await orAbort(making.get(key), signal);
      const template = ready.get(key);
      if (template && need.accepts(template.installation) && fits(template.installation, need.entries)) {
        if (await sweep(template.top, need.entries, template.installation).catch(() => false)) {
          return copyFrom(context, template, need, signal).catch(async (cause) => {
            signal.throwIfAborted();
            if (ready.get(key) === template) unmovable.add(key);
            await discard(key, template);
            throw new CopyFailed("What setup made could not be copied.", { cause });
          });
        }
        await discard(key, template);
      }
      if (ready.has(key) || making.has(key) || unmovable.has(key)) return install();
      const installing = install();
      const made = installing.then((installation) => make(key, need, installation, signal)).catch(() => {});
      making.set(key, made);
      await made;
      making.delete(key);
      return installing;
    },
  };
}

const rooted = gathered("rooted");

/** Undefined if what setup made would not work in another place. */
async function capture({ top, commit }: Need, installation: Installation, signal: AbortSignal) {
  const { made, rewritten } = installation;
  const origin = basename(dirname(top));
  const beside = (await readdir(dirname(top))).filter((name) => name !== basename(top) && !name.startsWith(".owner"));
  if (beside.length > 0 || [...rewritten.values()].some(({ file }) => file?.bytes.includes(origin))) return undefined;
  const links: string[] = [];
  for (const [path, kind] of made) {
    if (kind === "special" || path.includes(origin) || rooted.includes(nameOf(path))) return undefined;
    if (kind === "link" && readlinkSync(join(top, path)).includes(origin)) links.push(path);
  }
  const found = await search(top, made, "grep", (folders) => ["-rlF", "--null", origin, ...folders]);
  const files: string[] = [];
  for (const path of found ? new Set([...found, ...madeIn(made, "")]) : made.keys()) {
    const bytes = made.get(path) === "file" ? readFileSync(join(top, path)) : undefined;
    if (!bytes?.includes(origin)) continue;
    // A path in a program cannot safely be replaced.
    if (bytes.includes(0)) return undefined;
    files.push(path);
  }

  const copy = join(await createScratch(), basename(top));
  try {
    await mkdir(copy);
    await copyMade(top, copy, made, signal);
    const sealed = { ...installation, seal: await seal(copy, made) };
    return { top: copy, installation: sealed, commit, origin, mentions: [...links, ...files] };
  } catch (error) {
    await removeScratch(dirname(copy));
    throw error;
  }
}

async function copyFrom(context: Context, template: Template, { top, commit }: Need, signal: AbortSignal) {
  const { installation, origin } = template;
  await copyMade(template.top, top, installation.made, signal);
  const moved = (text: string) => text.replaceAll(origin, basename(dirname(top)));
  for (const path of template.mentions) {
    const [source, target] = [join(template.top, path), join(top, path)];
    if (!orUndefined(() => rmSync(target) ?? true)) continue;
    if (installation.made.get(path) === "link") symlinkSync(moved(readlinkSync(source)), target);
    else
      writeFileSync(target, moved(readFileSync(source, "latin1")), { encoding: "latin1", mode: statSync(source).mode });
  }
  await rewriteAgain(top, installation);
  // A tool that goes by times must not take what setup built from another commit's source for up to date.
  for (const { path, after } of await context.objects.differences(template.commit, commit)) {
    if (after) orUndefined(() => lutimesSync(join(top, path), new Date(), new Date()));
  }
  return { ...installation, seal: await seal(top, installation.made) };
}

/** The options with which `cp` shares blocks where the file system can. It never makes hard links to the source. */
const cloning: Partial<Record<NodeJS.Platform, string[]>> = { linux: ["-a", "--reflink=auto"], darwin: ["-cpPR"] };

async function copyMade(from: string, to: string, made: Made, signal: AbortSignal): Promise<void> {
  const flags = made.size < manyPaths ? undefined : cloning[process.platform];
  for (const path of madeIn(made, "")) {
    const [source, target] = [join(from, path), join(to, path)];
    await mkdir(dirname(target), { recursive: true });
    await remove(target);
    if (flags && made.get(path) === "folder") {
      const copying = promisify(execFile)("/bin/cp", [...flags, source, target]);
      const kill = () => copying.child.kill();
      signal.addEventListener("abort", kill);
      const failed = await copying.then(() => false, Boolean);
      signal.removeEventListener("abort", kill);
      if (!failed) continue;
      await remove(target);
    }
    signal.throwIfAborted();
    const mode = constants.COPYFILE_FICLONE;
    await cp(source, target, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true, mode });
  }
}
