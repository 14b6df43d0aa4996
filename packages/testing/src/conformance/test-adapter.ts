import assert from "node:assert/strict";
import type { AgentAdapter } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import { stopProcessTree } from "@plangate/runtime/process";
import { access } from "./access.ts";
import { type Bench, type Check, LeftOut, openBench } from "./bench.ts";
import { failures } from "./failures.ts";
import { output } from "./output.ts";
import { questions } from "./questions.ts";
import { stopping } from "./stopping.ts";
import type { AdapterFactory, AdapterFeature } from "./subject.ts";
import { turns } from "./turns.ts";

export interface TestAdapterOptions {
  /** The host's name, which starts every title. */
  name: string;
  /** `test` from vitest or node:test. The suite's tests share one adapter, so they must run one at a time. */
  test: TestFunction;
  create: AdapterFactory;
  /**
   * What the adapter is known to go without. One test names these and holds the adapter to the list, in place of
   * the skips, so that a skip in the report is always news.
   */
  lacks?: AdapterFeature[] | undefined;
  /** Seconds that a turn may take: 90 by default. Closing, an abort and a refused key get a third of it. */
  patience?: number | undefined;
}

export interface TestFunction {
  (title: string, options: { timeout: number }, run: (context: { skip(why: string): void }) => Promise<void>): unknown;
  after?(hook: () => Promise<void>): void;
  afterAll?(hook: () => Promise<void>): void;
}

const checks = [...turns, ...output, ...access, ...questions, ...failures, ...stopping];

/**
 * Registers the tests that every adapter must pass. One that does not apply is skipped, with the reason. The suite
 * kills the processes that the adapter tracks, and expects every process that starts during it to be tracked.
 */
export function testAdapter({ name, test, create, lacks = [], patience = 90 }: TestAdapterOptions): void {
  // The suite's own bounds must run out before the runner's, since only they name the broken promise.
  const options = { timeout: patience * 20_000 };
  let opening: Promise<Bench> | undefined;

  for (const check of checksWithout(lacks)) {
    test(`${name}: ${check.title}`, options, async (context) => {
      opening ??= openBench(create, patience);
      try {
        await runCheck(check, await opening);
      } catch (error) {
        if (!(error instanceof LeftOut)) throw error;
        context.skip(error.message);
      }
    });
  }

  async function stop(): Promise<void> {
    const bench = await opening?.catch(() => undefined);
    if (!bench) return;
    try {
      await bench.dispose();
    } finally {
      await Promise.all(bench.processes.tracked().map(stopProcessTree));
      await bench.model.close?.();
    }
  }
  if (test.after) test.after(stop);
  else if (test.afterAll) test.afterAll(stop);
  else test(`${name}: is disposed of after the suite`, options, stop);
}

function checksWithout(lacks: AdapterFeature[]): Check[] {
  if (lacks.length === 0) return checks;
  const kept = checks.filter(({ needs = [] }) => !needs.some((feature) => lacks.includes(feature)));
  const notice: Check = {
    title: `does not offer ${lacks.join(" or ")}, which leaves out ${checks.length - kept.length} of the tests`,
    async run({ adapter }) {
      const offered = lacks.filter((feature) => offers(adapter, feature));
      assert.ok(offered.length === 0, `The adapter offers ${offered.join(" and ")}. Take that out of "lacks".`);
    },
  };
  return [notice, ...kept];
}

async function runCheck({ needs = [], run }: Check, bench: Bench): Promise<void> {
  const missing = needs.filter((feature) => !offers(bench.adapter, feature));
  if (missing.length > 0) throw new LeftOut(`the adapter does not offer ${missing.join(" or ")}`);
  const known = bench.model.problems?.length;
  try {
    await run(bench);
  } catch (error) {
    const problems = bench.model.problems?.slice(known) ?? [];
    // The first fault is the one to report, and the next test should not inherit it.
    await bench.clear().catch(() => {});
    if (!(error instanceof LeftOut)) await bench.dispose().catch(() => {});
    if (problems.length === 0) throw error;
    throw new Error(`${messageOf(error)}\nThe model refused a request: ${problems.join("\n")}`, { cause: error });
  }
  await bench.clear();
}

function offers(adapter: AgentAdapter, feature: AdapterFeature): boolean {
  return Boolean(Reflect.get(adapter, feature) ?? Reflect.get(adapter.capabilities ?? {}, feature));
}
