import type { Language } from "../messages/languages.ts";

export interface Question {
  /** Changes whenever what is shown changes, so an answer cannot apply to something its author never saw. */
  id: string;
  kind: string;
  text: string;
  /** Markdown to show before the question. */
  body: string;
  options: QuestionOption[];
  /** The answer may name several options, with commas between their ids. */
  multiple?: boolean;
  /** Absent for English. */
  language?: Language;
}

export interface QuestionOption {
  id: string;
  label: string;
  /** The answer must carry `text`, such as the feedback for the planner. */
  needsText?: boolean;
}

export interface Answer {
  /** The question's id. */
  question: string;
  /** An option's id. Any other value changes nothing. */
  value: string;
  text?: string;
}

/** Puts questions to a person. A question stays open if this throws, or gives no valid answer for it. */
export type Ask = (
  questions: Question[],
  options: { signal: AbortSignal },
) => Promise<Answer[] | undefined> | Answer[] | undefined;
