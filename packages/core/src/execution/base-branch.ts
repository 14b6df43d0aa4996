import type { Settings } from "../settings/settings.ts";
import type { Project } from "./repository.ts";

const declaration = /\b(?:base|default)[ _-]branch[*_`"]*\s*(?:[:=]|is\b)[\s*`"']*([^\s*`"',;()]*[^\s*`"',;().])/gi;

/**
 * Where a worktree's branch starts. Planners read the branch that is checked out, so another is detected only for the
 * strategy question, which shows it.
 */
export function worktreeBase({ worktreeBaseBranch, strategy }: Settings, project: Project): string | null {
  if (worktreeBaseBranch || strategy !== "ask") return worktreeBaseBranch ?? project.branch;
  const declared = project.instructions.flatMap(({ text }) => [...text.matchAll(declaration)].map(([, name]) => name));
  return (
    [...declared, project.defaultBranch].find((name) => name && Object.hasOwn(project.branches, name)) ?? project.branch
  );
}
