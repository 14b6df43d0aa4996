import { closingWords, isPhrase } from "../base/phrases.ts";
import type { Language } from "../messages/languages.ts";
import type { questionKinds } from "./question-kinds.ts";

/** The built-in kinds, or one of your own. */
export type QuestionKind =
  | (typeof questionKinds)[number]
  // The decisions that configure `milestones`.
  | ("automation-level" | "subagent-authorization" | "worker-separation" | "acceptance-mode")
  | ("pr-remote-write-policy" | "full-regression" | "analysis-boundaries")
  | (string & {});

export interface Question {
  /** Changes whenever what is shown changes, so an answer cannot apply to something its author never saw. */
  id: string;
  kind: QuestionKind;
  text: string;
  /** Markdown to show before the question. */
  body: string;
  /** A recommended one comes first. */
  options: QuestionOption[];
  /** The answer may name several options, with commas between their ids. */
  multiple?: boolean;
  /** Absent for English. */
  language?: Language;
}

/** What choosing an option does: the work goes on, something is changed first, or it stops. */
export type Intent = "go" | "change" | "stop";

export interface QuestionOption {
  id: string;
  label: string;
  /** Every built-in question gives it. A worker's own question, or your own gate, may not. */
  intent?: Intent;
  /** The answer must carry `text`, such as the feedback for the planner. */
  needsText?: boolean;
}

export interface Answer {
  /** The question's id. */
  question: string;
  /** An option's id, or `approve` to a question that asks for a go-ahead. Any other value changes nothing. */
  value: string;
  text?: string | undefined;
}

/** Puts questions to a person. A question stays open if this throws, or gives no valid answer for it. */
export type Ask = (
  questions: Question[],
  options: { signal: AbortSignal },
) => Promise<Answer[] | undefined> | Answer[] | undefined;

/**
 * The option with this id. Where the question asks for a go-ahead, `approve` means the first that goes on. It means
 * nothing where every option does, since that is a choice.
 */
export function optionFor<Option extends Omit<QuestionOption, "label">>(
  options: Option[],
  value: string | undefined,
): Option | undefined {
  const isGoAhead = value === "approve" && options.some(({ intent }) => intent !== "go");
  return options.find(({ id }) => id === value) ?? options.find(({ intent }) => isGoAhead && intent === "go");
}

/** By option id. To go on with an interview is not to go on from it, though the same word approves a plan. */
const sayings = { sufficient: closingWords, continue: ["继续|继续吧", "계속", "continuar"] };

/** The option that a whole message stands for, such as "that will do" for `sufficient`. */
export function optionSaid<Option extends { id: string }>(options: Option[], words: string): Option | undefined {
  const [meant] = Object.entries(sayings).find(([, phrases]) => isPhrase(words, phrases)) ?? [];
  return options.find(({ id }) => id === meant);
}
