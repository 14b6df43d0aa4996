import type { Answer, Ask, Question } from "@plangate/core";

const mostAskings = 3;

/** Puts each open question to a run's `ask`, one call at a time: once, and again after an answer that is refused. */
export class ClientAsker {
  private readonly asked = new Set<string>();
  private readonly refusals = new Map<string, number>();
  private call: { controller: AbortController; questions: string[] } | undefined;
  /** Counts the calls that have ended, so that news from before an answer can be told from news after it. */
  settled = 0;

  constructor(
    private readonly ask: Ask | undefined,
    private readonly send: (answer: Answer) => Promise<unknown>,
    private readonly complain: (error: unknown) => void,
  ) {}

  /** Starts a call if one is due, and says whether one is in progress. */
  update(open: Question[]): boolean {
    if (open.some(({ id }) => this.call?.questions.includes(id))) return true;
    // Its questions were answered elsewhere, or have lapsed.
    this.abort();
    const questions = open.filter(({ id }) => !this.asked.has(id));
    if (!this.ask || questions.length === 0) return false;

    const call = { controller: new AbortController(), questions: questions.map(({ id }) => id) };
    this.call = call;
    for (const id of call.questions) this.asked.add(id);
    void this.put(questions, call.controller.signal)
      .catch((error) => call.controller.signal.aborted || this.complain(error))
      .finally(() => {
        if (this.call === call) this.call = undefined;
        this.settled += 1;
      });
    return true;
  }

  abort(): void {
    this.call?.controller.abort();
    this.call = undefined;
  }

  private async put(questions: Question[], signal: AbortSignal): Promise<void> {
    const answers = await this.ask?.(questions, { signal });
    for (const answer of Array.isArray(answers) && !signal.aborted ? answers : []) {
      await this.send(answer).catch((error) => {
        this.complain(error);
        const refusals = (this.refusals.get(answer?.question) ?? 0) + 1;
        this.refusals.set(answer?.question, refusals);
        if (refusals < mostAskings) this.asked.delete(answer?.question);
      });
    }
  }
}
