import { z } from "zod";
import type { Change } from "../../kernel/records.ts";
import { defineNote } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import type { Project } from "../../ports/repository.ts";

const branchNote = defineNote("branch", z.string());

/** Makes a planner's `<context>/<title>` the name that a new branch gets by default. Anything else is ignored. */
export function suggestBranch(name: string): Change {
  const parts = name.split("/").map((part) =>
    part
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.slice(0, 5)
      .join("-")
      .slice(0, 50),
  );
  return (draft) => {
    if (parts.length === 2 && parts.every(Boolean)) draft.put(branchNote, parts.join("/"));
  };
}

/** A name that no branch has yet. */
export function suggestedBranch({ id, records }: Session, project: Project): string {
  const wanted = records.get(branchNote) ?? `plangate/${id.replace(/^WFS-/, "")}`;
  const name = Object.hasOwn(project.branches, wanted.replace(/\/.*/, "")) ? wanted.replace("/", "-") : wanted;
  let free = name;
  for (let count = 2; isTaken(free, project); count += 1) free = `${name}-${count}`;
  return free;
}

/** Whether what a person typed can be a new branch. Git has the last word. */
export function isUsableBranch(name: string, project: Project): boolean {
  return (
    !/[\s\p{Cc}~^:?*[\\]|\.\.|@\{|\/[/.]|^[-/.]|[/.]$|\.lock(\/|$)|^(HEAD|@)$/u.test(name) && !isTaken(name, project)
  );
}

/** Git cannot have both a branch and one below it. */
function isTaken(name: string, { branches }: Project): boolean {
  return Object.keys(branches).some((other) => `${name}/`.startsWith(`${other}/`) || other.startsWith(`${name}/`));
}
