// One reader for each format of manifest. Each gives all that is not a dependency, without its layout, and throws on
// text that it cannot read.
import { parse as parseToml } from "smol-toml";
import { digest } from "../base/digest.ts";

/** Values by the name of their field. */
export type Fields = Map<string, string>;

const runnerPackage = /\.(?:node|npm|jest|vitest|mocha|ava|tap|tsx|ts-node|typescript|"@playwright\/test")$/;

export function readPackageJson(text: string): Fields {
  const data: unknown = JSON.parse(text);
  return fieldsOf(data, (name, value) => {
    if (!/^(?:dependencies|(?:dev|peer|optional)Dependencies|(?:peerD|d)ependenciesMeta)\./.test(name)) return false;
    // A runner that comes from a folder, an address or another package is not that runner.
    return !(runnerPackage.test(name) && /[/\\]|^(?:\.|file:|link:|portal:|npm:)/.test(String(value)));
  });
}

const pythonDependencies =
  /^(?:project\.(?:optional-)?dependencies|dependency-groups|tool\.(?:poetry\.(?:dev-|group\.[\w-]+\.)?dependencies|(?:uv|pdm|rye)\.dev-dependencies|uv\.sources))(?:\.|$)/;

export const readPyproject = tomlReader(pythonDependencies);
export const readPipfile = tomlReader(/^(?:dev-)?packages(?:\.|$)/);
export const readCargoToml = tomlReader(
  /^(?:workspace\.|target\.(?:[\w-]+|"(?:[^"\\]|\\.)*")\.)?(?:dev-|build-)?dependencies(?:\.|$)/,
);

function tomlReader(dependencies: RegExp): (text: string) => Fields {
  return (text) => fieldsOf(parseToml(text), (name) => dependencies.test(name));
}

function fieldsOf(data: unknown, isDependency: (name: string, value: unknown) => boolean): Fields {
  const fields: Fields = new Map();
  const visit = (name: string, value: unknown): void => {
    const isTable = typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
    if (!isTable) {
      if (!isDependency(name, value)) fields.set(name, digest(value));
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

/** Options such as `--index-url` choose where every package comes from. */
export function readRequirements(text: string): Fields {
  const lines = text.replace(/\\\r?\n/g, "").split(/[\r\n]+/);
  const options = lines.map((line) => line.replace(/(?:^|\s)#.*/, "").trim());
  return listed(options.filter((line) => /^-(?![rce]|-(?:requirement|constraint|editable|hash)\b)/.test(line)));
}

/** `go get` also raises `go` and `toolchain`. `replace` can put any folder in place of any module. */
export function readGoMod(text: string): Fields {
  const directives: string[] = [];
  let block: string | undefined;
  for (const line of text.split("\n")) {
    const words = line.replace(/\/\/.*/s, "").match(/[()]|[^\s()]+/g) ?? [];
    if (words.length === 2 && words[1] === "(") block = words[0];
    else if (words.join() === ")") block = undefined;
    else if (words.length > 0) directives.push((block ? [block, ...words] : words).join(" "));
  }
  if (block) throw new SyntaxError(`The ${block} block is not closed.`);
  return listed(directives.filter((directive) => !/^(?:require|exclude|go|toolchain) /.test(directive)));
}

function listed(lines: string[]): Fields {
  return new Map(lines.map((line) => [line, ""]));
}

const xmlToken = /<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>|<(\/?)([\w.:-]+)(?:\s[^<>]*)?\/?>|[^<]+|(<)/gs;
const pomDependencies =
  /^project\/(?:profiles\/profile\/)?(?:dependencies|dependencyManagement|properties\/[\w.-]+[.-]version)(?:\/|$)|^project\/properties$/;

export function readPom(text: string): Fields {
  const fields: Fields = new Map();
  const open: string[] = [];
  for (const [token, closing, tag, stray] of text.matchAll(xmlToken)) {
    if (stray || (closing && open.pop() !== tag)) throw new SyntaxError("Its tags do not match.");
    if (closing || /^<(?:!--|\?)/.test(token)) continue;
    if (tag) open.push(tag);
    const name = open.join("/");
    const value = tag ? `<${tag}>` : token.trim().replace(/\s+/g, " ");
    if (value && !pomDependencies.test(name)) {
      // A section is compared whole, so that no setting can move from one plugin to another.
      const section = open.slice(1, 2).join();
      fields.set(section, `${fields.get(section) ?? ""}${open.length}${value}`);
    }
    if (tag && token.endsWith("/>")) open.pop();
  }
  if (open.length > 0) throw new SyntaxError(`<${open.at(-1)}> is not closed.`);
  return fields;
}

const gradleToken = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|[\w.]+|\S|\n/g;
const gradleScope = /^(?:api|kapt|ksp|exclude|\w*(?:[iI]mplementation|Api|Only|[aA]nnotationProcessor))$/;
/** A string that runs no code, punctuation, or a name that only points at a dependency. */
const gradleArgument =
  /^(?:'.*'|"(?:[^$]|\$\w|\$\{[\w.]+\})*"|[(),:=]|libs\.[\w.]+|projects\.[\w.]+|platform|enforcedPlatform|project|kotlin|testFixtures|group|module|name|version)$/;

/** A build script is a program, even inside `dependencies`, so only the lines that plainly declare one are left out. */
export function readGradle(text: string): Fields {
  const lines: string[][] = [[]];
  for (const [token] of text.matchAll(gradleToken)) {
    if (/^[\n;{}]$/.test(token)) lines.push(/[{}]/.test(token) ? [token] : [], []);
    else if (!/^\/[/*]/.test(token)) lines.at(-1)?.push(token);
  }
  const kept: string[] = [];
  const blocks: (string | undefined)[] = [];
  let previous: string | undefined;
  for (const [first, ...rest] of lines) {
    if (first === undefined) continue;
    const inDependencies = blocks[0] === "dependencies" || blocks[1] === "dependencies";
    if (first === "{") blocks.push(previous);
    if (first === "}") blocks.pop();
    previous = first;
    const declares = (gradleScope.test(first) ? rest : [first, ...rest]).every((token) => gradleArgument.test(token));
    const isFrame = inDependencies ? /^[{}]$/.test(first) : first === "{" && blocks.at(-1) === "dependencies";
    if (isFrame || (inDependencies && declares) || (first === "dependencies" && rest.length === 0)) continue;
    kept.push(first, ...rest);
  }
  if (blocks.length > 0) throw new SyntaxError("A block is not closed.");
  return new Map([["the build script", kept.join(" ")]]);
}
