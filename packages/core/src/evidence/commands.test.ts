import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import fc from "fast-check";
import { expect, test } from "vitest";
import { shellWords } from "../base/shell-words.ts";
import { isAllowed } from "./commands.ts";
import { namedPaths } from "./named-paths.ts";

const lines = (text) => text.trim().split(/\s*\n\s*/);

test.each(
  lines(`
    node --test
    node --test test/*.test.js "test/**/*.js" 'my tests/a.js' test/{a,b}.js {src,test}/a.js
    node --import tsx --test --test-name-pattern="adds (two) numbers; fast"
    node --experimental-strip-types --test
    npm test -- --run src/a.test.ts
    npm run lint && npm run test:unit --silent&&tsc --noEmit
    npm --prefix web test
    pnpm -r lint && git diff --check
    pnpm --dir web vitest run a.test.ts
    pnpm --filter @acme/web test
    yarn workspace web run build
    npx vitest run
    ./node_modules/.bin/jest --ci
    cd web && npm test && cd ../api && pytest
    pytest -q tests/test_a.py::test_b[1] -k "a and not b" -p no:cacheprovider
    python3 -m unittest discover -s tests -p 'test_*.py'
    uv run python -m pytest
    cargo test -p core --test api -- --nocapture
    cargo clippy -- -D warnings
    go test ./... -run "^TestA$" -race
    go test -run ^TestA$ ./pkg
    mvn -q -pl core clean test -Dtest=ATest#adds
    ./gradlew :app:test --tests 'a.B*'
    make -j4 test
    test -f README.md && grep -q Usage README.md
  `),
)("allows %s", (command) => {
  expect(isAllowed(command, undefined)).toBe(true);
});

test.each([
  "",
  "npm test\ntouch x",
  "npm test\rtouch x",
  ...lines(`
    touch x
    node script.js
    node script.js --test
    node --testing
    npm testx
    npm publish
    npm run deploy
    npx other
    npm test && touch x
    npm test &&
    npm test; npm test
    npm test || npm test
    npm test | tsc
    npm test & npm test
    npm test > x
    npm test a#;touch x
    npm test # note
    npm test $(touch x)
    npm test "$(touch x)"
    npm test "\`touch x\`"
    npm test $HOME
    npm test $'a'
    npm test 'open
    (npm test)
    CI=1 npm test
    node --test --eval 1
    node --test -e 1
    node --test --e"va"l=1
    node --test --ev{a,}l=1
    node --test {--eval,1}
    node --test --ev?l
    node --test --import ./x.js
    node --test --test-reporter=data:text/javascript,1
    node --experimental-loader ./x.js --test
    node --test /tmp/x.js
    node --test .*/x.js
    node --test {a,..}/x.js
    npm test -- --eval 1
    npm test --script-shell=./x
    npm test --script-sh ./x
    npm --prefix .. test
    cd .. && npm test
    cd && npm test
    cd a && cd ../.. && npm test
    tsc --outDir=../x
    git diff --check --output=x
    python3 -c 1
    pytest -p plugin
    pytest --basetemp=src
    pytest -o addopts=-x
    go test -exec ./x
    go vet --vettool=x
    cargo test --config build.rustc-wrapper=x
    mvn test deploy
    mvn test exec:exec
    gradle test publish
    make test install
    make test SHELL=x
    make -f other test
  `),
])("refuses %j", (command) => {
  expect(isAllowed(command, undefined)).toBe(false);
});

test.each([
  ["./check.sh a", ["./check.sh"], true],
  ["./check.shx", ["./check.sh"], false],
  ["npm test", ["./check.sh"], false],
  ["npm test", [], false],
  ["npm test && ./check.sh", ["default", "./check.sh"], true],
  ["default", ["default"], false],
  ["npm run e2e:web", ["npm run e2e*"], true],
  ["npm run", ["npm run *"], false],
  ["just a test", ["just * test"], true],
  ["CI=1 npm test", ["CI=1 npm test"], true],
  ["A=1 test", ["* test"], false],
  ["./check.sh; touch x", ["./check.sh *"], false],
  ["make deploy", ["make"], true],
  ["node --test --eval 1", ["node --test"], false],
  ["node --import ./setup.js --test a.js", ["node --import ./setup.js --test"], true],
  ["a | b > c", ["*"], true],
])("%j under %j is %s", (command, allow, allowed) => {
  expect(isAllowed(command, allow)).toBe(allowed);
});

test("a plain line has the words that a real shell sees", () => {
  const unit = fc.constantFrom("a", "b", " ", " ", "'", '"', "\\", "$", "#", "=", "\t", "é", "'a;b'", '"a&b"', "\\$");
  const samples = fc.sample(fc.string({ unit, maxLength: 8 }), { seed: 1, numRuns: 3000 });
  const plain = samples.map((text) => `printf '<%s>' ${text} end`).filter((line) => shellWords(line).plain);
  const printed = execFileSync("sh", { input: plain.join("\necho\n"), cwd: tmpdir(), encoding: "utf8" });
  expect(plain.length).toBeGreaterThan(1000);
  expect(printed.split("\n")).toEqual(
    plain.map((line) => `<${shellWords(line).commands[0].words.slice(2).join("><")}>`),
  );
});

test.each([
  ["npm test", []],
  ["npm run test:unit -- ./test/a.test.js", ["test/a.test.js"]],
  ["node --test test 'my tests/*.js' --test-name-pattern adds", ["test", "my tests"]],
  ["node --test *.test.js test/{a,b}.js", ["test/a.js", "test/b.js"]],
  ["npx vitest run a.test.ts -t adds --config=vitest.e2e.ts", ["a.test.ts", "vitest.e2e.ts"]],
  ["tsc -p tsconfig.build.json", ["tsconfig.build.json"]],
  ["python -m pytest -q tests -k slow test_a.py::A::b", ["tests", "test_a.py"]],
  [
    "python3 -m unittest -v tests.test_a.ATest.test_b test_c tests/test_d.py",
    ["tests/test_a.py", "test_c.py", "tests/test_d.py"],
  ],
  ["python3 -m unittest discover -s tests -p 'test_*.py'", ["tests"]],
  ["python3 -m app.check", ["app/check.py"]],
  ["go test ./... ./pkg/... -run A/b", ["pkg"]],
  ["cargo test --test api adds", ["tests/api.rs"]],
  ["cd web && ./check.sh ../a.js | tee /tmp/log", ["web/check.sh", "a.js"]],
  ["node ../a.js https://example.com/a", []],
])("%s names %j", (run, paths) => {
  expect(namedPaths({ run })).toEqual(paths);
});

test("named paths start from the command's folder", () => {
  expect(namedPaths({ run: "pytest . tests/a.py ../shared/b.py", cwd: "api/" })).toEqual([
    "api/tests/a.py",
    "shared/b.py",
  ]);
});
