import fc from "fast-check";
import picomatch from "picomatch";
import { describe, expect, it } from "vitest";
import { isAllowed } from "../evidence/commands.ts";
import { isGlob, isInsideProject, matchesPath, normalizePath, pathsOverlap } from "./paths.ts";

describe("normalizePath", () => {
  it.each([
    ["src\\a.ts", "src/a.ts"],
    [".\\src//a.ts", "src/a.ts"],
    ["src/lib/../a.ts", "src/a.ts"],
    ["src/", "src"],
    ["./", "."],
    ["a/../..", ".."],
    ["/etc//hosts", "/etc/hosts"],
    ["C:\\..\\work", "C:/../work"],
    ["**/../a", "**/../a"],
    ["cafe\u0301.md", "caf\u00e9.md"],
  ])("spells %j as %j", (path, expected) => expect(normalizePath(path)).toBe(expected));

  it("changes nothing the second time", () => {
    const path = fc.string({ unit: fc.constantFrom("a", ".", "/", "\\", "*", ":", "e\u0301") }).map(normalizePath);
    fc.assert(
      fc.property(path, (normal) => normalizePath(normal) === normal),
      { seed: 1, numRuns: 1000 },
    );
  });
});

it("takes only stars, question marks and braces for a glob", () => {
  expect(["*.ts", "a?", "{a,b}"].filter(isGlob)).toHaveLength(3);
  expect(["app/[id]/(group)/+page.ts", "!a", "@(a|b)"].filter(isGlob)).toEqual([]);
});

describe("matchesPath", () => {
  it.each([
    ["src", "src/deep/a.ts", true],
    ["src/a", "src/ab", false],
    [".", ".github/ci.yml", true],
    ["src\\*.ts", "./src/.hidden.ts", true],
    ["src/*", "src/deep/a.ts", false],
    ["**/*.md", "README.md", true],
    ["packages/*/test", "packages/a/test/b.ts", true],
    ["{src,lib/{a,b}}", "lib/b/c.ts", true],
    ["a.ts{,.map}", "a.ts", true],
    ["app/[id]/*.ts", "app/[id]/page.ts", true],
    ["app/[id]/*.ts", "app/i/page.ts", false],
    ["!a/(b)/+*", "!a/(b)/+page", true],
    ["{{name}}/a.py", "{{name}}/a.py", true],
    ["?.md", "😀.md", true],
    ["src/a.ts", "src/*.ts", false],
  ])("%j against %j is %j", (pattern, path, expected) => expect(matchesPath(pattern, path)).toBe(expected));

  it("answers for patterns that make a backtracking or expanding matcher hang", () => {
    expect(matchesPath(`${"*a".repeat(40)}*b`, "a".repeat(200))).toBe(false);
    expect(matchesPath("{a,b}".repeat(60), "c")).toBe(false);
  });
});

it("assumes the worst of a pattern with too many alternatives, as an older session may hold", () => {
  const many = "{a,b}".repeat(10);
  expect(pathsOverlap(many, "a".repeat(10))).toBe(true);
  expect(isInsideProject(`{..,x}/${many}`)).toBe(false);
  expect(isAllowed(`node --test x/{..,y}/{..,y}/${many}.js`, undefined)).toBe(false);
  expect(isAllowed(`./check.sh ${many}`, ["./check.sh"])).toBe(false);
});

const pathOf = (segments: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...segments), { minLength: 1, maxLength }).map((parts) => parts.join("/"));

it("matches as picomatch does where a glob ends in a wildcard", () => {
  const glob = fc.tuple(pathOf(["a", "b", "*", "**", "a*", "?b", "{a,ab}"], 3), pathOf(["*", "*b", "a?"], 1));
  fc.assert(
    fc.property(glob, pathOf(["a", "b", "ab", ".b"], 4), (parts, path) => {
      expect(matchesPath(parts.join("/"), path)).toBe(picomatch.isMatch(path, parts.join("/"), { dot: true }));
    }),
    { seed: 2, numRuns: 2000 },
  );
});

describe("pathsOverlap", () => {
  it.each([
    ["src/auth", "src/auth/jwt", true],
    ["src/a.ts", "src/ab.ts", false],
    ["src/a*", "src/*.ts", true],
    ["src/**/*.ts", "**/*.md", false],
    ["src/*.ts", "src/a.css", false],
    ["vendor/chart.js", "**/*.md", true],
  ])("%j with %j is %j", (first, second, expected) => expect(pathsOverlap(first, second)).toBe(expected));

  it("is true exactly when some file matches both", () => {
    let files = [""];
    const all: string[] = [];
    for (let depth = 0; depth < 4; depth++) {
      files = files.flatMap((folder) => ["a", "b", "ab"].map((name) => `./${folder}/${name}`));
      all.push(...files);
    }
    const pattern = pathOf(["a", "b", "*", "**", "a*", "*b", "?", "{a,b}"], 2);
    fc.assert(
      fc.property(pattern, pattern, (first, second) => {
        const shared = all.some((file) => matchesPath(first, file) && matchesPath(second, file));
        expect(pathsOverlap(first, second)).toBe(shared);
      }),
      { seed: 3, numRuns: 500 },
    );
  });
});

describe("isInsideProject", () => {
  it.each(["src/a.ts", ".", "**", ".github/ci.yml", ".gitignore", "a/../b", "..a", "~draft.md"])("accepts %j", (path) =>
    expect(isInsideProject(path)).toBe(true),
  );

  it.each([
    "/etc/hosts",
    "\\\\server\\share",
    "C:\\work",
    "c:work",
    "~/notes",
    "..",
    "a/../../b",
    "**/../b",
    "{a,..}/b",
    "{a,/b}",
    ".git",
    "lib/.GIT/hooks/x",
    ".git./config",
    "a\0b",
  ])("refuses %j", (path) => expect(isInsideProject(path)).toBe(false));
});
