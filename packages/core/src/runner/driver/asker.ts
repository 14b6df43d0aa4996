import { messageOf } from "../../base/errors.ts";
import type { Change, Reader } from "../../kernel/records.ts";
import { languageOf } from "../../kernel/tables.ts";
import { message } from "../../messages/message.ts";
import { questionOf } from "../../ports/gate-state.ts";
import type { Answer, Ask } from "../../ports/question.ts";
import { notify } from "../../session/notice.ts";
import { answerGate, openGates } from "../../session/open-gates.ts";

const mostAskings = 3;

/** Puts each open question to a run's `ask`, one call at a time: once, and again after an answer that is refused. */
export class Asker {
  private readonly asked = new Set<string>();
  private readonly refusals = new Map<string, number>();
  private call: { controller: AbortController; questions: string[] } | undefined;

  constructor(
    private readonly ask: Ask | undefined,
    private readonly person: string,
    private readonly onAnswers: (change: Change) => void,
  ) {}

  /** Starts a call if one is due, and says whether one is in progress. */
  update(records: Reader): boolean {
    const { ask } = this;
    if (!ask) return false;
    const open = openGates(records);
    if (open.some(({ id }) => this.call?.questions.includes(id))) return true;
    // Its questions were answered elsewhere, or have lapsed.
    this.abort();
    const gates = open.filter(({ id, quiet }) => !quiet && !this.asked.has(id));
    if (gates.length === 0) return false;

    const call = { controller: new AbortController(), questions: gates.map(({ id }) => id) };
    this.call = call;
    for (const id of call.questions) this.asked.add(id);
    const settle = (change: Change): void => {
      if (this.call !== call) return;
      this.call = undefined;
      this.onAnswers(change);
    };
    (async () =>
      ask(
        gates.map((gate) => questionOf(gate, languageOf(records))),
        { signal: call.controller.signal },
      ))().then(
      (answers) => settle(this.accept(Array.isArray(answers) ? answers : [])),
      (error) => settle(complain(error)),
    );
    return true;
  }

  abort(): void {
    this.call?.controller.abort();
    this.call = undefined;
  }

  private accept(answers: Answer[]): Change {
    return (draft) => {
      for (const answer of answers) {
        try {
          answerGate(answer, this.person)(draft);
        } catch (error) {
          complain(error)(draft);
          const refusals = (this.refusals.get(answer?.question) ?? 0) + 1;
          this.refusals.set(answer?.question, refusals);
          if (refusals < mostAskings) this.asked.delete(answer?.question);
        }
      }
    };
  }
}

function complain(error: unknown): Change {
  return notify(message("ask-failed", { error: messageOf(error) }));
}
