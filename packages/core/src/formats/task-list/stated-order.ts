import type { Line } from "../markdown-lines.ts";
import { idPattern } from "./labels.ts";

/** A sentence that says that each of `later` waits for each of `earlier`. An id may be one that no task has. */
interface Statement {
  later: string[];
  earlier: string[];
}

const backward = /\b(?:depends? on|dependent on|depends|dependencies|requires?|needs|after|blocked by)\b|依赖于?/i;
const forward = /\b(?:blocks?|before)\b|→|(?<!-)-+>|阻塞/i;
const link = new RegExp(`(${backward.source}|${forward.source})`, "i");
/** With one of these, a sentence may well say that tasks do not wait. */
const doubt =
  /\b(?:no|not|none|never|nothing|without|independent\w*|parallel\w*|may|or|unless|except)\b|n['’]t\b|[无不或]|并行/i;
const reference = `(?<![\\w./])(?:${idPattern}|[Pp]hase \\d+(?:\\.\\d+)?|阶段 ?\\d+)(?!\\w|\\.\\w)`;
const references = new RegExp(`(${reference})(?:\\s*(?:[–—~-]|\\.\\.|to|through)\\s*(${reference}))?`, "g");

/**
 * The order that a line states beyond doubt, as in `T003 depends on T001-T002`, `T004 blocks T005` or `T006 → T007`.
 * `range` gives the ids from one to another. On a task's own lines, `subject` is that task, as in `(after T002)`.
 */
export function statementsOf(
  { text, code }: Pick<Line, "text" | "code">,
  range: (first: string, last: string) => string[],
  subject?: string,
): Statement[] {
  if (code || !link.test(text)) return [];
  const idsIn = (part: string): string[] =>
    [...part.matchAll(references)].flatMap(([, ...ends]) => {
      const [first = "", last] = ends.map((end) => end?.replace(/^(?:phase|阶段) ?/i, "phase-"));
      return last === undefined ? first : range(first, last);
    });
  // A remark in brackets that names no task is no part of the sentence.
  const plain = text
    .replace(/[*`]/g, "")
    .replace(/[(（][^()（）]*[)）]/g, (remark) => (idsIn(remark).length > 0 ? remark : ""));
  const clauses = plain.split(
    subject === undefined ? /[;；。]|\.\s|\s[—–-]\s(?!T\d)/ : /[;；。()（）[\]|]|\.\s|\s[—–-]\s(?!T\d)/,
  );

  return clauses.flatMap((clause) => {
    const [first = "", ...others] = clause.split(link);
    const isChain = others.every((part, index) => index % 2 === 1 || /[→>]/.test(part));
    if (doubt.test(clause) || (others.length > 2 && !isChain)) return [];
    if (subject !== undefined) {
      // "Rename the column after T003 adds it" is about this task. "As T002 requires T001" is not.
      const [word = "", rest = ""] = others;
      const isOwn =
        idsIn(first).length === 0 &&
        !/[→>]/.test(word) &&
        new RegExp(`^[\\s:：]*(?:[Tt]asks? )?${reference}`).test(rest);
      return isOwn ? statement([subject], word, idsIn(rest)) : [];
    }
    const parts = [first, ...others];
    return others.flatMap((word, index) =>
      index % 2 === 0 ? statement(idsIn(parts[index] ?? ""), word, idsIn(others[index + 1] ?? "")) : [],
    );
  });
}

function statement(left: string[], word: string, right: string[]): Statement[] {
  if (left.length === 0 || right.length === 0) return [];
  return [backward.test(word) ? { later: left, earlier: right } : { later: right, earlier: left }];
}
