import { expect, test } from "vitest";
import { SettingsSchema } from "../settings/settings.ts";
import { isManifest } from "./manifests.ts";
import { hasInlineTests, isTestAsset, isTestConfiguration } from "./patterns.ts";

function kindOf(path, tests = {}) {
  const settings = SettingsSchema.parse({ tests });
  if (isManifest(path)) return "manifest";
  const checks = { asset: isTestAsset, configuration: isTestConfiguration, inline: hasInlineTests };
  const kinds = Object.keys(checks).filter((kind) => checks[kind](path, settings));
  return kinds.join(" and ") || "source";
}

test.each(
  Object.entries({
    asset: `test/a.js src/a.test.tsx src/a.spec.ts src/__tests__/a.js src/__snapshots__/a.snap src/__mocks__/fs.js
      spec/aSpec.js app/test_a.py app/tests.py a/a_test.go a/testdata/in.txt a/mock_store.go tests/a.rs src/a/tests.rs
      src/snapshots/a.snap src/test/java/A.java src/integrationTest/java/A.java src/ATest.java
      test/fixtures/app/package.json test/fixtures/tsconfig.json src/main/window.test.ts`,
    configuration: `vitest.config.ts web/jest.config.cjs .mocharc.json .npmrc .NPMRC .yarnrc.yml .pnpmfile.cjs
      tsconfig.base.json pytest.ini setup.cfg setup.py sitecustomize.py pytest.py unittest/__main__.py go.work
      build.rs crates/a/build.rs .cargo/config.toml .mvn/maven.config gradlew settings.gradle.kts Makefile
      scripts/test.sh scripts/run-tests.mjs runtests.py check.sh .gitattributes patches/jest+29.patch`,
    "asset and configuration": "conftest.py tests/fixtures/conftest.py jest.setup.js src/setupTests.ts",
    manifest: `package.json web/package.json pyproject.toml requirements-dev.txt requirements/base.txt go.mod
      Cargo.toml pom.xml app/build.gradle.kts`,
    inline: "src/lib.rs src/commands/build.rs",
    source: `src/latest.js src/contest.py src/testing/fake.ts src/Contest.java src/main/java/AbTest.java spec/api.md
      src/SpeedTest/index.tsx openapi.spec.yaml app/setup.py src/config.ts dist/a.test.js package-lock.json
      src/run-tests.ts tests/__pycache__/test_a.cpython-311.pyc .gitignore`,
  }),
)("knows each %s", (kind, paths) => {
  for (const path of paths.split(/\s+/)) expect(kindOf(path), path).toBe(kind);
});

test("settings add and remove patterns, and the last match wins", () => {
  const tests = {
    assets: ["**/*.check.js", "!src/mocks", "src/mocks/keep.js"],
    configuration: ["scripts/CI.js", "!**/tsconfig.json"],
    inline: ["**/*.zig", "!gen/**"],
  };
  expect(kindOf("src/a.check.js", tests)).toBe("asset");
  expect(kindOf("src/mocks/a.js", tests)).toBe("source");
  expect(kindOf("src/mocks/keep.js", tests)).toBe("asset");
  expect(kindOf("test/a.js", tests)).toBe("asset");
  expect(kindOf("scripts/CI.js", tests)).toBe("configuration");
  expect(kindOf("tsconfig.json", tests)).toBe("source");
  expect(kindOf("src/a.zig", tests)).toBe("inline");
  expect(kindOf("gen/a.rs", tests)).toBe("source");
});
