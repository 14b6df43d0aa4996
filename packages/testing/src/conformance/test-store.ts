import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import type { Commit, Store } from "@plangate/core";
import type { TestFunction } from "./test-adapter.ts";

export interface TestStoreOptions {
  /** The store's name, which starts every title. */
  name: string;
  /** `test` from vitest or node:test. */
  test: TestFunction;
  /** Gives an empty store. It is called once for each test. */
  create(): Store | Promise<Store>;
  /** Gives another connection to the same data, as a second process would have. By default, the store itself. */
  reopen?: ((store: Store) => Store | Promise<Store>) | undefined;
  /** Seconds in which a watcher must hear of a commit: 30 by default. */
  patience?: number | undefined;
}

type Check = (store: Store, other: Store, patience: number) => Promise<void>;

/** Registers the tests that every store must pass. */
export function testStore({ name, test, create, reopen = (store) => store, patience = 30 }: TestStoreOptions): void {
  for (const [title, check] of Object.entries(checks)) {
    test(`${name}: ${title}`, { timeout: 60_000 + patience * 4000 }, async () => {
      const store = await create();
      await check(store, await reopen(store), patience);
    });
  }
}

const commit = (number: number, records: Commit["records"] = {}): Commit => ({
  number,
  event: { type: "changed", at: number, by: "a test" },
  records,
});

/** As JSON, so that the order of keys counts and prototypes do not. */
function same(actual: unknown, expected: unknown): void {
  assert.equal(JSON.stringify(actual, null, 1), JSON.stringify(expected, null, 1));
}

const checks: Record<string, Check> = {
  async "knows no session until its first commit, and keeps sessions apart"(store, other) {
    assert.deepEqual([await other.list(), await other.load("b"), await other.read("b", 0)], [[], undefined, []]);
    const sessions = ["WFS-限流-한글-हिन्दी", "__proto__", "b"];
    for (const session of sessions) await store.append(session, commit(1, { session: { current: session } }));
    assert.deepEqual((await other.list()).toSorted(), sessions);
    for (const session of sessions) same((await other.load(session))?.records, { session: { current: session } });
  },

  async "loads each record's latest value, in the order of first appearance"(store, other) {
    await store.append("s", commit(1, { task: { z: { old: true }, a: 1 } }));
    await store.append("s", commit(2, { task: { m: null, z: { text: "\u2028\ud800\0" } }, plan: { current: [] } }));
    const snapshot = await other.load("s");
    assert.equal(snapshot?.number, 2);
    same(snapshot.records.task, { z: { text: "\u2028\ud800\0" }, a: 1, m: null });
    same(snapshot.records.plan, { current: [] });
  },

  async "reads back the commits after any number, in order"(store, other) {
    const commits = Array.from({ length: 12 }, (_, index) => commit(index + 1, { task: { a: index } }));
    for (const each of commits) assert.equal(await store.append("s", each), true);
    for (const after of [0, 1, 9, 12, 99]) {
      assert.deepEqual(JSON.parse(JSON.stringify(await other.read("s", after))), commits.slice(after));
    }
  },

  async "gives a number to exactly one of several writers"(store, other) {
    for (const number of [1, 2]) {
      const offers = [store, other, store, other].map((each, id) =>
        each.append("s", commit(number, { owner: { id } })),
      );
      const won = await Promise.all(offers);
      assert.deepEqual(won.toSorted(), [false, false, false, true]);
      assert.equal(await other.append("s", commit(1, { owner: { id: "late" } })), false);
      same((await store.load("s"))?.records, { owner: { id: won.indexOf(true) } });
    }
  },

  async "refuses a gap, and a number that is none"(store) {
    await assert.rejects(store.append("s", commit(2)), { code: "state-damaged" });
    for (const number of [0, 1.5]) await assert.rejects(store.append("s", commit(number)), { code: "invalid-usage" });
    assert.deepEqual(await store.list(), []);
  },

  async "has no session whose id is unsafe as a folder's name"(store) {
    await store.append("s", commit(1));
    for (const session of ["", ".", "..", "../s", "s/.", "a\\b", "a\0", "s\n", "s.", "NUL", "界".repeat(86)]) {
      await assert.rejects(store.append(session, commit(1)), { code: "invalid-usage" }, JSON.stringify(session));
      assert.deepEqual([await store.load(session), await store.read(session, 0)], [undefined, []]);
    }
  },

  async "keeps ids such as __proto__ as ordinary ones"(store, other) {
    const records = JSON.parse('{"__proto__":{"__proto__":{"polluted":true}},"constructor":{"toString":1}}');
    await store.append("s", commit(1, records));
    same((await other.load("s"))?.records, records);
    same((await other.read("s", 0))[0]?.records, records);
    assert.equal("polluted" in {}, false);
  },

  async "keeps a record of 2 MB whole"(store, other) {
    const text = "aé限".repeat(350_000);
    await store.append("s", commit(1, { plan: { current: text } }));
    assert.ok((await other.load("s"))?.records.plan?.current === text, "The record came back changed.");
  },

  async "keeps JSON, and shares no object with its callers"(store) {
    const record = { list: [1], absent: undefined };
    await store.append("s", commit(1, { task: { a: record } }));
    const given = [await store.load("s"), ...(await store.read("s", 0))].map((each) => each?.records.task?.a);
    for (const each of [record, ...given]) (each as typeof record).list.push(2);
    assert.deepEqual({ ...((await store.load("s"))?.records.task?.a as object) }, { list: [1] });
  },

  async "tells a watcher of each commit until it stops watching"(store, other, patience) {
    const heard = new Set<string>();
    const stops = ["stopped", "watching"].map((name) => other.watch("s", () => void heard.add(name)));
    try {
      for (const number of [1, 2, 3]) {
        if (number === 3) stops.shift()?.();
        heard.clear();
        await store.append("s", commit(number));
        for (const deadline = Date.now() + patience * 1000; heard.size < stops.length; await delay(10)) {
          assert.ok(Date.now() < deadline, `A watcher did not hear of commit ${number}.`);
        }
      }
      assert.deepEqual([...heard], ["watching"]);
    } finally {
      for (const stop of stops) stop();
    }
  },
};
