import { expect, test } from "vitest";
import { projectWith } from "./project.ts";
import { runners, testWith } from "./support.ts";

const suite = (cases: string) => `<?xml version="1.0" encoding="UTF-8"?>\n<testsuite name="s">${cases}</testsuite>`;
const one = suite('<testcase name="works" classname="com.acme.CalcTest" time="0.001"/>');
const copyTo = (path: string) => `mkdir -p $(dirname ${path}) && cp sample ${path}`;

test("reads the reports that Maven wrote in this run, and finds each class", async () => {
  const { run } = projectWith([], {
    "pom.xml": "<project/>",
    "a/src/test/java/com/acme/CalcTest.java": "",
    "b/src/test/java/com/acme/CalcTest.java": "",
    "b/src/test/kotlin/DbTest.kt": "",
    "a/target/surefire-reports/TEST-com.acme.CalcTest.xml": one,
    sample: suite(`<properties><property name="java.version" value="21"/></properties>
      <testcase name="adds(int)[1]" classname="com.acme.CalcTest$Inner"><system-out><![CDATA[<b> & ]]></system-out></testcase>
      <testcase name="wrong" classname="com.acme.CalcTest">
        <failure message="expected: &lt;1&gt;&#10;but was: &lt;2&gt;" type="AssertionFailedError"><![CDATA[at CalcTest.java:9]]></failure>
      </testcase>
      <testcase name="flaky" classname="com.acme.CalcTest"><flakyFailure message="once"/></testcase>
      <testcase name="later" classname="com.acme.CalcTest"><skipped message="disabled"/></testcase>
      <testcase name="" classname="com.acme.DbTest"><error message="no database"/></testcase>`),
  });
  const { lines, messageOf } = await run(copyTo("b/target/surefire-reports/TEST-com.acme.CalcTest.xml"));
  const file = "b/src/test/java/com/acme/CalcTest.java";
  expect(lines).toEqual([
    `passed ${file}: com.acme.CalcTest > flaky`,
    `skipped ${file}: com.acme.CalcTest > later`,
    `failed ${file}: com.acme.CalcTest > wrong`,
    `passed ${file}: com.acme.CalcTest$Inner > adds(int)[1]`,
    "failed b/src/test/kotlin/DbTest.kt:",
  ]);
  expect(messageOf("com.acme.CalcTest > wrong")).toBe("expected: <1>\nbut was: <2>\nat CalcTest.java:9");
  expect((await run("echo '[INFO] BUILD SUCCESS'")).results).toBeUndefined();
  expect((await run("echo '[INFO] No tests to run.'")).lines).toEqual([]);
  expect((await run("echo '[INFO] Tests run: 3, Failures: 0'")).results).toHaveProperty("problem");
  const errors = `echo "[ERROR] $PWD/${file}:[3,5] cannot find symbol"
    echo "[ERROR] Failed to execute goal org.apache.maven.plugins:maven-compiler-plugin:3.13.0:testCompile (default)"`;
  expect((await run(errors)).lines).toEqual([`failed ${file}:`]);
});

test("reads Gradle's reports, unless a task was up to date", async () => {
  const { run } = projectWith([], {
    "build.gradle": "",
    "src/test/java/com/acme/CalcTest.java": "",
    sample: one,
    gradlew: "#!/bin/sh\n",
  });
  const copy = copyTo("build/test-results/test/TEST-com.acme.CalcTest.xml");
  expect((await run(`echo '> Task :compileTestJava UP-TO-DATE\n> Task :test' && ${copy}`)).lines).toEqual([
    "passed src/test/java/com/acme/CalcTest.java: com.acme.CalcTest > works",
  ]);
  const upToDate = { problem: expect.stringContaining("up to date") };
  expect((await run(`echo '> Task :lib:test UP-TO-DATE' && ${copy}`)).results).toEqual(upToDate);
  expect((await run("./gradlew -q test")).results).toEqual(upToDate);
  expect((await run("./gradlew -q assemble")).results).toBeUndefined();
});

test("a glob takes only the reports that were written, in any folder", async () => {
  const { run } = projectWith([], {
    "web/out/old.xml": one,
    "web/spec/a_spec.rb": "",
    "web/sample": Buffer.from(
      '\uFEFF<testsuites><testsuite file="./spec/a_spec.rb"><testcase name="größer"/></testsuite></testsuites>',
      "utf16le",
    ),
  });
  for (const report of ["out/**/*.xml", "out", "../web/out/a/new.xml"]) {
    const { lines } = await run(copyTo("out/a/new.xml"), { cwd: "web", report });
    expect(lines).toEqual(["passed web/spec/a_spec.rb: größer"]);
  }
});

testWith([runners.pytest], "reads the reports of pytest and node:test, in which a file is no test", async () => {
  const { run } = projectWith([runners.pytest], {
    "tests/test_a.py": "class TestA:\n    def test_works(self): pass\n",
    "tests/test_b.py": "import absent\n",
    "a.test.js": "process.exit(0);",
  });
  const command = `pytest --junitxml=a.xml --continue-on-collection-errors
    node --test --test-reporter=junit --test-reporter-destination=b.xml a.test.js`;
  expect((await run(command, { report: "*.xml" })).lines).toEqual([
    "passed tests/test_a.py: tests.test_a.TestA > test_works",
    "failed tests/test_b.py:",
  ]);
});

test.each([
  ["wrote no report", "rm out.xml"],
  ["stale", "true"],
  ["cut off", "head -c 120 sample > out.xml"],
  ["cut off", ": > out.xml"],
  ["not JUnit XML", "echo '<html></html>' > out.xml"],
  ["over the limit of 32 MB", "dd if=/dev/null of=out.xml bs=1048576 seek=100"],
])("a report is refused as %s after `%s`", async (cause, command) => {
  const { run } = projectWith([], { "out.xml": one, sample: one });
  expect((await run(command, { report: "out.xml" })).results).toEqual({ problem: expect.stringContaining(cause) });
});

test("reads a report of 50,000 tests", async () => {
  const cases = Array.from({ length: 50_000 }, (_, index) => `<testcase name="&lt;${index}" classname="a.B"/>\n`);
  const { run } = projectWith([], { "a/B.java": "", sample: suite(cases.join("")) });
  const { lines } = await run("cp sample out.xml", { report: "out.xml" });
  expect(lines).toHaveLength(50_000);
  expect(lines).toHaveProperty("0", "passed a/B.java: a.B > <0");
});
