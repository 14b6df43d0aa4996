// What the readers of manifests share. A reader gives all that is not a dependency, and throws on text that it cannot read.
import { XMLParser } from "fast-xml-parser";
import { parse as parseToml } from "smol-toml";
import { digest } from "../base/digest.ts";

/** Values by the name of their field. */
export type ManifestFields = Map<string, string>;

/** These describe a package to people, and steer no command. */
const descriptive =
  /^(?:(?:project|package|tool\.poetry)\.)?(?:version|description|keywords|categories|classifiers|authors?|maintainers|contributors|license|repository|homepage|bugs|funding|urls)(?:\.|$)/;

export function tomlReader(dependencies: RegExp): (text: string) => ManifestFields {
  return (text) => fieldsBesideDependencies(parseToml(text), (name) => dependencies.test(name));
}

export function fieldsBesideDependencies(
  data: unknown,
  isDependency: (name: string, value: unknown) => boolean,
): ManifestFields {
  const fields: ManifestFields = new Map();
  const visit = (name: string, value: unknown): void => {
    const isTable = typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
    if (!isTable) {
      if (!isDependency(name, value) && !descriptive.test(name)) fields.set(name, digest(value));
      return;
    }
    for (const [key, child] of Object.entries(value)) {
      // Quoted, so that a key with a dot cannot stand in for a nested one.
      const segment = /^[\w-]+$/.test(key) ? key : JSON.stringify(key);
      visit(name ? `${name}.${segment}` : segment, child);
    }
  };
  visit("", data);
  return fields;
}

export function linesAsFields(lines: string[]): ManifestFields {
  return new Map(lines.map((line) => [line, ""]));
}

type XmlNode = Record<string, unknown>;

/** Each child of the root is one field, compared whole, so that no setting can move from one section to another. */
export function xmlReader(
  isDependency: (path: string) => boolean,
  wrappers: string[],
): (text: string) => ManifestFields {
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    ignorePiTags: true,
    parseTagValue: false,
  });
  const tagOf = (node: XmlNode) => Object.keys(node).find((key) => key !== ":@") ?? "";
  const withoutDependencies = (nodes: XmlNode[], parent: string): XmlNode[] =>
    nodes.flatMap<XmlNode>((node) => {
      const tag = tagOf(node);
      if (isDependency(`${parent}/${tag}`)) return [];
      if (!Array.isArray(node[tag])) return node;
      const children = withoutDependencies(node[tag] as XmlNode[], `${parent}/${tag}`);
      return children.length === 0 && wrappers.includes(tag) ? [] : { ...node, [tag]: children };
    });

  return (text) => {
    const fields: ManifestFields = new Map();
    for (const root of withoutDependencies(parser.parse(text, true), "")) {
      const sections = root[tagOf(root)];
      fields.set("", digest([tagOf(root), root[":@"]]));
      for (const section of Array.isArray(sections) ? sections : []) {
        const name = tagOf(section);
        fields.set(name, `${fields.get(name) ?? ""}${JSON.stringify(section).replace(/(?:\s|\\[nrt])+/g, " ")}`);
      }
    }
    return fields;
  };
}

/** For a manifest that is a program. Only the statements that plainly declare a dependency are left out. */
export function scriptReader(dependency: RegExp): (text: string) => ManifestFields {
  return (text) => {
    const rest = text.replace(/^\s*#.*/gm, "").replace(dependency, "");
    return new Map([["the script", rest.replace(/\s+/g, " ").trim()]]);
  };
}
