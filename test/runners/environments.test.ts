import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Command, SettingsInput } from "@plangate/core";
import { expect, onTestFinished, test } from "vitest";
import { openRepository } from "../../packages/runtime/src/repository/open-repository.ts";
import { createProject, signal, write } from "../../packages/runtime/src/repository/test-support.ts";
import { condaPrefix, environmentFor, type Runner, runners, testWith } from "./support.ts";

type Variables = Record<string, string>;

/** A project whose owner has run `prepare` in it, and starts plangate with these variables. */
async function openWith(
  needed: Runner[],
  files: Variables,
  prepare: string,
  variables: (home: string, root: string) => Variables = () => ({}),
  settings: SettingsInput = {},
) {
  const { home, root, options, user } = await createProject({ files, settings });
  const base = { ...options.env, ...environmentFor(home, ...needed), PYTHONDONTWRITEBYTECODE: "1" };
  const shell = (script: string, cwd: string, env: object) =>
    execFileSync("sh", ["-ec", script], { cwd, env: { ...base, ...env }, encoding: "utf8", stdio: "pipe" });
  write(home, { "wheel.py": wheelMaker });
  shell(prepare, root, {});
  const start = user("git add -A; git commit -q --allow-empty -m Lock; git rev-parse HEAD");
  const { PATH: first, ...own } = variables(home, root);
  const env = { ...base, ...own, PATH: [first, base.PATH].filter(Boolean).join(":") };
  const repository = await openRepository({ ...options, env });
  onTestFinished(() => repository.dispose());
  return {
    home,
    user: (script: string) => shell(script, root, env),
    /** Each command's output, once a worker has run the script. */
    async outputs(script: string, ...commands: (string | Command)[]) {
      const checkout = await repository.lend({ commit: start, name: "worker" }, signal);
      shell(script, checkout.cwd, { ...env, ...checkout.env });
      const commit = await checkout.collect({ retire: false });
      const { results } = await repository.run(
        { commit, commands: commands.map((run) => (typeof run === "string" ? { run } : run)) },
        signal,
      );
      return results.map(({ outcome, tail, tests }) =>
        tests && outcome === "passed" ? `${tests.passed} passed` : tail.trim(),
      );
    },
  };
}

/** Builds a wheel of one module and one program with no index to fetch a build tool from. */
const wheelMaker = `import sys, zipfile
name = sys.argv[1]
with zipfile.ZipFile(name + "-1-py3-none-any.whl", "w") as wheel:
    wheel.writestr(name + ".py", "def main(): print('%s')" % name)
    info = name + "-1.dist-info/"
    wheel.writestr(info + "METADATA", "Metadata-Version: 2.1\\nName: %s\\nVersion: 1\\n" % name)
    wheel.writestr(info + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
    wheel.writestr(info + "entry_points.txt", "[console_scripts]\\n%s = %s:main\\n" % (name, name))
    wheel.writestr(info + "RECORD", "".join(path + ",,\\n" for path in wheel.namelist() + [info + "RECORD"]))
`;
const wheels = (...names: string[]) => names.map((name) => `python3 ~/wheel.py ${name}`).join("; ");

const project = '[project]\nname = "calc"\nversion = "1"\nrequires-python = ">=3.9"\n';
const setuptools = '[build-system]\nrequires = []\nbuild-backend = "setuptools.build_meta"\n';
const calc = {
  ".gitignore": "venv\n.venv\n*.egg-info\nbuild\n",
  "src/calc/__init__.py": "whose = 'user'\n",
  "tests/test_calc.py": "import calc\ndef test_whose(): assert calc.whose == 'worker'\n",
};
const edit = "echo \"whose = 'worker'\" > src/calc/__init__.py";
const whose = '-c "import calc; print(calc.whose)"';
const venv = (folder: string) => `python3 -m venv --without-pip --system-site-packages ${folder}`;
const activated = (folder: string) => ({ VIRTUAL_ENV: folder, PATH: join(folder, "bin") });
const listing = (folder: string) => `find ${folder} -type f -exec cksum {} + | sort`;
const python = [runners.python, runners.pytest];

testWith(
  python,
  "a checkout tests its own code under an active editable install, which setup and workers leave alone",
  async () => {
    const install = "pip install -q --no-build-isolation -e .";
    const { outputs, user } = await openWith(
      python,
      { ...calc, "pyproject.toml": project + setuptools },
      `${wheels("extra")}; ${venv("~/env")}; ~/env/bin/python -m ${install}`,
      (home) => activated(join(home, "env")),
      { setup: install },
    );
    const before = user(listing("~/env"));
    expect(await outputs(`${edit}; pip install -q extra-1*.whl; extra`, "pytest", `python ${whose}`)).toEqual([
      "1 passed",
      "worker",
    ]);
    expect([user(listing("~/env")), user(`python ${whose}`)]).toEqual([before, "user\n"]);
  },
);

testWith(
  python,
  "a command may name the user's environment, and an editable install may be an import hook",
  async () => {
    const mapped = '[tool.setuptools]\npackages = ["calc"]\npackage-dir = { calc = "lib" }\n';
    const { outputs, user } = await openWith(
      python,
      {
        ".gitignore": calc[".gitignore"],
        "lib/__init__.py": "whose = 'user'\n",
        "pyproject.toml": project + setuptools + mapped,
      },
      `${venv("venv")}; venv/bin/python -m pip install -q --no-build-isolation -e .`,
      undefined,
      { setup: [], copy: ["venv"] },
    );
    expect(user("ls venv/lib/*/site-packages")).toContain("finder.py");
    expect(
      await outputs(
        "echo \"whose = 'worker'\" > lib/__init__.py",
        `venv/bin/python ${whose}`,
        `.venv/bin/python ${whose}`,
      ),
    ).toEqual(["worker", "worker"]);
  },
);

testWith(python, "a requirement that a task adds is installed, and not into the user's environment", async () => {
  const { outputs, user } = await openWith(
    python,
    { ...calc, "requirements.txt": "" },
    `${wheels("extra")}; ${venv("~/env")}`,
    (home, root) => ({ ...activated(join(home, "env")), PYTHONPATH: join(root, "src") }),
  );
  const before = user(listing("~/env"));
  const script = `${edit}; ls extra-1*.whl > requirements.txt`;
  expect(await outputs(script, "extra", "pytest")).toEqual(["extra", "1 passed"]);
  expect(user(listing("~/env"))).toBe(before);
});

testWith(
  [...python, runners.uv],
  "uv installs extras and groups, and the user's programs run on the checkout's code",
  async () => {
    const manifest = `${project}optional-dependencies = { test = ["extra"] }
[dependency-groups]\nlint = ["grouped"]
[tool.uv.sources]\nextra = { path = "extra-1-py3-none-any.whl" }\ngrouped = { path = "grouped-1-py3-none-any.whl" }\n`;
    const { outputs, user } = await openWith(
      [...python, runners.uv],
      { ...calc, "pyproject.toml": manifest },
      `${wheels("extra", "grouped")}; uv lock; ${venv("~/env")}; echo "$PWD/src" > "$(echo ~/env/lib/*/site-packages)/calc.pth"`,
      (home) => ({ ...activated(join(home, "env")), UV_PROJECT_ENVIRONMENT: join(home, "env") }),
    );
    const before = user(listing("~/env"));
    expect(await outputs(`${edit}; uv sync -q`, "extra", "uv run -q grouped", "pytest")).toEqual([
      "extra",
      "grouped",
      "1 passed",
    ]);
    expect(user(listing("~/env"))).toBe(before);
  },
);

/** The variables that conda's own activation sets. */
function activeConda(home: string): Variables {
  const { PATH } = process.env;
  const text = execFileSync("micromamba", ["run", "-p", condaPrefix, "env"], {
    env: { HOME: home, PATH },
    encoding: "utf8",
  });
  return Object.fromEntries([...text.matchAll(/^(PATH|CONDA_\w+)=(.*)/gm)].map(([, name, value]) => [name, value]));
}

for (const [installer, lock, python] of [
  ["pip", "rm poetry.lock", "python"],
  ["Poetry", "true", "poetry run python"],
]) {
  testWith(
    [runners.conda],
    `${installer} installs into the checkout although conda is active, and no command may name conda's`,
    async () => {
      const manifest = `${project}[tool.poetry]\npackages = [{ include = "calc", from = "src" }]
[build-system]\nrequires = []\nbuild-backend = "poetry.core.masonry.api"\n`;
      const site = `${condaPrefix}/lib/python3.??/site-packages`;
      onTestFinished(() => void execFileSync("sh", ["-c", `rm -rf ${site}/calc.pth ${site}/calc-1.dist-info`]));
      const install = "pip install -q --no-build-isolation -e .";
      const { outputs, user } = await openWith(
        [runners.conda],
        { ...calc, "pyproject.toml": manifest },
        `micromamba run -p ${condaPrefix} poetry install -n; ${lock}`,
        activeConda,
        installer === "pip" ? { setup: install } : {},
      );
      const installed = () => user(`ls ${condaPrefix}/bin ${site}; cat ${site}/calc.pth; python ${whose}`);
      const before = installed();
      expect(before).toMatch(/projéct\/src\s+user\n$/);
      const named = [`micromamba run -p ${condaPrefix} ${install}`, `${condaPrefix}/bin/python ${whose}`];
      expect(await outputs(`${edit}; test "$CONDA_PREFIX" = "$PWD/.venv"`, `${python} ${whose}`, ...named)).toEqual([
        "worker",
        ...named.map(() => expect.stringContaining("It was not run")),
      ]);
      expect(installed()).toBe(before);
    },
  );
}

test("NODE_PATH, the PATH and linked packages lead to the checkout", async () => {
  const module = "#!/usr/bin/env node\nconsole.log('user')\n";
  const { outputs } = await openWith(
    [],
    {
      ".gitignore": "node_modules\n",
      "src/own.js": module,
      "lib/index.js": module,
      "lib/package.json": '{ "name": "@app/lib", "version": "1.0.0", "bin": { "tool": "index.js" } }',
    },
    'ln -s "$PWD" ~/project; cd lib; npm_config_prefix=~/global npm link',
    (home) => ({ NODE_PATH: `${home}/project/src:${home}/global/lib/node_modules`, PATH: `${home}/global/bin` }),
    { setup: "mkdir node_modules; ln -s ~/project/lib node_modules/linked" },
  );
  const commands = [...["own", "@app/lib", "linked"].map((name) => `node -r ${name} -e 0`), "tool"];
  const script = "for file in src/own.js lib/index.js; do sed -i.old s/user/worker/ $file; done";
  expect(await outputs(script, ...commands)).toEqual(commands.map(() => "worker"));
});

test("commands run as in CI, and a runner that is told to watch ends", async () => {
  const { outputs } = await openWith(
    [runners.jest, runners.mocha],
    {
      "package.json": '{ "scripts": { "test": "jest --watchAll" } }',
      "a.test.js": "it('works', () => {});",
      "b.js": 'require("node:test")("works", () => {});',
      "echo.js": "console.log(...process.argv.slice(2));",
    },
    "true",
    undefined,
    { timeouts: { command: 40 } },
  );
  const watching = [
    "npm test",
    "mocha -w a.test.js",
    "node --test --watch b.js",
    "node -r assert --watch-path . --watch b.js",
    `"${process.execPath}" --watch --test b.js`,
    { run: "node --test --watch --test-reporter junit b.js > node.xml", report: "node.xml" },
    { run: "mocha --watch -R xunit a.test.js > mocha.xml", report: "mocha.xml" },
  ];
  expect(await outputs("true", "echo $CI", "node echo.js --watch", ...watching)).toEqual([
    "true",
    "--watch",
    ...watching.map(() => "1 passed"),
  ]);
});
