import { spawnSync } from "node:child_process";
import { fileStore, listSessions, readSession } from "@plangate/runtime";
import { identifyProcess } from "@plangate/runtime/process";
import { expect } from "vitest";
import { createProject, repairSteps, shell } from "../../packages/runtime/src/repository/test-support.ts";
import { direct, planOf, tdd } from "../support.ts";
import type { Kill, Line, Order } from "./runner.ts";

export const places = ["worktree", "branch", "current", "no git"] as const;

const plan = planOf(
  tdd("a", { verify: "test ! -e test/a.js || test -s src/a.js", writes: ["src/a.js", "test/a.js"] }),
  direct("b", { verify: "test -s src/b.js" }),
  direct("c", { verify: "test -s src/a.js && test -s src/c.js", dependsOn: ["a", "b"] }),
);

/**
 * Runs a plan to its end, killed by each of `kills` in turn for as long as it lasts, and holds it to the end state of
 * a run that was never killed. When it asks for a repair, the steps are followed to the letter.
 */
export async function trial(runner: string, place: (typeof places)[number], kills: Kill[]) {
  const git = place !== "no git";
  const files = { "plan.json": JSON.stringify(plan), "src/old.js": "", "test/old.js": "", "notes.txt": "" };
  const { root, start, user, options } = await createProject({ git, files });
  const { stateDirectory, env } = options;
  const given = { cwd: root, plan: "plan.json", ...(git && { strategy: place }) };
  user("echo mine > notes.txt");

  const pids: number[] = [];
  const tally = { kills: 0, repairs: 0 };
  let finished: string[] = [];
  for (let repaired = false; ; ) {
    const order: Order = { options: given, stateDirectory, kill: kills[tally.kills] };
    const { stdout, stderr, signal } = spawnSync(process.execPath, [runner, JSON.stringify(order)], {
      env,
      encoding: "utf8",
      timeout: 300_000,
    });
    expect(stderr).toBe("");
    const lines = stdout.split("\n").flatMap((line): Line[] => (line ? [JSON.parse(line)] : []));
    const workers = lines.flatMap(({ worker }) => worker ?? []);
    pids.push(...workers.map(({ pid }) => pid));
    expect(
      workers.filter(({ task }) => finished.includes(task)),
      "finished tasks that ran again",
    ).toEqual([]);

    const [listed, ...others] = await listSessions({ cwd: root });
    expect(others).toEqual([]);
    const report = listed && (await readSession({ cwd: root }));
    const stored = report && (await fileStore(stateDirectory).load(report.session));
    expect(stored?.number ?? 0).toBeGreaterThanOrEqual(lines.findLast((line) => line.stored)?.stored ?? 0);
    const announced = [...finished, ...lines.flatMap(({ completed }) => completed ?? [])];
    finished = report?.tasks.filter(({ status }) => status === "completed").map(({ id }) => id) ?? [];
    expect(finished).toEqual(expect.arrayContaining(announced));

    if (signal === "SIGKILL") {
      tally.kills++;
      repaired = false;
      continue;
    }
    const steps = repairSteps(report?.reason ?? "");
    if (steps && !repaired) {
      expect(
        kills.slice(0, tally.kills).some(({ family }) => family),
        "only a killed git needs a repair",
      ).toBe(true);
      user(steps);
      tally.repairs++;
      repaired = true;
      continue;
    }

    expect([signal, report.status, report.reason]).toEqual([null, "completed", null]);
    expect(report.tasks.map(({ id, status, attempts, flags }) => [id, status, attempts, flags])).toEqual(
      ["a", "b", "c"].map((id) => [id, "completed", 0, ["exit-code-only"]]),
    );
    expect(report.workers.filter(({ endedAt }) => !endedAt)).toEqual([]);
    expect(pids.filter(identifyProcess), "workers that still run").toEqual([]);

    const whole = report.workers.filter(({ interrupted }) => !interrupted);
    const folder = `${root}/${report.worktree ?? ""}`;
    const signed = whole
      .filter(({ role }) => role !== "audit")
      .map(({ id, role, task }) => `${role === "test" ? role : "src"}/${task}.js:// ${id}`);
    expect([whole.length, signed.length]).toEqual([7, 4]);
    expect(shell(folder, "grep -r '' src test").split("\n").sort()).toEqual(signed.sort());
    expect(user("cat notes.txt; find . -name '*.lock' -o -name locked")).toBe("mine");
    if (!git) return tally;

    const subjects = shell(folder, `git log --format=%s ${start}..HEAD`).split("\n");
    expect([subjects[0], subjects.toSorted()]).toEqual(["Add c", ["Add a", "Add b", "Add c"]]);
    const branches = user("git fsck --no-dangling; git branch --format='%(refname:short)'").split("\n");
    expect(new Set(branches)).toEqual(new Set(["main", shell(folder, "git branch --show-current")]));
    expect(branches).toHaveLength(place === "current" ? 1 : 2);
    const status = "git status --porcelain -- . ':!.workflow' ':!plan.json'";
    expect([user(status), shell(folder, `${status} ':!notes.txt'`)]).toEqual([" M notes.txt", ""]);
    return tally;
  }
}
