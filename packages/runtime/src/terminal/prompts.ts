import { setTimeout as sleep } from "node:timers/promises";
import type { Answer, Question } from "@plangate/core";
import type { Terminal } from "./ask-in-terminal.ts";
import { type Reply, showMenu } from "./menu.ts";
import { showMarkdown } from "./show-markdown.ts";

const quietMs = 50;

/** By output: the page of a plan that the person has just sent to be verified. */
const verifying = new WeakMap<object, string>();

export async function askQuestions(questions: Question[], terminal: Terminal): Promise<Answer[] | undefined> {
  const answers: Answer[] = [];
  for (const question of questions) {
    const reply = isOver(terminal) ? undefined : await askQuestion(question, terminal);
    if (reply === undefined) return undefined;
    if (reply !== "skipped") answers.push({ question: question.id, ...reply });
  }
  return answers.length > 0 ? answers : undefined;
}

async function askQuestion(question: Question, terminal: Terminal): Promise<Reply | "skipped" | undefined> {
  const { output } = terminal;
  const isConfirmation = question.kind === "confirmation";
  const page = isConfirmation ? unread(question.body, verifying.get(output)) : question.body;
  verifying.delete(output);
  const body = showMarkdown(page, { color: output.hasColors?.(), width: Math.max(20, output.columns || 80) });
  if (body) output.write(`\n${body}\n\n`);

  if ((await discardTypeAhead(terminal)).includes("\x03")) {
    terminal.onInterrupt?.();
    return undefined;
  }
  const reply = isOver(terminal) ? undefined : await showMenu(question, terminal);
  if (isConfirmation && typeof reply === "object" && reply.value === "verify") verifying.set(output, question.body);
  return reply;
}

/** A page from its first paragraph that differs from the one read before, with that paragraph's heading. */
function unread(page: string, read = ""): string {
  const [now, before] = [page.split("\n\n"), read.split("\n\n")];
  const first = now.findIndex((paragraph, index) => paragraph !== before[index]);
  if (first < 0) return "";
  return now.slice(now[first - 1]?.startsWith("#") ? first - 1 : first).join("\n\n");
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
