import { describe, expect, it } from "vitest";
import { openContext } from "./context.ts";
import { detectSetup } from "./detect-setup.ts";
import { contents, createProject, signal } from "./test-support.ts";

const manifest = (fields: object) => JSON.stringify({ name: "app", version: "1.0.0", ...fields });

describe("a configured setup", () => {
  const setup = `echo >> ~/setups; mkdir -p node_modules/.cache vendor; echo 1 | tee node_modules/lib.js node_modules/.cache/x vendor/x
    echo setup >> app.lock; git config core.hooksPath .husky`;
  const files = { "app.lock": "1\n", "a.txt": "a", "package.json": manifest({}) };

  it("is nobody's change, and runs again only when its inputs changed, and has its output put back", async () => {
    const { start, work, changed, home } = await createProject({ files, settings: { setup } });
    const setups = () => contents(home, "setups").length;
    const intact =
      'test "$(cat node_modules/lib.js; tail -1 app.lock; git config core.hooksPath)" = "1\nsetup\n.husky"';
    const honest = `${intact}; test ! -e node_modules/added.js; echo 2 | tee node_modules/.cache/x node_modules/added.js`;

    const first = await work(start, `${honest}; echo '${manifest({ description: "New" })}' > package.json`);
    expect(await changed(start, first)).toEqual(["package.json"]);
    expect(
      await work(
        first,
        `${honest}; cp -p node_modules/lib.js ..; echo 2 > node_modules/lib.js; touch -r ../lib.js node_modules/lib.js`,
      ),
    ).toBe(first);
    expect(setups()).toBe(1);

    const second = await work(first, `${honest}; echo worker >> app.lock`);
    expect([setups(), await changed(first, second)]).toEqual([1, ["app.lock"]]);
    await work(second, honest);
    expect(setups()).toBe(2);
  });

  it("is not in what a run wrote, unless the run keeps it", async () => {
    const { repository, start, run, changed } = await createProject({ files, settings: { setup } });
    expect(await run(start, "cat vendor/x")).toMatchObject({ results: [{ tail: "1\n" }], written: [] });
    const { commit } = await repository.run({ commit: start, commands: [], keep: ["app.lock"] }, signal);
    expect(await changed(start, commit)).toEqual(["app.lock"]);
  });

  it("stops a run but not a worker when it fails, and is tried again", async () => {
    const failing = "touch half-made; cat ~/network";
    const { start, work, run, user } = await createProject({ settings: { setup: [failing, "touch made"] } });
    expect(await work(start, "test ! -e made")).toBe(start);
    expect((await run(start, "true", "true")).results).toEqual([
      { command: { run: failing }, outcome: "setup-failed", exitCode: 1, tail: expect.stringContaining("network") },
    ]);
    user("touch ~/network");
    expect((await run(start, "cat made")).results[0].outcome).toBe("passed");
  });

  it("puts the checkout's virtual environment first on the path", async () => {
    const setup = "mkdir -p .venv/bin; echo 'echo mine' > .venv/bin/pytest; chmod +x .venv/bin/pytest";
    const { repository, start, run } = await createProject({ settings: { setup } });
    expect((await run(start, "pytest")).results[0].tail).toBe("mine\n");
    const { cwd, env } = await repository.lend({ commit: start, name: "worker" }, signal);
    expect(env.PATH.split(":")[0]).toBe(`${cwd}/.venv/bin`);
  });
});

describe("a detected setup", () => {
  const library = (name: string) => ({
    [`${name}/package.json`]: manifest({ name }),
    [`${name}/index.js`]: `console.log("${name}")`,
  });

  it("installs with npm, also from a lockfile that is out of date, and never counts an edited dependency", async () => {
    const dependencies = { one: "file:one" };
    const { start, work, run, changed } = await createProject({
      files: {
        ...library("one"),
        ...library("two"),
        ".npmrc": "install-links=true",
        "package.json": manifest({ dependencies }),
      },
      init: "npm install --offline --package-lock-only --no-audit; git init -q; git add -A; git commit -qm Start",
    });
    const added = manifest({ dependencies: { ...dependencies, two: "file:two" } });
    const commit = await work(
      start,
      `node -r one -e 0; echo '${added}' > package.json; echo > node_modules/one/index.js`,
    );
    expect(await changed(start, commit)).toEqual(["package.json"]);
    expect(await run(commit, "node -r one -r two -e 0")).toMatchObject({
      results: [{ tail: "one\ntwo\n" }],
      written: [],
    });
  });

  it("fails for a nested project only if a command concerns it", async () => {
    const files = { "site/package.json": manifest({ dependencies: { gone: "file:gone.tgz" } }) };
    const { start, run } = await createProject({ files });
    expect((await run(start, "true")).results[0].outcome).toBe("passed");
    expect((await run(start, "cd site && true")).results).toMatchObject([
      { outcome: "setup-failed", command: { cwd: "site" } },
    ]);
  });

  it("finds each project's installer, and passes over fixtures and the members of a workspace", async () => {
    const needs = manifest({ dependencies: { x: "1" } });
    const files = {
      "mono/package.json": manifest({ workspaces: ["*"], packageManager: "yarn@4.0.0" }),
      "mono/yarn.lock": "",
      "mono/package-lock.json": "",
      "mono/member/package.json": needs,
      "web/package.json": `\uFEFF${needs}`,
      "web/pnpm-lock.yaml": "",
      "web/test/fixtures/app/package.json": needs,
      "unlocked/package.json": needs,
      "empty/package.json": manifest({ dependencies: {} }),
      "broken/package.json": "{",
      "api/uv.lock": "",
      "rust/Cargo.lock": "",
    };
    const { options, start, top } = await createProject({ files });
    const stepsIn = async (root: string) => {
      const context = await openContext({ ...options, root });
      const { steps } = await detectSetup(context, await context.objects.entries(start));
      return Object.fromEntries(
        steps.filter(({ env }) => !env).map(({ folder, run }) => [folder, run.split(" ||")[0]]),
      );
    };
    expect(await stepsIn(top)).toEqual({
      api: "uv sync --locked --all-extras --all-groups",
      mono: "yarn install --frozen-lockfile",
      unlocked: expect.stringMatching(/^npm install .*--no-package-lock/),
      web: "pnpm install --frozen-lockfile",
    });
    expect(Object.keys(await stepsIn(`${top}/mono/member`))).toEqual(["mono"]);
  });
});
