import { z } from "zod";
import { defineTable } from "../kernel/records.ts";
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
