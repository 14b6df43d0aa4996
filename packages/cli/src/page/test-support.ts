import { definePlan, memoryStore, type TaskInput } from "@plangate/core";
import { Ledger, reportSession } from "@plangate/core/internal";
import type { Browser } from "playwright-core";
import { findProgram } from "../../../runtime/src/hosts/programs.ts";
import { type ScriptedTurn, simulate } from "../../../testing/src/index.ts";
import { planSubject, type Subject, sessionSubject } from "./subject.ts";

export async function launchChromium(): Promise<Browser> {
  const executablePath = ["chromium", "chromium-browser", "google-chrome"]
    .map((name) => findProgram(name, process.env))
    .find(Boolean);
  if (!executablePath)
    throw new Error("There is no chromium on PATH. On Debian: apt-get install --no-install-recommends chromium");
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

const task = (id: string, title: string, dependsOn: string[] = [], more: string[] = []): TaskInput => ({
  ...{ id, title, dependsOn },
  writes: [`src/${id}.js`, `test/${id}.test.js`, ...more],
  verify: `node --test test/${id}.test.js`,
});

const tasks = [
  task("config", "Read the limits from configuration"),
  task("clock", "A clock that tests can set"),
  task("keys", "Identify callers by API key"),
  task("bucket", "Token bucket with bursts", ["config", "clock"]),
  task("redis", "Keep counters in Redis", ["config"]),
  task("tiers", "Limits for each pricing tier", ["keys"]),
  task("limiter", "Middleware that answers 429", ["bucket", "redis"]),
  task("admin", "Admin route to lift a limit", ["tiers"]),
  task("headers", "Send Retry-After and quota headers", ["limiter"], ["src/server.js"]),
  task("metrics", "Count rejected requests", ["limiter"], ["src/server.js"]),
  task("load", "Load test at twice the peak", ["headers", "metrics"]),
  task("client", "Back off and retry in the client", ["headers", "admin"]),
];

/** A simulated session of twelve tasks, caught ten minutes into its run. */
export async function sampleSession(): Promise<Subject> {
  const turn = (seconds: number, id = ""): ScriptedTurn => {
    const taken = Math.round(seconds * (0.7 + (id.charCodeAt(1) % 7) / 8));
    return { seconds: taken, usage: { inputTokens: taken * 410, outputTokens: taken * 32, cost: taken * 0.0017 } };
  };
  const refusal = { outcome: "insufficient", fault: "implementation", summary: "The counters never expire." };
  const [store, earlier] = [memoryStore(), memoryStore()];
  const { session, createdAt } = await simulate({
    ...{ store, plan: { goal: "Rate-limit the public API", tasks }, answers: { approval: "approve" } },
    roles: {
      test: (request) => turn(70, request.task),
      implement: (request) => turn(130, request.task),
      audit: (request) => turn(50, request.task),
    },
    tasks: { redis: { audit: [{ ...turn(50, "redis"), reply: refusal }, turn(45, "redis")] } },
  });
  const now = createdAt + 10 * 60_000 + 25_000;
  for (const commit of await store.read(session, 0)) if (commit.event.at <= now) await earlier.append(session, commit);
  return sessionSubject(reportSession((await Ledger.open(earlier, session)).records, true), now);
}

export function subjectOf(tasks: TaskInput[]): Subject {
  return planSubject({ path: "plan.yaml", plan: definePlan({ tasks }), findings: [] }, 0);
}

/** Layers of tasks, each waiting for one or two of the layer before. */
export function layeredTasks(size: number, width: number): TaskInput[] {
  return Array.from({ length: size }, (_, index) => {
    const before = index % 3 === 0 ? [index - width, index - width + 1] : [index - width];
    const dependsOn = index < width ? [] : before.map((other) => `T${other}`);
    return task(`T${index}`, `Move module ${index} to the new storage interface`, dependsOn);
  });
}
