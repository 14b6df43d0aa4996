// The design workflow, from a goal to merged code, on a temporary git project. Its workers are scripted, so it needs no
// host and no key. The files, git and every test run are real.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { designWorkflow, finishSession, startRun } from "plangate";
import { scriptedAdapter } from "plangate/testing";

const cwd = mkdtempSync(join(tmpdir(), "plangate-design-"));
const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

const draft = {
  orientation: {
    project: "A blog in plain JavaScript. Its one module, posts.js, lists the posts.",
    currentState: "A post has only a title.",
    whatChanges: "A new module, slug.js, makes a slug of a title.",
    why: "Each post needs an address.",
  },
  problem: "Titles hold spaces and punctuation, which do not belong in an address.",
  approaches: [
    { name: "Own function", pros: "No dependency", cons: "ASCII only", fit: "The titles are English" },
    { name: "A package", pros: "Any script", cons: "A first dependency", fit: "More than is needed" },
  ],
  chosen: { name: "Own function", reason: "It is one line." },
  decisions: [{ topic: "Place", choice: "A new module", rationale: "posts.js holds only data.", answer: "Q1.1" }],
  components: [{ name: "slug(title)", files: ["slug.js"], description: "Joins the lower-case words with hyphens." }],
  dataFlow: "A caller passes a post's title, and gets its slug.",
  impact: [{ file: "slug.js", risk: "None: it is new" }],
  errorHandling: [{ category: "A title with no words", response: "TBD" }],
  inScope: ["Slugs of English titles"],
  outOfScope: ["Routing"],
  verification: [{ criterion: "Hello, World! gives hello-world", command: "node --test", expected: "No failures" }],
};
const fixed = { ...draft, errorHandling: [{ category: "A title with no words", response: "An empty slug" }] };
const task = {
  id: "slug",
  title: "Make slugs",
  acceptance: ["V1"],
  writes: ["slug.js", "slug.test.js"],
  verify: "node --test slug.test.js",
};
const tests = `import assert from "node:assert";
import { test } from "node:test";
import { slug } from "./slug.js";
test("slug", () => assert.equal(slug("Hello, World!"), "hello-world"));
`;
const source = 'export const slug = (title) => title.toLowerCase().match(/[a-z0-9]+/g)?.join("-") ?? "";\n';

// The roles that are left out reply as honest workers would. The reviewer misses the TBD, and code finds it.
const adapter = scriptedAdapter({
  roles: {
    explore: { reply: { summary: "A small blog.", findings: [{ file: "posts.js", fact: "Posts have only titles." }] } },
    plan: [{ reply: { design: draft } }, { reply: { design: fixed } }, { reply: { tasks: [task] } }],
    test: { files: { "slug.test.js": tests } },
    implement: { files: { "slug.js": source } },
  },
});

/** Stands in for the person, who always takes the first option. For a real one, pass `askInTerminal()`. */
function ask(questions) {
  return questions.map(({ id, kind, text, body, options: [first] }) => {
    console.log(`${kind === "review" || kind === "approval" ? `\n${body}\n\n` : ""}${text}\n> ${first.label}`);
    return { question: id, value: first.id };
  });
}

try {
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }\n');
  writeFileSync(join(cwd, "posts.js"), 'export const posts = [{ title: "Hello, World!" }];\n');
  run("git", "init", "--initial-branch=main");
  run("git", "config", "user.name", "Example");
  run("git", "config", "user.email", "example@example.com");
  run("git", "add", ".");
  run("git", "commit", "--no-verify", "--no-gpg-sign", "--message", "Start a blog");

  const outcome = await startRun({ workflow: designWorkflow(), goal: "Add slugs", cwd, adapter, ask }).outcome;
  if (outcome.status !== "completed") throw new Error(`The run is ${outcome.status}: ${outcome.reason}`);
  await finishSession({ cwd });

  const [document] = readdirSync(join(cwd, "docs/plans"));
  console.log(`\n${readFileSync(join(cwd, "docs/plans", document), "utf8")}`);
  console.log(`On main:\n${run("git", "ls-tree", "--name-only", "main")}`);
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
