import { describe, expect, test } from "vitest";
import { app, direct, openCheckedProject, planOf, tdd, testOf } from "./support.ts";

const readsFile = 'require("node:fs").readFileSync(".env");';
const loadsQuietly = `try { process.loadEnvFile(); } catch {}
require("node:assert").ok(process.env.API_KEY);`;
const needsVariable = 'if (!process.env.DATABASE_URL) throw new Error("DATABASE_URL is not set");';
/** Connects to a port of its own that it has just closed. */
const needsService = `const net = require("node:net");
const server = net.createServer().listen(0, "127.0.0.1", () => {
  const { port } = server.address();
  server.close(() => net.connect(port, "127.0.0.1"));
});`;
const inTest = (code: string) =>
  `require("node:test")("needs it", () => new Promise((resolve) => { ${code}; ${code === needsService ? "" : "resolve()"} }));`;

async function openNeeding(code: string, more = {}) {
  const files = { ...app, ".gitignore": ".env\n*.local\n", "test/old.test.js": inTest(code), ...more };
  const project = await openCheckedProject({ files });
  project.user("echo API_KEY=s3cr3t-value-42 > .env");
  return project;
}

describe("what no worker can mend stops the run before any", () => {
  test.each([
    ["an ignored file", readsFile, /`\.env` is in your folder.*`copy`/],
    ["an ignored file that is loaded in silence", loadsQuietly, /`\.env` is in your folder.*`copy`/],
    ["a variable", needsVariable, /Set `DATABASE_URL`/],
    ["a service", needsService, /A service does not answer \(127\.0\.0\.1:\d+\)/],
  ])("%s", async (_name, code, advice) => {
    const { run } = await openNeeding(code);
    expect(await run({ plan: planOf(direct("a")) })).toMatchObject({
      code: "check-unavailable",
      workers: [],
      reason: expect.stringMatching(advice),
    });
  });

  test("also for a later task's own command, until the setting is there", async () => {
    const { run, resume, expectSmooth } = await openNeeding(readsFile);
    const plan = planOf(direct("a"), direct("b", { dependsOn: "a", verify: "node test/old.test.js" }));
    expect(await run({ plan, checks: [] })).toMatchObject({ code: "command-unavailable", workers: [] });
    expectSmooth(await resume({ copy: [".env"] }));
  });

  test.each([
    ["setup-broken", { setup: "conda run -n work pip install -e ." }, "true"],
    ["check-unavailable", { checks: ["conda run -n work pytest"] }, "true"],
    ["command-unavailable", { checks: [] }, "conda run -n work pytest"],
  ])(
    "an environment outside the checkout, as %s, although a task may change the manifest",
    async (code, settings, verify) => {
      const { run } = await openCheckedProject();
      const plan = planOf(direct("a", { writes: ["src/a.js", "package.json"], verify }));
      expect(await run({ plan, ...settings })).toMatchObject({
        code,
        workers: [],
        reason: expect.stringMatching(/`conda run` would run the code in your folder.*Activate/),
      });
    },
  );

  test("a missing runner, although the file that it is given is yet to be written", async () => {
    const { run } = await openCheckedProject();
    expect(await run({ plan: planOf(tdd("a", { verify: "no-such-runner test/a.test.js" })) })).toMatchObject({
      code: "command-unavailable",
      workers: [],
      reason: expect.stringContaining("`setup`"),
    });
  });
});

test("a lack that shows only after the work spends no attempt if the branch has it too", async () => {
  const { run, resume, user, expectSmooth } = await openCheckedProject();
  const verify = "if test -e ~/tried; then ~/tool; else touch ~/tried; fi";
  const plan = planOf(direct("a"), direct("b", { dependsOn: "a", verify }));
  expect(await run({ plan, checks: [] })).toMatchObject({ code: "command-unavailable" });
  user("echo true > ~/tool; chmod +x ~/tool");
  expectSmooth(await resume());
});

test("a suite that is only partly red goes on", async () => {
  const { run, expectSmooth } = await openNeeding(readsFile, { "test/other.test.js": testOf("old") });
  expectSmooth(await run({ plan: planOf(direct("a")) }));
});

test("a task that names the variable may be there to remove the need for it", async () => {
  const { run, expectSmooth } = await openNeeding(needsVariable);
  expectSmooth(await run({ plan: planOf(direct("a", { description: "Give DATABASE_URL a default." })) }));
});

test("the ignored files that .worktreeinclude names are copied, and their secrets are masked", async () => {
  const { run, user, expectSmooth, landed } = await openNeeding(readsFile, {
    ".worktreeinclude": "# Mine\n.env\nnotes.txt\n",
  });
  user("touch notes.txt other.local");
  const verify = "cat .env && test ! -e notes.txt && test ! -e other.local";
  const report = await run({ plan: planOf(direct("a", { verify })) });
  expectSmooth(report);
  expect(landed(report)).toEqual(["src/a.js"]);
  expect(user("grep -rho 'API_KEY=[(a-z0-9]*' .git/plangate | sort -u")).toBe("API_KEY=(hidden");
});
