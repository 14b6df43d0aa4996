import { z } from "zod";
import { type Change, defineNote, defineTable, need, type Reader } from "../kernel/records.ts";
import { Project, TargetBranch } from "../ports/repository.ts";

export const projectTable = defineTable("project", Project);
/** `tip` is the last commit that a task landed. `landed` counts them. `base` is the branch that `finish` merges into. */
export const landingTable = defineTable(
  "landing",
  TargetBranch.extend({
    base: z.string().nullable(),
    tip: z.string(),
    worktree: z.string().optional(),
    landed: z.number().optional(),
  }),
);
export const archiveTable = defineTable("archive", z.object({ at: z.number(), folder: z.string() }).nullable());

export const branchNote = defineNote("branch", z.string());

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

export function targetBranchOf(records: Reader): TargetBranch {
  const { strategy, branch } = need(records, landingTable);
  return { strategy, branch };
}
