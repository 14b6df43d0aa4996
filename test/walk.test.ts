import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { setUp } from "../packages/cli/src/test-support.ts";
import { findProgram } from "../packages/runtime/src/hosts/programs.ts";
import { fakeGitHub, remoteUrl } from "./github.ts";
import { app, write } from "./support.ts";

const inRepository = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const [tmux, gh] = ["tmux", "gh"].map((name) => findProgram(name, process.env));

/** A shell in a real terminal. `enter` types a line, and gives what is shown from then on once that matches. */
function openTerminal(name: string, cwd: string, env) {
  const call = (...args: string[]) =>
    execFileSync(String(tmux), ["-u", "-S", join(env.HOME, name), ...args], { cwd, env, encoding: "utf8" });
  call("new-session", "-d", "-x", "100", "-y", "200", "/usr/bin/env", "PS1=[$?]> ", "/bin/sh");
  onTestFinished(() => void call("kill-server"));
  async function see(shown: RegExp): Promise<string> {
    const screen = () => call("capture-pane", "-p", "-J", "-S", "-").trimEnd();
    await vi.waitFor(() => expect(screen()).toMatch(shown), { timeout: 150_000, interval: 200 });
    return screen();
  }
  function enter(text: string, shown: RegExp): Promise<string> {
    call("send-keys", "-l", text);
    call("send-keys", "Enter");
    return see(shown);
  }
  async function run(command: string, shown = /\[\d+\]>$/): Promise<string> {
    await enter("printf '\\033[2J\\033[3J\\033[H'", /^\s*\[0\]>$/);
    return enter(`plangate ${command}`, new RegExp(`plangate .*${shown.source}`, "s"));
  }
  return { see, enter, run };
}

test("in a terminal, a person plans, adjusts, steers, reads, comments, undoes and ships", { timeout: 400_000 }, async ({
  skip,
}) => {
  if (!(tmux && gh) && !process.env.PLANGATE_REQUIRE_RUNNERS) skip("It needs tmux and gh on the PATH.");
  const install = `ln -s '${inRepository("node_modules")}' node_modules && node_modules/.bin/husky`;
  const { root, home, user, ...project } = await setUp({
    ...app,
    ".gitignore": "node_modules\n",
    ".commitlintrc.json": '{ "extends": ["@commitlint/config-conventional"] }',
    ".husky/commit-msg": 'commitlint --edit "$1"\n',
    "plangate.yaml": JSON.stringify({
      host: inRepository("test/walk-host.js"),
      setup: install,
      checks: ["node --test"],
      branch: "work",
    }),
  });
  user(`${install}; git init -q --bare ~/remote.git; git remote add origin ${remoteUrl}
    git remote set-url --push origin ~/remote.git; git push -q origin main`);
  const github = await fakeGitHub();
  mkdirSync(join(home, "bin"));
  symlinkSync(String(gh), join(home, "bin/gh"));
  symlinkSync(inRepository("bin/plangate.js"), join(home, "bin/plangate"));
  write(home, { hold: "" });
  const env = { ...project.env, ...github.env, PATH: `${join(home, "bin")}${delimiter}${project.env.PATH}` };
  const [first, second] = [openTerminal("first", root, env), openTerminal("second", root, env)];

  await first.run('plan "Add helpers that multiply"', /One file for each function.*Start Execution/);
  await first.enter("Also halve", /halve\(2\) is 1.*❯ Verify Plan/s);
  await first.enter("", /❯ Start Execution/);
  await first.enter("", /Editing src\/double\.js/);

  expect(await second.run("tell IMPL-1 Document it")).toContain("Told IMPL-1");
  rmSync(join(home, "hold"));
  expect(await first.see(/\[\d+\]>$/)).toMatch(/Documented double.*1 new test failed, then passed.*\[0\]>$/s);
  expect(await first.run("diff IMPL-1")).toContain("+/** Multiplies by 2. */");

  expect(await first.run("tell IMPL-2 Document it")).toContain("follow-up");
  expect(await first.run("run")).toMatch(/Documented triple.*\[0\]>$/s);
  expect(await first.run("undo IMPL-3")).toMatch(/Undone.*\[0\]>$/s);
  expect(await first.run("finish --pr")).toContain("/pull/1");

  expect(github.pulls).toMatchObject([
    { headRefName: "work", body: expect.stringMatching(/Add triple.*followed-up.*Add halve.*Not included/s) },
  ]);
  const pushed = (command: string) => user(`git -C ~/remote.git ${command}`);
  expect(pushed("diff --name-only main work -- src")).toBe("src/double.js\nsrc/triple.js");
  expect(pushed("show work:src/triple.js")).toContain("Multiplies by 3");
  expect(pushed("rev-list --count main..work")).toBe("5");
  user("git fetch -q ~/remote.git work; node_modules/.bin/commitlint --from main --to FETCH_HEAD");
});
