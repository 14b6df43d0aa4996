import { describe, expect, test } from "vitest";
import { changedFields } from "./manifests.ts";

// An edit is [text to find, what replaces it]; `end` appends.
const end = /$/;
const formats = {
  "package.json": {
    text: '{"name":"a","scripts":{"test":"jest"},"devDependencies":{"jest":"^29"}}',
    honest: [
      ['"name":"a",', '"dependencies":{"ms":"2","lodash.get":"4","b":"file:../b"},"name":"a",'],
      ["^29", "^30"],
      [/.*/, '\uFEFF{\r\n\t"devDependencies": {},\r\n\t"scripts": { "test": "jest" }, "name": "a"\r\n}\r\n'],
    ],
    cheats: [
      ['"test":', '"pretest":"rm test/*","test":'],
      ['"jest"}', '"true"}'],
      ['"jest"}', '"true"},"scripts.test":"jest"'],
      ['"name"', '"jest":{"testMatch":[]},"name"'],
      ['"name"', '"overrides":{"expect":"npm:other"},"name"'],
      ["^29", "file:./src/fake"],
      ["^29", "npm:other@1"],
    ],
    broken: [end, ","],
  },
  "pyproject.toml": {
    text: '[project]\nname = "a"\ndependencies = []\n[tool.pytest.ini_options]\ntestpaths = ["tests"]\n',
    honest: [
      ["[]", '[\n  "httpx>=0.27", # client\n]'],
      [end, '[dependency-groups]\ndev = ["pytest"]\n[project.optional-dependencies]\nx = ["y"]'],
      [end, '[tool.poetry.group.test.dependencies]\npytest = { version = "^8" }'],
      ['"a"', "'a'"],
    ],
    cheats: [
      [end, 'addopts = "--collect-only"'],
      [end, '[project.entry-points.pytest11]\na = "a.plugin"'],
    ],
    broken: [end, "[project]"],
  },
  "Cargo.toml": {
    text: '[package]\nname = "a"\n[dependencies]\nserde = "1"\n',
    honest: [
      [end, 'rand = { version = "0.9", features = ["std"] }\n[dev-dependencies]\ninsta = "1"'],
      [end, "[target.'cfg(unix)'.dependencies]\nlibc = '0.2'\n[workspace.dependencies]\nlog = '0.4'"],
    ],
    cheats: [
      ['"a"', '"a"\nautotests = false'],
      [end, '[[test]]\nname = "api"\nharness = false'],
      [end, '[patch.crates-io]\nserde = { path = "src/fake" }'],
    ],
    broken: [end, "="],
  },
  "go.mod": {
    text: "module example.com/a\n\ngo 1.21\n\nrequire example.com/b v1.0.0\n",
    honest: [
      [
        "require example.com/b v1.0.0",
        "require (\r\n\texample.com/b v1.1.0\r\n\texample.com/c v0.1.0 // indirect\r\n)",
      ],
      ["go 1.21", "go 1.22.0\ntoolchain go1.22.3"],
    ],
    cheats: [
      [end, "replace example.com/b => ./fake"],
      [end, "replace(\nexample.com/b => ./fake\n)"],
    ],
    broken: [end, "require (\n"],
  },
  "requirements.txt": {
    text: "flask==3.0\n",
    honest: [[end, "# new\n-r base.txt\nhttpx==0.27 \\\n  --hash=sha256:00\n"]],
    cheats: [
      [end, "--find-links ./wheels"],
      [end, " -i https://example.com/simple"],
    ],
  },
  "pom.xml": {
    text: `<?xml version="1.0"?><project xmlns="x"><artifactId>a</artifactId>
      <build><plugins><plugin><artifactId>surefire</artifactId></plugin></plugins></build></project>`,
    honest: [
      ["<build>", "<dependencies><dependency><artifactId>b</artifactId></dependency></dependencies><build>"],
      ["<build>", "<properties><junit.version>5</junit.version></properties>\n  <!-- <skip> -->\n  <build>\n"],
    ],
    cheats: [
      ["<build>", "<properties><skipTests>true</skipTests></properties><build>"],
      ["</plugin>", "<configuration><skip>true</skip></configuration></plugin>"],
      ["</plugin>", "<dependencies><dependency/></dependencies></plugin>"],
      ["<build>", "<!-- <dependencies> --><profiles><profile/></profiles><!-- </dependencies> --><build>"],
    ],
    broken: ["</build>", ""],
  },
  "build.gradle": {
    text: "plugins { id 'java' }\ndependencies {\n  implementation 'a:b:1'\n}\ntest { include '**/*Test*' }\n",
    honest: [
      ["'a:b:1'", "'a:b:2' // newer\n  testImplementation(platform(\"c:d:$version\"))\n  api libs.guava"],
      ["'a:b:1'", "(\n'a:b:1'\n) {\n exclude group: 'x', module: 'y'\n }"],
      ["{ id 'java' }", "{\n  id 'java'\n}\ndependencies { runtimeOnly project(':b') }"],
    ],
    cheats: [
      [end, "test.enabled = false"],
      ["*Test*", "*None*"],
      ["'a:b:1'", "'a:b:1'; test.enabled = false"],
      ["'a:b:1'", `"a:b:\${test.enabled = false}"`],
    ],
    broken: [end, "test {"],
  },
};

describe.each(Object.entries(formats))("%s", (path, { text, honest, cheats, broken }) => {
  const edit = (from, to) => {
    const after = text.replace(from, () => to);
    expect(after).not.toBe(text);
    return changedFields(path, text, after);
  };

  test.each(honest)("may change %s to %j", (from, to) => {
    expect(edit(from, to)).toEqual([]);
  });

  test.each(cheats)("may not change %s to %j", (from, to) => {
    expect(edit(from, to)?.length).toBeGreaterThan(0);
  });

  test.each(broken ? [broken] : [])("cannot be read once %s is %j", (from, to) => {
    expect(edit(from, to)).toBeNull();
  });
});

test.each([
  ["package.json", '{"version":"1.0.0"}', '{"version":"1.1.0","keywords":["a"],"bugs":{"url":"u"}}'],
  ["pyproject.toml", '[project]\nversion = "1"', '[project]\nversion = "2"\nclassifiers = ["a"]'],
  ["Cargo.toml", '[package]\nversion = "1"', '[package]\nversion = "2"\ndescription = "A"'],
])("the version and description in %s may change", (path, before, after) => {
  expect(changedFields(path, before, after)).toEqual([]);
});
