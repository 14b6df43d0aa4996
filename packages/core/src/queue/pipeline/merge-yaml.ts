import { type Document, isMap, isNode, isScalar, isSeq, type Node, visit } from "yaml";
import { fieldOf } from "../../base/data.ts";
import { type Fields, isFields, unpasted, unreadable } from "../../base/parsed-file.ts";
import { parseYaml } from "../../formats/parse-yaml.ts";
import { idOf, isSame, mergeData } from "./merge-data.ts";
import { parseForEditing, printLike } from "./yaml-layout.ts";

/**
 * Sets the given keys in a YAML file's text, and keeps its comments, key order, other keys, quoting and line ends.
 * `undefined` leaves a key alone. Lists whose items have an `id` are merged by it: items that are not given stay and
 * new ones go last, unless `reorder` puts the given ones in the given order. A bare list is taken as `entries`.
 * Throws `unreadable-file` for a text that is not such YAML.
 */
export function mergeYaml(source: string | undefined, data: Fields, file: string, { reorder = false } = {}): string {
  const text = unpasted(source ?? "");
  const { value } = parseYaml(text, file);
  const current = topLevel(value, file);
  const wanted = mergeData(current, data, reorder) as Fields;
  if (isSame(current, wanted)) return source ?? "";

  const documents = parseForEditing(text);
  const document = (documents.find(({ contents }) => isMap(contents) || isSeq(contents)) ?? documents[0]) as Document;
  const isBare = Array.isArray(value);
  if (isBare && Object.keys(wanted).length === 1) {
    document.contents = update(document, document.contents, value, wanted.entries);
  } else {
    if (isBare) document.contents = document.createNode({ entries: document.contents });
    document.contents = update(document, document.contents, current, wanted);
  }

  const merged = printLike(documents, text);
  const mark = source?.startsWith("\uFEFF") ? "\uFEFF" : "";
  return mark + merged.replaceAll("\n", /\r\n?|\n/.exec(source ?? "")?.[0] ?? "\n");
}

/** A file's keys. An empty file has none, and a bare list is its `entries`. */
export function topLevel(value: unknown, file: string): Fields {
  if (Array.isArray(value)) return { entries: value };
  if (value === null || isFields(value)) return value ?? {};
  throw unreadable(file, "", "This file must hold keys with values. Correct it.", 0);
}

/** Makes a node that holds `current` hold `wanted`, and touches only what differs. Gives the node, or its successor. */
function update(document: Document, node: unknown, current: unknown, wanted: unknown): Node {
  if (isNode(node) && isSame(current, wanted)) return node;
  if (isMap(node) && isFields(wanted)) {
    expandAliases(document, [node]);
    if (node.items.length === 0) node.flow = false;
    for (const [key, value] of Object.entries(wanted)) {
      if (isSame(fieldOf(current, key), value)) continue;
      const pair = node.items.find((each) => (isScalar(each.key) ? each.key.value : each.key) === key);
      const next = update(document, pair?.value, fieldOf(current, key), value);
      if (pair) pair.value = next;
      else node.items.push(document.createPair(key, next));
    }
    return node;
  }

  // Whatever an alias stands for here may now move or go.
  const inside: Node[] = [];
  if (isNode(node)) visit(node, { Node: (_, each) => void inside.push(each) });
  expandAliases(document, inside);
  if (isSeq(node) && Array.isArray(current) && Array.isArray(wanted)) {
    const nameOf = (item: unknown) => idOf(item) ?? JSON.stringify(item);
    const names: (string | undefined)[] = current.map(nameOf);
    if (node.items.length === 0) node.flow = false;
    keepFirstComment(node);
    node.items = wanted.map((item) => {
      const place = names.indexOf(nameOf(item));
      if (place >= 0) names[place] = undefined;
      return update(document, node.items[place], current[place], item);
    });
    return node;
  }

  const next: Node = document.createNode(wanted, { aliasDuplicateObjects: false });
  if (!isNode(node)) return next;
  if (isScalar(node) && isScalar(next) && typeof wanted === "string" && node.type?.startsWith("QUOTE"))
    next.type = node.type;
  return Object.assign(next, {
    comment: node.comment,
    commentBefore: node.commentBefore,
    spaceBefore: node.spaceBefore,
  });
}

/** The library gives the comment above a list's first item to the list, so it would not move with that item. */
function keepFirstComment(list: Node & { items: unknown[] }): void {
  const [first] = list.items;
  if (!isNode(first) || !list.commentBefore || first.commentBefore) return;
  [first.commentBefore, list.commentBefore] = [list.commentBefore, undefined];
}

/** Replaces each alias of these nodes by a copy, so that changing them changes nothing else. */
function expandAliases(document: Document, nodes: Node[]): void {
  if (!nodes.some((node) => node.anchor)) return;
  visit(document, {
    Alias(_, alias) {
      const target = alias.resolve(document);
      if (!target || !nodes.includes(target)) return undefined;
      const copy = document.createNode(target.toJS(document, { maxAliasCount: -1 }), { aliasDuplicateObjects: false });
      return Object.assign(copy, { comment: alias.comment, commentBefore: alias.commentBefore });
    },
  });
}
