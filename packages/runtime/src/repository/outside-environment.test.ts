import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../test-support.ts";
import { refuseOutside } from "./outside-environment.ts";

function named(run: string) {
  const python = "#!/usr/bin/python3\n";
  const home = temporaryFolder({
    ...{ "env/pyvenv.cfg": "", "env/bin/pip": python, "env/bin/activate": "", "env/bin/poetry": python },
    ...{ "my tools/bin/pytest": python, "my tools/bin/python3.12": "", "my tools/bin/make": "#!/bin/sh\n" },
    ...{ "conda/conda-meta/history": "", "scratch/app/.venv/pyvenv.cfg": "", "scratch/app/.venv/bin/python": "" },
  });
  const top = join(home, "scratch/app");
  return refuseOutside(run, top, top, { HOME: home, VIRTUAL_ENV: join(top, ".venv") })?.outside.replace(home, "~");
}

test.each([
  ["~/env/bin/pip install -e .", "~/env/bin/pip"],
  ['"$HOME/my tools/bin/python3.12" -m pytest', "~/my tools/bin/python3.12"],
  ['CI=1 timeout 60 ~/"my tools"/bin/pytest', "~/my tools/bin/pytest"],
  [". ~/env/bin/activate && pytest", "~/env/bin/activate"],
  ["cd .. && ../env/bin/pip install .", "../env/bin/pip"],
  ["PATH=~/env/bin:$PATH pytest", "~/env/bin"],
  ["uv pip install --python=$HOME/env -e .", "~/env"],
  ["uv pip install --system -e .", "uv pip install --system"],
  ["conda run -n work pip install -e .", "conda run"],
  ["/opt/bin/micromamba run -p ~/conda pytest", "~/conda"],
  ["bash -lc 'conda activate work; pytest'", "conda activate"],
  ["mamba env update -f environment.yml", "mamba env update"],
  ["npm ci && npm link", "npm link"],
])("`%s` is refused for %s", (run, name) => expect(named(run)).toBe(name));

test.each([
  "python -m pytest tests/test_a.py",
  ".venv/bin/python -m pytest; $VIRTUAL_ENV/bin/python -V",
  "~/env/bin/poetry install",
  '"$HOME/my tools/bin/python3.12" -m venv .venv',
  '"$HOME/my tools/bin/make" test',
  "conda env create -p ./env -f environment.yml && conda run -p ./env pytest",
  "npm link library",
  'node check.js "conda install app" && grep -q ~/env/bin/pip README.md',
])("`%s` may run", (run) => expect(named(run)).toBeUndefined());
