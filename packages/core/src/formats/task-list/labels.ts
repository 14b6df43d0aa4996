import { digest } from "../../base/digest.ts";
import { specKitId, takeMarks } from "../spec-kit/marks.ts";

/** What the text of a box or heading says of its task. */
export interface Label {
  id?: string;
  title: string;
  parallel: boolean;
  stories: string[];
  /** It is struck through. */
  struck: boolean;
  /** It starts or ends with ✅. */
  checked: boolean;
}

/** OpenSpec's `1.1`, `2.3.1` and `1.2a`. A lone number is no id, since lists count from 1 again under each heading. */
const openSpecId = /\d+(?:\.\d+)+[a-z]?/;

/** The number in a heading such as `2. Backend`. */
const sectionNumber = /^(\d+(?:\.\d+)*)[.):]?\s/;

/** People also write `TASK-1.1` and `API-004`. `S3` and `UTF-8` are words. */
export const idPattern = `${specKitId.source}|${openSpecId.source}|TASK-\\w+(?:\\.\\w+)*|[A-Z]+-?0\\d+`;

const leadingId = new RegExp(
  `^([*_\`[]*)(?:(?:Task|TASK|任务)\\s*(${idPattern}|\\d+)|(${idPattern}))([*_\`\\]]*)(?:[.:)：](?!\\w)|(?![\\w./%-]))`,
);

const check = /^\s*✅\uFE0F?|✅\uFE0F?\s*(?:\(?(?:done|completed?)\)?\s*)?$/giu;

export function labelOf(source: string): Label {
  const struck = /^(?:\S+\s+)?~~.+~~(?:\s*(?:[(—–-]|$))/.test(source) && /^(?:~~|\S*\d)/.test(source);
  const before = takeMarks((struck ? source.replaceAll("~~", "") : source).replace(check, "").trim());
  const [found = "", opener = "", named, bare, closer] = leadingId.exec(before.text) ?? [];
  // Emphasis that starts before the id may end after the title.
  const rest = before.text.slice(found.length);
  const after = takeMarks(
    found ? (closer ? rest : rest.replace(opener, "")).replace(/^\s*(?:[:：]|[—–-]\s)?\s*/, "") : rest,
  );
  const id = named ?? bare;
  const title = after.text.replace(/^[:：]/, "").replace(check, "");
  return {
    id,
    title: title.replace(/\s+/g, " ").trim() || (id ?? ""),
    parallel: before.parallel || after.parallel,
    stories: [...before.stories, ...after.stories],
    struck,
    checked: [source, after.text].some((text) => text.search(check) >= 0),
  };
}

/** Whether a title ends as in `Parser — DONE` or `Parser (completed)`. */
export function saysDone(title: string): boolean {
  return /(?:[—–([]|\s-)\s*(?:done|completed?)[)\]*]*$/i.test(title.slice(-40));
}

/** `phase-2` for `Phase 2: Storage` or `2. Storage`. */
export function phaseId(title: string): string | undefined {
  const number = (/^[^\p{L}\p{N}]*(?:phase|stage|fase|阶段|階段)\s*(\d+(?:\.\d+)*[a-z]?)\b/iu.exec(title) ??
    sectionNumber.exec(title))?.[1];
  return number && `phase-${number}`;
}

/** An id from a task's own words and its parent, so that it outlasts ticks and the tasks that come and go around it. */
export function madeId(title: string, parent: string | undefined): string {
  const words =
    title
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const stem = [...words.slice(0, 3).join("-")].slice(0, 20).join("").replace(/-$/, "");
  return `${stem || "task"}-${digest([parent, words]).slice(0, 4)}`;
}
