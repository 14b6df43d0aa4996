import type { Answer, Question, QuestionOption, Text } from "@plangate/core";
import { message, optionTyped, render } from "@plangate/core/internal";

export interface ShownQuestion {
  /** Markdown. Unique among the questions of one call. */
  question: string;
  /** At most 12 characters. */
  header: string;
  /** At least two. */
  options: { label: string; description: string }[];
  /** Several options may be chosen. */
  multiple?: true;
}

/** A host's way to ask, and the most that it takes in one call and in one question. */
interface Dialog {
  mostQuestions: number;
  mostOptions: number;
  /** For each question in order: an option's label, the person's own words, a list of those, or nothing. */
  show(questions: ShownQuestion[]): Promise<unknown[]>;
}

/** One view of a question: its options from `from` on or, when `typing`, only the text that a chosen option needs. */
interface Page {
  question: Question;
  from: number;
  /** What earlier views of it have brought. */
  picked: QuestionOption[];
  words?: string;
  typing?: boolean;
}

/** Asks in as many calls as the dialog's limits need. A call that brings no answer at all is the last. */
export async function askGateQuestions(
  questions: Question[],
  dialog: Dialog,
  signal: AbortSignal,
): Promise<Answer[] | undefined> {
  const answers: Answer[] = [];
  const pages: Page[] = questions.map((question) => ({ question, from: 0, picked: [] }));
  while (pages.length > 0) {
    signal.throwIfAborted();
    const unique = uniqueTexts();
    const views = pages.splice(0, dialog.mostQuestions).map((page) => viewOf(page, dialog.mostOptions, unique));
    const replies = await dialog.show(views.map(({ shown }) => shown));
    const outcomes = views.flatMap(({ read }, index) => {
      const said = [replies[index]].flat().flatMap((words) => (typeof words === "string" && words.trim()) || []);
      return said.length > 0 ? [read(said)] : [];
    });
    if (outcomes.length === 0) break;
    answers.push(...outcomes.filter((outcome) => outcome !== undefined && "value" in outcome));
    pages.unshift(...outcomes.filter((outcome) => outcome !== undefined && "from" in outcome));
  }
  return answers.length > 0 ? answers : undefined;
}

function viewOf(page: Page, most: number, uniqueQuestion: (text: string) => string) {
  const { question, from, picked } = page;
  const say = (text: Text) => render(text, question.language);
  const unique = uniqueTexts();
  const wordy = page.typing ? picked.find(({ needsText }) => needsText) : undefined;
  const multiple = question.multiple && !wordy;
  const all = wordy ? [] : question.options.map((option) => ({ option, label: unique(option.label.trim()) }));
  const paged = all.length - from > most;
  const visible = all.slice(from, paged ? from + most - 1 : undefined);
  // These bring a question up to the two options that it must have. Neither is an answer.
  const fillers = [message("dialog-not-now"), message("dialog-not-sure")].slice(0, Math.max(0, 2 - visible.length));
  const extras = (paged ? [message("dialog-more")] : fillers).map((label) => ({
    label: unique(say(label)),
    description: say(message(paged ? "dialog-more-hint" : "dialog-open-hint")),
  }));
  const text = wordy
    ? [say(message("dialog-type", wordy))]
    : [question.body, question.text, multiple && say(message("dialog-several"))];
  const shown: ShownQuestion = {
    question: uniqueQuestion(text.filter(Boolean).join("\n\n")),
    header: question.kind.slice(0, 12),
    options: [
      ...visible.map(({ option, label }) => ({
        label,
        description: option.needsText ? say(message("dialog-needs-text")) : label,
      })),
      ...extras,
    ],
    ...(multiple && { multiple }),
  };

  const isExtra = (words: string) => extras.some(({ label }) => label === words);
  const optionOf = (words: string) =>
    all.find(({ label }) => label === words)?.option ?? (wordy ? undefined : optionTyped(question.options, words));

  function read(said: string[]): Answer | Page | undefined {
    const isName = (words: string) => isExtra(words) || optionOf(words) !== undefined;
    const parts = multiple ? said.flatMap((words) => splitChoices(words, isName)) : said;
    // Two choices at once decide nothing.
    if (!multiple && parts.length > 1) return undefined;
    const chosen = new Set([...picked, ...parts.flatMap((words) => optionOf(words) ?? [])]);
    const words = [page.words, ...parts.filter((part) => !isName(part))].filter(Boolean).join(", ");
    if (parts.some(isExtra)) return paged ? { question, from: from + most - 1, picked: [...chosen], words } : undefined;

    const needsText = [...chosen].some((option) => option.needsText);
    if (needsText && !words) return { question, from, picked: [...chosen], typing: true };
    // The person's own words are the text of the one option that takes any.
    const [open, another] = question.options.filter((option) => option.needsText);
    if (words && !needsText && open && !another) chosen.add(open);
    if (chosen.size === 0) return { question: question.id, value: words };
    return { question: question.id, value: [...chosen].map(({ id }) => id).join(), ...(words && { text: words }) };
  }

  return { shown, read };
}

/** Several choices come as "a, b", and a label may hold commas itself. What follows the last name is one part. */
function splitChoices(words: string, isName: (words: string) => boolean): string[] {
  const pieces = words.split(",");
  const length =
    1 +
    pieces.findLastIndex((_, last) =>
      isName(
        pieces
          .slice(0, last + 1)
          .join()
          .trim(),
      ),
    );
  if (length === 0) return words.trim() ? [words.trim()] : [];
  return [pieces.slice(0, length).join().trim(), ...splitChoices(pieces.slice(length).join(), isName)];
}

/** Answers name questions and options by their text, so a repeated text gets a number. */
function uniqueTexts(): (text: string) => string {
  const taken = new Set<string>();
  return (text) => {
    let unique = text;
    for (let count = 2; taken.has(unique); count++) unique = `${text} (${count})`;
    taken.add(unique);
    return unique;
  };
}
