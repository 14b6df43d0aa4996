import { z } from "zod";
import { CommandSchema, type Task } from "./plan.ts";

const RealTest = z.object({
  command: CommandSchema.optional(),
  /** The person who is asked. */
  validator: z.string().optional(),
});
export type RealTest = z.infer<typeof RealTest>;

/** What must follow a task before its feature counts as delivered. A feature's last milestone has it. */
export function realTestOf({ meta }: Task): RealTest | undefined {
  return meta.realTest === undefined ? undefined : RealTest.safeParse(meta.realTest).data;
}
