import type { TextEdit } from "../../base/decode-text.ts";
import type { TaskStatus } from "../../plan/plan.ts";
import { statusOf } from "../../plan/status-words.ts";
import type { Line } from "../markdown-lines.ts";
import type { WrittenStatus } from "../plan-reading.ts";

/** A line such as `**Status**: ⬜ Not started`. */
export interface StatusLine {
  /** The status as typed, with any sign or box before its words, and where it starts. */
  value: string;
  start: number;
  status?: TaskStatus;
  /** The line without its status, if it says more than that. */
  remainder?: Line;
  line: Line;
}

const label = /(?:^[\s>*_-]*|[|·]\s*[*_]*)(?:status|状态)[*_]*\s*[:：][*_`\s]*/iu;
const value = /^(\[[ xX]?\]|[\p{So}\p{Extended_Pictographic}]\uFE0F?)?(?:\s*(\*\*|`)?(\p{L}+(?:[ _-]\p{L}+)*)\2?)?/u;
const signs: [RegExp, TaskStatus][] = [
  [/[xX✅✓✔☑]/u, "completed"],
  [/[🔄🚧]/u, "active"],
  [/\[|[⬜☐🔲⏳]/u, "pending"],
];

export function statusLineOf(lines: readonly Line[]): StatusLine | undefined {
  for (const line of lines) {
    const found = !line.code && label.exec(line.text);
    if (!found) continue;
    const column = found.index + found[0].length;
    const [typed = "", sign = "", , words] = value.exec(line.text.slice(column)) ?? [];
    const text = sign ? typed : (words ?? "");
    if (!text) continue;
    const shown = signs.find(([pattern]) => pattern.test(sign))?.[1];
    const said = statusOf(words ?? "");
    // A ticked box wins, even beside the "Pending" that they left in place.
    const status =
      sign.startsWith("[") && shown === "completed"
        ? shown
        : (said ?? (words && shown !== "completed" ? undefined : shown));
    // `status: string` describes a field.
    if (!status && found[0].includes("status")) continue;
    const rest = line.text.slice(0, found.index) + line.text.slice(column + text.length);
    const remainder = /[\p{L}\p{N}]/u.test(rest)
      ? { ...line, text: rest.replace(/^[\s*_`|·,-]+(?=\s|\()/, "") }
      : undefined;
    return { value: text, start: line.offset + column, status, remainder, line };
  }
  return undefined;
}

const spellings = {
  completed: { word: "Done", sign: "✅", box: "[x]" },
  skipped: { word: "Skipped", sign: "⏭️", box: "[ ]" },
  pending: { word: "Pending", sign: "⬜", box: "[ ]" },
};

/** The words that the first of these lines to have each status uses for it. */
export function statusWordsOf(lines: readonly StatusLine[]): Map<TaskStatus | undefined, string> {
  const used = lines.map((line) => value.exec(line.value)?.[3] ?? "");
  return new Map(used.toReversed().map((words) => [statusOf(words), words]));
}

/** Writes a status in the manner of the one that it replaces, and in the file's own words for it, if it has any. */
export function rewriteStatus({ value: old, start }: StatusLine, status: WrittenStatus, theirs?: string): TextEdit {
  const { word, sign, box } = spellings[status];
  const [, oldSign, , oldWords = ""] = value.exec(old) ?? [];
  const cased = /^[A-Z _-]+$/.test(oldWords) ? word.toUpperCase() : /^[a-z]/.test(oldWords) ? word.toLowerCase() : word;
  const parts = [
    oldSign && (oldSign.startsWith("[") ? box : sign),
    (oldWords || status === "skipped") && (theirs ?? cased),
  ];
  return { start, end: start + old.length, text: parts.filter(Boolean).join(" ") };
}
