import { z } from "zod";
import { decomposeModes, featureGates, workflowKinds } from "./queue.ts";

const id = z.string().describe("The id of a feature in the queue");
const title = z.string().trim().min(1, "A title cannot be blank");
const fields = {
  summary: z.string().optional(),
  gate: z.enum(featureGates).optional().describe("With confirm, a person is asked before it starts"),
  decomposeMode: z.enum(decomposeModes).optional(),
  dependsOn: z.array(z.string()).optional().describe("All the features that must be done first"),
};
const feature = z.object({
  id: z.string().trim().min(1).optional().describe("Only if the person names one"),
  title,
  ...fields,
  workflowKind: z.enum(workflowKinds).optional(),
  desiredEffect: z.string().optional(),
  verification: z.string().optional().describe("How the person says it is to be checked"),
});
const place = { target: id, position: z.enum(["before", "after"]).optional().describe("By default, before") };

export const QueueOperationSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("append"), feature }),
  z.object({ type: z.literal("insert"), feature, ...place }),
  z.object({ type: z.literal("move"), id, ...place }),
  z.object({ type: z.literal("reprioritize"), id, priority: z.number().describe("The lowest number goes first") }),
  z.object({ type: z.literal("pause"), id }),
  z.object({ type: z.literal("update"), id, title: title.optional(), ...fields }),
  z.object({ type: z.literal("requeue"), id }),
]);

export type QueueOperation = z.infer<typeof QueueOperationSchema>;
