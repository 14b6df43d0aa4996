import type { Answer, Question, QuestionOption } from "@plangate/core";

export interface ShownQuestion {
  /** Markdown. Unique among the questions of one call. */
  question: string;
  /** At most 12 characters. */
  header: string;
  /** At least two. */
  options: { label: string; description: string }[];
}

/** A host's way to ask, and the most that it takes in one call and in one question. */
export interface Dialog {
  mostQuestions: number;
  mostOptions: number;
  /** For each question in order: an option's label, the person's own words, or nothing. */
  show(questions: ShownQuestion[]): Promise<unknown[]>;
}

const more = { label: "More options", description: "Show the other choices" };
/** These bring a question up to the two options that it must have. Neither is an answer. */
const fillers = [
  { label: "Not now", description: "Leave the question open" },
  { label: "Not sure", description: "Leave the question open" },
];

/** One view of a question: its options from `from` on or, once an option that needs text is `chosen`, only that text. */
interface Page {
  question: Question;
  from: number;
  chosen?: QuestionOption;
}

/** Asks in as many calls as the dialog's limits need. A call that brings no answer at all is the last. */
export async function askGateQuestions(
  questions: Question[],
  dialog: Dialog,
  signal: AbortSignal,
): Promise<Answer[] | undefined> {
  const answers: Answer[] = [];
  const pages: Page[] = questions.map((question) => ({ question, from: 0 }));
  while (pages.length > 0) {
    signal.throwIfAborted();
    const unique = uniqueTexts();
    const views = pages.splice(0, dialog.mostQuestions).map((page) => viewOf(page, dialog.mostOptions, unique));
    const replies = await dialog.show(views.map(({ shown }) => shown));
    const outcomes = views.flatMap(({ read }, index) => {
      const words = replies[index];
      return typeof words === "string" && words.trim() ? [read(words.trim())] : [];
    });
    if (outcomes.length === 0) break;
    answers.push(...outcomes.filter((outcome) => outcome !== undefined && "value" in outcome));
    pages.unshift(...outcomes.filter((outcome) => outcome !== undefined && "from" in outcome));
  }
  return answers.length > 0 ? answers : undefined;
}

function viewOf({ question, from, chosen }: Page, most: number, uniqueQuestion: (text: string) => string) {
  const unique = uniqueTexts();
  const all = chosen ? [] : question.options.map((option) => ({ option, label: unique(option.label.trim()) }));
  const paged = all.length - from > most;
  const visible = all.slice(from, paged ? from + most - 1 : undefined);
  const extras = (paged ? [more] : fillers.slice(0, Math.max(0, 2 - visible.length))).map((extra) => ({
    ...extra,
    label: unique(extra.label),
  }));
  const text = chosen ? [`${chosen.label}: type the details as your answer.`] : [question.body, question.text];
  const shown: ShownQuestion = {
    question: uniqueQuestion(text.filter(Boolean).join("\n\n")),
    header: question.kind.slice(0, 12),
    options: [
      ...visible.map(({ option, label }) => ({ label, description: option.needsText ? "Asks for details" : label })),
      ...extras,
    ],
  };

  function read(words: string): Answer | Page | undefined {
    if (extras.some(({ label }) => label === words)) return paged ? { question, from: from + most - 1 } : undefined;
    if (chosen) return { question: question.id, value: chosen.id, text: words };
    const picked = (all.find(({ label }) => label === words) ?? all.find(({ option }) => option.id === words))?.option;
    if (picked)
      return picked.needsText ? { question, from, chosen: picked } : { question: question.id, value: picked.id };
    // The person's own words are the text of the one option that takes any.
    const [open, another] = question.options.filter(({ needsText }) => needsText);
    return { question: question.id, ...(open && !another ? { value: open.id, text: words } : { value: words }) };
  }

  return { shown, read };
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
