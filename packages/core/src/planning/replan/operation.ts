import { z } from "zod";
import { Strings } from "../../base/schemas.ts";
import type { TaskInput } from "../../plan/plan.ts";
import { ProposedTask, stepDetail } from "../proposal.ts";

/** What an operation may set on a task. A list replaces the whole list. */
export interface TaskFields extends Partial<Omit<TaskInput, "id" | "status" | "meta">> {
  /** Replaces the implementation steps in the task's `meta`. */
  steps?: readonly {
    title: string;
    description?: string;
    modification_points?: string[];
    logic_flow?: string[];
    output?: string;
    tdd_phase?: "red" | "green" | "refactor";
  }[];
  /** Replaces `target_files` in the task's `meta`: the code to change, each as `file:function:lines`. */
  targets?: readonly string[];
}

/** One change to a plan. A field that is not named keeps its value. */
export type PlanOperation =
  | ({ type: "add"; id: string; title: string } & TaskFields)
  | ({ type: "update"; id: string } & TaskFields)
  /** Its dependants take over its dependencies. */
  | { type: "remove"; id: string }
  /** Each part starts as a copy of the task, and one may keep its id. Its dependants wait for every part. */
  | { type: "split"; id: string; parts: readonly ({ id: string } & TaskFields)[] }
  /** The task absorbs the `others`, and their dependants wait for it. */
  | ({ type: "merge"; id: string; others: readonly string[] } & TaskFields);

const Step = z.object({
  title: z.string(),
  description: z.string().optional(),
  ...stepDetail,
  tdd_phase: z.enum(["red", "green", "refactor"]).optional(),
});

const fields = {
  ...ProposedTask.omit({ id: true, type: true, complexity: true, techStack: true }).partial().shape,
  steps: z.array(Step).optional(),
};

/** One object for all five operations, with no union and no open record, so that strict hosts accept it. */
export const PlanOperationSchema = z.object({
  type: z.enum(["add", "update", "remove", "split", "merge"]),
  id: z.string(),
  ...fields,
  others: Strings.describe("Only for merge"),
  parts: z
    .array(z.object({ id: z.string(), ...fields }))
    .optional()
    .describe("Only for split"),
}) as z.ZodType<PlanOperation>;
