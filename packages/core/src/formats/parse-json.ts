import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import type { TextEdit } from "../base/decode-text.ts";
import { limits, overLimit, reservedKey, usesReservedKey } from "../base/limits.ts";
import { checkSize, lineFinder, type ParsedFile, unpasted, unreadable } from "../base/parsed-file.ts";
import { quote } from "../base/suggest.ts";

export interface ParsedJson extends ParsedFile {
  /** The edit that sets a field of the object at `path` to this text. A new field is laid out like the last one. */
  setField(path: readonly PropertyKey[], field: string, text: string): TextEdit | undefined;
}

/**
 * Reads JSON, with comments and trailing commas. Throws `unreadable-file` with the line of the first fault. A key that
 * is given twice is a fault, unless `lastKeyWins`.
 */
export function parseJson(source: string, file: string, options: { lastKeyWins?: boolean } = {}): ParsedJson {
  const text = unpasted(source);
  checkSize(text, file, tokensOf(text));
  const lineAt = lineFinder(text);
  const root = treeOf(text, file);

  /** A node's value, and its value as typed. */
  function read(node: Node, depth: number): [unknown, unknown] {
    if (depth > limits.depth) throw unreadable(file, text, overLimit.depth, node.offset);
    if (node.type === "string" || node.type === "null") return [node.value, node.value];
    if (!node.children) return [node.value, text.slice(node.offset, node.offset + node.length)];
    if (node.type === "array") {
      const items = node.children.map((child) => read(child, depth + 1));
      return [items.map((item) => item[0]), items.map((item) => item[1])];
    }
    const [values, typed] = [new Map<string, unknown>(), new Map<string, unknown>()];
    for (const property of node.children) {
      const [key, child] = property.children as [Node, Node];
      if (key.value === reservedKey) throw unreadable(file, text, usesReservedKey, key.offset);
      if (values.has(key.value) && !options.lastKeyWins) {
        throw unreadable(file, text, `${quote(key.value)} is given twice. Remove one.`, key.offset);
      }
      const item = read(child, depth + 1);
      values.set(key.value, item[0]);
      typed.set(key.value, item[1]);
    }
    return [Object.fromEntries(values), Object.fromEntries(typed)];
  }

  /** The value that a path leads to, and the offset of the last key or item found on the way. */
  function follow(path: readonly PropertyKey[]): { node?: Node; offset: number } {
    let [node, offset] = [root, root?.offset ?? 0];
    for (const key of path) {
      const property = node?.type === "object" && propertiesOf(node).get(key);
      node = property ? property.children?.[1] : node?.type === "array" ? node.children?.[Number(key)] : undefined;
      offset = (property || node)?.offset ?? offset;
    }
    return { node, offset };
  }

  function setField(path: readonly PropertyKey[], field: string, content: string): TextEdit | undefined {
    const { node: old } = follow([...path, field]);
    if (old) return { start: old.offset, end: old.offset + old.length, text: JSON.stringify(content) };
    const [key, last] = follow(path).node?.children?.at(-1)?.children ?? [];
    if (!key || !last) return undefined;
    const before = text.slice(0, key.offset);
    const gap = before.slice(before.trimEnd().length).replace(/^\s*\n/, "\n");
    const colon = text[last.offset - 1] === ":" ? ":" : ": ";
    const end = last.offset + last.length;
    return { start: end, end, text: `,${gap}${JSON.stringify(field)}${colon}${JSON.stringify(content)}` };
  }

  const [value, asTyped] = root ? read(root, 0) : [null, null];
  return { value, asTyped, lineOf: (path) => lineAt(follow(path).offset), setField };
}

const properties = new WeakMap<Node, Map<unknown, Node>>();

function propertiesOf(object: Node): Map<unknown, Node> {
  const byKey = properties.get(object) ?? new Map(object.children?.map((each) => [each.children?.[0]?.value, each]));
  properties.set(object, byKey);
  return byKey;
}

const faults: Record<string, string> = {
  InvalidSymbol: "text must be in straight double quotes",
  PropertyNameExpected: "a name in double quotes must come here",
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "text follows the end of the data",
  UnexpectedEndOfComment: "a comment is not closed",
  UnexpectedEndOfString: "a closing quote is missing",
  InvalidUnicode: "a backslash must be doubled, or in a path be a /",
  InvalidEscapeCharacter: "a backslash must be doubled, or in a path be a /",
  InvalidCharacter: "a tab or control character in text must be escaped",
};

function* tokensOf(text: string): Generator<unknown> {
  const scanner = createScanner(text, true);
  while (scanner.getPosition() < text.length) yield scanner.scan();
}

function treeOf(text: string, file: string): Node | undefined {
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch (error) {
    throw error instanceof RangeError ? unreadable(file, text, overLimit.depth) : error;
  }
  const [first] = errors;
  if (!first) return root;
  const fault = faults[printParseErrorCode(first.error)] ?? "a number is malformed";
  const found = first.length > 0 ? quote(text.slice(first.offset, first.offset + first.length)) : "the end of the file";
  throw unreadable(file, text, `Invalid JSON at ${found}: ${fault}. Correct it.`, first.offset);
}
