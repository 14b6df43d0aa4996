import { memoryStore, type Store } from "@plangate/core";
import { expect, test } from "vitest";
import { fileStore } from "../../../runtime/src/store/file-store.ts";
import { temporaryFolder } from "../../../runtime/src/test-support.ts";
import { testStore } from "./test-store.ts";

let directory: string;

testStore({ name: "memory", test, create: memoryStore });
testStore({
  name: "file",
  test,
  create() {
    directory = temporaryFolder();
    return fileStore(directory);
  },
  reopen: () => fileStore(directory),
});

test.for<[string, (store: Store) => Partial<Store>]>([
  ["exactly one", (store) => ({ append: (...commit) => store.append(...commit).then(() => true) })],
  ["refuses a gap", (store) => ({ append: (...commit) => store.append(...commit).catch(() => false) })],
  ["reads back", (store) => ({ read: (session) => store.read(session, 0) })],
  ["latest value", (store) => ({ load: async (session) => (await store.read(session, 0)).at(-1) })],
  ["knows no session", () => ({ list: async () => [] })],
  ["tells a watcher", () => ({ watch: () => () => {} })],
  ["until it stops", (store) => ({ watch: (...watcher) => store.watch(...watcher) && (() => {}) })],
])("a store with a fault fails the test of %j", async ([words, fault]) => {
  const runs: (() => Promise<void>)[] = [];
  testStore({
    name: "faulty",
    test: (title, _, run) => title.includes(words) && runs.push(() => run({ skip() {} })),
    create() {
      const store = memoryStore();
      return { ...store, ...fault(store) };
    },
    patience: 0.05,
  });
  expect(runs).toHaveLength(1);
  await expect(runs[0]()).rejects.toMatchObject({ code: "ERR_ASSERTION" });
});
