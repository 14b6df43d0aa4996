import { z } from "zod";
import { ledgersFolder } from "../evidence/scope.ts";
import type { Task } from "../plan/plan.ts";
import { analysisKinds } from "../session/analysis-ledger.ts";

/** A task with this as its `meta.analysis` answers a question. Being in the plan, it is part of what is approved. */
const Analysis = z.object({
  question: z.string(),
  kind: z.enum(analysisKinds),
  boundaries: z.enum(["manual", "hybrid", "auto"]),
});
export type Analysis = z.infer<typeof Analysis>;

export function analysisOf({ meta }: Task): Analysis | undefined {
  return meta.analysis === undefined ? undefined : Analysis.safeParse(meta.analysis).data;
}

/** Whether not even a person's answer lets the task change a file. */
export function deniesChanges(task: Task): boolean {
  return analysisOf(task)?.boundaries === "manual";
}

/** The runner writes this file, and no worker may. */
export function ledgerPath({ id }: Pick<Task, "id">): string {
  return `${ledgersFolder}/${id.replace(/[^\p{L}\p{N}_-]/gu, "-")}/ledger.yaml`;
}
