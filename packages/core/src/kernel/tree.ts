import type { Text } from "../messages/message.ts";

/** What a job is waiting for, as stored. */
export type Node =
  | { kind: "phase"; name: string; state: unknown; child: Node }
  | { kind: "group"; members: [key: string, node: Node][]; results: [key: string, value: unknown][] }
  | Leaf;

export type Leaf =
  | { kind: "effect"; id: number; type: string; worker?: string }
  /** `quiet` keeps the question from the run's `ask`. */
  | { kind: "question"; id: string; quiet?: boolean }
  | ({ kind: "stop"; run: number } & Stop)
  | { kind: "until" };

export interface Stop {
  status: "waiting" | "blocked" | "failed" | "cancelled";
  reason: Text;
}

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
