import { parentOf } from "../../base/paths.ts";
import { shellWord } from "../../base/shell-word.ts";
import type { ManifestFields } from "../manifest-fields.ts";
import { linesAsFields, tomlReader } from "../manifest-fields.ts";
import type { CommittedFiles, Ecosystem } from "./ecosystem.ts";
import { installByLockfile, phrases } from "./ecosystem.ts";
import { pythonResults } from "./python-results.ts";

const pythonDependencies =
  /^(?:project\.(?:optional-)?dependencies|dependency-groups|tool\.(?:poetry\.(?:dev-|group\.[\w-]+\.)?dependencies|(?:uv|pdm|rye)\.dev-dependencies|uv\.sources))(?:\.|$)/;

/** Options such as `--index-url` choose where every package comes from. */
function readRequirements(text: string): ManifestFields {
  const lines = text.replace(/\\\r?\n/g, "").split(/[\r\n]+/);
  const options = lines.map((line) => line.replace(/(?:^|\s)#.*/, "").trim());
  return linesAsFields(options.filter((line) => /^-(?![rce]|-(?:requirement|constraint|editable|hash)\b)/.test(line)));
}

/** `tests.test_api.ApiTest.test_get` is in `tests/test_api.py`. */
function moduleFile(name: string): string {
  return /^tests?$/.test(name) ? name : `${name.replace(/\.[A-Z].*/, "").replaceAll(".", "/")}.py`;
}

function pathOf(word: string, before: string[]): string | undefined {
  const line = before.join(" ");
  const isModule = /^\w+(?:\.\w+)*$/.test(word) && !word.endsWith(".py");
  const isRunAsModule = /\bpython[\d.]* -m$/.test(line) && word.includes(".");
  const isRunAsTests = /-m unittest\b/.test(line) && ![word, ...before].includes("discover");
  return isModule && (isRunAsModule || isRunAsTests) ? moduleFile(word) : undefined;
}

function checks({ paths, text }: CommittedFiles): string[] {
  const tests = paths.filter((path) => /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.py$/.test(path));
  const settings = paths
    .filter((path) => /^(?:pyproject\.toml|setup\.cfg|\w+\.ini|[^/]*requirements[^/]*)$/.test(path))
    .map(text)
    .join();
  const namesPytest = settings.includes("pytest") || paths.includes("conftest.py");
  if (tests.length === 0 || (!namesPytest && !settings && paths.some((path) => isOtherManifest.test(path)))) return [];
  if (!namesPytest && paths.includes("manage.py")) return ["python3 manage.py test"];
  if (!namesPytest && tests.some((path) => /^(?:import|from) unittest\b(?!\.mock| import mock)/m.test(text(path)))) {
    const folder = parentOf(tests[0] ?? "");
    const isFound = folder === "" || paths.includes(`${folder}/__init__.py`);
    return [isFound ? "python3 -m unittest" : `python3 -m unittest discover -s ${shellWord(folder)}`];
  }
  // Plain `pytest` finds the project's own modules only if it is installed, or something puts its folder on the path.
  const isImportable = /^(?:(?:uv|poetry|pdm|Pipfile)\.lock|conftest\.py|tests?\/__init__\.py|test_[^/]*\.py)$/;
  return [
    settings.includes("pythonpath") || paths.some((path) => isImportable.test(path)) ? "pytest" : "python3 -m pytest",
  ];
}

/** A stray Python test in such a project is none of its checks. */
const isOtherManifest = /^(?:package\.json|go\.mod|Cargo\.toml|pom\.xml)$/;
const launchers = "|uv run|poetry run|pipenv run";

export const python: Ecosystem = {
  extensions: ["py"],
  tests: ["**/{test_*,*_test}.py"],
  testAssets: ["**/{test,tests,conftest}.py"],
  configuration: [
    "**/{pytest.ini,.pytest.ini,pytest.toml,.pytest.toml,tox.ini,noxfile.py,setup.cfg,.coveragerc}",
    "**/{mypy.ini,.mypy.ini,ruff.toml,.ruff.toml,.flake8,pip.conf,uv.toml,poetry.toml}",
    "{setup,manage}.py",
    // Python imports these from the project before, or in place of, the runner.
    "**/{sitecustomize,usercustomize,pytest,_pytest,pluggy,unittest}{.py,.pyc,/__init__.py,/__main__.py}",
    "{argparse,difflib,fnmatch,inspect,runpy,traceback}.py",
    "**/{site-packages,.venv,*.dist-info}",
  ],
  configurationAnywhere: ["**/conftest.py"],
  manifests: [
    {
      pattern: "**/pyproject.toml",
      read: tomlReader(pythonDependencies),
      lockfiles: ["uv.lock", "poetry.lock", "pdm.lock"],
    },
    { pattern: "**/Pipfile", read: tomlReader(/^(?:dev-)?packages(?:\.|$)/), lockfiles: ["Pipfile.lock"] },
    {
      pattern: "**/{requirements*,*-requirements,*_requirements,requirements/*}.{txt,in}",
      read: readRequirements,
      isList: true,
    },
  ],
  caches: ["__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis", ".coverage"],
  installed: [".venv", ".tox", ".nox"],
  rooted: ["pyvenv.cfg", "conda-meta"],
  reports: ["**/{.coverage.*,htmlcov,*.egg-info}"],
  downloads: ["$PIP_CACHE_DIR", "$UV_CACHE_DIR"],
  searchPaths: ["PYTHONPATH", "MYPYPATH"],
  install: installByLockfile({
    "uv.lock": "uv sync --locked --all-extras --all-groups || uv sync --all-extras --all-groups || uv sync",
    "poetry.lock": "poetry install -n --all-extras || poetry install -n || (poetry lock -n && poetry install -n)",
    "pdm.lock": "pdm install --frozen-lockfile",
    "Pipfile.lock": "pipenv install --dev --deploy || pipenv install --dev",
  }),
  installInputs: ["**/{uv.toml,poetry.toml,setup.py,setup.cfg,.python-version}"],
  checks,
  allowed: [
    ...phrases(
      launchers,
      "|python -m|python3 -m",
      "pytest|unittest|mypy|flake8|ruff check|ruff format --check|black --check|py_compile|compileall",
    ),
    ...phrases(launchers, "python|python3", "manage.py test"),
  ],
  codeFlags: [[/^pytest$/, /^(?:-[qvxsl]*p(?!=?no:)|-[qvxsl]*o|--(?:override-ini|pdbcls|tx|basetemp|pyargs)\b|@)/]],
  takesPaths: ["pytest", "discover", "mypy", "ruff", "flake8"],
  pathOf,
  noTests: [/^ERROR: (?:file or directory )?not found: /m, /^ImportError: Start directory is not importable/m],
  noRunner: [
    /^\S*python[\d.]*(?:\.exe)?: No module named '?(?:pytest|nose2|coverage|tox|nox|mypy|ruff|flake8|pylint|black)\b/m,
    /^(?:error: Failed to spawn: `|Command not found: )/m, // uv, poetry
  ],
  noVariable: [/^(?:E +)?KeyError: '([A-Z][A-Z\d]*_[A-Z\d_]+)'/m, /\bSet the ([A-Z][A-Z\d_]+) environment variable/],
  results: pythonResults,
};
