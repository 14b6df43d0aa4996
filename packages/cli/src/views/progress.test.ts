import stringWidth from "string-width";
import { expect, onTestFinished, test, vi } from "vitest";
import { capture } from "../test-support.ts";
import { showProgress } from "./progress.ts";

function watch(size = {}) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const stderr = capture({ isTTY: true, columns: 40, rows: 24, ...size });
  const writes = vi.spyOn(stderr, "write");
  const progress = showProgress({ stderr, env: { NO_COLOR: "1" } });
  const work = (id, text) => {
    const worker = { id, role: "test", task: id };
    progress.hear({ type: "worker-started", worker });
    progress.hear({ type: "worker-activity", worker, activity: { kind: "tool", text } });
  };
  /** What is written in the next stretch of time. */
  const during = async (milliseconds) => {
    writes.mockClear();
    await vi.advanceTimersByTimeAsync(milliseconds);
    return writes.mock.calls
      .join("")
      .replaceAll("\x1b", "\n")
      .replace(/\n\[[\d?]*[A-Za-z]/g, "");
  };
  return { progress, writes, work, during };
}

test("the display fits the terminal, counts time, and leaves no timer", async () => {
  const { progress, work, during } = watch({ rows: 4 });
  for (const id of ["a", "b", "c", "d"]) work(id, `${"读取".repeat(30)}\nmore`);
  const lines = (await during(150)).trimEnd().split("\n");
  expect(lines.map((line) => line.slice(-1))).toEqual(["…", "…", "s"]);
  expect(lines[2]).toContain("and 2 others");
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(40);
  expect(await during(62_000)).toMatch(/a +test +1m 1s/);
  progress.stop();
  expect(vi.getTimerCount()).toBe(0);
});

test("while a question is open nothing is written, and what happened follows it", async () => {
  const { progress, writes, work, during } = watch();
  work("a", "Reading");
  const asking = progress.pauseDuring(() => new Promise((resolve) => setTimeout(resolve, 5000)))([], {});
  writes.mockClear();
  progress.hear({ type: "notice-given", text: "Meanwhile" });
  expect(writes).not.toHaveBeenCalled();
  expect(await during(4000)).toBe("");
  expect(await during(1000)).toMatch(/^Meanwhile\n.*Reading/);
  await asking;
  progress.stop();
});

test("a command is shown with its time while it runs, in a terminal and in a log", async () => {
  const command = { id: 1, run: "npm test", task: "a", isSetup: false };
  const { progress, during } = watch();
  progress.hear({ type: "task-started", task: { id: "a", title: "A", status: "active" } });
  await during(5000);
  progress.hear({ type: "command-started", command });
  progress.hear({ type: "command-started", command: { id: 2, run: "npm ci", isSetup: true } });
  const shown = await during(3100);
  expect(shown).toMatch(/a +running +2s +npm test\n.* setup +2s +npm ci/);
  expect(shown).not.toContain("runner");
  progress.hear({ type: "command-ended", command });
  expect(await during(150)).toMatch(/a +runner/);
  progress.stop();

  const log = watch({ isTTY: false });
  log.progress.hear({ type: "command-started", command });
  expect(await log.during(30_000)).toBe("[a] running for 30s: npm test\n");
  log.progress.stop();
});

test("a worker's row has what it reported before its start, and outlives the close of the one before", async () => {
  const { progress, during } = watch();
  const [tester, worker] = ["test", "implement"].map((role) => ({ id: role, role, task: "a" }));
  const report = (worker, text) => progress.hear({ type: "worker-activity", worker, activity: { kind: "tool", text } });
  progress.hear({ type: "worker-started", worker: tester });
  report(worker, "Editing");
  progress.hear({ type: "worker-started", worker });
  progress.hear({ type: "worker-closed", worker: tester });
  report(tester, "Too late");
  expect(await during(150)).toMatch(/a +implement +0s +Editing/);
  progress.stop();
});

test("the log gives a blocked task's reason once, and leaves out what a worker says of its own work", async () => {
  const { progress, writes } = watch({ isTTY: false, columns: 80 });
  const task = { id: "a", status: "blocked", attempts: 1, reason: "No such table" };
  progress.hear({ type: "evidence-recorded", task, evidence: { kind: "turn", role: "test", outcome: "blocked" } });
  progress.hear({ type: "attempt-failed", task });
  progress.hear({ type: "task-blocked", task });
  progress.hear({ type: "task-blocked", task: { ...task, id: "b", attempts: 0 } });
  expect(writes.mock.calls.join("")).toBe(
    "[a] attempt 1 failed: No such table\n[a] blocked\n[b] blocked: No such table\n",
  );
  progress.stop();
});
