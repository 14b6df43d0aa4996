import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "@plangate/temporal";
import { execa } from "execa";
import { type RunEvent, startRun } from "plangate";
import { test } from "vitest";
import {
  createProject,
  direct,
  historiesOf,
  replay,
  spawnMachine,
  startServer,
  takeFirst,
  tdd,
  until,
} from "./support.ts";
import { workers } from "./workers.js";

const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, "utf8") : "");

test.concurrent("twelve tasks on two machines outlast a killed machine and a server restart", async (context) => {
  const { expect, onTestFinished } = context;
  const server = await startServer();
  onTestFinished(server.kill);
  const project = createProject(server.address);
  const tasks = [..."abcdefghijkl"].map((letter, index, letters) =>
    tdd(`task-${letter}`, index < 4 ? [] : [`task-${letters[index - 4]}`]),
  );
  const request = { plan: { goal: "Twelve tasks", tasks }, separation: "strict", branch: "twelve" } as const;
  const options = { stall: "task-f", concurrency: 3, taskQueue: "plangate" };
  const localClone = project.clone();
  const localEvents: RunEvent[] = [];
  const [first, second, local] = await Promise.all([
    spawnMachine(context, project, options),
    spawnMachine(context, project, options),
    startRun({ ...request, cwd: localClone, adapter: workers(), ask: takeFirst }).on("event", (event) =>
      localEvents.push(event),
    ).outcome,
  ]);
  expect(local.status).toBe("completed");

  const client = await connect({ ...project.cluster, taskQueue: "plangate" });
  onTestFinished(client.close);
  const events: RunEvent[] = [];
  // This `ask` never answers, so the run is followed until the other process has.
  const run = client.startRun({ ...request, lostAfter: 8, ask: () => new Promise(() => {}) });
  run.on("event", (event) => events.push(event));
  await until(() => events.some(({ type }) => type === "question-asked"));
  await execa("node", [join(import.meta.dirname, "approve.js"), server.address, "WFS-twelve-tasks"]);

  await until(() => textOf(join(project.folder, "stalled")));
  for (const { repository } of [first, second]) {
    expect(project.gitIn(repository, "for-each-ref", "refs/plangate/WFS-twelve-tasks/work")).not.toBe("");
  }
  const victim = [first, second].find(({ process }) => `${process.pid}` === textOf(join(project.folder, "stalled")));
  expect(victim?.process.kill("SIGKILL")).toBe(true);
  await server.kill();
  await server.start();

  const outcome = await run.outcome;
  expect(outcome).toMatchObject({ status: "completed", reason: null, approvedBy: { person: "reviewer" } });
  expect(project.git("rev-parse", "twelve^{tree}")).toBe(project.gitIn(localClone, "rev-parse", "twelve^{tree}"));
  expect(project.landed("twelve")).toEqual(tasks.map(({ title }) => title));
  expect(outcome.tasks.map(({ attempts }) => attempts)).toEqual(tasks.map(() => 0));
  const turns = outcome.workers.filter(({ task, role }) => task === "task-f" && role === "implement");
  expect([turns[0]?.interrupted, turns.at(-1)?.interrupted]).toEqual([true, undefined]);
  expect(project.git("for-each-ref", "refs/plangate")).toBe("");

  expect(Object.keys(outcome)).toEqual(Object.keys(local));
  const recorded = events.filter(({ type }) => type === "evidence-recorded");
  expect(recorded).toHaveLength(outcome.tasks.flatMap(({ evidence }) => evidence).length);
  // A merged tree is verified only if the branch has moved meanwhile, which depends on timing.
  const isOfMerge = (event: RunEvent) =>
    "evidence" in event && "purpose" in event.evidence && event.evidence.purpose === "merged";
  const tally = (heard: RunEvent[]) =>
    heard.flatMap((event) => (isOfMerge(event) || /^(worker|notice|command)-/.test(event.type) ? [] : event.type));
  // The answer from outside began a second run.
  expect(tally(events).sort()).toEqual(
    [...tally(localEvents), "run-started", "status-changed", "status-changed"].sort(),
  );

  const histories = await historiesOf(project, outcome.session);
  for (const history of histories) await replay(project, outcome.session, history);
  const scheduled = histories[0]?.events?.findLast((event) => event.activityTaskScheduledEventAttributes);
  Object.assign(scheduled?.activityTaskScheduledEventAttributes ?? {}, { activityType: { name: "other" } });
  await expect(replay(project, outcome.session, histories[0])).rejects.toThrow(/determinism/i);
});

test.concurrent("a machine that comes back late lands neither its turn nor its push", async (context) => {
  const { expect, onTestFinished } = context;
  const server = await startServer();
  onTestFinished(server.kill);
  const project = createProject(server.address);
  const file = (name: string) => join(project.folder, name);
  // This machine's git holds back a push that moves the branch, as a slow network would.
  // One that starts after the release goes straight through, so that it cannot overwrite what the held one printed.
  const git = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  const slowGit = `#!/bin/sh
case "$*" in *" push "*:refs/heads/late) [ -e "$FOLDER/opened" ] && late=1; touch "$FOLDER/opened";; esac
[ -z "$late" ] || [ -e "$FOLDER/released" ] && exec "${git}" "$@"
echo held > "$FOLDER/held"
while [ -d "$FOLDER" ] && [ ! -e "$FOLDER/released" ]; do sleep 0.2; done
"${git}" "$@" 2> "$FOLDER/pushing"; status=$?
mv "$FOLDER/pushing" "$FOLDER/pushed"; exit $status
`;
  mkdirSync(file("bin"));
  writeFileSync(file("bin/git"), slowGit, { mode: 0o755 });
  const env = { PATH: `${file("bin")}:${process.env.PATH}`, FOLDER: project.folder };
  const late = await spawnMachine(context, project, { stall: "slow" }, env);

  const client = await connect(project.cluster);
  onTestFinished(client.close);
  const plan = { goal: "Late", tasks: [direct("quick"), direct("slow")] };
  const run = client.startRun({ plan, branch: "late", lostAfter: 5, ask: takeFirst });
  await until(() => textOf(file("stalled")) && textOf(file("held")));
  late.process.kill("SIGSTOP");
  await spawnMachine(context, project, {});
  expect(await run.outcome).toMatchObject({ status: "completed" });
  const tip = project.git("rev-parse", "late");

  writeFileSync(file("released"), "");
  late.process.kill("SIGCONT");
  await until(() => existsSync(file("pushed")));
  late.process.kill("SIGTERM");
  expect(await late.process).toMatchObject({ exitCode: 0 });
  expect(textOf(file("pushed"))).toContain("stale info");
  expect(project.git("rev-parse", "late")).toBe(tip);
  expect(project.landed("late")).toEqual(["Add quick", "Add slow"]);
  expect(project.git("show", "late:src/slow.js")).toBe('exports.name = "slow";');
});
