import { setTimeout as sleep } from "node:timers/promises";
import type { Answer, Question } from "@plangate/core";
import type { Terminal } from "./ask-in-terminal.ts";
import { type Reply, showMenu } from "./menu.ts";
import { showMarkdown } from "./show-markdown.ts";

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

async function askQuestion(question: Question, terminal: Terminal): Promise<Reply | "skipped" | undefined> {
  const { output } = terminal;
  const body = showMarkdown(question.body, { color: output.hasColors?.(), width: Math.max(20, output.columns || 80) });
  if (body) output.write(`\n${body}\n\n`);

  if (!(await discardTypeAhead(terminal)).includes("\x03"))
    return isOver(terminal) ? undefined : showMenu(question, terminal);
  terminal.onInterrupt?.();
  return undefined;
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
