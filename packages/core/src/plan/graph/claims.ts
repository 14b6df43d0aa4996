import { isGlob, normalizePath, pathsOverlap } from "../../base/paths.ts";
import type { Task } from "../plan.ts";
import { declaredPaths, runs } from "./leaves.ts";
import { at, type TaskGraph, taskAt } from "./task-graph.ts";

/** One path, however it was spelt, and the tasks that declare it. */
export interface Claim {
  path: string;
  /** Nodes, in rank order. */
  writers: number[];
  /** The folders and globs that overlap this path. Of two that overlap, only the narrower lists the other. */
  within: readonly Claim[];
  /** For packing waves: the last wave that writes this path, and the last that writes a narrower one. */
  wave: number;
  innerWave: number;
}

export interface Claims {
  all: Claim[];
  /** For each task that runs, what it writes. Undefined for a parent that does not run. */
  byTask: (readonly Claim[] | undefined)[];
}

const nothing: readonly Claim[] = [];

export function claimsOf(tasks: Task[], graph: TaskGraph, ranked: Int32Array): Claims {
  const byPath = new Map<string, Claim>();
  const byTask: Claims["byTask"] = new Array(tasks.length).fill(undefined);
  const claim = (spelling: string, node: number): Claim => {
    const path = normalizePath(spelling);
    let found = byPath.get(path);
    if (!found) {
      found = { path, writers: [node], within: nothing, wave: -1, innerWave: -1 };
      byPath.set(path, found);
    } else if (found.writers.at(-1) !== node) found.writers.push(node);
    return found;
  };

  // A parent's start is ranked before its children and its end, so what it hands down is known in time.
  const handedDown = new Map<number, string[]>();
  for (const node of ranked) {
    const index = taskAt(node, graph);
    const task = tasks[index] as Task;
    const own = declaredPaths(task);
    const paths = own.length > 0 ? own : (handedDown.get(at(graph.parents, index)) ?? own);
    if (node !== index) handedDown.set(index, paths);
    else if (!handedDown.has(index)) byTask[index] = paths.map((path) => claim(path, node));
    else if (runs(task, true)) byTask[index] = nothing;
  }
  const all = [...byPath.values()];
  linkOverlaps(all, byPath);
  return { all, byTask };
}

/** Compares each path only with the folders above it, and with the globs that start in one of those. */
function linkOverlaps(all: Claim[], byPath: Map<string, Claim>): void {
  const globs = new Map<string, Claim[]>();
  for (const claim of all) {
    if (!isGlob(claim.path)) continue;
    const base = baseOf(claim.path);
    if (!globs.get(base)?.push(claim)) globs.set(base, [claim]);
  }

  const cache = new Map<string, readonly Claim[]>();
  /** The claims that may reach into a folder, outermost first. */
  const reaching = (folder: string): readonly Claim[] => {
    const unknown: string[] = [];
    let claims = cache.get(folder);
    for (let above = folder; !claims; above = folderOf(above)) {
      unknown.push(above);
      claims = above === "." ? nothing : cache.get(folderOf(above));
    }
    for (const each of unknown.reverse()) {
      const [whole, patterns] = [byPath.get(each), globs.get(each)];
      if (whole || patterns) claims = claims.concat(whole ?? [], patterns ?? []);
      cache.set(each, claims);
    }
    return claims;
  };

  for (const claim of all) {
    const glob = globs.size > 0 && isGlob(claim.path);
    const around = reaching(glob ? baseOf(claim.path) : folderOf(claim.path));
    if (around.length === 0) continue;
    const wider = glob ? around.slice(0, around.indexOf(claim)) : around;
    claim.within = wider.filter(
      (other) => other !== claim && (!isGlob(other.path) || pathsOverlap(other.path, claim.path)),
    );
  }
}

function folderOf(path: string): string {
  const slash = path.lastIndexOf("/");
  return slash > 0 ? path.slice(0, slash) : ".";
}

/** The folder that holds everything a glob can match. */
function baseOf(glob: string): string {
  return glob.includes("..") ? "." : folderOf(glob.slice(0, glob.search(/[*?{]/)));
}
