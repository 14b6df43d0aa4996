import { boxOf, bullet, type Line } from "../markdown-lines.ts";
import { indentOf } from "./outline.ts";

interface Details {
  description: string;
  acceptance: string[];
  /** What follows a label such as `File:`. */
  files: string[];
}

const labelled = /^[\s#*_+-]*([\p{L}()][\p{L} ()]{0,28}?[\p{L}()])[*_]*\s*(?:[:：][*_]*(.*)|$)/su;
const criteria =
  /^(?:acceptance(?: criteria)?|(?:success|done) criteria|definition of done|done when|verif(?:y|ication)|validation|independent test(?: criteria)?|checkpoint|验收(?:标准)?|独立测试|检查点)$/i;
const files = /^(?:(?:files?|paths?|location)(?:\(s\)| to \w+(?: or \w+)?)?|文件)$/i;

/** Sorts the lines under a task. A box among them is a criterion, whether or not it is ticked. */
export function detailsOf(body: readonly Line[]): Details {
  const details: Details = { description: "", acceptance: [], files: [] };
  const prose: string[] = [];
  const margin = body.reduce((least, line) => (line.text.trim() ? Math.min(least, indentOf(line)) : least), Infinity);
  /** The label whose list is being read. */
  let list: { into: string[]; line: Line } | undefined;
  for (const line of body) {
    const text = line.text
      .replace(/^\s+/, (space) => space.replaceAll("\t", "    ").replace(/\s/g, " "))
      .slice(margin)
      .trimEnd();
    const box = boxOf(line);
    const isListed =
      list && !line.code && bullet.test(text) && (!bullet.test(list.line.text) || indentOf(line) > indentOf(list.line));
    if (text && !isListed) list = undefined;
    const [, name = "", rest] = (!line.code && !list && labelled.exec(text)) || [];
    const isLabel = rest !== undefined || !bullet.test(text);
    const into = !isLabel
      ? undefined
      : criteria.test(name)
        ? details.acceptance
        : files.test(name)
          ? details.files
          : undefined;
    if (into) list = { into, line };

    const target = box ? details.acceptance : list?.into;
    const item = box ? box.rest : (into ? (rest ?? "") : text.replace(bullet, "")).trim();
    if (item) target?.push(item);
    if (target !== details.acceptance) prose.push(text);
  }
  details.description = prose
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
  return details;
}
