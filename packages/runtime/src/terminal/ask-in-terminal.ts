import type { Readable, Writable } from "node:stream";
import type { Answer, Ask } from "@plangate/core";
import pLimit, { type LimitFunction } from "p-limit";

export interface TerminalOptions {
  /** Standard input by default. */
  input?: (Readable & { isTTY?: boolean; setRawMode?(raw: boolean): unknown }) | undefined;
  /** Standard error by default, which leaves standard output to the program's result. */
  output?: (Writable & { isTTY?: boolean; columns?: number; hasColors?(): boolean }) | undefined;
  /** Called on Ctrl-C, which raises no signal while a question is shown. */
  onInterrupt?: (() => void) | undefined;
}

export type Terminal = TerminalOptions & Required<Pick<TerminalOptions, "input" | "output">> & { signal: AbortSignal };

/** Workers may ask at the same moment, and a keyboard answers one question at a time. */
const queues = new WeakMap<Readable, LimitFunction>();

/**
 * Puts questions to the person at the terminal, with the first option selected. They stay open, with no answer, if
 * either stream is no terminal, and on Ctrl-C, Escape, the end of input or an abort.
 */
export function askInTerminal(options: TerminalOptions = {}): Ask {
  return async (questions, { signal }) => {
    const { input = process.stdin, output = process.stderr } = options;
    if (!input.isTTY || !output.isTTY || signal.aborted) return undefined;
    const inTurn = queues.get(input) ?? pLimit(1);
    queues.set(input, inTurn);

    return new Promise<Answer[] | undefined>((resolve, reject) => {
      const leaveQueue = () => resolve(undefined);
      signal.addEventListener("abort", leaveQueue);
      inTurn(async () => {
        // From here on, an abort must first put the terminal back as it was.
        signal.removeEventListener("abort", leaveQueue);
        const { askQuestions } = await import("./prompts.ts");
        return askQuestions(questions, { ...options, input, output, signal });
      }).then(resolve, reject);
    });
  };
}
