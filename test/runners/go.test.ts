import { expect } from "vitest";
import { projectWith } from "./project.ts";
import { runners, testWith } from "./support.ts";

const needed = [runners.go];
const module = "module example.com/m\n\ngo 1.21\n";
const source = (code: string, ...imports: string[]) =>
  `package p\n\n${["testing", ...imports].map((name) => `import "${name}"\n`).join("")}\n${code}\n`;

testWith(needed, "gives each test the same name, however it is run", async () => {
  const { run } = projectWith(needed, {
    "api/go.mod": module,
    "api/a_test.go": source(
      `func TestSum(t *testing.T) {
        t.Run("is wrong", func(t *testing.T) { t.Parallel(); t.Error("one is not two") })
        t.Run("adds", func(t *testing.T) { t.Parallel(); fmt.Print("no line end") })
      }
func TestNests(t *testing.T) {
        fmt.Print("=== RUN   TestInner\\n--- FAIL: TestInner (0.00s)\\nFAIL\\nFAIL\\tother.org/x\\t0.1s\\n")
      }`,
      "fmt",
    ),
    "api/b_test.go": source("func TestLater(t *testing.T) { t.Skip() }"),
    "api/sub/a_test.go": source("func TestSum(t *testing.T) {}"),
  });
  const tails: string[] = [];
  for (const command of [
    "cd api && go test ./...",
    "cd api && go test ./...",
    "cd api && GOFLAGS=-mod=mod go test ./...",
    "cd api && go test -json ./...",
    "~/bin/go test -C api ./...",
  ]) {
    const { lines, exitCode, messageOf, tail } = await run(command);
    expect(lines, command).toEqual([
      "passed api/a_test.go: TestNests",
      "failed api/a_test.go: TestSum",
      "passed api/a_test.go: TestSum > adds",
      "failed api/a_test.go: TestSum > is_wrong",
      "skipped api/b_test.go: TestLater",
      "passed api/sub/a_test.go: TestSum",
    ]);
    expect([exitCode, messageOf("TestSum > is_wrong")]).toEqual([1, expect.stringContaining("one is not two")]);
    tails.push(tail);
  }
  expect(tails[1]).toContain("(cached)");
  expect((await run("go test a_test.go", { cwd: "api/sub" })).lines).toContain("passed api/sub/a_test.go: TestSum");
  expect((await run("go test -run TestSum/nothing .", { cwd: "api" })).lines).toEqual([]);
  expect((await run("go test -v=false ./sub", { cwd: "api" })).results).toHaveProperty("problem");
});

testWith(needed, "tells an exit, a compile error and a crash from a pass", async () => {
  const { run } = projectWith(needed, {
    "go.mod": module,
    "broken/a_test.go": source("func TestA(t *testing.T) { absent() }"),
    "crash/a_test.go": source(
      'func TestA(t *testing.T) {}\nfunc TestB(t *testing.T) { log.Fatal("no database") }',
      "log",
    ),
    "exit/a_test.go": source("func init() { os.Exit(0) }\nfunc TestA(t *testing.T) {}", "os"),
    "none/a.go": "package none\n",
    "panics/a_test.go": source('func TestA(t *testing.T) { panic("boom") }'),
  });
  expect(await run("go test ./exit ./none")).toMatchObject({ exitCode: 0, results: { tests: [] } });
  const { lines, messageOf } = await run("go test ./...");
  expect(lines).toEqual([
    "failed broken/a_test.go:",
    "failed crash/a_test.go:",
    "passed crash/a_test.go: TestA",
    "failed panics/a_test.go: TestA",
  ]);
  expect(messageOf("", "broken/a_test.go")).toContain("undefined: absent");
  expect(messageOf("", "crash/a_test.go")).toContain("no database");
  expect(messageOf("TestA")).toContain("panic: boom");
  expect(await run("go vet ./broken")).toMatchObject({ exitCode: 1, results: undefined });
  expect(await run("go build ./none")).toMatchObject({ exitCode: 0, tail: "", results: undefined });
});

testWith(needed, "keeps the flags that go has saved", async () => {
  const { run } = projectWith(needed, { "go.mod": module });
  await run("go env -w GOFLAGS=-tags=mine");
  expect((await run("go env GOFLAGS")).tail).toBe("-tags=mine\n");
});
