import { PassThrough } from "node:stream";
import { expect, test, vi } from "vitest";
import { write } from "../../runtime/src/repository/test-support.ts";
import { capture, eventually, planOf, setUp, task } from "./test-support.ts";

vi.mock("@plangate/adapter-claude", () => ({ isClaudeInstalled: () => false }));

/** An id or a path may hold these, though no control character. */
const bidi = "\u202E\u2066\u200B\u{E0041}";
/** Sets the window's title, conceals text, rubs text out and turns it round. */
const hostile = `\x1b]0;title\x07\x1b[8m\x9b2J\r\b\x7f${bidi}`;
const unsafe = /[^\P{Cc}\n]|\p{Cf}/u;

/** Every reply, activity and file name of its workers is hostile. Task `two` crashes, and `three` strays. */
const hostileHost = `
import host from "./host.mjs";
const text = "said" + ${JSON.stringify(hostile)};
const requests = new Map();
const replies = {
  plan: { tasks: [{ id: "one", title: text, writes: ["one.txt"], acceptance: [text] }] },
  implement: { outcome: "done", summary: text },
};
export default {
  ...host,
  spawn: (request) => (requests.set(request.id, request), host.spawn(request)),
  async wait(worker, options) {
    const { role, task, cwd, report } = requests.get(worker.id);
    report({ kind: "warning", text });
    report({ kind: "tool", text });
    if (task === "two") throw new Error(text);
    if (task === "three") (await import("node:fs")).writeFileSync(cwd + "/" + text, text);
    const result = await host.wait(worker, options);
    return { ...result, output: replies[role] ?? result.output };
  },
};`;

async function setUpHostile(files: Record<string, string>) {
  const project = await setUp(files);
  write(project.home, { "hostile.mjs": hostileHost });
  /** Runs a command, and gives all that it printed, which must be harmless. */
  async function shown(...args: string[]): Promise<string> {
    const { stdout, stderr } = await project.cli(args);
    expect(stdout + stderr, args[0]).not.toMatch(unsafe);
    return stdout + stderr;
  }
  return { ...project, shown, host: ["--host", "../hostile.mjs"] };
}

test("a plan, a reply, a command's output and a file's name are shown, not obeyed", async () => {
  const file = `plan${hostile}.json`;
  const tasks = [
    task("one", { title: `title${hostile}`, acceptance: hostile }),
    task("two"),
    task("three"),
    task(`four${bidi}`, { approach: "check", writes: [], verify: "cat output.txt; exit 1" }),
  ];
  const { cli, shown, host } = await setUpHostile({
    [file]: JSON.stringify({ goal: `goal${hostile}`, tasks, [`key${hostile}`]: 1 }),
    "output.txt": `printed${hostile}`,
    "plangate.yaml": "attempts: 1\n",
  });
  expect(await shown("check", file)).toContain("title␛]0;title␇␛[8m⟨U+009B⟩2J␍␈⟨U+007F⟩⟨U+202E⟩");
  expect(await shown("run", file, "--dry-run")).toContain("goal␛");
  expect(await shown("run", file, ...host)).toMatch(/four⟨U\+202E⟩.*Do you approve/s);
  await shown("answer", (await cli(["status", "--json"])).json.questions[0].id, "approve");
  expect(await shown("run")).toContain("said␛");
  expect(await shown("status", "--task", "one")).toContain("said␛");
  expect(await shown("status", "--task", "three")).toMatch(/said.*⟨U\+202E⟩/);
  expect(await shown("status", "--task", `four${bidi}`)).toMatch(/printed\s+⟨U\+202E⟩/);
  expect(await shown("diff", "three")).toMatch(/said␛.*⟨U\+202E⟩.*\n\+said␛\]0;title␇␛\[8m⟨U\+009B⟩2J␍␈/s);
  for (const args of [[], ["one"], ["two"], ["--full"], ["--follow"]])
    expect(await shown("logs", ...args)).toContain("said␛");
  for (const args of [["diff", "three"], ["logs"], ["logs", "--follow"]])
    expect(await shown(...args, "--json")).toContain("\\u202e");
  for (const command of ["status", "list"]) expect(await shown(command)).toContain("goal␛");
  expect(JSON.parse(await shown("status", "--json")).goal).toBe(`goal${hostile}`);
  expect(await shown("task", "set", `four${bidi}`, "skipped")).toContain("⟨U+202E⟩");
  for (const command of ["cancel", "finish", "archive"]) await shown(command);
});

test("so are a goal, a feature, and the words that an error repeats", async () => {
  const { shown, host } = await setUpHostile({ "broken.yaml": `tasks: [${hostile}`, "notes.txt": "" });
  expect(await shown("plan", `goal${hostile}`, ...host)).toContain("said");
  expect(await shown("queue", "add", `feature${hostile}`)).toContain("⟨U+202E⟩");
  expect(await shown("queue", "show")).toContain("⟨U+202E⟩");
  await shown("queue", "graph");
  await shown("check", "broken.yaml");
  for (const args of [[hostile], ["check", hostile], ["list", `--${hostile}`], ["status", "--session", hostile]]) {
    expect(await shown(...args)).toContain("⟨U+202E⟩");
    expect(await shown(...args, "--json")).toContain("\\u202e");
  }
});

test("a command is approved with every character in sight, even if it starts like an allowed one", async () => {
  const verify = [`npm test\ntouch hidden`, "npm test\t#\r\x1b[2Kls", "echo \u202Ecba"];
  const { cli, shown, host } = await setUpHostile({ "plan.json": planOf(task("one", { verify })) });
  const visible = ["npm test␊touch hidden", "npm test␉#␍␛[2Kls", "echo ⟨U+202E⟩cba"];
  const pages = [await shown("run", "plan.json", "--dry-run"), await shown("run", "plan.json", "--yes", ...host)];

  const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} });
  const stderr = capture({ isTTY: true, columns: 80, rows: 24 });
  const asking = cli(["run"], { stdin, stderr });
  await eventually(() => expect(stderr.text).toContain("Leave unanswered"));
  stdin.write("\x03");
  expect((await asking).code).toBe(3);
  expect(stderr.text).not.toMatch(/\r|\p{Cf}|\[2Kls(?<!␛\[2Kls)/u);

  for (const page of [...pages, stderr.text]) for (const command of visible) expect(page).toContain(command);
});
