import {
  type Collector,
  type Listener,
  mostTests,
  type Note,
  type Sources,
  shorten,
  tooManyTests,
  withLine,
} from "../collector.ts";
import type { TestCase } from "../test-results.ts";
import { rustSources } from "./rust-sources.ts";

/** A test program, by its first file, or the crate whose documentation is tested. */
type Target = { file: string } | { crate: string };

/** From `running 3 tests` to `test result:`. */
interface Block {
  target?: Target;
  size: number;
  tests: Map<string, { outcome?: TestCase["outcome"]; text: string }>;
  /** The list at the end, which no test's output can break up. */
  failures?: Set<string>;
  /** How many runs that its tests started are open. */
  depth: number;
  hasEnded?: boolean;
  crash?: string;
}

// These may follow output that did not end its line.
const targetStart = /(?: Running (?:(?:unittests )?(\S.*\.rs) \(|`)(.*-[\da-f]{16})\b.*| Doc-tests (\S+))$/;
const testStart =
  /test ([\p{L}\p{N}_:#]+|\S.*? - (?:.* )?\(line \d+\))(?: - (?:should panic|compile fail|compile))? \.\.\. (.*)/u;
const docTest = /^(.*?) - (?:(.*) )?\(line (\d+)\)$/;

function listen(project: Sources): Listener | undefined {
  const sources = rustSources(project);
  if (!sources.hasCrates) return undefined;
  const blocks: Block[] = [];
  const compileErrors: TestCase[] = [];
  let target: Target | undefined;
  let block: Block | undefined;
  /** The test whose verdict or output is being printed. */
  let current: ReturnType<Block["tests"]["get"]>;
  let [count, isForeign, errors, isInError] = [0, false, "", false];

  function startTarget([, path, program, crate = ""]: string[]): void {
    const file = program && sources.rootOf(program, path);
    isForeign = program ? !file : !sources.hasCrate(crate);
    // Another project's target was run by a test.
    if (isForeign) return;
    target = file ? { file } : { crate };
    block = undefined;
  }

  function hearBuild(line: string): void {
    const crate = /^error: could not compile `([^`]+)`/.exec(line)?.[1];
    if (/^(?:error|warning)\b/.test(line)) isInError = !crate && line.startsWith("error");
    if (isInError) errors = withLine(errors, line);
    if (!crate || !errors) return;
    const paths = [...errors.matchAll(/^ *--> (.*):\d+:\d+$/gm)];
    const file = paths.map(([, path = ""]) => sources.fileIn(crate, path)).find(Boolean);
    if (compileErrors.length < 1000) compileErrors.push({ file, name: "", outcome: "failed", message: errors });
    errors = "";
  }

  function hearTests(open: Block, line: string): void {
    const [, name, rest = line] = (!open.failures && line.includes(" ... ") && testStart.exec(line)) || [];
    const heading = /^---- (.*) stdout ----$/.exec(line)?.[1];
    if (name && ++count <= mostTests) {
      current = { text: "" };
      open.tests.set(name, current);
    }
    if (/^test result: (?:ok|FAILED)\. \d+ passed/.test(line) && open.depth-- === 0) {
      open.hasEnded = true;
      if (line.startsWith("test result: ok")) open.failures = undefined;
      block = undefined;
    } else if (/^\s*process didn't exit successfully: /.test(line) && open.depth === 0 && !open.failures) {
      open.crash = withLine(current?.text ?? "", /\(([^()]*)\)$/.exec(line)?.[1] ?? "");
      block = undefined;
    } else if (/^(?:failures|successes):$/.test(line) && open.depth === 0) {
      open.failures = new Set();
      current = undefined;
    } else if (heading && open.depth === 0) current = open.tests.get(heading);
    else if (!current) {
      if (open.tests.has(line.trim())) open.failures?.add(line.trim());
    } else if (open.failures) {
      if (!/^(?: +\d+: | +at |stack backtrace:|note: .*RUST_BACKTRACE)/.test(line))
        current.text = withLine(current.text, line);
    } else if (!current.outcome && /^(?:ok$|FAILED$|ignored)/.test(rest)) {
      current.outcome = rest === "ok" ? "passed" : rest === "FAILED" ? "failed" : "skipped";
    } else current.text = withLine(current.text, rest);
  }

  function notesOf({ target, size, tests, failures, hasEnded, crash }: Block): Note[] {
    const fileOfModule = new Map<string, string>();
    const found = [...tests].flatMap(([id, test]) => {
      const summed = failures?.has(id) ? "failed" : test.outcome === "skipped" ? "skipped" : "passed";
      const outcome = hasEnded ? summed : test.outcome;
      if (!outcome) return [];
      const [, path, item, line = ""] = docTest.exec(id) ?? [];
      const parts = path ? ["doc", ...(item?.split("::") ?? [])] : id.split("::");
      const module = path ?? parts.slice(0, -1).join();
      if (target && !fileOfModule.has(module)) {
        const file =
          "file" in target ? sources.moduleFile(target.file, parts.slice(0, -1)) : sources.fileIn(target.crate, module);
        fileOfModule.set(module, file ?? "");
      }
      const file = fileOfModule.get(module);
      return [{ file, name: parts.join(" > "), outcome, message: test.text, order: line.padStart(9, "0") }];
    });
    const isDeclared = ({ file = "", name }: TestCase) => project.read(file).includes(`fn ${name.split(" ").at(-1)}(`);
    // The rest are those of a runner that a test started.
    const own = tests.size > size ? found.filter(isDeclared) : found;
    if (hasEnded && own.length < size) {
      return [{ problem: "cargo test did not print every test's name, as happens with -q or --format." }];
    }
    const file = target && "file" in target ? target.file : undefined;
    return [crash ? { file, name: "", outcome: "failed", message: crash } : { started: true }, ...own];
  }

  return {
    line(whole) {
      const line = shorten(whole);
      // With -v, cargo announces the compiler in the same words.
      const start = !whole.includes(" --crate-name ") && targetStart.exec(line);
      const size = /^running (\d+) tests?$/.exec(line)?.[1];
      if (start) startTarget(start);
      else if (size && block) block.depth++;
      else if (size && !isForeign && ++count <= mostTests) {
        block = { target, size: Number(size), tests: new Map(), depth: 0 };
        blocks.push(block);
        current = undefined;
      } else if (block) hearTests(block, line);
      else hearBuild(line);
      if (size) isForeign &&= !block;
    },
    end: ({ isMarked }) =>
      count > mostTests ? [tooManyTests] : [...blocks.flatMap(notesOf), ...(isMarked ? compileErrors : [])],
  };
}

/** No variable outweighs `-q`, which hides the names, so the wrapper drops it. */
export const rustResults: Collector = {
  wraps: ["cargo"],
  wrapper: `
for word_; do
  case $word_ in
    [+-]*) ;;
    test | t)
      for word_; do
        shift
        case $word_ in -q | --quiet) ;; *) set -- "$@" "$word_" ;; esac
      done
      withdraw; mark; export CARGO_TERM_QUIET=false; exec "$program_" "$@" ;;
    *) break ;;
  esac
done`,
  listen,
};
