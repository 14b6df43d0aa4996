import { digest } from "../base/digest.ts";
import { PlangateError } from "../base/errors.ts";
import { Job } from "../kernel/job.ts";
import { defineTable, need } from "../kernel/records.ts";
import type { Text } from "../messages/message.ts";
import { type Decision, decideGate, type GateOption, GateSchema, openGate } from "../ports/gate-state.ts";

export type GateChoice = string | GateOption;
export type ChoiceValue<Option extends GateChoice> = Option extends GateOption<infer Value> ? Value : Option & string;

export interface GateRequest<Option extends GateChoice> {
  /** Handlers and scripted answers tell questions apart by this. */
  kind: string;
  text: Text;
  /** Markdown to show before the question. A function is called once, when the question is first asked. */
  body?: Text | (() => Text) | undefined;
  /** The recommended one first. A bare string is both id and label. */
  options: readonly Option[];
  /** Lets the person choose several. The decision's `value` then has commas between their ids. */
  multiple?: boolean | undefined;
  /** What is being decided on; by default, what is shown. When it changes, the question lapses and is asked anew. */
  subject?: unknown;
  /** The option that a run with `yes` takes. Without one, even such a run waits for a person. */
  yes?: NoInfer<ChoiceValue<Option>> | undefined;
  /** Leaves the question open without putting it to the run's `ask`. */
  quiet?: boolean | undefined;
}

/** By question id. */
export const questionTable = defineTable("question", GateSchema);

/** Waits for a decision. Nothing but a valid answer to this very question, or a policy, gives one. */
export function gate<const Option extends GateChoice>(
  request: GateRequest<Option>,
): Job<Decision<ChoiceValue<Option>>> {
  type Value = ChoiceValue<Option>;
  return new Job<Decision<Value>>((node, { draft, session, nextId }) => {
    const { kind, text, yes, quiet, multiple } = request;
    const body = (): Text => (typeof request.body === "function" ? request.body() : (request.body ?? ""));
    const options = request.options.map((option: GateChoice) =>
      typeof option === "string" ? { id: option, label: option } : option,
    );
    const shown = request.subject ?? [text, body()];
    const subjectWith = (offered: GateOption[]) => [kind, offered.map(({ id }) => id), shown];
    const subject = subjectWith(options);
    const stored = node?.kind === "question" ? need(draft, questionTable, node.id) : undefined;
    // A question that was stored before options had intents keeps its id and its answer, and gains today's options.
    const isOlder = stored && hasIntents(options) && !hasIntents(stored.options);
    let current =
      isOlder && stored.digest === digest(subjectWith(stored.options))
        ? { ...stored, options, digest: digest(subject) }
        : stored?.digest === digest(subject)
          ? stored
          : openGate({ kind, text, body: body(), options, multiple }, subject, nextId());
    const automatic = options.find(({ id }) => id === session.workflow?.automaticAnswers?.(session.settings)[kind]);
    const [value, policy] = session.options.yes && yes !== undefined ? [yes, "yes"] : [automatic?.id, "automation"];
    if (!current.decision && value !== undefined) {
      const decided = decideGate(current, { question: current.id, value }, { policy });
      if ("refused" in decided) throw new PlangateError("invalid-workflow", decided.refused);
      current = decided.gate;
    }
    if (current !== stored) draft.put(questionTable, current, current.id);
    if (current.decision) return { value: current.decision as Decision<Value> };
    return { node: { kind: "question", id: current.id, quiet } };
  });
}

function hasIntents(options: GateOption[]): boolean {
  return options.some(({ intent }) => intent);
}
