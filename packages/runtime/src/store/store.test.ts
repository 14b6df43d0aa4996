import { memoryStore } from "@plangate/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../process/test-support.ts";
import { fileStore } from "./file-store.ts";

const commit = (number, records = {}) => ({ number, event: { type: "changed", at: number, by: "a test" }, records });

describe.each([
  ["memory", () => memoryStore()],
  ["file", () => fileStore(temporaryFolder())],
])("the %s store", (_, createStore) => {
  test("knows no session until its first commit", async () => {
    const store = createStore();
    expect([await store.list(), await store.load("b"), await store.read("b", 0)]).toEqual([[], undefined, []]);
    for (const session of ["b", "WFS-限流-한글-हिन्दी", "__proto__"]) await store.append(session, commit(1));
    expect(await store.list()).toEqual(["WFS-限流-한글-हिन्दी", "__proto__", "b"]);
    expect(await store.load("b")).toEqual({ number: 1, records: {} });
  });

  test("loads each record's latest value, in the order of first appearance, and reads the commits back", async () => {
    const store = createStore();
    const commits = [
      commit(1, { task: { z: { old: true }, a: 1 } }),
      commit(2, { task: { m: null, z: { text: "\u2028\ud800" } }, plan: { current: [] } }),
    ];
    for (const each of commits) expect(await store.append("s", each)).toBe(true);
    const { number, records } = await store.load("s");
    expect(number).toBe(2);
    expect(records).toEqual({ task: { z: { text: "\u2028\ud800" }, a: 1, m: null }, plan: { current: [] } });
    expect(Object.keys(records.task)).toEqual(["z", "a", "m"]);
    expect(await Promise.all([0, 1, 2, 9].map((after) => store.read("s", after)))).toEqual([
      commits,
      commits.slice(1),
      [],
      [],
    ]);
  });

  test("gives a number to exactly one of several writers", async () => {
    const store = createStore();
    for (const number of [1, 2]) {
      const won = await Promise.all([0, 1, 2, 3].map((id) => store.append("s", commit(number, { owner: { id } }))));
      expect(won.filter(Boolean)).toHaveLength(1);
      expect(await store.append("s", commit(1, { owner: { id: "late" } }))).toBe(false);
      expect(await store.load("s")).toEqual({ number, records: { owner: { id: won.indexOf(true) } } });
    }
  });

  test("refuses a gap, and a number that is none", async () => {
    const store = createStore();
    await expect(store.append("s", commit(2))).rejects.toMatchObject({ code: "state-damaged" });
    for (const number of [0, 1.5]) {
      await expect(store.append("s", commit(number))).rejects.toMatchObject({ code: "invalid-usage" });
    }
    expect(await store.list()).toEqual([]);
  });

  test.each(["", ".", "..", "../s", "s/.", "a\\b", "a\0", "s\n", "s.", "NUL", "界".repeat(86)])(
    "has no session %j",
    async (session) => {
      const store = createStore();
      await store.append("s", commit(1));
      await expect(store.append(session, commit(1))).rejects.toMatchObject({ code: "invalid-usage" });
      expect([await store.load(session), await store.read(session, 0)]).toEqual([undefined, []]);
    },
  );

  test("keeps ids such as __proto__ as ordinary ones", async () => {
    const store = createStore();
    const text = '{"__proto__":{"__proto__":{"polluted":true}},"constructor":{"toString":1}}';
    await store.append("s", commit(1, JSON.parse(text)));
    expect(JSON.stringify((await store.load("s")).records)).toBe(text);
    expect(JSON.stringify((await store.read("s", 0))[0].records)).toBe(text);
    expect({}.polluted).toBeUndefined();
  });

  test("keeps JSON, and shares no object with its callers", async () => {
    const store = createStore();
    const record = { list: [1], absent: undefined };
    const appending = store.append("s", commit(1, { task: { a: record } }));
    record.list.push(2);
    await appending;
    (await store.load("s")).records.task.a.list.push(3);
    (await store.read("s", 0))[0].records.task.a.list.push(4);
    expect((await store.load("s")).records).toStrictEqual({ task: { a: { list: [1] } } });
  });

  test("tells a watcher of each commit until it stops watching", async () => {
    const store = createStore();
    const [stopped, watching] = [vi.fn(), vi.fn()];
    const stop = store.watch("s", stopped);
    onTestFinished(store.watch("s", watching));
    for (const number of [1, 2, 3]) {
      if (number === 3) stop();
      for (const listener of [stopped, watching]) listener.mockClear();
      await store.append("s", commit(number));
      await vi.waitFor(() => expect(watching).toHaveBeenCalled(), 30_000);
      expect(stopped.mock.calls.length > 0).toBe(number < 3);
    }
  });
});
