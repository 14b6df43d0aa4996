// Parts of the preload in node-results.ts, whose functions they call.

/** Each file's own process reports its tests. The process of `node --test` adds the files that died. */
export const nodeTestHook = String.raw`
const isTestCommand = process.execArgv.includes("--test");
let isHearing = false;

function startNodeTest() {
  if (isTestCommand) {
    note({ started: true });
    // Without isolation, the tests run here, and their stream is older than this preload.
    const { reporter } = require("async_hooks").executionAsyncResource();
    if (reporter) claimNodeTest(), spotNodeTest(reporter);
    return;
  }
  const importsIt = () => /^[^/*\n]*(?:from|require\(|import\(?)\s*["']node:test["']/m.test(readFileSync(entry, "utf8"));
  if (process.env.NODE_TEST_CONTEXT || (!entry.includes("node_modules") && importsIt())) claimNodeTest();
}

function claimNodeTest() {
  if (!claim("node:test")) return;
  note({ started: true });
  let uncaught;
  listen(process, "uncaughtExceptionMonitor", (error) => (uncaught = error));
  listen(process, "exit", (code) => {
    if (code && !hasFailed) report(entry, [], "failed", [uncaught || "The process ended with exit code " + code + "."]);
  });
}

function spotNodeTest(stream) {
  if (stream.constructor.name !== "TestsStream" || isHearing) return;
  if (!isTestCommand) claimNodeTest();
  if (runner && runner !== "node:test") return;
  isHearing = true;
  let runsFiles = isTestCommand;
  const names = [];
  const fileOf = ({ file = "" }) => (file.startsWith("file:") ? url.fileURLToPath(file) : file);
  const isFile = (test) => test.nesting === 0 && path.resolve(test.name) === fileOf(test);

  function hear(test, outcome) {
    const { error, type } = test.details;
    // A helper may declare tests for the file that imports it.
    const file = runsFiles || /[._-](?:test|spec)\.\w+$/.test(fileOf(test)) ? fileOf(test) : entry;
    const errors = [error && (error.exitCode || error.signal ? "The process ended with " + (error.signal || "exit code " + error.exitCode) + "." : error.cause || error)];
    const isSkipped = [test.skip, test.todo].some((flag) => flag !== undefined && flag !== false);
    if (type === "suite" || isFile(test)) {
      if (error && !isSkipped && error.failureType !== "subtestsFailed") report(file, [], "failed", errors);
    } else if (runner) {
      const isExpected = outcome === "passed" && test.expectFailure;
      report(file, [...names.slice(0, test.nesting), test.name], isSkipped || isExpected ? "skipped" : outcome, errors);
    }
  }

  listen(stream, "test:enqueue", (test) => (runsFiles = runsFiles || isFile(test)));
  listen(stream, "test:start", (test) => (names[test.nesting] = test.name));
  listen(stream, "test:pass", (test) => hear(test, "passed"));
  listen(stream, "test:fail", (test) => hear(test, "failed"));
  listen(stream, "end", () => (isHearing = false));
}
`;

export const vitestHook = String.raw`
function startVitest() {
  claim("vitest");
  const dist = path.join(entry.replace(/(?:vitest\.mjs|dist.cli\.js)$/, ""), "dist");
  const load = (...parts) => import(url.pathToFileURL(path.join(dist, ...parts))).then(Object.values);
  const seen = new WeakSet();

  function visit(task, names, file) {
    const { state, errors = [] } = task.result || {};
    if (task.tasks) {
      const own = errors.filter(({ message }) => !/^No test (?:suite )?found in /.test(message));
      if (state === "fail" && own.length > 0) report(file.filepath, [], "failed", own);
      for (const child of task.tasks) visit(child, [...names, child.name], file);
      return;
    }
    const outcomes = { pass: task.fails ? "skipped" : "passed", fail: "failed", skip: "skipped", todo: "skipped" };
    const outcome = outcomes[state || task.mode];
    if (outcome) report(file.filepath, names, outcome, errors, file.projectName);
  }

  function hear(vitest, event, _, errors = []) {
    if (event !== "onTestRunEnd" && event !== "onFinished") return;
    for (const file of vitest.state.getFiles()) if (!seen.has(file)) seen.add(file), visit(file, [], file);
    for (const error of errors) report(Object(error).VITEST_TEST_PATH, [], "failed", [error]);
  }

  function hook(vitest) {
    note({ started: true });
    observe(vitest, "report", hear);
  }

  setImmediate(() => (async () => {
    const chunks = existsSync(path.join(dist, "chunks")) ? readdirSync(path.join(dist, "chunks")) : [];
    const api = chunks.find((name) => /^cli-api\..*\.js$/.test(name));
    const Vitest = api && (await load("chunks", api)).find((value) => Object(value).name === "Vitest");
    if (Vitest) return hook(Vitest.prototype);
    // Before version 3, only the reporters lead to it.
    for (const { prototype } of await load("reporters.js")) {
      if (prototype && prototype.onInit) observe(prototype, "onInit", (_, vitest) => hook(vitest));
    }
  })().catch(() => {}));
}
`;

/** Jest adds up each file's results in its first process. */
export const jestHook = String.raw`
function spotJest(emitter) {
  if (emitter.constructor.name !== "HasteMap") return;
  if (!Object.keys(require.cache).some((file) => /@jest[\\/]core[\\/]/.test(file)) || !claim("jest")) return;
  note({ started: true });

  function hear(_, __, { testFilePath, testResults, testExecError, failureMessage, displayName }) {
    if (testExecError && !/^Your test suite must contain at least one test/.test(testExecError.message)) {
      report(testFilePath, [], "failed", [failureMessage || testExecError]);
    }
    for (const { ancestorTitles, title, status, failing, failureMessages } of testResults) {
      const outcome = status === "failed" || (status === "passed" && !failing) ? status : "skipped";
      report(testFilePath, [...ancestorTitles, title], outcome, failureMessages, Object(displayName).name);
    }
  }

  const load = Module._load;
  Module._load = function (request, parent) {
    const exports = load.apply(this, arguments);
    if (request !== "@jest/test-result" || !/@jest[\\/]core[\\/]/.test(Object(parent).filename)) return exports;
    const copy = { ...exports };
    observe(copy, "addResult", hear);
    return copy;
  };
}
`;

export const mochaHook = String.raw`
/** Mocha's program may only start another, so the claim waits until it sets up a suite. */
function startMocha() {
  const { on } = EventEmitter.prototype;
  observe(EventEmitter.prototype, "on", (emitter, event) => {
    if (event !== "pre-require" || !claim("mocha")) return;
    EventEmitter.prototype.on = on;
    hearMochaLoading(emitter);
  });
  // A file that its --require names may end the process before that.
  note({ started: true });
}

function spotMocha(emitter) {
  if (!emitter.grepTotal || !emitter.runSuite || isHearing) return;
  claim("mocha");
  if (runner !== "mocha") return;
  note({ started: true });
  isHearing = true;
  const ended = new WeakSet();
  const hear = (outcome) => (test, error) => {
    // A hook, or an error after the test's end.
    const isOutside = test.type !== "test" || ended.has(test);
    ended.add(test);
    report(test.file, isOutside ? [] : test.titlePath(), outcome, [error]);
  };
  listen(emitter, "pass", hear("passed"));
  listen(emitter, "fail", hear("failed"));
  listen(emitter, "pending", hear("skipped"));
  listen(emitter, "end", () => (isHearing = false));
}

/** No reporter hears of a file that cannot be loaded. */
function hearMochaLoading(rootSuite) {
  let loading;
  listen(rootSuite, "pre-require", (_, file) => (loading = file));
  const main = Object.keys(require.cache).find((file) => /[\\/]mocha[\\/]lib[\\/]mocha\.c?js$/.test(file));
  const { prototype } = require.cache[main].exports;
  const { loadFilesAsync } = prototype;
  prototype.loadFilesAsync = function (...args) {
    return loadFilesAsync.apply(this, args).catch((error) => {
      if (this.suite === rootSuite) report(loading, [], "failed", [error]);
      throw error;
    });
  };
}
`;
