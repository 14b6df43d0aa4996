import { shellWords } from "../base/shell-words.ts";
import type { Language } from "../messages/languages.ts";
import { message, render } from "../messages/message.ts";

/** What an agent is about to do. */
export type ProposedAction = (
  | { kind: "answer" | "read" | "search" | "create" | "move" | "delete" | "design" | "document" | "delegate" | "other" }
  | {
      kind: "edit";
      /** Whether it only fixes a typo that the person pointed out. */
      requestedTypo?: boolean | undefined;
      lines?: number | undefined;
    }
  | { kind: "command"; command: string }
) & {
  /** How many steps it takes, one after another. By default, one. */
  steps?: number | undefined;
  /** The person asked to do without a plan. That changes the explanation, and never the result. */
  skipRequested?: boolean | undefined;
};

export type PlanReason =
  | "reads-only"
  | "typo"
  | "changes-files"
  | "changes-state"
  | "design"
  | "document"
  | "delegates"
  | "several-steps"
  | "doubt";

/**
 * Whether an action needs an approved plan, and why. Call it before each tool call. Only these single steps are exempt:
 * answering, reading, searching, a one-line fix of a typo that the person pointed out, and a command that only reads
 * (`cat`, `cd`, `grep`, `head`, `ls`, `pwd`, `tail`, `wc`, or git's `diff`, `log`, `show` or `status`) and has no pipe,
 * redirection or substitution.
 */
export function needsPlan(
  action: ProposedAction,
  language?: Language,
): { needed: boolean; reason: PlanReason; explanation: string } {
  const reason = reasonFor(action);
  const needed = reason !== "reads-only" && reason !== "typo";
  const more = needed && action.skipRequested ? [message("plan-not-skipped")] : [];
  return { needed, reason, explanation: render({ ...message("plan-reason", { reason }), more }, language) };
}

function reasonFor(action: ProposedAction): PlanReason {
  if ((action.steps ?? 1) > 1) return "several-steps";
  switch (action.kind) {
    case "answer":
    case "read":
    case "search":
      return "reads-only";
    case "edit":
      return action.requestedTypo === true && action.lines === 1 ? "typo" : "changes-files";
    case "create":
    case "move":
    case "delete":
      return "changes-files";
    case "command":
      return onlyReads(action.command) ? "reads-only" : "changes-state";
    case "design":
    case "document":
      return action.kind;
    case "delegate":
      return "delegates";
    default:
      return "doubt";
  }
}

const readers = /^(cat|cd|grep|head|ls|pwd|tail|wc|git (diff|log|show|status))( |$)/;

function onlyReads(line: unknown): boolean {
  if (typeof line !== "string") return false;
  const { commands, plain } = shellWords(line);
  return (
    plain &&
    commands.every(({ words }) => readers.test(words.join(" ")) && !words.some((word) => word.startsWith("--out")))
  );
}
