import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { bundle, startProgram } from "../process/test-support.ts";
import { temporaryFolder } from "../test-support.ts";
import { fileStore } from "./file-store.ts";
import { encode } from "./session-files.ts";

const commit = (number, records = { task: { [`t${number % 7}`]: number } }) => ({
  number,
  event: { type: "changed", at: number },
  records,
});

async function storeWith(count) {
  const directory = temporaryFolder();
  const store = fileStore(directory);
  for (let number = 1; number <= count; number++) await store.append("a", commit(number));
  return { directory, store, path: (name = "") => join(directory, "sessions", "a", name) };
}

test("reading creates nothing, and strays in the folder are no sessions", async () => {
  const { directory, store, path } = await storeWith(0);
  await Promise.all([store.list(), store.load("a"), store.read("a", 0), store.watch("a", () => {})()]);
  expect(readdirSync(directory)).toEqual([]);
  mkdirSync(path(), { recursive: true });
  writeFileSync(path("../notes.txt"), "");
  expect([await store.list(), await store.load("a"), await store.load("notes.txt")]).toEqual([
    [],
    undefined,
    undefined,
  ]);
});

test("a load starts from the checkpoint, and from the commits if that is damaged", async () => {
  const { store, path } = await storeWith(130);
  const records = { task: { t0: 126, t1: 127, t2: 128, t3: 129, t4: 130, t5: 124, t6: 125 } };
  const fifth = readFileSync(path("00000005.json"));
  writeFileSync(path("00000005.json"), "");
  expect(await store.load("a")).toEqual({ number: 130, records });
  await expect(store.read("a", 0)).rejects.toMatchObject({ code: "state-damaged", file: path("00000005.json") });

  writeFileSync(path("00000005.json"), fifth);
  const altered = readFileSync(path("checkpoint.json"), "utf8").replace('"t0":126', '"t0":127');
  for (const text of ["", '{"format":1,"number":128,"rec', altered, encode({ number: 128, records: { task: null } })]) {
    writeFileSync(path("checkpoint.json"), text);
    expect(await store.load("a")).toEqual({ number: 130, records });
  }
});

test("a large state is checkpointed less often", async () => {
  const { store, path } = await storeWith(0);
  await store.append("a", commit(1, { plan: { current: "x".repeat(1_500_000) } }));
  const seen = new Set();
  for (let number = 2; number <= 512; number++) {
    await store.append("a", commit(number));
    if (number % 128 === 0) seen.add(JSON.parse(readFileSync(path("checkpoint.json"), "utf8")).number);
  }
  expect([...seen]).toEqual([128, 512]);
});

test("a checkpoint that cannot be written fails no commit", async () => {
  const { store, path } = await storeWith(127);
  mkdirSync(path("checkpoint.json"));
  expect(await store.append("a", commit(128))).toBe(true);
  expect(await store.load("a")).toMatchObject({ number: 128 });
});

test.each([
  ["cut off", '{"format":1,"num'],
  ["zeroed", "\0\0\0\0"],
  ["without its format", JSON.stringify(commit(2))],
  ["another commit", encode(commit(1))],
  ["without its checksum", JSON.stringify({ format: 1, ...commit(2) })],
])("a commit that is %s is named", async (_, text) => {
  const { store, path } = await storeWith(2);
  writeFileSync(path("00000002.json"), text);
  await expect(store.load("a")).rejects.toMatchObject({ code: "state-damaged", file: path("00000002.json") });
});

test("a commit with any one bit flipped, or cut off anywhere, is named", async () => {
  const { store, path } = await storeWith(2);
  const file = path("00000002.json");
  const whole = readFileSync(file);
  for (let position = 0; position < whole.length - 1; position++) {
    const flipped = Array.from({ length: 8 }, (_, bit) => whole.with(position, whole[position] ^ (1 << bit)));
    for (const bytes of [whole.subarray(0, position), ...flipped]) {
      writeFileSync(file, bytes);
      await expect(store.load("a")).rejects.toMatchObject({ file, message: expect.stringContaining("damaged") });
    }
  }
});

test("format 1 stays as it is, and is read with a byte-order mark and CRLF too", async () => {
  const { store, path } = await storeWith(1);
  const text =
    '{"format":1,"number":1,"event":{"type":"changed","at":1},"records":{"task":{"t1":1}},"checksum":"1eea66ffea1c826e0030bb734b8d9fd843766d03861960ae45c6b7605f97406b"}';
  expect(readFileSync(path("00000001.json"), "utf8")).toBe(`${text}\n`);
  writeFileSync(path("00000001.json"), `\uFEFF${text}\r\n`);
  expect(await store.read("a", 0)).toEqual([commit(1)]);
});

test("the loss of the last commits is named, and damage to the note of them loses nothing", async () => {
  const { store, path } = await storeWith(3);
  const latest = readFileSync(path("latest.json"), "utf8");
  writeFileSync(path("latest.json"), latest.replace('"number":3', '"number":7'));
  expect(await store.load("a")).toMatchObject({ number: 3 });
  writeFileSync(path("latest.json"), latest);
  for (const name of ["00000003.json", "00000002.json", "00000001.json"]) {
    rmSync(path(name));
    await expect(store.load("a")).rejects.toMatchObject({ code: "state-damaged", file: path(name) });
  }
});

test("missing commits are named, and their place is not filled", async () => {
  const { store, path } = await storeWith(4);
  for (const name of ["00000001.json", "00000002.json"]) rmSync(path(name));
  const damage = (name) => ({ code: "state-damaged", message: expect.stringContaining(path(name)) });
  expect(await store.list()).toEqual(["a"]);
  await expect(store.load("a")).rejects.toMatchObject(damage("00000001.json"));
  await expect(store.read("a", 0)).rejects.toMatchObject(damage("00000001.json"));
  await expect(store.read("a", 1)).rejects.toMatchObject(damage("00000002.json"));
  await expect(store.append("a", commit(2))).rejects.toMatchObject(damage("00000002.json"));
});

test.each(["00000001.json", "checkpoint.json", "latest.json"])(
  "a newer format in %s is refused by name",
  async (name) => {
    const { store, path } = await storeWith(1);
    writeFileSync(path(name), '{"format":7}');
    const message = expect.stringContaining("format 7");
    await expect(store.load("a")).rejects.toMatchObject({ code: "state-too-new", file: path(name), message });
  },
);

describe("with other processes", () => {
  let writer: string;
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), "plangate-test-"));
    writer = await bundle(new URL("test-writer.ts", import.meta.url), folder);
    return () => rmSync(folder, { recursive: true });
  });

  async function startWriter(directory, name, limit = "true") {
    const program = startProgram("sh", ["-c", `${limit}; exec "$@"`, "sh", process.execPath, writer, directory, name]);
    expect(await program.nextLine()).toBe("ready");
    const order = (line) => {
      program.child.stdin.write(`${line}\n`);
      return program.nextLine();
    };
    return { ...program, order };
  }

  test("exactly one of 20 gets each number, and all are stored once they retry", async () => {
    const { directory, store } = await storeWith(0);
    const names = Array.from({ length: 20 }, (_, index) => `w${index}`);
    const writers = await Promise.all(names.map((name) => startWriter(directory, name)));
    for (let number = 1; number <= 30; number++) {
      const results = await Promise.all(writers.map(({ order }) => order(`once ${number}`)));
      expect(results.toSorted()).toEqual([...Array(19).fill("false"), "true"]);
      const [stored] = await store.read("a", number - 1);
      expect(stored.records).toEqual({ writer: { [names[results.indexOf("true")]]: number } });
    }
    await Promise.all(writers.map(({ order }) => order("retry 31")));
    const kept = Object.fromEntries(names.map((name) => [name, "kept"]));
    expect(await store.load("a")).toEqual({ number: 50, records: { writer: kept } });
  });

  test("a kill while one session is written leaves it old or new, and another untouched", async () => {
    const { directory, store, path } = await storeWith(1);
    await store.append("b", commit(1));
    const other = () => readdirSync(path("../b")).map((name) => [name, readFileSync(path(`../b/${name}`), "hex")]);
    const before = other();
    let number = 1;
    for (let round = 1; round <= 8; round++) {
      const { order, nextLine, kill } = await startWriter(directory, "w");
      let acknowledged = Number(await order(`forever ${number + 1}`));
      // Each round's kill comes at another of the changes that a write makes to the folder.
      await new Promise((resolve) => {
        let changes = 0;
        const watcher = watch(path(), () => ++changes === round && resolve(kill().then(() => watcher.close())));
      });
      for (let line = await nextLine(); line; line = await nextLine()) acknowledged = Number(line);
      const snapshot = await store.load("a");
      number = snapshot.number;
      expect([acknowledged, acknowledged + 1]).toContain(number);
      expect(snapshot.records.writer.w).toBe(String(number).repeat(100_000));
    }
    expect(other()).toEqual(before);
  });

  test("a write that runs out of room loses nothing, and leaves nothing behind", async () => {
    const { directory, store, path } = await storeWith(1);
    const { order } = await startWriter(directory, "w", "ulimit -f 16");
    expect(await order("large 2")).toMatch(/^state-unwritable .*00000002\.json.*Free some disk space/);
    expect(readdirSync(path())).toEqual(["00000001.json", "latest.json"]);
    expect(await order("once 2")).toBe("true");
    expect(await store.load("a")).toEqual({ number: 2, records: { task: { t1: 1 }, writer: { w: 2 } } });
  });
});
