// Compiled in the installed folder with exactOptionalPropertyTypes. Each slip must be an error, or its comment is one.
import {
  type AgentAdapter,
  previewRun,
  type Question,
  type SessionSummary,
  type StartOptions,
  startRun,
} from "plangate";
import type { ZodType } from "zod";

declare const maybe: string | undefined;
const plan = { tasks: [{ id: "a", title: "A" }] };
const kept: StartOptions = { goal: maybe, attempts: undefined };
const { code } = await startRun(kept).outcome;
startRun({ plan });
startRun({ plan: maybe, goal: undefined });
previewRun({ session: maybe });

// @ts-expect-error It needs a goal or a plan.
startRun({});
// @ts-expect-error It takes only one of them.
startRun({ goal: "A goal", plan });
// @ts-expect-error Nor with a path.
startRun({ goal: "A goal", plan: "plan.yaml" });

export const known = [code === "tasks-blocked", code === "not-logged-in"];
// @ts-expect-error There is no such code.
export const misspelt = code === "task-blocked";
// @ts-expect-error Nor in a list of sessions.
export const listed = (summary: SessionSummary) => summary.code === "plan_only";

// An editor offers only the kinds that the type names one by one, and plain `string` names none.
export const offered: Extract<Question["kind"], "approval"> = "approval";
export const ownKind: Question["kind"] = "mine";

/** Arguments that are data, and no options. */
type Data = readonly unknown[] | Uint8Array | AgentAdapter | ZodType | ((...args: never) => unknown);
/** The optional keys of an argument that do not take `undefined`. */
type Refusing<Argument> = Argument extends Data
  ? never
  : Argument extends object
    ? {
        [Key in keyof Argument]-?: Record<never, never> extends Pick<Argument, Key>
          ? Record<Key, undefined> extends Pick<Argument, Key>
            ? never
            : Key
          : never;
      }[keyof Argument]
    : never;
type RefusingIn<Entry> = {
  [Name in keyof Entry & string]: Entry[Name] extends (...args: infer Arguments) => unknown
    ? `${Name}: ${Refusing<Arguments[number]> & string}`
    : never;
}[keyof Entry & string];
type OnFiles = "parseSession" | "markSessionProgress";
type None<Found extends never> = Found;

export type OptionsTakeUndefined = None<
  | RefusingIn<Omit<typeof import("plangate"), "contextSignature" | "defineAdapter" | OnFiles>>
  | RefusingIn<typeof import("plangate/acp")>
  | RefusingIn<typeof import("plangate/claude")>
  | RefusingIn<typeof import("plangate/cli")>
  | RefusingIn<typeof import("plangate/codex")>
  | RefusingIn<Omit<typeof import("plangate/formats"), OnFiles>>
  | RefusingIn<typeof import("plangate/opencode")>
  | RefusingIn<typeof import("plangate/testing")>
>;
// @ts-expect-error The check finds an option that does not.
export type Planted = None<RefusingIn<{ open(options?: { cwd?: string }): void }>>;
