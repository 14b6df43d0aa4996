import { z } from "zod";
import { digest } from "../base/digest.ts";
import type { Language } from "../messages/languages.ts";
import { render, type Text, TextSchema } from "../messages/message.ts";
import { type Answer, type Intent, optionFor, optionSaid, type Question } from "./question.ts";

/** A gate is decided by a person or by a named policy, and never by a worker. */
export type Decider = { person: string } | { policy: string };
export const DeciderSchema = z.union([
  z.object({ person: z.string() }),
  z.object({ policy: z.string() }),
]) satisfies z.ZodType<Decider>;

export interface Decision<Value extends string = string> {
  value: Value;
  text?: string;
  by: Decider;
}
export const DecisionSchema = z.object({ value: z.string(), text: z.string().optional(), by: DeciderSchema });

export interface GateOption<Value extends string = string> {
  id: Value;
  label: Text;
  intent?: Intent;
  needsText?: boolean;
}
const GateOptionSchema = z.object({
  id: z.string(),
  label: TextSchema,
  intent: z.enum(["go", "change", "stop"]).optional(),
  needsText: z.boolean().optional(),
});

/** A question and, once there is one, its decision. Plain JSON. */
export interface Gate {
  id: string;
  kind: string;
  /** Of the data that is being decided on. */
  digest: string;
  text: Text;
  body: Text;
  options: GateOption[];
  /** Several options may be chosen, as one value with commas between their ids. */
  multiple?: boolean | undefined;
  decision?: Decision | undefined;
}
export const GateSchema = z.object({
  id: z.string(),
  kind: z.string(),
  digest: z.string(),
  text: TextSchema,
  body: TextSchema,
  options: z.array(GateOptionSchema),
  multiple: z.boolean().optional(),
  decision: DecisionSchema.optional(),
}) satisfies z.ZodType<Gate>;

/**
 * A shut gate over `subject`. Its id depends on the subject, and on `asking`, which tells one asking of the same
 * question from the next.
 */
export function openGate(
  shown: Pick<Gate, "kind" | "text" | "body" | "options" | "multiple">,
  subject: unknown,
  asking = 0,
): Gate {
  const { kind, text, body, options, multiple } = shown;
  const bound = digest(subject);
  return { id: `${kind}-${digest([bound, asking]).slice(0, 8)}`, kind, digest: bound, text, body, options, multiple };
}

/**
 * The gate after an answer. Giving the same answer twice returns the gate as it was. An answer is refused as
 * `unknown-question` if it names another gate, as `invalid-answer` if it is no option or lacks its text, and as
 * `already-answered` if it differs from the decision.
 */
export function decideGate(
  gate: Gate,
  answer: Answer,
  by: Decider,
): { gate: Gate } | { refused: string; code: "unknown-question" | "already-answered" | "invalid-answer" } {
  if (answer.question !== gate.id) {
    return { code: "unknown-question", refused: `The answer is for ${answer.question}, not for ${gate.id}.` };
  }
  const text = typeof answer.text === "string" && answer.text.trim() ? answer.text.trim() : undefined;
  const meant = optionFor(gate.options, answer.value) ?? optionSaid(gate.options, `${answer.value} ${text ?? ""}`);
  const value = meant?.id ?? answer.value;
  if (gate.decision) {
    if (gate.decision.value === value && gate.decision.text === text) return { gate };
    return { code: "already-answered", refused: `${gate.id} was already answered with "${gate.decision.value}".` };
  }
  const ids = gate.multiple && typeof value === "string" ? value.split(",").map((id) => id.trim()) : [value];
  const chosen = gate.options.filter(({ id }) => ids.includes(id));
  if (chosen.length !== ids.length) {
    const choices = `${gate.multiple ? "any of these, with commas between" : "one of"}: ${gate.options.map(({ id }) => id).join(", ")}`;
    return {
      code: "invalid-answer",
      refused: `${JSON.stringify(answer.value)} is no option of ${gate.id}. Answer with ${choices}.`,
    };
  }
  const wordy = chosen.find(({ needsText }) => needsText);
  if (wordy && !text) {
    return { code: "invalid-answer", refused: `"${wordy.id}" needs some text with it. Add your words after it.` };
  }
  return { gate: { ...gate, decision: { value: ids.join(), text, by } } };
}

/** A gate's question in words. */
export function questionOf({ id, kind, text, body, options, multiple }: Gate, language: Language): Question {
  const worded = options.map((option) => ({ ...option, label: render(option.label, language) }));
  return {
    id,
    kind,
    text: render(text, language),
    body: render(body, language),
    options: worded,
    ...(multiple && { multiple }),
    ...(language !== "en" && { language }),
  };
}
