import { type Document, isMap, parseAllDocuments, parseDocument, type ScalarTag, visit } from "yaml";
import { yamlOptions } from "../../formats/parse-yaml.ts";

/** A scalar to be written just as it was typed. The library would turn `007` into `7`. */
class Typed {
  constructor(readonly text: string) {}
}

const typedTag: ScalarTag = {
  tag: "!typed",
  default: true,
  identify: (value) => value instanceof Typed,
  resolve: (text) => text,
  stringify: ({ value }) => (value as Typed).text,
};

/** At least one document. Any beside the one with content are empty, but may hold comments. */
export function parseForEditing(text: string): Document[] {
  // Other tools read YAML 1.1, in which a bare `off` or a time is no text.
  const options = { ...yamlOptions, compat: "yaml-1.1", customTags: [typedTag] };
  const parsed: Document[] = parseAllDocuments(text, options);
  return parsed.length > 0 ? parsed : [parseDocument(text, options)];
}

/** Prints edited documents in the layout of the text that they were parsed from, and uses them up. */
export function printLike(documents: Document[], text: string): string {
  for (const document of documents)
    visit(document, {
      Scalar(_, scalar) {
        const typed = scalar.range && !scalar.tag ? text.slice(scalar.range[0], scalar.range[1]) : "";
        if (typed && !typed.includes("\n") && !scalar.type?.startsWith("BLOCK")) scalar.value = new Typed(typed);
      },
    });
  let printed = documents.map((each) => each.toString(styleOf(text))).join("");
  // The library puts an empty line before a comment that ends the file.
  const closing = /$(?<=\S\n((?:#.*\n)+))/.exec(text)?.[1];
  if (closing && printed.endsWith(`\n\n${closing}`)) printed = printed.slice(0, -closing.length - 1) + closing;
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  return count(/^ *-$/gm) > count(/^ *- \w+: /gm) ? withLoneDashes(printed) : printed;
}

function styleOf(text: string) {
  return {
    lineWidth: 0,
    indent: /^\w.*:\n(?: *(?:#.*)?\n)*( {2,})[^\s#]/m.exec(text)?.[1]?.length ?? 2,
    indentSeq: !/^( *)\w.*:\n\1- /m.test(text),
    flowCollectionPadding: /: [[{] \S/.test(text),
  };
}

/** Some tools start each group in a list on the line below its dash. */
function withLoneDashes(text: string): string {
  const starts = new Set<number | undefined>();
  for (const document of parseAllDocuments(text, yamlOptions)) {
    visit(document, {
      Seq(_, { items }) {
        for (const item of items) if (isMap(item) && !item.flow) starts.add(item.range?.[0]);
      },
    });
  }
  return text.replace(/^( *)- /gm, (dash, indent, offset) =>
    starts.has(offset + dash.length) ? `${indent}-\n${indent}  ` : dash,
  );
}
