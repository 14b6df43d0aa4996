import type { Answer, Question, QuestionOption } from "@plangate/core";
import type { ClaudeOptions, ClaudeQuestion } from "./options.ts";

/** `AskUserQuestion` takes at most this many questions in a call, and this many options in a question. */
const most = 4;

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

/** Asks in as many calls as `AskUserQuestion`'s limits need. A call that brings no answer at all is the last. */
export async function askGateQuestions(
  questions: Question[],
  onQuestion: NonNullable<ClaudeOptions["onQuestion"]>,
  signal: AbortSignal,
): Promise<Answer[] | undefined> {
  const answers: Answer[] = [];
  const pages: Page[] = questions.map((question) => ({ question, from: 0 }));
  while (pages.length > 0) {
    signal.throwIfAborted();
    const unique = uniqueTexts();
    const views = pages.splice(0, most).map((page) => viewOf(page, unique));
    const reply = await onQuestion({ questions: views.map(({ shown }) => shown) }, { signal });
    const outcomes = views.flatMap(({ shown, read }) => {
      const words = reply?.answers?.[shown.question];
      return typeof words === "string" && words.trim() ? [read(words.trim())] : [];
    });
    if (outcomes.length === 0) break;
    answers.push(...outcomes.filter((outcome) => outcome !== undefined && "value" in outcome));
    pages.unshift(...outcomes.filter((outcome) => outcome !== undefined && "from" in outcome));
  }
  return answers.length > 0 ? answers : undefined;
}

function viewOf({ question, from, chosen }: Page, uniqueQuestion: (text: string) => string) {
  const unique = uniqueTexts();
  const all = chosen ? [] : question.options.map((option) => ({ option, label: unique(option.label.trim()) }));
  const paged = all.length - from > most;
  const visible = all.slice(from, paged ? from + most - 1 : undefined);
  const extras = (paged ? [more] : fillers.slice(0, Math.max(0, 2 - visible.length))).map((extra) => ({
    ...extra,
    label: unique(extra.label),
  }));
  const text = chosen ? [`${chosen.label}: type the details as your answer.`] : [question.body, question.text];
  const shown: ClaudeQuestion = {
    question: uniqueQuestion(text.filter(Boolean).join("\n\n")),
    header: question.kind.slice(0, 12),
    options: [
      ...visible.map(({ option, label }) => ({ label, description: option.needsText ? "Asks for details" : label })),
      ...extras,
    ],
    multiSelect: false,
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
