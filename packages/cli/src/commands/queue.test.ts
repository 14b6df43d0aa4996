import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { contents, write } from "../../../runtime/src/repository/test-support.ts";
import { setUp } from "../test-support.ts";

const path = ".pipeline/feature-queue.yaml";
const sample = `# Ours
features:
  - { id: F001, title: Log in, priority: 10, status: deferred }
  - { id: F002, title: Export, priority: 20, status: queued }
  - { id: F003, title: Import, priority: 30, status: queued }
`;

/** Its worker gives each of these replies in turn, and keeps its requests beside the project. */
async function withWorker(...replies: object[]) {
  const project = await setUp({ [path]: sample });
  write(project.home, {
    "host.mjs": `import { appendFileSync, readFileSync } from "node:fs";
      const file = new URL("requests", import.meta.url);
      export default {
        contract: 1,
        host: "fake",
        async spawn({ id, access, brief }) {
          appendFileSync(file, JSON.stringify({ access, brief }) + "\\n");
          return { id };
        },
        async wait() {
          const turn = readFileSync(file, "utf8").split("\\n").length - 2;
          return { status: "completed", text: "", output: ${JSON.stringify(replies)}[turn] };
        },
        async close() {},
      };`,
  });
  const { cli, host } = project;
  const insert = () => cli(["plan", "--insert", "Import first", "--yes", "--json", ...host]);
  async function answer({ json }: Awaited<ReturnType<typeof cli>>, ...words: string[]) {
    await cli(["answer", json.questions[0].id, ...words]);
    return cli(["run", "--json"]);
  }
  return { ...project, insert, answer };
}
const move = { operation: { type: "move", id: "F003", target: "F002" } };

test("the commands build a queue from nothing, and log each change", async () => {
  const { cli, root } = await setUp({ ".pipeline/config.yaml": "batch:\n  default_gate: confirm\n" });
  expect((await cli(["queue", "show", "--json"])).json.features).toEqual([]);
  const lines = [
    "add Log in",
    "add Export --depends-on F001 --gate auto",
    "add Import --before F001",
    "move F003 --after F001",
    "prioritize F002 1",
    "pause F002",
    "update F002 --title CSV --depends-on none",
  ];
  for (const line of lines) expect((await cli(["queue", ...line.split(" ")])).stderr, line).toBe("");
  expect((await cli(["queue", "show", "--json"])).json.features).toMatchObject([
    { id: "F002", title: "CSV", status: "queued", gate: "confirm", dependsOn: [] },
    { id: "F001", title: "Log in", gate: "confirm" },
    { id: "F003", title: "Import" },
  ]);
  expect((await cli(["queue", "show"])).stdout).toContain("\nNext, once you confirm it: F002 CSV\n");
  expect((await cli(["queue", "graph"])).stdout).toContain("feature0 -.-> feature1");
  expect(contents(root, ".pipeline/log.yaml").match(/feature_queue_update/g)).toHaveLength(lines.length);
});

test("a dry run, a refused edit and a worker change nothing", async () => {
  const { cli, root, env } = await setUp({ [path]: sample });
  const dry = await cli(["queue", "requeue", "F001", "--dry-run"]);
  expect(dry.stdout).toMatch(/F001 +status +deferred +queued/);
  expect(dry.lastLine).toBe("plangate queue requeue F001");
  expect(await cli(["queue", "pause", "F001"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Requeue it"),
  });
  expect(await cli(["queue", "move", "F002"])).toMatchObject({ code: 2, stderr: expect.stringContaining("--before") });
  const worker = await cli(["queue", "pause", "F002", "--json"], { env: { ...env, PLANGATE_WORKER: "1" } });
  expect(worker.json.error.code).toBe("called-by-worker");
  expect(contents(root, path)).toBe(sample);
  expect(existsSync(join(root, ".pipeline/log.yaml"))).toBe(false);
});

test("a bad file is named with its line", async () => {
  const { cli } = await setUp({ [path]: sample.replace("deferred", "parked") });
  for (const command of [
    ["queue", "add"],
    ["plan", "--insert"],
  ]) {
    const { code, json } = await cli([...command, "More", "--json"]);
    expect([code, json.error]).toMatchObject([2, { code: "unreadable-file", file: path, line: 3 }]);
  }
  expect((await cli(["list", "--json"])).json.sessions).toEqual([]);
});

test("--insert waits for a person even with --yes, and asks anew when the queue has changed", async () => {
  const { cli, root, insert, answer, logged } = await withWorker(move);
  const asked = await insert();
  expect(asked.code).toBe(3);
  expect(asked.json.questions[0].body).toContain("| F003    | priority | 30     | 15 |");
  expect(contents(root, path)).toBe(sample);

  await cli(["queue", "prioritize", "F002", "24"]);
  const again = await answer(asked, "apply");
  expect(again.json.questions[0].body).toContain("| F003    | priority | 30     | 17 |");
  expect(contents(root, path)).toContain("priority: 30");

  expect((await answer(again, "apply")).json.status).toBe("completed");
  expect((await cli(["queue", "show"])).stdout).toContain("Next: F003 Import");
  expect(contents(root, ".pipeline/log.yaml")).toContain("F003 priority: 30 → 17");
  expect(readdirSync(join(root, ".pipeline")).sort()).toEqual(["feature-queue.yaml", "log.yaml"]);
  expect(logged("requests").map((line) => JSON.parse(line).access)).toEqual(["read"]);
});

test("--insert takes feedback to the worker, and cancelling writes nothing", async () => {
  const { root, insert, answer, logged } = await withWorker(move, { operation: { type: "pause", id: "F002" } });
  const second = await answer(await insert(), "adjust", "Just hold the export");
  expect(logged("requests")[1]).toContain("Just hold the export");
  expect(second.json.questions[0].body).toContain("| F002    | gate  | auto   | confirm |");
  expect((await answer(second, "cancel")).json.status).toBe("cancelled");
  expect(contents(root, path)).toBe(sample);
});

test.each([
  [{ operation: { type: "move", id: "F001", target: "F002" } }, '"F001" is deferred'],
  [{ declined: "That is two changes." }, "That is two changes."],
])("--insert ends with the reason for %j", async (reply, reason) => {
  const { root, insert } = await withWorker(reply);
  const { code, json } = await insert();
  expect([code, json]).toMatchObject([1, { ended: true, notices: [expect.stringContaining(reason)] }]);
  expect(contents(root, path)).toBe(sample);
});
