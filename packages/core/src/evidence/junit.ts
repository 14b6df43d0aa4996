import { XMLParser, XMLValidator } from "fast-xml-parser";
import { nameOf } from "../base/paths.ts";
import { type Sources, shorten } from "./collector.ts";
import { isProgramCode } from "./patterns.ts";
import type { TestCase } from "./test-results.ts";

interface Element {
  tag: string;
  attributes: Record<string, string | undefined>;
  children: XmlNode[];
}

type XmlNode = Record<string, unknown>;

/** What Gradle and Surefire call the failure of a class as a whole. */
const wholeClass = /^(?:|initializationError|executionError|classMethod)$/;

/**
 * Reads JUnit XML reports, and finds each test's file among the project's. Where several fit, the one nearest to the
 * report wins. Undefined for text that is cut off, malformed or other XML.
 */
export function junitReader(project: Sources): (xml: string, report: string) => TestCase[] | undefined {
  const find = sourceFinder(project);
  const classFiles = new Map<string, string | undefined>();

  function fileOfClass(name: string, report: string): string | undefined {
    if (!classFiles.has(name)) classFiles.set(name, find.byClass(name, report));
    return classFiles.get(name);
  }

  function testOf({ attributes, children }: Element, suiteFile: string | undefined, report: string): TestCase[] {
    const { name = "", classname = "", status = "" } = attributes;
    const parts = elementsOf(children);
    const failure = parts.find(({ tag }) => tag === "failure" || tag === "error");
    const isSkipped = parts.some(({ tag }) => tag === "skipped") || /^(?:skipped|disabled|notrun)$/.test(status);
    const outcome = isSkipped ? "skipped" : failure ? "failed" : "passed";
    const message = failure && messageOf(failure);

    const asFile = /^\S+\.\w+$|^\//.test(name) && isProgramCode(name) ? find.byPath(name, report) : undefined;
    const classFile = find.byPath(classname, report);
    const stated = attributes.file ?? suiteFile;
    const file = asFile ?? find.byPath(stated ?? "", report) ?? classFile ?? fileOfClass(classname || name, report);
    const isWhole = wholeClass.test(name) || name === classname || failure?.attributes.message === "collection failure";
    if (asFile || (failure && file && isWhole) || name === "") {
      return outcome === "failed" ? [{ file, name: "", outcome, message }] : [];
    }
    const isPlain = classFile || classname === "" || classname === name;
    return [{ file, name: isPlain ? name : `${classname} > ${name}`, outcome, message }];
  }

  function testsIn(nodes: XmlNode[], file: string | undefined, report: string): TestCase[] {
    return elementsOf(nodes).flatMap((element) =>
      element.tag === "testcase"
        ? testOf(element, file, report)
        : testsIn(element.children, element.attributes.file ?? file, report),
    );
  }

  return (xml, report) => {
    classFiles.clear();
    const nodes = parse(xml);
    return elementsOf(nodes).some(({ tag }) => /^testsuites?$/.test(tag))
      ? testsIn(nodes, undefined, report)
      : undefined;
  };
}

function parse(xml: string): XmlNode[] {
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    parseTagValue: false,
    // The parser's own decoding has a quota that a long report exceeds.
    processEntities: false,
    // These can be huge, and parsed text takes thirty times its size in memory.
    stopNodes: ["system-out", "system-err", "failure", "error", "stackTrace"].map((tag) => `*.${tag}`),
  });
  try {
    return XMLValidator.validate(xml) === true ? parser.parse(xml) : [];
  } catch {
    return [];
  }
}

function elementsOf(nodes: XmlNode[]): Element[] {
  return nodes.flatMap(({ ":@": attributes = {}, ...node }) => {
    const [tag = "", children] = Object.entries(node)[0] ?? [];
    if (!Array.isArray(children)) return [];
    const decoded = Object.entries(Object(attributes)).map(([name, value]) => [name, decode(String(value))]);
    return [{ tag, attributes: Object.fromEntries(decoded), children }];
  });
}

const entities: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };

function decode(text: string): string {
  return text.replace(/&(?:(lt|gt|amp|quot|apos)|#(\d{1,6}|x[\da-fA-F]{1,5}));/g, (_, name: string, code: string) => {
    return entities[name] ?? String.fromCodePoint(Number(`0${code}`));
  });
}

function messageOf({ attributes: { message = "" }, children }: Element): string {
  const parts = String(children[0]?.["#text"] ?? "").split(/<!\[CDATA\[|\]\]>/);
  const details = parts.map((part, index) => (index % 2 === 1 ? part : decode(part))).join("");
  return shorten(details.includes(message) ? details : `${message}\n${details}`);
}

function sourceFinder({ paths, root }: Sources) {
  const withoutExtension = (path: string) => path.replace(/\.\w+$/, "");
  const byStem = new Map<string, string[]>();
  for (const path of paths) {
    const stem = nameOf(withoutExtension(path));
    const list = byStem.get(stem) ?? [];
    byStem.set(stem, list);
    list.push(path);
  }

  function nearest(stem: string, fits: (path: string) => boolean, report: string): string | undefined {
    const distance = (path: string) => -path.split("/").findIndex((part, index) => part !== report.split("/")[index]);
    const found = byStem.get(nameOf(stem))?.filter(fits) ?? [];
    return found.sort((a, b) => distance(a) - distance(b) || a.length - b.length)[0];
  }

  return {
    byPath(written: string, report: string): string | undefined {
      const path = written.replaceAll("\\", "/").replace(`${root}/`, "").replace(/^\.\//, "");
      return nearest(withoutExtension(path), (each) => `/${each}`.endsWith(`/${path}`), report);
    },
    /** `a.b.C$D` is in `a/b/C.java`, `a/b.py`, or a `C.kt` whose folder is not its package's. */
    byClass(name: string, report: string): string | undefined {
      const parts = name.replace(/[$+].*/, "").split(/[.\\]/);
      const isClass = /^[A-Z]/.test(parts.at(-1) ?? "");
      const module = parts.slice(0, parts.findLastIndex((part) => !/^[A-Z]/.test(part)) + 1);
      for (const stem of [parts, ...(isClass ? [module, parts.slice(-1)] : [])].map((each) => each.join("/"))) {
        const fits = (path: string) => `/${withoutExtension(path)}`.endsWith(`/${stem}`) && isSource(path);
        const found = nearest(stem, fits, report);
        if (found) return found;
      }
      return undefined;
    },
  };
}

function isSource(path: string): boolean {
  return /\.(?:groovy|scala)$/.test(path) || isProgramCode(path);
}
