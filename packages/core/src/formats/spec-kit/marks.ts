import type { Line } from "../markdown-lines.ts";

/** `T001`, `T009.5` and `T012a`. */
export const specKitId = /T-?\d+(?:[.-]\d+)*[a-zA-Z]?/;

const mark = /^[*`]*\[(P|US-?\d+\w*(?:\s*[,/+]\s*US-?\d+\w*)*)\][*`]*\s*/i;

/** Takes `[P]` and story labels such as `[US1]` off the start of a task's text. `[P]` may also come later. */
export function takeMarks(source: string): { text: string; parallel: boolean; stories: string[] } {
  const marks: string[] = [];
  let text = source;
  for (let found = mark.exec(text); found; found = mark.exec(text)) {
    for (const each of (found[1] ?? "").toUpperCase().split(/[\s,/+]+/)) marks.push(each);
    text = text.slice(found[0].length);
  }
  const rest = text.replace(/\s\[P\](?=\s|$)/, "");
  return { text: rest, parallel: marks.includes("P") || rest !== text, stories: marks.filter((each) => each !== "P") };
}

/** Whether a list shows Spec Kit's ids or marks, or names the documents that Spec Kit makes it from. */
export function isSpecKit(lines: readonly Line[]): boolean {
  const signs =
    /^\W*(?:[xX]\]\W*)?T\d{3}\b|\[(?:P|US\d+)\]|^#+\s\W*Task \d+\.\d|^\W*(?:Input|Prerequisites)\b.*(?:specs\/|plan\.md)/;
  return lines.some(({ text, code }) => !code && signs.test(text));
}
