import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { defineAdapter, httpError, mayWrite } from "../index.ts";
import { temporaryFolder } from "../test-support.ts";
import { hire, patient } from "./test-support.ts";

test("an adapter has only the methods that it offers, and a running turn is steered but not sent to", async () => {
  const steer = vi.fn(async () => {});
  const open = () => ({ wait: () => new Promise<never>(() => {}), send() {}, steer, async close() {} });
  expect(Object.keys(defineAdapter({ host: "plain", open }))).not.toEqual(expect.arrayContaining(["steer"]));

  const { adapter, spawn } = hire(defineAdapter({ host: "mine", offers: ["send", "steer"], open }), {
    cwd: temporaryFolder(),
  });
  const worker = await spawn();
  await adapter.steer(worker, "Use tabs.");
  expect(steer.mock.calls).toEqual([["Use tabs."]]);
  await expect(adapter.send(worker, "More")).rejects.toThrow("is in a turn");
  await adapter.close(worker);
  await expect(adapter.wait(worker, patient)).rejects.toThrow("is not open");
});

test("an error that a turn throws is its result", async () => {
  const error = httpError(429, "Slow down", "60");
  const adapter = defineAdapter({ host: "mine", open: () => ({ wait: () => Promise.reject(error) }) });
  expect(await hire(adapter, { cwd: temporaryFolder() }).run()).toEqual({ status: "failed", error });
});

test("mayWrite judges a path by where it leads", () => {
  const cwd = temporaryFolder({ "src/a.js": "", "secret.txt": "" });
  symlinkSync("../secret.txt", join(cwd, "src/link"));
  const access = { write: ["src"] };
  const paths = ["src/a.js", "src/.keep", join(cwd, "src/b.js"), "src/link", "src/../b.js", "src/.git/x", "/src/a.js"];
  expect(paths.filter((path) => mayWrite(access, path, cwd))).toEqual(paths.slice(0, 3));
  expect(paths.filter((path) => mayWrite(access, path))).toEqual(["src/a.js", "src/.keep", "src/link"]);
  expect(mayWrite("read", "src/a.js")).toBe(false);
});
