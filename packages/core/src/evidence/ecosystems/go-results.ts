import { isWithin, nameOf, normalizePath, parentOf } from "../../base/paths.ts";
import {
  type Collector,
  type Listener,
  mostTests,
  type Note,
  type Setting,
  type Sources,
  tooManyTests,
  withLine,
} from "../collector.ts";
import type { TestCase } from "../test-results.ts";

/** What was printed since the last package ended. */
interface Block {
  tests: Test[];
  running: Map<string, Test>;
  current?: Test;
  /** Outside any test. */
  text: string;
}

interface Test {
  name: string;
  outcome?: TestCase["outcome"];
  text: string;
}

const outcomes = { PASS: "passed", FAIL: "failed", SKIP: "skipped" } as const;

// These may follow output that did not end its line. What a test logs is indented.
const testStart = /^(?!\s).*?=== (RUN|CONT|NAME) +(\S+)$/;
const testEnd = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/;
const packageEnd = /^(?!\s).*?(ok {2}|FAIL|\? {3})\t(\S+)(.*)/;

function listen(project: Sources, run: string, cwd: string): Listener | undefined {
  if (![...project.paths].some((path) => path.endsWith(".go"))) return undefined;
  const folderOf = packageFinder(project);
  /** With `-json`, packages speak at once, and a long line comes in parts. */
  const blocks = new Map<string, Block>();
  const partialLines = new Map<string, string>();
  const buildErrors = new Map<string, string>();
  const packages: (Block & { folder: string; hasFailed: boolean })[] = [];
  let building: string | undefined;
  let lastError = "";
  let [count, isVerbose, hasRun] = [0, false, false];

  function endPackage(key: string, block: Block, [, verdict, name = "", rest = ""]: string[]): void {
    const folder = folderOf(name);
    // Another project's package was run by a test.
    if (folder === undefined) return;
    blocks.delete(key);
    if (/\[(?:build|setup) failed\]/.test(rest)) block.text = buildErrors.get(name) ?? lastError;
    else hasRun ||= !verdict?.startsWith("?");
    // A test passes when the filter leaves out all its subtests.
    if (rest.includes("[no tests to run]")) block.tests = [];
    packages.push({ ...block, folder, hasFailed: verdict === "FAIL" });
  }

  function hear(key: string, line: string): void {
    const block = blocks.get(key) ?? { tests: [], running: new Map<string, Test>(), text: "" };
    blocks.set(key, block);
    const [, word, name] = (line.includes("=== ") && testStart.exec(line)) || testEnd.exec(line) || [];
    const end = line.includes("\t") ? packageEnd.exec(line) : null;
    if (name || end) building = undefined;
    else if (!block.current) building = /^# \[?(\S+?)(?:_test|\.test)?\]?(?: |$)/.exec(line)?.[1] ?? building;

    if (end) endPackage(key, block, end);
    else if (name && word === "RUN" && ++count <= mostTests) {
      block.current = { name, text: "" };
      block.tests.push(block.current);
      block.running.set(name, block.current);
    } else if (name && block.running.has(name)) {
      const test = block.running.get(name) as Test;
      test.outcome = outcomes[word as keyof typeof outcomes];
      if (test.outcome) block.running.delete(name);
      // A panic is printed after its test's verdict.
      block.current = !test.outcome || test.outcome === "failed" ? test : undefined;
      if (!block.current) test.text = "";
    } else if (/^(?:PASS|FAIL|=== PAUSE .*)$/.test(line)) {
      isVerbose ||= line === "PASS";
      block.current = undefined;
    } else if (building && buildErrors.size < 10_000) {
      lastError = withLine(buildErrors.get(building) ?? "", line);
      buildErrors.set(building, lastError);
    } else (block.current ?? block).text = withLine((block.current ?? block).text, line);
  }

  return {
    line(line) {
      const event = eventOf(line);
      if (!event) return hear("", line);
      isVerbose = true;
      const lines = ((partialLines.get(event.key) ?? "") + event.output).split("\n");
      partialLines.set(event.key, lines.pop()?.slice(-4000) ?? "");
      for (const each of lines) hear(event.key, each);
    },
    end({ isMarked }) {
      if (count > mostTests) return [tooManyTests];
      if (hasRun && !isMarked && !isVerbose && count === 0) {
        return [{ problem: "go test printed no test names, because it ran without -v." }];
      }
      const files = [...project.paths].filter((path) => path.endsWith("_test.go"));
      const start = `./${cwd}/${/\bcd (\S+)/.exec(run)?.[1] ?? ""}`;
      const named = run.match(/[^\s"']+_test\.go/g)?.map((path) => normalizePath(`${start}/${path}`)) ?? [];
      return packages.flatMap((each) => {
        const own = each.folder === "*" ? [...named, ...files] : files.filter((path) => parentOf(path) === each.folder);
        return notesOf(each, own, project);
      });
    },
  };
}

function notesOf(
  { tests, text, hasFailed }: Block & { hasFailed: boolean },
  files: string[],
  project: Sources,
): Note[] {
  const declared = new Map<string | undefined, string>();
  for (const file of files.toReversed()) {
    for (const [, name] of project.read(file).matchAll(/^func\s+((?:Test|Example|Fuzz)[^\s(]*)\s*\(/gm)) {
      declared.set(name, file);
    }
  }
  const own = tests
    .map((test) => ({ ...test, file: declared.get(test.name.split("/")[0]) }))
    .filter(({ file }) => file);
  const ended = own.flatMap(({ file, name, outcome, text }): TestCase[] =>
    outcome ? [{ file, name: name.replaceAll("/", " > "), outcome, message: text }] : [],
  );
  const unfinished = own.findLast(({ outcome }) => !outcome);
  if (!hasFailed || (!unfinished && ended.some(({ outcome }) => outcome === "failed"))) {
    return [{ started: true }, ...ended];
  }
  const message = unfinished?.text || text;
  const words = new Set(message.split(/[\s/:]/));
  const file = unfinished?.file ?? files.find((path) => words.has(nameOf(path)));
  return [...ended, { file, name: "", outcome: "failed", message }];
}

function eventOf(line: string): { key: string; output: string } | undefined {
  if (!/^\{"(?:Time|ImportPath|Action)":/.test(line)) return undefined;
  try {
    const { Package = "", Output = "" } = JSON.parse(line);
    return { key: String(Package), output: String(Output) };
  } catch {
    return undefined;
  }
}

/** Finds a package's folder in the project by its import path. It is `*` for files that the command lists. */
function packageFinder({ root, paths, read }: Sources): (name: string) => string | undefined {
  const above = root.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
  const below = [...paths].filter((path) => path.endsWith("/go.mod")).map((path) => `${root}/${parentOf(path)}`);
  const modules = [...above, ...below].flatMap((folder) => {
    const name = /^\s*module\s+"?([^\s"]+)/m.exec(read(`${folder}/go.mod`))?.[1];
    return name ? [{ name, folder }] : [];
  });
  const folders = new Set([...paths].filter((path) => /^(?!(?:.*\/)?testdata\/).*\.go$/.test(path)).map(parentOf));
  return (name) => {
    if (name === "command-line-arguments") return "*";
    return modules
      .filter((module) => isWithin(name, module.name))
      .map((module) => module.folder + name.slice(module.name.length))
      .filter((folder) => isWithin(folder, root))
      .map((folder) => folder.slice(root.length + 1))
      .find((folder) => folders.has(folder));
  };
}

/** The variable would hide the flags that `go env -w` has saved. */
function hasSavedFlags({ env, read }: Setting): boolean {
  const folders = [env.XDG_CONFIG_HOME, `${env.HOME}/.config`, `${env.HOME}/Library/Application Support`, env.APPDATA];
  const files = [env.GOENV, ...folders.map((folder) => folder && `${folder}/go/env`)];
  return !env.GOFLAGS && files.some((file) => file && /^GOFLAGS=./m.test(read(file)));
}

/**
 * Of go's commands, only `go test` takes `-test.v`. The variable is for a go that is not found on the PATH. Tests see
 * `testing.Verbose()` as true.
 */
export const goResults: Collector = {
  additions: (setting) => (hasSavedFlags(setting) ? [] : [{ name: "GOFLAGS", value: "-test.v", separator: " " }]),
  wraps: ["go"],
  wrapper: `
if [ "$1" = test ]; then
  case " $* " in
    *" -C "* | *" -C="*) ;;
    *-json* | *v=false*) withdraw; exec "$program_" "$@" ;;
    *) withdraw; mark; shift; exec "$program_" test -v "$@" ;;
  esac
fi`,
  listen,
};
