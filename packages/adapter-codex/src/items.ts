import { relative } from "node:path";
import type { Activity } from "@plangate/core";
import { z } from "zod";

const optional = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

/** One thing that happens in a turn. Its `type` says which of the fields it has. */
export const TurnItem = z.object({
  id: z.string(),
  type: z.string(),
  text: optional(z.string()),
  /** `async` on a message that is an aside, although it is marked as a final answer. */
  delivery: optional(z.string()),
  tool: optional(z.string()),
  command: optional(z.string()),
  /** The command without the shell that wraps it. */
  commandActions: optional(z.array(z.object({ command: z.string() }))),
  changes: optional(z.array(z.object({ path: z.string(), kind: z.object({ move_path: z.string().nullish() }) }))),
});
export type TurnItem = z.infer<typeof TurnItem>;

/** What to tell a person when this item starts, if it is a tool's. */
export function activityOf({ command, commandActions, changes, tool }: TurnItem, cwd: string): Activity | undefined {
  if (changes) return { kind: "tool", text: `apply_patch ${changes.map(({ path }) => relative(cwd, path)).join(" ")}` };
  if (command) {
    return {
      kind: "tool",
      text: `exec_command ${commandActions?.map(({ command }) => command).join("; ") || command}`,
    };
  }
  return tool ? { kind: "tool", text: tool } : undefined;
}
