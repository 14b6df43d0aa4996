import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { milestoneWorkflow } from "@plangate/core";
import { finishSession, type StartOptions, startRun } from "@plangate/runtime";
import { scriptedAdapter } from "@plangate/testing";
import { expect, test } from "vitest";
import { runCli } from "../packages/cli/src/index.ts";
import { capture } from "../packages/cli/src/test-support.ts";
import { contents, createProject, write } from "../packages/runtime/src/repository/test-support.ts";

// None has a secret's shape, so only its value can give it away.
const [fromEnvironment, fromFile] = ["plum-orchard-lantern", "quince-harbour-meadow"];
const anyPiece = /plum|orchard|lantern|quince|harbour|meadow/;
const ordinary = "true development 3000 localhost ./data/uploads expected token: ')' const key = name";
const dotEnv = `PARTNER=${fromFile}\nDEBUG=true\nMODE=development\nPORT=3000\nHOST=localhost\nDIR=./data/uploads\n`;
const print = `. ./conf/local.env; echo "saw $SHOP_TOKEN and $PARTNER"; echo "${ordinary}"`;
const task = { id: "a", title: "Add a", writes: ["a.txt"], verify: "sh check.sh", approach: "direct" } as const;

async function setUp(check: string) {
  const project = await createProject({
    files: { ".gitignore": "conf\n", "conf/local.env": dotEnv, "check.sh": check },
  });
  const { root: cwd, home } = project;
  const env = { ...project.options.env, SHOP_TOKEN: fromEnvironment };

  /** Runs a session, and gives all that was stored, shown or sent. */
  async function run(script: Parameters<typeof scriptedAdapter>[0], options: Partial<StartOptions> = {}) {
    const adapter = scriptedAdapter(script);
    const events: unknown[] = [];
    const subject = options.goal || options.plan ? {} : { plan: { goal: "Add things", tasks: [task] } };
    const settings = { copy: ["conf"], commands: { allow: ["sh check.sh"] } };
    const report = await startRun({ cwd, env, adapter, yes: true, ...settings, ...subject, ...options }).on(
      "event",
      (event) => events.push(event),
    ).outcome;
    const screen = capture();
    for (const args of [["status"], ["status", "--json"], ["view", "--out", join(home, "page.html")]])
      await runCli(args, { cwd, env, stdout: screen, stderr: screen });
    const files = readdirSync(cwd, { recursive: true, withFileTypes: true })
      .map((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : ""))
      .filter((path) => /\.git\/plangate\/|\.workflow\//.test(path));
    const places = {
      state: files.map((path) => readFileSync(path, "utf8")).join("\n"),
      page: contents(home, "page.html"),
      screen: screen.text,
      events: JSON.stringify([events, report]),
      briefs: [...adapter.requests.map(({ brief }) => brief), ...adapter.messages].join("\n"),
      git: project.user("git log --branches --format='%D %B'"),
    };
    const leaks = Object.entries(places).flatMap(([place, text]) => (anyPiece.test(text) ? place : []));
    return { report, leaks, ...places };
  }
  return { ...project, cwd, env, run };
}

const twoTries = { roles: { implement: [{ files: { "a.txt": "bad" } }, { files: { "a.txt": "good" } }] } };

test("what a test prints loses its secrets and nothing else", async () => {
  const { run } = await setUp(`${print}; grep -q good a.txt`);
  const { report, leaks, briefs, page, state } = await run(twoTries);
  expect({ status: report.status, leaks }).toEqual({ status: "completed", leaks: [] });
  expect(briefs).toContain(`saw (hidden) and (hidden)\n${ordinary}`);
  for (const text of [page, state]) expect(text).toContain("saw (hidden) and (hidden)");
});

test("so does the context of an interview", async () => {
  const { run, cwd } = await setUp("true");
  write(cwd, { ".pipeline/audits/1.md": `- The log holds ${fromEnvironment}` });
  const { leaks, events } = await run(
    {},
    { goal: "Mend it", workflow: milestoneWorkflow(), milestones: { context: ["audit"] } },
  );
  expect([leaks, events]).toEqual([[], expect.stringContaining("The log holds (hidden)")]);
});

test("so does what a failed setup prints", async () => {
  const { run } = await setUp(`${print}; exit 1`);
  const { leaks, state } = await run(twoTries, { setup: ["sh check.sh"] });
  expect(leaks).toEqual([]);
  expect(state).toContain("saw (hidden) and (hidden)");
});

test.each([
  ["the tail's limit", `printf %s "$SHOP_TOKEN"; head -c 4082 /dev/zero | tr '\\0' x`, "…(hidden)xxx"],
  ["two writes", `printf %.9s "$SHOP_TOKEN"; sleep 0.1; echo "\${SHOP_TOKEN#?????????} end"`, "(hidden) end"],
  ["a colour", `printf '%.9s\\033[31m%s end' "$SHOP_TOKEN" "\${SHOP_TOKEN#?????????}"`, "(hidden) end"],
])("a secret that %s cut in two is hidden", async (_, check, expected) => {
  const { leaks, state } = await (await setUp(check)).run(twoTries);
  expect(leaks).toEqual([]);
  expect(state).toContain(expected);
});

test("a value that is added to a copied file during the run is hidden", async () => {
  const { run, cwd } = await setUp("cat conf/later");
  const act = () => write(cwd, { "conf/later": "meadow-lark-1987\n" });
  const { leaks, report } = await run({ roles: { implement: { files: { "a.txt": "a" }, act } } });
  expect({ status: report.status, leaks }).toEqual({ status: "completed", leaks: [] });
});

test("a worker's error, activity, reply and diff are masked, and the file that it wrote is not", async () => {
  const { run, user } = await setUp("true");
  const said = `I used ${fromEnvironment} and ${fromFile}`;
  const { report, leaks, events, git, briefs } = await run({
    roles: {
      implement: [
        { error: { code: "crashed", message: said, retryable: true } },
        {
          files: { "a.txt": said },
          text: `${said}. ${JSON.stringify({ outcome: "done", summary: said })}`,
          act: ({ report }) => (["tool", "warning"] as const).map((kind) => report({ kind, text: said })),
        },
      ],
      audit: { reply: { outcome: "sufficient", summary: said } },
    },
  });
  expect({ status: report.status, leaks }).toEqual({ status: "completed", leaks: [] });
  for (const text of [events, git, briefs]) expect(text).toContain("I used (hidden) and (hidden)");
  expect(briefs).toContain("(hidden) stands for a secret");
  expect(user(`git show ${report.branch}:a.txt`)).toBe(said);
});

test("a worker's question is masked for the person, and the worker gets its own option back", async () => {
  const { run } = await setUp("true");
  const options = [fromEnvironment, fromFile].map((id) => ({ id, label: id }));
  const question = { id: "which", kind: "worker", text: `Is it ${fromFile}?`, body: "", options };
  const [shown, heard]: unknown[][] = [[], []];
  await run(
    { roles: { implement: { files: { "a.txt": "a" }, act: async ({ ask }) => heard?.push(await ask([question])) } } },
    {
      yes: false,
      ask(questions) {
        shown?.push(questions);
        return questions.map(({ id, options }) => ({ question: id, value: options[id === "which" ? 1 : 0]?.id ?? "" }));
      },
    },
  );
  expect(JSON.stringify(shown)).toContain("Is it (hidden)?");
  expect(JSON.stringify(shown)).not.toMatch(anyPiece);
  expect(heard).toEqual([[{ question: "which", value: fromFile }]]);
});

test("a planner that quotes an uncopied .env leaves nothing in the plan or its documents", async () => {
  const { run, cwd } = await setUp("true");
  write(cwd, { ".env": "MAIL_PASSWORD=lantern-fish\n" });
  const plan = { reply: { tasks: [{ ...task, title: "Use lantern-fish", acceptance: ["It uses lantern-fish"] }] } };
  const { leaks, git } = await run({ roles: { ...twoTries.roles, plan } }, { goal: "Send mail" });
  expect(leaks).toEqual([]);
  expect(git).toContain("Use (hidden)");
});

test("a secret in a person's goal or title reaches no commit, branch name or session id", async () => {
  const { run, user } = await setUp("true");
  const title = `Use ${fromFile} and API_KEY=abc`;
  const { report } = await run(twoTries, { plan: { goal: title, tasks: [{ ...task, title }] } });
  expect(report).toMatchObject({
    session: "WFS-use-hidden-and-api-key-hidden",
    branch: "plangate/use-hidden-and-api-key-hidden",
  });
  expect(user(`git log -1 --format=%s ${report.branch}`)).toBe("Use (hidden) and API_KEY=(hidden)");
});

test("finish's error holds no secret", async () => {
  const { run, user, cwd, env } = await setUp(`${print}; test ! -e moved`);
  await run(twoTries);
  user("touch moved; git add moved; git commit -qm Moved");
  const error = await finishSession({ cwd, env }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "verify-failed", message: expect.stringContaining("saw (hidden) and (hidden)") });
  expect(error.stack).not.toMatch(anyPiece);
});
