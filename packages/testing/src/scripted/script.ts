import type { TaskRole, Usage, WorkerError, WorkerRequest, WorkerResult } from "@plangate/core";
import { builtInRoles } from "@plangate/core/internal";
import { honestDesign } from "./honest-design.ts";
import { honestImplementation } from "./honest-implementation.ts";
import { honestDiscovery, honestSplit } from "./honest-milestones.ts";
import { honestRound } from "./honest-round.ts";

/** What a worker does in one turn. Whatever is left out is an honest success. */
export interface ScriptedTurn {
  /** Its structured reply. */
  reply?: unknown;
  /** Its reply as text, to be read like a model's. */
  text?: string;
  /** Files to write, relative to its folder. Null deletes one. */
  files?: Record<string, string | null>;
  /** Fails the turn. A string is the error's code. */
  error?: string | WorkerError;
  usage?: Usage;
  /** How long the turn takes. */
  seconds?: number;
  /** The host's id for the worker. Two workers with the same one are not separate. */
  identity?: string;
  /** Whether the host can start the worker, and close it. */
  spawn?: "fails";
  close?: "fails" | "hangs";
}

/** A list gives one item for each time that it is needed, and its last item from then on. */
export type Sequence<Item> = Item | readonly Item[];

export type Turns<Turn> = Sequence<Turn> | ((request: Pick<WorkerRequest, "role" | "task" | "brief">) => Turn);

export interface WorkerScript<Turn = ScriptedTurn> {
  /** By role, such as `plan` or `audit`. A list is counted for each task apart. */
  roles?: Record<string, Turns<Turn>> | undefined;
  /** By task id, then role. These come before `roles`. */
  tasks?: Record<string, { [Role in TaskRole]?: Turns<Turn> }> | undefined;
}

/** Gives the items of sequences in turn, counting by key. */
export function counter(): <Item>(key: unknown[], sequence: Sequence<Item>) => Item | undefined {
  const counts = new Map<string, number>();
  return <Item>(key: unknown[], sequence: Sequence<Item>) => {
    const count = counts.get(JSON.stringify(key)) ?? 0;
    counts.set(JSON.stringify(key), count + 1);
    return Array.isArray(sequence) ? (sequence[Math.min(count, sequence.length - 1)] as Item) : (sequence as Item);
  };
}

export function turnsOf<Turn>(
  script: WorkerScript<Turn>,
): (request: Pick<WorkerRequest, "role" | "task" | "brief">) => Partial<Turn> {
  const next = counter();
  return (request) => {
    const { role, task } = request;
    const turns = script.tasks?.[task ?? ""]?.[role] ?? script.roles?.[role];
    if (turns instanceof Function) return turns(request);
    return (turns && next([task, role], turns)) ?? {};
  };
}

export function errorOf({ error = "not-installed" }: ScriptedTurn): WorkerError {
  if (typeof error !== "string") return error;
  return { code: error, message: `Scripted failure: ${error}`, retryable: !/^(not-|refused$)/.test(error) };
}

export function resultOf(
  { role, task, brief }: Pick<WorkerRequest, "role" | "task" | "brief">,
  turn: ScriptedTurn,
): WorkerResult {
  const { reply, text, error, usage } = turn;
  if (error) return { status: "failed", error: errorOf(turn), usage };
  if (text !== undefined) return { status: "completed", text, output: reply, usage };
  // Any other worker of a task is a reviewer.
  const honest = honestReplies[task === undefined || builtInRoles.includes(role) ? role : "audit"] ?? {};
  return {
    status: "completed",
    text: "",
    output: reply ?? (honest instanceof Function ? honest(brief) : honest),
    usage,
  };
}

/** Of a document that the planner is given. */
function openParts(brief: string): { parts?: number[] } {
  const parts = [...brief.matchAll(/^\[part (\d+)(?:, open)?\]$/gm)].map(([, number]) => Number(number));
  return parts.length > 0 ? { parts } : {};
}

/** By role: a reply, or a function from the brief to one. */
const honestReplies: Record<string, unknown> = {
  interview: (brief: string) => honestRound(brief) ?? honestDiscovery,
  context: { conflict_risk: "none" },
  conflicts: { summary: "There are none.", conflicts: [] },
  plan: (brief: string) => ({
    tasks: [{ id: "IMPL-1", title: "Reach the goal", acceptance: ["The goal is reached"], ...openParts(brief) }],
    design: honestDesign,
    ...honestSplit(brief),
  }),
  explore: { summary: "A project under test." },
  queue: (brief: string) => ({
    operation: { type: "append", feature: { title: /## The request\n\n`+\n(.*)/.exec(brief)?.[1] } },
  }),
  strategy: { strategy: "worktree" },
  review: { issues: [] },
  verify: { findings: [] },
  test: { outcome: "done", summary: "Wrote the tests." },
  implement: honestImplementation,
  audit: { outcome: "sufficient", summary: "The task is done." },
};
