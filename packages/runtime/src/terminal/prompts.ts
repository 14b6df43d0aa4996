import { setTimeout as sleep } from "node:timers/promises";
import { multiselect, select, text } from "@clack/prompts";
import type { Answer, Question, QuestionOption } from "@plangate/core";
import { message, plainText, render } from "@plangate/core/internal";
import type { TerminalOptions } from "./ask-in-terminal.ts";
import { showMarkdown } from "./show-markdown.ts";

type Terminal = Required<TerminalOptions> & { signal: AbortSignal };

const ownWords: QuestionOption = { id: "", label: "Something else", needsText: true };
const quietMs = 50;

export async function askQuestions(questions: Question[], terminal: Terminal): Promise<Answer[] | undefined> {
  const answers: Answer[] = [];
  for (const question of questions) {
    const reply = isOver(terminal) ? undefined : await askQuestion(question, terminal);
    if (reply === undefined) return undefined;
    if (reply !== "skipped") answers.push({ question: question.id, ...reply });
  }
  return answers.length > 0 ? answers : undefined;
}

async function askQuestion(
  question: Question,
  terminal: Terminal,
): Promise<Omit<Answer, "question"> | "skipped" | undefined> {
  const { output } = terminal;
  const body = showMarkdown(question.body, { color: output.hasColors?.(), width: Math.max(20, output.columns || 80) });
  if (body) output.write(`\n${body}\n\n`);

  const chosen = question.options.length > 0 ? await choose(question, terminal) : [ownWords];
  if (chosen === undefined) return undefined;
  if (chosen.length === 0) return "skipped";
  const value = chosen.map(({ id }) => id).join();
  const wordy = chosen.find(({ needsText }) => needsText);
  if (!wordy) return { value };

  const { language } = question;
  const request = wordy === ownWords ? question.text : render(message("dialog-details", wordy), language);
  const validate = (typed = "") => (typed.trim() ? undefined : render(message("dialog-blank"), language));
  const typed = await prompt(terminal, (streams) => text({ ...streams, message: plainText(request), validate }));
  if (typed === undefined) return undefined;
  return wordy === ownWords ? { value: typed.trim() } : { value, text: typed.trim() };
}

/** Nothing is chosen at first, so Enter alone decides nothing. */
async function choose(question: Question, terminal: Terminal): Promise<QuestionOption[] | undefined> {
  const entry = (label: string, value: QuestionOption[]) => ({ value, label: plainText(label).replace(/\s+/g, " ") });
  // Only a worker takes an answer that is no option.
  const choices = [...question.options, ...(question.kind === "worker" ? [ownWords] : [])];
  const options = choices.map((choice) => entry(choice.label, [choice]));
  const skip = entry(render(message("dialog-skip"), question.language), []);
  const shown = { message: plainText(question.text), options };
  if (!question.multiple) {
    return prompt(terminal, (streams) => select({ ...streams, ...shown, options: [skip, ...options] }));
  }
  return (await prompt(terminal, (streams) => multiselect({ ...streams, ...shown, required: false })))?.flat();
}

/** Shows one prompt. Undefined if it was cancelled in any way. */
async function prompt<Value>(
  terminal: Terminal,
  show: (streams: Terminal) => Promise<Value>,
): Promise<Exclude<Value, symbol> | undefined> {
  const { input, signal } = terminal;
  if ((await discardTypeAhead(terminal)).includes("\x03") || isOver(terminal)) return undefined;

  const cancelling = new AbortController();
  let open = true;
  // Ctrl-D pauses the input without telling the prompt. So does every ordinary ending, hence the wait.
  const cancel = () => void setImmediate(() => open && cancelling.abort());
  const endings = ["pause", "end", "close", "error"];
  for (const ending of endings) input.on(ending, cancel);
  signal.addEventListener("abort", cancel);
  try {
    const value = await show({ ...terminal, signal: cancelling.signal });
    return typeof value === "symbol" || signal.aborted ? undefined : (value as Exclude<Value, symbol>);
  } finally {
    open = false;
    for (const ending of endings) input.off(ending, cancel);
    signal.removeEventListener("abort", cancel);
  }
}

/** Keys that were pressed before a question was shown are no answer to it. Resolves to what they were. */
async function discardTypeAhead(terminal: Terminal): Promise<string> {
  const { input } = terminal;
  if (isOver(terminal)) return "";
  let typed = "";
  const collect = (chunk: unknown) => {
    typed += String(chunk);
  };
  // A terminal holds an unfinished line back until it is in raw mode.
  input.on("data", collect).on("error", collect).resume();
  input.setRawMode?.(true);
  for (let length = -1; typed.length > length && !isOver(terminal); ) {
    length = typed.length;
    await sleep(quietMs);
    // After a stall, the timer fires before waiting input is read.
    await new Promise(setImmediate);
  }
  input.setRawMode?.(false);
  input.off("data", collect).off("error", collect).pause();
  return typed;
}

function isOver({ input, signal }: Terminal): boolean {
  return signal.aborted || !input.readable;
}
