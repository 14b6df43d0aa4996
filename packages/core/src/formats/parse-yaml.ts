import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  type Node,
  type Pair,
  parseAllDocuments,
  visit,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { messageOf } from "../base/errors.ts";
import { limits, megabyte, overLimit, reservedKey, usesReservedKey } from "../base/limits.ts";
import { checkSize, lineFinder, type ParsedFile, unpasted, unreadable } from "../base/parsed-file.ts";
import { quote } from "../base/suggest.ts";

export const yamlOptions = {
  schema: "core",
  merge: true,
  stringKeys: true,
  resolveKnownTags: false,
  prettyErrors: false,
  // The library compares each key with all the others. `checkAndResolve` does it in one pass.
  uniqueKeys: false,
};

/** Reads one YAML document, with anchors and `<<` merges. Throws `unreadable-file` with the line of the first fault. */
export function parseYaml(source: string, file: string): ParsedFile {
  const text = unpasted(source);
  checkSize(text, file, new Lexer().lex(text));
  const lineAt = lineFinder(text);
  const fail = (message: string, offset?: number): Error => unreadable(file, text, message, offset);

  const documents = parseAllDocuments(text, yamlOptions);
  // The library only warns of an unknown tag, and drops it: `title: !important fix` would lose its first word.
  const [fault] = documents.flatMap(({ errors, warnings }) => [
    ...errors,
    ...warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED"),
  ]);
  if (fault?.code === "RESOURCE_EXHAUSTION") throw fail(overLimit.depth);
  if (fault) throw fail(describe(fault), fault.pos[0]);
  const [document, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.value !== null);
  if (second) throw fail("A second YAML document starts here. Keep one in each file.", second.range[0]);
  if (!document) return { value: null, asTyped: null, lineOf: () => 1 };

  checkAndResolve(document, fail);
  try {
    const value: unknown = document.toJS();
    visit(document, {
      Scalar(_, scalar) {
        if (typeof scalar.value === "number" || typeof scalar.value === "boolean") scalar.value = scalar.source;
      },
    });
    const asTyped: unknown = document.toJS();
    return { value, asTyped, lineOf: (path) => lineAt(offsetOf(document, path)) };
  } catch (error) {
    throw fail(`Invalid YAML: ${messageOf(error)}. Correct it.`);
  }
}

const advice: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "Indent with spaces.",
  BAD_DQ_ESCAPE: "Use single quotes around a backslash, or / in a path.",
};

function describe({ code, message }: YAMLError): string {
  const next =
    advice[code] ?? 'Check the indentation, and put quotes around text that holds ": " or other punctuation.';
  return `Invalid YAML: ${message.replace(/\p{Cc}/gu, " ").slice(0, 200)}. ${next}`;
}

/**
 * Checks nesting, keys and aliases, and puts each alias's target in its place. The library's `maxAliasCount` counts
 * uses, so it refuses a plan in which a few hundred tasks share one command, and it gives no line. This measures what
 * they expand to, before any is expanded. The library would also search all earlier aliases for each one's anchor.
 */
function checkAndResolve(document: Document, fail: (message: string, offset?: number) => Error): void {
  const anchors = new Map<string, { node: Node; size: number; height: number }>();
  const targets = new Map<unknown, Node>();
  const resolved = (node: unknown) => targets.get(node) ?? node;
  let aliased = 0;
  /** Gives the node's height. What it expands to is its own length plus the growth of `aliased`. */
  function measure(node: unknown, depth: number): number {
    if (!isNode(node)) return 0;
    const [start = 0, end = 0] = node.range ?? [];
    const anchor = isAlias(node) ? anchors.get(node.source) : undefined;
    if (depth + (anchor?.height ?? 0) > limits.depth) throw fail(overLimit.depth, start);
    if (isAlias(node)) {
      const name = quote(`*${node.source}`);
      if (!anchor) throw fail(`${name} is an alias of no finished anchor. If it is a glob, put it in quotes.`, start);
      aliased += anchor.size;
      if (aliased > limits.aliasMegabytes * megabyte) throw fail(overLimit.aliasMegabytes, start);
      // The anchored node, at the alias's own place in the text.
      targets.set(node, Object.create(anchor.node, { range: { value: node.range } }));
      return anchor.height;
    }
    if (node.anchor) anchors.delete(node.anchor);
    if (isMap(node)) {
      const keys = new Set<unknown>();
      for (const { key } of node.items) {
        if (!isScalar(key)) continue;
        if (key.value === reservedKey) throw fail(usesReservedKey, key.range?.[0]);
        if (keys.has(key.value))
          throw fail("Invalid YAML: Map keys must be unique. Remove one of them.", key.range?.[0]);
        keys.add(key.value);
      }
    }
    const before = aliased;
    const children = isMap(node) ? node.items.flatMap(({ key, value }) => [key, value]) : isSeq(node) ? node.items : [];
    const height = children.reduce<number>((most, child) => Math.max(most, 1 + measure(child, depth + 1)), 0);
    if (isMap(node)) for (const pair of node.items) pair.value = resolved(pair.value);
    if (isSeq(node)) node.items = node.items.map(resolved);
    if (node.anchor) anchors.set(node.anchor, { node, size: end - start + 1 + aliased - before, height });
    return height;
  }
  measure(document.contents, 0);
}

const pairs = new WeakMap<YAMLMap, Map<unknown, Pair>>();

function pairsOf(map: YAMLMap): Map<unknown, Pair> {
  const byKey = pairs.get(map) ?? new Map(map.items.map((pair) => [isScalar(pair.key) && pair.key.value, pair]));
  pairs.set(map, byKey);
  return byKey;
}

function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const key of path) {
    const pair = isMap(node) ? pairsOf(node).get(key) : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const place = pair?.key ?? node;
    // What an alias stands for was written earlier, and is reported at the alias.
    if (isNode(place)) offset = Math.max(offset, place.range?.[0] ?? 0);
  }
  return offset;
}
