import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { contents, createProject, shell, signal } from "./test-support.ts";

const loan = { commit: undefined, name: "planner" };
const list = "find . -name .git -prune -o ! -type d -print | LC_ALL=C sort | xargs";

test("a copy shows the user's folder as it is, runs no setup, and nothing done in it comes back", async () => {
  const { repository, root, user, temporary } = await createProject({
    files: { "app/a.txt": "a\n", "app/gone.txt": "g\n", "top.txt": "t\n", ".gitignore": ".env\n.workflow\n" },
    root: "app",
    settings: { setup: ["touch installed"] },
  });
  user(`echo edited > a.txt; rm gone.txt; echo new > new.txt; echo KEY=1 > .env; ln -s "$PWD/a.txt" link
    mkdir -p .workflow/old node_modules/x; touch .workflow/old/design.md node_modules/x/index.js
    git init -q inner; touch inner/b.txt`);
  const state = () => user("git status --short; git count-objects; git for-each-ref; git config --local -l; cat a.txt");
  const before = state();

  const copy = await repository.lend(loan, signal);
  expect(shell(copy.cwd, list)).toBe("./.workflow/old/design.md ./a.txt ./inner/b.txt ./link ./new.txt");
  expect(shell(copy.cwd, "cat link ../top.txt; git log --format=%s; git diff --name-status")).toBe(
    "edited\nt\nStart\nM\tapp/a.txt\nD\tapp/gone.txt",
  );
  shell(copy.cwd, "echo spoilt > link; rm new.txt; git commit -qam Mine; git branch mine; git config core.pager x");

  expect(await copy.collect({ retire: false })).toBeUndefined();
  expect([state(), contents(root, "new.txt"), readdirSync(temporary)]).toEqual([before, "new\n", []]);
});

test.each([
  ["outside git", { git: false }],
  ["before the first commit", { init: "git init -q" }],
])("a copy is made %s, and goes with the repository", async (_, fixture) => {
  const { repository, temporary } = await createProject(fixture);
  expect(shell((await repository.lend(loan, signal)).cwd, list)).toBe("./a.txt");
  await repository.dispose();
  expect(readdirSync(temporary)).toEqual([]);
});
