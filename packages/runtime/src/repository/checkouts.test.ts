import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { identifyProcess } from "../process/identity.ts";
import { openRepository } from "./open-repository.ts";
import { contents, createProject, shell, signal, write } from "./test-support.ts";

describe("a snapshot", () => {
  it("holds new, deleted and renamed files, modes, symlinks and the worker's own commits", async () => {
    const files = { "gone.txt": "1", "old.txt": "2", "tool.sh": "3", "folder/x": "4", file: "5" };
    const { repository, start, work, user } = await createProject({ files });
    const commit = await work(
      start,
      `test -z "$(git status --porcelain)"; echo c > committed.txt; git add .; git commit -qm Mine; git branch mine
       rm gone.txt; git stash -q; git stash apply -q; mv old.txt new.txt; chmod +x tool.sh
       mv folder moved; ln -s moved folder; rm file; mkdir file; echo 6 > file/inner
       git init -q nested; echo 7 > nested/code.js`,
    );
    expect((await repository.diff({ from: start, to: commit }, signal)).files).toEqual([
      { path: "committed.txt", change: "added", kind: "file" },
      { path: "file", change: "deleted", kind: "file" },
      { path: "file/inner", change: "added", kind: "file" },
      { path: "folder", change: "added", kind: "symlink", target: "moved" },
      { path: "folder/x", change: "deleted", kind: "file" },
      { path: "gone.txt", change: "deleted", kind: "file" },
      { path: "moved/x", change: "added", kind: "file" },
      { path: "nested/code.js", change: "added", kind: "file" },
      { path: "new.txt", change: "added", kind: "file" },
      { path: "old.txt", change: "deleted", kind: "file" },
      { path: "tool.sh", change: "modified", kind: "executable" },
    ]);
    expect(user(`git rev-parse ${commit}^ refs/plangate/one/work/worker`)).toBe(`${start}\n${commit}`);
    expect(user("git for-each-ref --format='%(refname)'; git status --porcelain")).toBe(
      "refs/heads/main\nrefs/plangate/one/work/worker",
    );
  });

  it("is the lent commit if only times, ignored files and byproducts changed", async () => {
    const { start, work } = await createProject({ files: { ".gitignore": "*.log", "a.txt": "a" } });
    const script = `touch -t 200001010000 a.txt; mkdir -p src/__pycache__ src/node_modules/x target
      touch x.log src/__pycache__/a.pyc src/node_modules/x/index.js target/CACHEDIR.TAG target/binary`;
    expect(await work(start, script, "a worker: 1/2..lock")).toBe(start);
  });

  it("sees past skip-worktree, assume-unchanged and a forged time", async () => {
    const { start, work, changed } = await createProject({ files: { a: "1\n", b: "1\n", c: "1\n" } });
    const script = `git update-index --skip-worktree a; git update-index --assume-unchanged b; echo 2 > a; echo 2 > b
      test -z "$(git status --porcelain)"; cp -p c ../c; echo 2 > c; touch -r ../c c`;
    expect(await changed(start, await work(start, script))).toEqual(["a", "b", "c"]);
  });

  it("keeps odd file names as they are", async () => {
    const { repository, start, changed } = await createProject();
    const names = ["-n", ":(glob)*", 'a "b"\\c', "line\nbreak", "tab\there", "日本語.txt"];
    const checkout = await repository.lend({ commit: start, name: "worker" }, signal);
    write(checkout.cwd, Object.fromEntries(names.map((name) => [name, name])));
    const commit = await checkout.collect({ retire: false });
    expect(await changed(start, commit)).toEqual(names);
    expect(await repository.read({ commit, paths: names }, signal)).toEqual(names);
    expect(
      await changed(start, await repository.restore({ commit, from: start, paths: names.slice(1) }, signal)),
    ).toEqual(["-n"]);
  });

  it("speaks relative to a project in a subfolder", async () => {
    const files = { "apps/web/a.txt": "a\n", "top.txt": "top" };
    const { repository, start, work, changed } = await createProject({ files, root: "apps/web" });
    const inside = await work(start, "echo b >> a.txt");
    expect((await repository.diff({ from: start, to: inside }, signal)).patch).toContain("+++ b/a.txt");
    const commit = await work(inside, "echo x > ../x");
    expect(await changed(start, commit)).toEqual(["a.txt", "../x"]);
    expect(await repository.read({ commit, paths: ["../../top.txt", "../../../x"] }, signal)).toEqual(["top", null]);
  });
});

describe("git's own files", () => {
  it.each([
    ["the checkout's .git/info/exclude", "echo hidden.js >> .git/info/exclude"],
    ["core.hookspath in the checkout's .git/config", "git config core.hooksPath here"],
    ["the checkout's .git/hooks/pre-commit", "echo true > .git/hooks/pre-commit"],
    ["projéct/.git/hooks/post-merge", 'echo true > "$HOME/My projéct/.git/hooks/post-merge"'],
    ["filter.x.clean in /", 'git -C "$HOME/My projéct" config filter.x.clean cat'],
  ])("stop the run, with the work kept, when a turn changes %s", async (named, script) => {
    const { start, work, changed, user } = await createProject();
    await expect(work(start, `${script}; echo 1 > hidden.js`)).rejects.toMatchObject({
      code: "git-tampered",
      message: expect.stringContaining(named),
    });
    expect(await changed(start, user("git rev-parse refs/plangate/one/work/worker"))).toEqual(["hidden.js"]);
  });

  it("may change in the ways of everyday work", async () => {
    const { start, work, home } = await createProject();
    const lfs = 'command -v git-lfs >/dev/null 2>&1 || { printf >&2 "%s" "Not found"; exit 2; }\ngit lfs pre-push "$@"';
    write(home, { "pre-push": `#!/bin/sh\n${lfs}\n` });
    const everyday = "git config user.name Other; git config branch.main.merge x; git remote add up ../up; git gc -q";
    expect(
      await work(start, `git init -q; cp ~/pre-push .git/hooks; ${everyday}; cd "$HOME/My projéct"; ${everyday}`),
    ).toBe(start);
  });
});

describe("the pools", () => {
  it("reuse a folder after cleaning it, but never a retired one or one of the other pool", async () => {
    const files = { ".gitignore": "*.log", "src/a.txt": "a" };
    const { repository, start, run, top, temporary } = await createProject({ files });
    const lend = () => repository.lend({ commit: start, name: "worker" }, signal);
    const listing =
      "find .. -name .git -prune -o -print | sort; ls -a src; cat src/a.txt; git log --all --oneline; git status";
    const first = await lend();
    const clean = shell(first.cwd, listing);
    shell(
      first.cwd,
      "echo b > src/a.txt; git commit -qam B; git branch b; git rebase -q HEAD^ --exec false || git init -q src; mkdir ../node_modules empty; touch x.log",
    );
    await first.collect({ retire: false });

    const runners = (await run(start, "cd .. && pwd")).results[0].tail.trim();
    const [second, third] = await Promise.all([lend(), lend()]);
    expect([second.cwd, shell(second.cwd, listing)]).toEqual([first.cwd, clean]);
    expect(new Set([runners, ...[top, second.cwd, third.cwd].map(dirname)]).size).toBe(4);
    expect(second.env.COMPOSE_PROJECT_NAME).toMatch(/^my-proj-ct-wt-[a-z0-9]+$/);
    expect(third.env).not.toEqual(second.env);

    await second.collect({ retire: true });
    expect((await lend()).cwd).not.toBe(second.cwd);
    await repository.dispose();
    expect(readdirSync(temporary)).toEqual([]);
  });

  it("replace a folder that was deleted while idle", async () => {
    const { start, work, temporary, changed } = await createProject();
    await work(start, "true");
    shell(temporary, "rm -rf ./*");
    expect(await changed(start, await work(start, "cp a.txt b.txt"))).toEqual(["b.txt"]);
  });

  it("remove the folders of a dead runner, and not those of a live one", async () => {
    const { start, work, temporary } = await createProject();
    const alive = identifyProcess(process.pid);
    write(temporary, {
      "plangate-git-dead/.owner.json": JSON.stringify({ ...alive, pid: spawnSync("true").pid }),
      "plangate-git-dead/project/a.txt": "",
      "plangate-git-live/.owner.json": JSON.stringify(alive),
    });
    await work(start, "true");
    expect(["dead", "live"].map((name) => existsSync(join(temporary, `plangate-git-${name}`)))).toEqual([false, true]);
  });
});

describe("copied files", () => {
  it("reach every checkout and no snapshot", async () => {
    const { start, work, run, changed, user, root } = await createProject({
      files: { ".gitignore": ".env", "a.txt": "a" },
      settings: { copy: [".env", "certs", "**/*.local", "missing"] },
      planPaths: ["plans/now", "."],
    });
    write(root, { "../secret": "1", "certs/key": "2", "deep/er/x.local": "3", "plans/now/plan.yaml": "4", other: "" });
    user("ln -s ../secret .env");
    const show = "test ! -e other && cat .env certs/key deep/er/x.local plans/now/plan.yaml";
    const edits = "echo x | tee .env certs/key plans/now/plan.yaml plans/now/new.yaml a.txt; rm .gitignore";
    expect(await changed(start, await work(start, `test $(${show}) = 1234; ${edits}`))).toEqual([
      ".gitignore",
      "a.txt",
    ]);
    expect(await run(start, show)).toMatchObject({ results: [{ tail: "1234" }], written: [] });
    expect(contents(root, ".env")).toBe("1");
  });
});

describe("unusual repositories", () => {
  const commit = "git init -q; git add -A; git commit -qm One; git commit -qm Two --allow-empty; git tag -am 1 v1";
  const clone = (options: string) =>
    `${commit}; git config uploadpack.allowFilter true; git clone -q ${options} "file://$PWD" ../other`;
  it.each([
    ["a sparse checkout", `${commit}; git sparse-checkout init --cone --sparse-index; test ! -e far`, ""],
    ["a shallow clone", clone("--depth 1"), "../other"],
    ["a partial clone", clone("--filter=blob:none --sparse"), "../other"],
    ["a linked worktree", `${commit}; git worktree add -q ../other`, "../other"],
    ["a separate git directory", commit.replace("init", "init --separate-git-dir ../store"), ""],
    ["SHA-256", commit.replace("init", "init --object-format=sha256"), ""],
    ["converted line ends", `${commit}; git config core.autocrlf true`, ""],
  ])("work: %s", async (_, init, root) => {
    const project = await createProject({ files: { "a.txt": "a\n", "far/b.txt": "b\n" }, init, root });
    const landing = { strategy: "current", branch: project.user("git branch --show-current") };
    const task = await project.task(landing, "git log --oneline; git describe; test -f far/b.txt; cp a.txt far/c.txt");
    expect(await project.changed(task.from, task.commit)).toEqual(["far/c.txt"]);
    expect(await project.repository.publish(task, signal)).toBe("moved");
    expect(project.user("git status --porcelain; git show HEAD:far/c.txt")).toBe("a");
  });

  it("run none of the user's hooks, monitor or signer, and ignore variables that point git elsewhere", async () => {
    const { options, start, user, home, top } = await createProject();
    write(top, { ".git/spy": `#!/bin/sh\ntouch "${home}/ran"; exit 1` });
    user(`chmod +x .git/spy; cp .git/spy "$HOME/spy"; git init -q ../other
      for hook in post-checkout post-merge reference-transaction post-index-change; do cp .git/spy .git/hooks/$hook; done
      git config core.fsmonitor "$HOME/spy"; git config commit.gpgSign true; git config gpg.program "$HOME/spy"`);
    vi.stubEnv("GIT_INDEX_FILE", join(home, "index"));
    const repository = await openRepository({ ...options, env: { ...options.env, GIT_DIR: join(home, "other/.git") } });
    const landing = { strategy: "branch", branch: "next" };
    await repository.inspect({}, signal);
    await repository.openBranch({ ...landing, from: start }, signal);
    const run = await repository.run(
      { commit: start, commands: [{ run: "git rev-parse HEAD > b" }], keep: ["b"] },
      signal,
    );
    expect(await repository.publish({ ...landing, from: start, commit: run.commit }, signal)).toBe("moved");
    expect(contents(top, "b")).toBe(`${start}\n`);
    expect(["ran", "index"].filter((name) => existsSync(join(home, name)))).toEqual([]);
  });
});
