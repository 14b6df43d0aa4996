import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { sessionId } from "./session-id.ts";

test.each([
  ["Rate-limit the API!", 1, "WFS-rate-limit-the-api"],
  ["  ../../etc; rm -rf $HOME.lock ", 1, "WFS-etc-rm-rf-home-lock"],
  ["实现 OAuth2 登录", 1, "WFS-实现-oauth2-登录"],
  ["Cafe\u0301 menu ❤️", 2, "WFS-café-menu-002"],
  [`${"a".repeat(39)} b`, 1, `WFS-${"a".repeat(39)}`],
  ["a".repeat(99), 13, `WFS-${"a".repeat(40)}-013`],
])("%j at attempt %i is %s", (goal, attempt, id) => {
  expect(sessionId(goal, attempt)).toBe(id);
});

test("goals in any script give distinct ids that git and the file system accept", () => {
  const goals = [
    ["添加用户登录", "删除用户登录", "로그인 추가", "로그인 삭제", "Добавить вход", "Удалить вход", "लॉगिन जोड़ें"],
    ["🚀", "🔥", "❤️", "👩‍💻", "...", "@{", "", "a\0b\nc~^:?*[\\", `x${"𠮷".repeat(60)}`, "한".repeat(200)],
  ].flat();
  const ids = goals.flatMap((goal) => [sessionId(goal), sessionId(goal, 2)]);
  const folder = mkdtempSync(join(tmpdir(), "session-id-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const id of ids) {
    execFileSync("git", ["check-ref-format", `refs/heads/plangate/${id}`]);
    mkdirSync(join(folder, id));
  }
  expect(readdirSync(folder).sort()).toEqual(ids.sort());
});

test("every id is short, and made of whole letters, digits and single hyphens", () => {
  const goals = fc.string({ unit: "binary", maxLength: 200, size: "max" });
  const property = fc.property(goals, fc.integer({ min: 1, max: 1e7 }), (goal, attempt) => {
    const id = sessionId(goal, attempt);
    expect(id).toMatch(/^WFS(-[\p{L}\p{N}\p{M}]+)+$/u);
    expect(id.length).toBeLessThanOrEqual(50);
    expect(Buffer.byteLength(id)).toBeLessThanOrEqual(150);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
