import { z } from "zod";
import { TextSchema } from "../messages/message.ts";

/** What a job is waiting for, as stored. */
export type Node = { job?: { id: string; seen: string } } & (
  | { kind: "phase"; name: string; state: unknown; child: Node }
  | { kind: "group"; members: [key: string, node: Node][]; results: [key: string, value: unknown][] }
  | Leaf
);

export const Stop = z.object({ status: z.enum(["waiting", "blocked", "failed", "cancelled"]), reason: TextSchema });
export type Stop = z.infer<typeof Stop>;

const Leaf = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("effect"), id: z.number(), type: z.string(), worker: z.string().optional() }),
  /** `quiet` keeps the question from the run's `ask`. */
  z.object({ kind: z.literal("question"), id: z.string(), quiet: z.boolean().optional() }),
  z.object({ kind: z.literal("stop"), run: z.number(), ...Stop.shape }),
  z.object({ kind: z.literal("until") }),
]);
type Leaf = z.infer<typeof Leaf>;

export const NodeSchema: z.ZodType<Node> = z.lazy(() =>
  z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("phase"), name: z.string(), state: z.unknown().optional(), child: NodeSchema }),
    z.object({
      kind: z.literal("group"),
      members: z.array(z.tuple([z.string(), NodeSchema])),
      results: z.array(z.tuple([z.string(), z.unknown()])),
    }),
    Leaf,
  ]),
) as z.ZodType<Node>;

/** Every wait of one kind in a tree. */
export function waitsOf<Kind extends Leaf["kind"]>(node: Node | undefined, kind: Kind): (Leaf & { kind: Kind })[] {
  const waits: (Leaf & { kind: Kind })[] = [];
  const visit = (each: Node): void => {
    if (each.kind === "phase") visit(each.child);
    else if (each.kind === "group") for (const [, member] of each.members) visit(member);
    else if (each.kind === kind) waits.push(each as Leaf & { kind: Kind });
  };
  if (node) visit(node);
  return waits;
}

/** The innermost phase in which two trees differ. */
export function differingPhase(before: Node | undefined, after: Node | undefined): string | undefined {
  if (JSON.stringify(before) === JSON.stringify(after)) return undefined;
  if (after?.kind === "phase")
    return differingPhase(before?.kind === "phase" ? before.child : undefined, after.child) ?? after.name;
  const members = new Map(before?.kind === "group" ? before.members : []);
  return (after?.kind === "group" ? after.members : [])
    .map(([key, member]) => differingPhase(members.get(key), member))
    .find((name) => name !== undefined);
}
