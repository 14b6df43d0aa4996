import type { Session } from "../../kernel/session.ts";
import type { Project } from "../../ports/repository.ts";
import { branchNote } from "../../session/project.ts";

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
