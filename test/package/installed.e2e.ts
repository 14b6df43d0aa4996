import { cpSync, existsSync, lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { execa } from "execa";
import { afterAll, describe, expect, test } from "vitest";
import manifest from "../../package.json";
import { copySteps } from "./copy-steps.ts";
import { bundleForBrowser, checkout, importsOf, install } from "./installation.ts";
import { listedNames } from "./listed-names.ts";

const { folder, tarball, shell, createProject, onNode } = await install();
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const nodeTypes = ["--types", "node", "--typeRoots", join(checkout, "node_modules/@types")];
const goal = "Give each post a slug and a reading time";
const tool = execa({ cwd: folder, preferLocal: true, localDir: import.meta.dirname });
const filesIn = (path: string) =>
  readdirSync(path, { recursive: true, encoding: "utf8" }).map((file) => join(path, file));

async function passingTests($: ReturnType<typeof shell>, ...files: string[]): Promise<number> {
  const { stdout } = await $`node --test --test-reporter=tap ${files}`;
  expect(stdout).toMatch(/^# fail 0$/m);
  return Number(/^# pass (\d+)$/m.exec(stdout)?.[1]);
}

/** One strict compilation serves every TypeScript program. Its only errors are those planted in a copy of `steps`. */
async function compilePrograms(): Promise<void> {
  copySteps(join(folder, "steps"));
  copySteps(
    join(folder, "planted"),
    `export { digest } from "../../base/digest.ts";
    export const peek = (session: Session) => session.records;`,
  );
  const flags = "--strict --skipLibCheck --module nodenext --target es2023 --rewriteRelativeImportExtensions".split(
    " ",
  );
  const files = ["security.ts", "reviewed-cli.ts", "steps/step-workflow.ts", "planted/step-workflow.ts"];
  const { stdout } = await tool({ reject: false })`tsc ${flags} ${nodeTypes} ${files}`;
  expect(stdout.split("\n")).toEqual([
    expect.stringMatching(/^planted.*no exported member 'digest'/),
    expect.stringMatching(/^planted.*'records' does not exist on type 'Session'/),
  ]);
}
let compiling: Promise<void> | undefined;
const compiled = () => (compiling ??= compilePrograms());

describe.concurrent("installed from its tarball", () => {
  test("an adapter that a user wrote passes the conformance suite", async () => {
    expect(await passingTests(shell(folder), "adapter.test.js")).toBeGreaterThan(10);
  });

  test("a CI job stops at the gate, and a later one finishes the work in a fresh clone", async () => {
    await createProject("origin");
    async function job(name: string, variables: Record<string, string>) {
      await shell(folder)`git clone origin ${`${name}-clone`}`;
      return shell(join(folder, `${name}-clone`), { ...variables, STATE: `../${name}-state` })`sh ../ci.sh ${name}`;
    }
    const planned = await job("plan", { GOAL: goal });
    expect(planned.stdout).toContain("Estimate the reading time");
    cpSync(join(folder, "plan-state"), join(folder, "execute-state"), { recursive: true });
    for (const name of ["plan-clone", "plan-state"]) rmSync(join(folder, name), { recursive: true });

    await job("execute", { APPROVER: "reviewer", BRANCH: "posts" });
    const { stdout } = await shell(join(folder, "execute-clone"))`plangate status --state-dir ../execute-state --json`;
    expect(JSON.parse(stdout)).toMatchObject({ status: "completed", approvedBy: { person: "reviewer" } });
    await shell(folder)`git clone --branch posts origin result`;
    expect(await passingTests(shell(join(folder, "result")))).toBe(3);
  });

  test("a harness takes a goal to merged code, on Node 20", async (context) => {
    const $ = await createProject("harness", onNode("node20", context));
    expect((await $`node --version`).stdout).toMatch(/^v20\./);
    expect((await $`node ../harness.js ${goal}`).stdout.match(/^Done: /gm)).toHaveLength(3);
    expect(await passingTests($)).toBe(3);
  });

  test("another command line does the same under its own name, by following its hints, on Node 24", async (context) => {
    const $ = await createProject("embedded", onNode("node24", context));
    expect((await $`node --version`).stdout).toMatch(/^v24\./);
    expect((await $`plangate --version`).stdout).toBe(manifest.version);
    const printed: string[] = [];
    async function acme(...args: string[]) {
      const { exitCode, stdout, stderr } = await $({ reject: false })`node ../embed.js plans ${args}`;
      printed.push(stdout, stderr);
      const hints = [...stdout.matchAll(/acme plans (.*?)(?: && |$)/gm)].map(([, words = ""]) => words.split(" "));
      return { exitCode, hint: (word: string) => hints.find((words) => words.at(-1) === word) ?? [] };
    }
    const planned = await acme("plan", goal);
    const answered = await acme(...planned.hint("execute"));
    const ran = await acme(...answered.hint("run"));
    const finished = await acme(...ran.hint("finish"));
    const others = [await acme("--help"), await acme("stats")];
    const exitCodes = [planned, answered, ran, finished, ...others].map(({ exitCode }) => exitCode);
    expect(exitCodes, printed.join("\n")).toEqual([3, 0, 0, 0, 0, 2]);
    expect(printed.join("\n")).not.toMatch(/plangate [a-z-]/);
    expect(await passingTests($)).toBe(3);
  });

  test("a strictly typed program adds a security reviewer, and confines commands with bubblewrap", async () => {
    await compiled();
    const $ = await createProject("secured");
    const [secret, escaped] = [join(folder, "home/secret"), join(folder, "secured/escaped")];
    writeFileSync(secret, "Private");
    writeFileSync(
      join(folder, "secured/confined.test.js"),
      `import fs from "node:fs";
      import test from "node:test";
      test("is confined", () => {
        try { fs.writeFileSync(${JSON.stringify(escaped)}, ""); } catch {}
        if (fs.existsSync(${JSON.stringify(secret)})) throw new Error("The home is in sight.");
      });`,
    );
    await $`git add .`;
    await $`git -c user.name=Test -c user.email=test@example.com commit --message=Probe`;

    const { stdout } = await $`node ../security.js`;
    expect(stdout).toMatch(/^security: insufficient\nsecurity: sufficient\n/);
    expect(readFileSync(join(folder, "secured/src/parse.js"), "utf8")).toContain("JSON.parse");
    expect(existsSync(escaped)).toBe(false);
    const [task] = JSON.parse((await $`plangate status --json`).stdout).tasks;
    expect(task.flags).toEqual([]);
    expect(task.evidence.findLast(({ purpose }) => purpose === "checks").tests).toMatchObject({ passed: 2, failed: 0 });
  });

  test("a strictly typed command line runs its own workflow, whose final review reads the branch", async () => {
    await compiled();
    const $ = await createProject("reviewed");
    const acme = async (...args: string[]) =>
      JSON.parse((await $({ reject: false })`node ../reviewed-cli.js ${args} --json`).stdout);
    const host = ["--host", "../review-host.js", "--yes"];

    const first = await acme("plan", "Limit requests", ...host);
    expect(first).toMatchObject({
      workflow: "reviewed",
      questions: [{ kind: "problems", body: "- export default 0; // TODO (told)" }],
    });
    await acme("answer", first.questions[0].id, "fix");
    expect(await acme("run", ...host)).toMatchObject({ status: "completed", tasks: [{}, { id: "mend" }] });

    await acme("tell", "mend", "Allow 200");
    const [again] = (await acme("run", ...host)).questions;
    expect(again.body).toBe("- export default 200;");
    await acme("answer", again.id, "accept");
    expect(await acme("run", ...host)).toMatchObject({ status: "completed" });
    await acme("finish");
    expect(readFileSync(join(folder, "reviewed/src/limit.js"), "utf8")).toBe("export default 200;\n");
  });

  test("a copy of the steps workflow compiles and runs with public names alone", async () => {
    await compiled();
    expect((await shell(folder)`node copied-steps.js`).stdout).toBe("completed src/a.js src/c.js");
  });

  test("plan logic is tested offline", async () => {
    expect(await passingTests(shell(folder), "plan-logic.test.js")).toBe(2);
  });

  test("the library never exits, prints or handles a signal, however a run ends", async () => {
    const $ = await createProject("quiet");
    expect(await $`node ../quiet.js ../quiet.json`).toMatchObject({ stdout: "", stderr: "" });
    expect(JSON.parse(readFileSync(join(folder, "quiet.json"), "utf8"))).toEqual({
      intrusions: [],
      results: ["cancelled", "completed", "blocked", "unknown-session", 0, 2, 0],
    });
  });

  test("its types, and the examples, compile strictly without skipLibCheck, and slips do not", async () => {
    writeFileSync(join(folder, "listed.ts"), listedNames());
    const strictly = ["--strict", "--exactOptionalPropertyTypes"];
    const flags = [...strictly, "--noEmit", "--module", "nodenext", "--lib", "es2023", "--allowJs"];
    const files = ["types.ts", "slips.ts", "listed.ts", "harness.js", "embed.js", "plan-logic.test.js"];
    expect(await tool({ reject: false })`tsc ${flags} ${nodeTypes} ${files}`).toMatchObject({
      stdout: "",
      exitCode: 0,
    });
  });

  test.each([
    ["publint", ["run", tarball, "--strict"]],
    ["attw", [tarball, "--profile", "esm-only", "--no-definitely-typed"]],
  ])("%s finds no fault", async (name, args) => {
    const { exitCode, stdout, stderr } = await tool({ reject: false })(name, args);
    expect(exitCode, stdout + stderr).toBe(0);
  });

  test("a store on SQLite passes the store suite, on Node 24", async (context) => {
    expect(await passingTests(shell(folder, onNode("node24", context)), "sqlite-store.test.js")).toBeGreaterThan(10);
  });

  test.for([
    ["esm", "mjs"],
    ["cjs", "cjs"],
  ] as const)("a Node program runs as one %s file from esbuild", async ([format, extension]) => {
    const outfile = join(mkdtempSync(join(tmpdir(), "plangate-bundled-")), `program.${extension}`);
    try {
      const entryPoints = [join(folder, "bundled.js")];
      await build({ entryPoints, outfile, format, bundle: true, platform: "node", logLevel: "error" });
      const $ = await createProject(`bundled-${format}`);
      expect(JSON.parse((await $`node ${outfile}`).stdout)).toEqual({ checked: 0, status: "completed", hosts: 4 });
    } finally {
      rmSync(dirname(outfile), { recursive: true });
    }
  });

  test("a browser's bundle of checkPlan is under 200 kB", async () => {
    const { bytes, verdict } = await bundleForBrowser(folder, "plangate/core");
    expect(verdict).toBe("BLOCK_EXECUTION");
    expect(bytes).toBeLessThan(200_000);
  });

  test("it holds the manual, and what that links to but the sources", () => {
    const installed = join(folder, "node_modules/plangate");
    const pages = [
      join(installed, "README.md"),
      ...filesIn(join(installed, "docs")).filter((file) => file.endsWith(".md")),
    ];
    const targets = pages.flatMap((page) =>
      [
        ...readFileSync(page, "utf8").matchAll(/\]\((?![a-z]+:|(?:\.\.\/)+(?:packages|test|bench)\/)([\w./-]+)[#)]/g),
      ].map(([, path]) => join(dirname(page), path)),
    );
    expect(targets.length).toBeGreaterThan(100);
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
    expect(existsSync(join(installed, "docs/api"))).toBe(false);
  });

  test("it is under 25 MB with its dependencies", () => {
    const bytes = filesIn(join(folder, "node_modules"))
      .map((file) => lstatSync(file))
      .reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0);
    expect(bytes).toBeLessThan(25_000_000);
  });

  test("it depends on exactly the packages that it imports", () => {
    const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
    expect(importsOf(join(folder, "node_modules/plangate"))).toEqual(new Set(declared));
    for (const peer of Object.keys(manifest.peerDependencies))
      expect(existsSync(join(folder, "node_modules", peer))).toBe(false);
  });

  test("CommonJS can load it, and its schemas", () => {
    const require = createRequire(join(folder, "package.json"));
    expect(require("plangate").checkPlan).toBe(require("plangate/core").checkPlan);
    expect(require("plangate/plan.schema.json").required).toEqual(["tasks"]);
    expect(require("plangate/settings.schema.json").properties.concurrency.default).toBe(4);
  });
});
