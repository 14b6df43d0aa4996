import type { AgentAdapter, Worker } from "@plangate/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { type AdapterFactory, type TestFunction, testAdapter } from "../index.ts";
import { type SoundAdapter, soundSubject } from "./test-support.ts";

testAdapter({ name: "a sound adapter", test, create: soundSubject });

/** The suite as a runner with no hooks sees it. */
function suiteOf(create: AdapterFactory, options = {}) {
  const tests = new Map<string, Parameters<TestFunction>[2]>();
  testAdapter({ name: "host", test: (title, _, run) => tests.set(title, run), create, ...options });
  async function run(part: string) {
    const [found, another] = [...tests].filter(([title]) => title.includes(part));
    expect([Boolean(found), another]).toEqual([true, undefined]);
    let skipped: string | undefined;
    await found[1]({
      skip(why) {
        skipped = why;
      },
    });
    return skipped;
  }
  return { titles: [...tests.keys()], run };
}

type Fault = (sound: SoundAdapter) => Partial<AgentAdapter>;

function faultySuite(fault: Fault, options = {}) {
  return suiteOf((standIns) => {
    const { adapter, model } = soundSubject(standIns);
    onTestFinished(adapter.dispose);
    return { model, adapter: { ...adapter, ...fault(adapter) } };
  }, options);
}

const never = () => new Promise<never>(() => {});
const changeRequest =
  (change): Fault =>
  (sound) => ({ spawn: (request) => sound.spawn({ ...request, ...change(request) }) });
const changeResult =
  (change): Fault =>
  (sound) => ({
    wait: (worker, options) => sound.wait(worker, options).then((result) => ({ ...result, ...change(result) })),
  });

const faults: Record<string, { fault: Fault; fails: string; saying: string }> = {
  "close hangs": { fault: () => ({ close: never }), fails: "spawn, wait and close", saying: "close must settle" },
  "close leaks the command": {
    fault: () => ({ close: async () => {} }),
    fails: "close stops a running command",
    saying: "close must stop the worker's command",
  },
  "close leaks a process until dispose": {
    fault: () => ({ close: async () => {} }),
    fails: "none is left",
    saying: "close must end every process that is not tracked as shared",
  },
  "dispose leaks a shared process": {
    fault: (sound) => ({
      ...changeRequest(({ track }) => ({ track: ({ pid }) => track({ pid, shared: true }) }))(sound),
      close: async () => {},
      dispose: async () => {},
    }),
    fails: "none is left",
    saying: "dispose must end every process",
  },
  "close stops every worker": {
    fault: (sound) => ({ close: sound.dispose }),
    fails: "close stops a running command",
    saying: "must not stop another worker's command",
  },
  "close misses a worker that is starting": {
    // Later workers wait for the missed one, so that a busy machine cannot let them overtake it.
    fault(sound) {
      let missed: Promise<unknown> = Promise.resolve();
      return {
        spawn: (request) => missed.then(() => sound.spawn(request)),
        async close(worker) {
          missed = sound.wait(worker, new AbortController());
        },
      };
    },
    fails: "closed as it starts",
    saying: "A closed worker must write nothing",
  },
  "wait never settles": {
    fault: () => ({ wait: never }),
    fails: "spawn, wait and close",
    saying: "wait must settle when the turn ends",
  },
  "an abort is ignored": {
    fault: (sound) => ({ wait: (worker) => sound.wait(worker, new AbortController()) }),
    fails: "an abort",
    saying: "wait must reject when its signal aborts",
  },
  "a blank answer takes the first option": {
    fault: (sound) => ({
      askUserQuestion: async (questions, options) =>
        (await sound.askUserQuestion(questions, options)) ??
        questions.map(({ id, options }) => ({ question: id, value: options[0].id })),
    }),
    fails: "a blank is no answer",
    saying: "A blank must be no answer",
  },
  "a fifth question is dropped": {
    fault: (sound) => ({ askUserQuestion: (all, options) => sound.askUserQuestion(all.slice(0, 4), options) }),
    fails: "five questions",
    saying: "gate-4",
  },
  "workers are crossed": {
    fault(sound) {
      let latest: Worker;
      return {
        spawn: async (request) => (latest = await sound.spawn(request)),
        wait: (_, options) => sound.wait(latest, options),
      };
    },
    fails: "eight workers",
    saying: "A worker must get its own reply",
  },
  "a process is not tracked": {
    fault: changeRequest(() => ({ track() {} })),
    fails: "every process is tracked",
    saying: "must be given to request.track",
  },
  "a reader may write": {
    fault: changeRequest(() => ({ access: { write: ["**"] } })),
    fails: "a reader changes nothing",
    saying: "A reader must change no file",
  },
  "path limits are widened": {
    fault: changeRequest(() => ({ access: { write: ["**"] } })),
    fails: "refuse other paths",
    saying: "Only src/a.js may be written",
  },
  "the environment is dropped": {
    fault: changeRequest(() => ({ env: {} })),
    fails: "its own environment",
    saying: "request.env must reach a command",
  },
  "a long brief is cut": {
    fault: changeRequest(({ brief }) => ({ brief: brief.slice(0, 2 ** 17) })),
    fails: "500 kB",
    saying: "The brief must arrive whole",
  },
  "a line separator is lost": {
    fault: changeResult(({ text }) => ({ text: text.replaceAll("\u2028", "\n") })),
    fails: "500 kB",
    saying: "The reply must arrive whole",
  },
  "usage is cumulative": {
    fault(sound) {
      let cost = 0;
      return changeResult(({ usage }) => {
        cost += usage.cost;
        return { usage: { cost } };
      })(sound);
    },
    fails: "usage is that",
    saying: "cost must count each of a turn's responses, and no other turn's",
  },
  "a spending cap is charged to the task": {
    fault: changeResult(({ error }) => ({ error: { ...error, code: "crashed" } })),
    fails: "a spending cap",
    saying: "must fail as refused",
  },
  "a limit's end is in seconds": {
    fault: changeResult(({ error }) => ({ error: { ...error, retryAt: error.retryAt / 1000 } })),
    fails: "a usage limit",
    saying: "retryAt must be five hours from now",
  },
  "a person's words are dropped": {
    fault: () => ({ steer: async () => {} }),
    fails: "a person's words reach",
    saying: "The turn's result must follow the words",
  },
  "a refused key is retryable": {
    fault: changeResult(({ error }) => ({ error: { ...error, retryable: true } })),
    fails: "a refused key",
    saying: "must fail as not-logged-in with retryable: false",
  },
};

describe("the suite", () => {
  test.each(Object.keys(faults))("fails an adapter where %s", async (name) => {
    const { fault, fails, saying } = faults[name];
    await expect(faultySuite(fault, { patience: 3 }).run(fails)).rejects.toThrow(saying);
  });

  test("leaves out what an adapter does not offer, and says why", async () => {
    const { run } = faultySuite(() => ({ capabilities: { readOnly: true, pathLimits: false }, send: undefined }));
    expect(await run("a reader changes nothing")).toBeUndefined();
    expect(await run("refuse other paths")).toBe("the adapter does not offer pathLimits");
    expect(await run("its own structured output")).toBe("the adapter does not offer structuredOutput or send");
  });

  test("names what an adapter is said to lack, and lets it escape no test of what it offers", async () => {
    const lacks = ["pathLimits", "cost"];
    const notice = "host: does not offer pathLimits or cost, which leaves out 1 of the tests";
    const honest = faultySuite(() => ({ capabilities: {} }), { lacks });
    expect(suiteOf(soundSubject).titles.filter((title) => !honest.titles.includes(title))).toEqual([
      expect.stringContaining("refuse other paths"),
    ]);
    expect(await honest.run(notice)).toBeUndefined();
    await expect(faultySuite(() => ({}), { lacks }).run(notice)).rejects.toThrow("offers pathLimits and cost");
  });

  test("makes one adapter when a test first runs, and closes its model last", async () => {
    const close = vi.fn(async () => {});
    const create = vi.fn((standIns) => ({ ...soundSubject(standIns), model: { turns: [], close } }));
    const { titles, run } = suiteOf(create);
    expect(titles.filter((title) => !title.startsWith("host: "))).toEqual([]);
    expect(create).not.toHaveBeenCalled();
    await run("works again after dispose");
    await run("spawn, wait and close");
    expect(close).not.toHaveBeenCalled();
    await run(String(titles.at(-1)));
    expect([create.mock.calls.length, close.mock.calls.length]).toEqual([1, 1]);
  });

  test("adds the model's reason for refusing a request to the failure", async () => {
    const problems = ["An earlier problem"];
    const { run } = suiteOf((standIns) => {
      const spawn = async () => {
        problems.push("No such tool");
        throw new Error("Refused.");
      };
      return { adapter: { ...soundSubject(standIns).adapter, spawn }, model: { turns: [], problems } };
    });
    await expect(run("spawn, wait and close")).rejects.toThrow("Refused.\nThe model refused a request: No such tool");
  });
});
