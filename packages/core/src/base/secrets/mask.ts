import { objectsIn } from "../json-objects.ts";
import { limits } from "../limits.ts";
import { hidden, hideShapes, hideShapesInTitle } from "./shapes.ts";

/** Fields that code acts on: ids, paths, commands and fixed words. A mask would break them, so they stay exact. */
const exactFields = new Set([
  ...["id", "ids", "task", "dependsOn", "parent", "others", "identity", "host", "commit"],
  ...["path", "paths", "file", "files", "cwd", "target", "worktree", "written", "conflicts", "report"],
  ...["writes", "configures", "focusPaths", "run", "command", "verify"],
  ...["status", "outcome", "kind", "type"],
]);

/** Such a value may also be part of a longer word or number, or the name of a folder. */
const isWordLike = (value: string) => /^(?:[a-z_-]{1,11}|\d+)$/i.test(value);
/** How plangate and test runners mark a cut, and the shortest piece of a value that is taken out beside each mark. */
const cuts = [
  { mark: "…", least: 4 },
  { mark: "\n[Cut here", least: 4 },
  { mark: "...", least: 8 },
];

type Span = [start: number, end: number];

/** Takes secrets out of text and data: the values that it has been given, and whatever has a secret's usual form. */
export class Mask {
  private readonly values = new Set<string>();

  /** Each is also known as JSON and a URL would write it. */
  add(values: string[]): void {
    for (const value of values) {
      const inUrl = encodeURIComponent(value.replace(/\p{Cs}/gu, ""));
      for (const form of [value, JSON.stringify(value).slice(1, -1), inUrl]) if (form) this.values.add(form);
    }
  }

  text(text: string): string {
    return hideShapes(this.hideValues(text));
  }

  /** For one line that is kept for good: a commit's subject, or the words of an id. */
  title(line: string): string {
    return hideShapesInTitle(this.hideValues(line));
  }

  /** A copy of JSON data with all its text masked, at any depth, apart from the exact fields. */
  data<Data>(data: Data): Data {
    return this.copy(data, false, 0) as Data;
  }

  /** A reply in words. The JSON in it is masked as data, so it stays valid and keeps its exact fields. */
  reply(text: string): string {
    let [kept, rest] = ["", text];
    for (const { source } of objectsIn(text)) {
      const start = rest.indexOf(source);
      kept += this.text(rest.slice(0, start)) + this.json(source);
      rest = rest.slice(start + source.length);
    }
    return kept + this.text(rest);
  }

  private json(source: string): string {
    try {
      const data: unknown = JSON.parse(source);
      const masked = JSON.stringify(this.data(data));
      return masked === JSON.stringify(data) ? source : masked;
    } catch {
      return this.text(source);
    }
  }

  private copy(data: unknown, isExact: boolean, depth: number): unknown {
    if (typeof data === "string") return isExact ? data : this.text(data);
    if (typeof data !== "object" || data === null) return data;
    // Still too deep for a reply's reader, which refuses it.
    if (depth > limits.depth + 2) return null;
    if (Array.isArray(data)) return data.map((item) => this.copy(item, isExact, depth + 1));
    return Object.fromEntries(
      Object.entries(data).map(([key, value]) => [key, this.copy(value, exactFields.has(key), depth + 1)]),
    );
  }

  /** Finds all before it replaces any, since values may overlap. */
  private hideValues(text: string): string {
    const marks = cuts.flatMap(({ mark, least }) => spansOf(mark, text).map((span) => ({ span, least })));
    const spans = [...this.values].flatMap((value) => [
      ...spansOf(value, text).filter((span) => !isWordLike(value) || standsAlone(text, span)),
      ...marks.flatMap(({ span, least }) => piecesAround(text, span, value, least)),
    ]);
    let [kept, from] = ["", 0];
    for (const [start, end] of spans.sort(([one], [other]) => one - other)) {
      if (start >= from) kept += text.slice(from, start) + hidden;
      from = Math.max(from, end);
    }
    return kept + text.slice(from);
  }
}

function spansOf(part: string, text: string): Span[] {
  const spans: Span[] = [];
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) spans.push([at, at + part.length]);
  return spans;
}

function standsAlone(text: string, [start, end]: Span): boolean {
  return !/[\w/]/.test(text.charAt(start - 1) + text.charAt(end));
}

/** The start of the value just before a cut, and its end just after. */
function piecesAround(text: string, [start, end]: Span, value: string, least: number): Span[] {
  const [before, after] = [text.slice(Math.max(0, start - least), start), text.slice(end, end + least)];
  const heads = before.length < least ? [] : spansOf(before, value).map(([, to]) => to);
  const tails = after.length < least ? [] : spansOf(after, value).map(([at]) => value.length - at);
  return [
    ...heads.filter((size) => text.endsWith(value.slice(0, size), start)).map((size): Span => [start - size, start]),
    ...tails.filter((size) => text.startsWith(value.slice(-size), end)).map((size): Span => [end, end + size]),
  ];
}
