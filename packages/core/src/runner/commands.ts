import { digest } from "../base/digest.ts";
import { messageOf, PlangateError } from "../base/errors.ts";
import { paragraphs } from "../base/markdown.ts";
import { Mask } from "../base/secrets/mask.ts";
import { sessionId } from "../base/session-id.ts";
import { requireLeaves } from "../execution/override.ts";
import { Overlay, RecordSet } from "../kernel/record-set.ts";
import { type Change, need } from "../kernel/records.ts";
import { cancelTable, headTable, planTable, runTable, type SessionRecord, sessionTable } from "../kernel/tables.ts";
import type { Workflow } from "../kernel/workflow.ts";
import { contextTable } from "../planning/context.ts";
import type { Store } from "../ports/store.ts";
import { landingTable } from "../session/project.ts";
import { laterRequests } from "../session/replans.ts";
import { type Request, requestsOf, setRequests } from "../session/requests.ts";
import { reopenSession } from "../session/steering.ts";
import { hasEnded } from "../session/task-report.ts";
import { Ledger } from "./ledger.ts";

/** Stores a new session under the first id for its goal that is free, in the store and by `isTaken`. */
export async function createSession(
  store: Store,
  request: Pick<SessionRecord, "goal" | "source" | "createdAt" | "home"> & {
    workflow: Workflow;
    /** The id to try first. */
    id?: string | undefined;
    /** The caller chose `id`, so no other will do. */
    isNamed?: boolean | undefined;
    isTaken?(id: string): boolean;
    /** Keeps the goal's secrets out of the id, which names folders and branches. */
    mask?: Mask | undefined;
  },
  ...changes: Change[]
): Promise<Ledger> {
  const { goal, source, createdAt, home, workflow, mask = new Mask() } = request;
  if (typeof goal !== "string" || !goal.trim()) {
    throw new PlangateError("invalid-usage", "A new session needs a goal. Say in a sentence what you want done.");
  }
  const known = new Set(await store.list());
  for (let copy = request.id ? 0 : 1; ; copy += 1) {
    if (request.id && request.isNamed && copy > 0) throw sessionTaken(request.id);
    const id = (copy === 0 && request.id) || sessionId(mask.title(goal), copy);
    if (known.has(id) || (copy > 0 && request.isTaken?.(id))) continue;
    const draft = new Overlay(new RecordSet(), createdAt);
    draft.put(sessionTable, {
      id,
      goal: goal.trim(),
      workflow: { name: workflow.name, version: workflow.version },
      createdAt,
      home,
      source,
    });
    for (const change of changes) change(draft);
    const commit = { number: 1, event: { type: "created", at: createdAt }, records: draft.changes() };
    if (await store.append(id, commit)) return Ledger.open(store, id);
  }
}

export function sessionTaken(session: string): PlangateError {
  const advice = "Go on with it by resumeRun, or give the new one another id (session).";
  return new PlangateError("session-busy", `Session ${session} has been started already. ${advice}`);
}

/** Every report carries it. */
const longestMetadata = 65_536;

/** Sets the caller's own data on a session. It throws at once for what would not come back as it was given. */
export function labelling(given: Record<string, unknown>): Change {
  const refuse = (problem: string) => new PlangateError("invalid-usage", `"metadata" ${problem}`);
  const isPlain = (value: unknown) =>
    typeof value === "object" &&
    value !== null &&
    Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value) === null;
  if (!isPlain(given)) throw refuse("must be an object, such as { ticket: 42 }.");
  let text: string;
  try {
    text = JSON.stringify(given, function (this: Record<string, unknown>, key, value) {
      const raw = this[key];
      const isScalar = raw == null || ["string", "boolean"].includes(typeof raw) || Number.isFinite(raw);
      if (isScalar || Array.isArray(raw) || isPlain(raw)) return value;
      throw new Error(`${JSON.stringify(key)} is not. Convert it first.`);
    });
  } catch (error) {
    throw refuse(`must be plain JSON: ${messageOf(error)}`);
  }
  if (text.length > longestMetadata)
    throw refuse(`is longer than ${longestMetadata} characters of JSON. Keep the data elsewhere, and its key here.`);
  return (draft) => draft.put(sessionTable, { ...need(draft, sessionTable), metadata: JSON.parse(text) });
}

/**
 * Stores a person's decision without stepping the workflow, whose code the caller may lack. The session's runner, if
 * it has one, hears of it through the store.
 */
export function decide(ledger: Ledger, event: { type: string; at: number; by: string }, change: Change): Promise<void> {
  return ledger.commit(event, (draft) => {
    const ended = hasEnded(draft);
    change(draft);
    if (draft.version === 0) return;
    if (ended && hasEnded(draft))
      throw new PlangateError("session-ended", `Session ${ledger.session} has ended. Start a new one for more work.`);
    const run = draft.get(runTable);
    if (run && !run.owner && !run.outdated) draft.put(runTable, { ...run, outdated: true });
  });
}

/** Ends a session for good. Work that has landed stays. */
export function cancellation(by: string): Change {
  return (draft) => {
    if (!draft.get(cancelTable)) draft.put(cancelTable, { by, at: draft.now });
  };
}

/** Interrupts the workflow with a request, after any earlier ones. Repeating the latest adds nothing. */
export function requesting(request: Request, workflowNamed: (name: string) => Workflow | undefined): Change {
  return (draft) => {
    const { id, workflow } = need(draft, sessionTable);
    const refuse = (problem: string) => new PlangateError("invalid-usage", `Session ${id} ${problem}`);
    const known = workflowNamed(workflow.name);
    const restartable = draft.get(runTable)?.restartable ?? known?.restartable;
    if (!restartable || (request.type === "generate" && !known?.generate))
      throw refuse(`belongs to workflow "${workflow.name}", which cannot ${request.type}.`);
    if (request.type !== "generate" && !draft.get(planTable)) throw refuse("has no plan yet. Run it until it has one.");
    if (request.type === "generate" && !draft.get(contextTable))
      throw refuse("has no context package. Gather one first: plan --session.");
    if (request.type === "generate" && draft.get(landingTable)) throw refuse("has begun its tasks. Replan it instead.");
    if (request.type === "replan" && !request.text.trim())
      throw refuse("cannot be replanned without a word on what should change.");
    if (request.type === "replan" && request.task !== undefined) requireLeaves(draft, request.task);
    if (request.type === "replan") reopenSession(draft);
    const waiting = requestsOf(draft);
    if (request.type !== "replan" && waiting.some(({ type }) => type === "replan"))
      throw refuse("is being replanned. Run it to finish that first.");
    if (digest(waiting.slice(-1)) !== digest([request])) setRequests([...waiting, request])(draft);
  };
}

/**
 * Adds to what a session is to do: by a replan, or before there is a plan, by a longer goal. Words that it has taken in
 * already add nothing, so that the same command also resumes it.
 */
export function extending(text: string, workflowNamed: (name: string) => Workflow | undefined): Change {
  return (draft) => {
    const session = need(draft, sessionTable);
    const holds = (words: string, separator: string) =>
      `${separator}${words}${separator}`.includes(separator + text + separator);
    if (holds(session.goal, "\n\n") || holds(laterRequests(draft).at(-1) ?? "", "\n")) return;
    if (draft.get(planTable) || !workflowNamed(session.workflow.name)?.generate)
      return requesting({ type: "replan", text, scope: "comprehensive" }, workflowNamed)(draft);
    draft.put(sessionTable, { ...session, goal: paragraphs(session.goal, text) });
    // Planners that began without these words start again.
    const head = draft.get(headTable);
    if (head && !head.ending) draft.put(headTable, { counter: head.counter });
  };
}
