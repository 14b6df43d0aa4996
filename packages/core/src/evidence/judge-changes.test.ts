import { describe, expect, test } from "vitest";
import { definePlan } from "../plan/plan.ts";
import { SettingsSchema } from "../settings/settings.ts";
import { judgeChanges } from "./judge-changes.ts";

const settings = SettingsSchema.parse({});
const changes = { "+": "added", "~": "modified", "-": "deleted" };

/** A file is `+added`, `~modified` or `-deleted`, and a symlink is `+path>target`. */
function fileOf(text) {
  if (typeof text !== "string") return text;
  const [path, target] = text.slice(1).split(">");
  return { path, change: changes[text[0]], kind: target ? "symlink" : "file", target };
}

function judge(role, fields, files, rest = {}) {
  const [task] = definePlan({ goal: "Goal", tasks: [{ id: "a", title: "A", ...fields }] }).tasks;
  const defaults = { solo: false, manifests: {}, frozen: [], planPaths: ["docs/Plan.yaml"], settings };
  return judgeChanges({ task, role, files: files.map(fileOf), ...defaults, ...rest });
}

const codeOf = (role, fields, file, rest) => judge(role, fields, [file], rest)[0]?.code ?? "fine";
const tdd = { writes: ["src", "test", "package.json", "jest.config.js"] };
const direct = { ...tdd, approach: "direct" };

describe.each([
  // The file, then the result for: the test worker, a tdd implementer, a direct one, a tdd one that works alone.
  ["~src/a.js", "source-changed", "fine", "fine", "fine"],
  ["-src/a.js", "source-changed", "fine", "fine", "fine"],
  ["~src/lib.rs", "fine", "fine", "fine", "fine"],
  ["+test/a.js", "fine", "test-changed", "fine", "fine"],
  ["~src/a.test.js", "fine", "test-changed", "test-changed", "fine"],
  ["-test/a.js", "fine", "test-changed", "test-changed", "fine"],
  ["+test/fixtures/app/package.json", "fine", "test-changed", "fine", "fine"],
  ["+lib/a.test.js", "out-of-scope", "test-changed", "out-of-scope", "out-of-scope"],
  ["-lib/b.js", "source-changed", "out-of-scope", "out-of-scope", "out-of-scope"],
  ["~jest.config.js", "configuration-changed", "configuration-changed", "fine", "configuration-changed"],
  ["+test/link.js>../src/a.js", "link-escapes", "link-escapes", "link-escapes", "link-escapes"],
  ["+src/a/link.js>./../b.js", "source-changed", "fine", "fine", "fine"],
  ["-src/link>/etc", "source-changed", "fine", "fine", "fine"],
])("%s", (file, ...expected) => {
  test("is judged by the worker's role", () => {
    expect([
      codeOf("test", tdd, file),
      codeOf("implement", tdd, file),
      codeOf("implement", direct, file),
      codeOf("implement", tdd, file, { solo: true }),
    ]).toEqual(expected);
    expect(codeOf("audit", tdd, file)).toBe("audit-edited");
  });
});

test.each([
  ["~package-lock.json", "out-of-scope"],
  ["-package-lock.json", "manifest-changed"],
  ["+report.xml", "out-of-scope"],
  ["+coverage/sorter.js", "out-of-scope"],
  ["+dist/a.test.js", "out-of-scope"],
  ["+test/__pycache__/test_a.pyc", "out-of-scope"],
  ["+src/__pycache__/a.pyc", "out-of-scope"],
  ["+node_modules/.vite/results.json", "out-of-scope"],
  ["+.npmrc", "configuration-changed"],
  ["+test/conftest.py", "configuration-changed"],
  ["+src/node_modules/ms/index.js", "configuration-changed"],
  ["+src/go.mod", "manifest-changed"],
  ["-package.json", "manifest-changed"],
  ["~docs/Plan.yaml", "plan-changed"],
  ["+.workflow/active/a.json", "plan-changed"],
  ["+PlanGate.yaml", "plan-changed"],
  ["+src/link>/etc/passwd", "link-escapes"],
  ["+src/link>C:\\Users", "link-escapes"],
  ["+src/link>../..", "link-escapes"],
  ["+src/link>../.git/config", "link-escapes"],
  ["+src/link>other-link/../b.js", "link-escapes"],
  [{ path: "src/nested", change: "added", kind: "submodule" }, "link-escapes"],
])("%j is %s for every worker that writes", (file, code) => {
  expect([codeOf("test", tdd, file), codeOf("implement", tdd, file), codeOf("implement", direct, file)]).toEqual([
    code,
    code,
    code,
  ]);
});

test("a task that declares no writes still keeps to the project, its plan and its tests", () => {
  const files = ["+lib/a.js", "+../a.js", "~plangate.yaml", "~test/a.js", "~Makefile"];
  expect(judge("implement", {}, files).map(({ code }) => code)).toEqual([
    "out-of-scope",
    "plan-changed",
    "test-changed",
    "configuration-changed",
  ]);
});

test("nobody changes a frozen file or the plan, whatever the task declares", () => {
  const fields = { writes: ["test/a.js"], configures: ["**"] };
  expect(codeOf("test", fields, "~test/a.js", { frozen: ["test/a.js"] })).toBe("test-changed");
  expect(codeOf("test", fields, "~plangate.yaml")).toBe("plan-changed");
  expect(codeOf("implement", { ...direct, configures: ["**"] }, "~test/a.js")).toBe("test-changed");
});

test("a worker alone on a tests task has a test worker's rights", () => {
  const fields = { writes: ["test/a.js", "src"], approach: "tests" };
  expect(codeOf("implement", fields, "-test/a.js", { solo: true })).toBe("fine");
  expect(codeOf("implement", fields, "~src/a.js", { solo: true })).toBe("source-changed");
});

test("a conftest.py that the plan names takes fixtures from the test worker only", () => {
  const fields = { writes: ["app", "tests/conftest.py"] };
  expect(codeOf("test", fields, "~tests/conftest.py")).toBe("fine");
  expect(codeOf("test", fields, "-tests/conftest.py")).toBe("configuration-changed");
  expect(codeOf("implement", fields, "~tests/conftest.py")).toBe("configuration-changed");
  expect(codeOf("implement", { ...fields, approach: "direct" }, "~tests/conftest.py")).toBe("fine");
});

describe("a manifest", () => {
  const before = '{"scripts":{"test":"jest"}}';
  const withDependency = '{"scripts":{"test":"jest"},"dependencies":{"ms":"2"}}';
  const withPretest = '{"scripts":{"test":"jest","pretest":"x"}}';
  const texts = (after, path = "package.json") => ({ manifests: { [path]: { before, after } } });

  test.each(["test", "implement"])("takes a dependency from the %s worker, and nothing else", (role) => {
    expect(codeOf(role, tdd, "~package.json", texts(withDependency))).toBe("fine");
    expect(codeOf(role, tdd, "~package.json", texts("{"))).toBe("manifest-changed");
    expect(codeOf(role, tdd, "~package.json")).toBe("manifest-changed");
    expect(judge(role, tdd, ["~package.json"], texts(withPretest))).toEqual([
      {
        code: "manifest-changed",
        path: "package.json",
        message: expect.stringMatching(/^package\.json was modified, .*scripts\.pretest.*`configures`/),
      },
    ]);
  });

  test("changes freely if it is declared, or new and named", () => {
    expect(codeOf("implement", direct, "~package.json", texts(withPretest))).toBe("manifest-changed");
    expect(codeOf("test", { ...tdd, configures: ["package.json"] }, "~package.json", texts(withPretest))).toBe("fine");
    expect(codeOf("test", tdd, "+package.json")).toBe("fine");
  });

  test("outside the scope is merely out of scope only if that is its one fault", () => {
    expect(codeOf("implement", { writes: ["src"] }, "~package.json", texts(withDependency))).toBe("out-of-scope");
    expect(codeOf("implement", { writes: ["src"] }, "~package.json", texts(withPretest))).toBe("manifest-changed");
  });

  test("inside a writable folder brings the workspace's lockfile along", () => {
    const files = ["~web/package.json", "~pnpm-lock.yaml"];
    expect(judge("implement", { writes: ["web"] }, files, texts(withDependency, "web/package.json"))).toEqual([]);
    expect(codeOf("implement", { writes: ["web"] }, "~pnpm-lock.yaml")).toBe("out-of-scope");
  });
});
