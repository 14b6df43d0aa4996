import { mkdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Ask } from "@plangate/core";
import { finishSession } from "@plangate/runtime";
import { marked } from "marked";
import { expect, test } from "vitest";
import { planOf, setUp, task } from "../packages/cli/src/test-support.ts";
import { findProgram } from "../packages/runtime/src/hosts/programs.ts";
import { fakeGitHub, remoteUrl } from "./github.ts";
import { write } from "./support.ts";

const gh = findProgram("gh", process.env);
const hostile = "Thanks @ann <img src=x> [link](//x.test) closes #12";

/** A completed session on the branch `work`, and a bare repository as its remote. `gh` is not on its PATH. */
async function completed() {
  const tasks = [task("one", { title: hostile, verify: "test -e one.txt" }), task("two", { dependsOn: "one" })];
  const settings = "separation: off\nbranch: work\nstrategy: branch\ncommands: { allow: test -e one.txt }\n";
  const project = await setUp({ "plan.json": planOf(...tasks), "plangate.yaml": settings });
  project.user(`git init -q --bare ~/remote.git; git remote add origin ${remoteUrl}
    git remote set-url --push origin ~/remote.git; git push -q origin main; git tag -am Private private; git config push.followTags true`);
  expect((await project.cli(["run", "plan.json", "--yes", ...project.host])).code).toBe(0);
  const remote = (command: string) => project.user(`git -C ~/remote.git ${command}`);
  expect(remote("for-each-ref --format='%(refname)'")).toBe("refs/heads/main");
  return {
    ...project,
    remote,
    commit: (name: string) => project.user(`touch ${name}; git add ${name}; git commit -qm ${name}`),
  };
}

test("`finish --pr` opens one pull request through gh, and later updates it", async ({ skip }) => {
  if (!gh && !process.env.PLANGATE_REQUIRE_RUNNERS) skip("gh is not on the PATH. conda-forge has it as gh.");
  const { cli, home, remote, commit, user, ...project } = await completed();
  const github = await fakeGitHub();
  mkdirSync(join(home, "bin"));
  symlinkSync(String(gh), join(home, "bin/gh"));
  const env = { ...project.env, ...github.env, PATH: `${join(home, "bin")}${delimiter}${project.env.PATH}` };
  const finish = () => cli(["finish", "--pr"], { env });

  github.state.refusal = "The token may not write.";
  expect((await finish()).stderr).toMatch(/pull-request-failed.*is pushed.*The token may not write.*## Tasks/s);
  github.state.refusal = "";
  const opened = await finish();
  expect(opened.stderr + opened.stdout).toContain("The pull request is open: http://github.localhost/acme/app/pull/1");
  expect(github.pulls).toMatchObject([{ title: "The goal", headRefName: "work", baseRefName: "main" }]);
  const [pull] = github.pulls as [(typeof github.pulls)[number]];
  const page = await marked(pull.body);
  expect(page).toMatch(/The goal.*one: Thanks.*Wrote it.*Proof: 1 command passed.*two.*<code>unverified/s);
  expect(page).not.toMatch(/@ann|#12|<img|<a |plangate/);
  expect(remote("log --format=%s work")).toContain("Thanks `@ann` <img src=x> [link](//x.test) closes (#12)");

  pull.body = `Mine, above.\n\n${pull.body.replace("Wrote it", "Stale")}\n\nMine, below.`;
  commit("more");
  const updated = await finish();
  expect(updated.stderr + updated.stdout).toContain("is up to date");
  expect(github.pulls).toHaveLength(1);
  expect(pull.body).toMatch(/^Mine, above\..*Wrote it.*Wrote it.*Mine, below\.$/s);
  expect(remote("for-each-ref --format='%(refname) %(subject)'")).toBe("refs/heads/main Start\nrefs/heads/work more");
  expect(user("git log -1 --format=%s main")).toBe("Start");
  expect((await cli(["finish"])).stdout).toContain("work is merged into main");
});

test("a push needs leave, replaces only our own squash, and loses nothing when it is rejected", async () => {
  const { cli, root, env, remote, commit, user } = await completed();
  const settings = user("cat plangate.yaml");
  const allow = (value: string) =>
    write(root, { "plangate.yaml": `${settings}\nmilestones: { remoteWrites: ${value} }` });
  const refusal = async (...flags: string[]) => (await cli(["finish", "--pr", ...flags, "--json"])).json.error;
  const refused = (text: RegExp) => ({ code: "push-refused", message: expect.stringMatching(text) });

  allow("never");
  expect(await refusal()).toMatchObject(refused(/is `never`/));
  allow("confirm_each");
  expect(await refusal()).toMatchObject(refused(/in a terminal/));
  const ask: Ask = (questions) => questions.map(({ id }) => ({ question: id, value: "cancel" }));
  await expect(finishSession({ cwd: root, env, pr: true, ask })).rejects.toThrow("You did not agree");
  allow("single_confirmation");
  user("printf '#!/bin/sh\\necho Not today; exit 1' > .git/hooks/pre-push; chmod +x .git/hooks/pre-push");
  expect(await refusal()).toMatchObject(refused(/Not today/));
  user("rm .git/hooks/pre-push; git rm -q one.txt; git commit -qm Break");
  expect(await refusal()).toMatchObject({
    code: "verify-failed",
    message: expect.stringContaining("Nothing was pushed"),
  });
  user("git revert --no-edit HEAD");
  expect(remote("branch --list work")).toBe("");

  const { code, stdout } = await cli(["finish", "--pr", "--squash"]);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^The goal\n\n## Goal.*## Tasks.*needs gh and a remote/s)]);
  commit("more");
  await cli(["finish", "--pr", "--squash", "--message", "All of it"]);
  expect(remote("log --format=%s work")).toBe("All of it\nStart");
  expect(remote("rev-parse work^{tree}")).toBe(user("git rev-parse work^{tree}"));

  remote("update-ref refs/heads/work $(git -C ~/remote.git commit-tree -m Theirs -p work work^{tree})");
  const before = user("git rev-parse work");
  expect(await refusal("--squash")).toMatchObject(refused(/origin has commits on work that yours lacks/));
  expect([remote("log -1 --format=%s work"), user("git rev-parse work")]).toEqual(["Theirs", before]);
});
