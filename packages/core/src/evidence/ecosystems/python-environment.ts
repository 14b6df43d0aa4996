/** These manage environments from outside, and need their own packages. */
const managers = /^(?:python|pypy|activate|conda|mamba|poetry|pdm|pipenv|pipx|hatch|tox|nox|uvx?$)/;

/**
 * Run by the user's interpreter in a checkout's folder. It gives `.venv` a view of the user's packages in which all
 * that points into their project points into the checkout. Installers see those packages, and write only to `.venv`.
 */
const script = String.raw`
import glob, json, os, re, shlex, shutil, site, subprocess, sys, venv
from urllib.parse import urlparse
from urllib.request import url2pathname

join, real = os.path.join, os.path.realpath
theirs, ours = real(os.environ["PLANGATE_FROM"]), real(os.path.relpath(".", os.environ["PLANGATE_FOLDER"] or "."))
home = os.path.abspath(".venv")
scripts = join(home, "Scripts" if os.name == "nt" else "bin")
python = join(scripts, "python")
sites = [path for path in sys.path if path in site.getsitepackages() + [site.getusersitepackages()] and os.path.isdir(path)]
managers = r"${managers.source}"


def read(path):
    try:
        with open(path, encoding="utf-8") as file:
            return file.read(1 << 20)
    except (OSError, ValueError):
        return ""


def write(path, text):
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)


def within(path, folder):
    return join(real(path), "").startswith(join(real(folder), ""))


def moved(path):
    is_source = os.path.isabs(path) and within(path, theirs) and not (within(sys.prefix, theirs) and within(path, sys.prefix))
    return os.path.normpath(join(ours, os.path.relpath(real(path), theirs))) if is_source else path


def moved_in(code):
    return re.sub(r"(?<=['\"])(?:/|\w:\\)[^'\"\n]*(?=['\"])", lambda found: moved_literal(found.group()), code)


def moved_literal(text):
    return moved(text.replace("\\\\", "\\")).replace("\\", "\\\\") if os.name == "nt" else moved(text)


def view(own_site):
    """The lines of a .pth file. Editable installs are paths in such files, or modules that those import."""
    first, last = [], []
    for folder in sites:
        for path in sorted(glob.glob(join(glob.escape(folder), "*.pth"))):
            for line in read(path).splitlines():
                if line.startswith(("import ", "import\t")):
                    last.append(moved_in(line))
                    name = re.match(r"import\s+(\w*)", line).group(1) + ".py"
                    code = read(join(folder, name))
                    if moved_in(code) != code and not os.path.exists(join(own_site, name)):
                        write(join(own_site, name), moved_in(code))
                elif line.strip() and not line.startswith("#"):
                    entry = join(folder, line.rstrip())
                    (last if moved(entry) == entry else first).append(moved(entry))
        # A plain "pip install ." left a copy of the user's source, which the checkout's must come before.
        for path in glob.glob(join(glob.escape(folder), "*.dist-info", "direct_url.json")):
            origin = json.loads(read(path) or "{}")
            source = url2pathname(urlparse(origin.get("url", "")).path)
            if "dir_info" in origin and not origin["dir_info"].get("editable") and moved(source) != source:
                first.append(next(filter(os.path.isdir, [join(moved(source), "src"), moved(source)]), ours))
    # A folder that the commit lacks is passed over as Python starts.
    return first + sites + last


def launchers():
    import importlib.metadata

    for package in importlib.metadata.distributions(path=sites):
        for entry in package.entry_points:
            if entry.group == "console_scripts" and not re.match(managers, entry.name):
                yield entry.name, entry.value
    for name in ["pip", "pip3", "pip%d.%d" % sys.version_info[:2]]:
        yield name, "pip._internal.cli.main:main"


is_new = not os.path.exists(join(home, "pyvenv.cfg"))
if is_new:
    venv.create(home, symlinks=os.name != "nt")
    write(join(home, ".gitignore"), "*\n")
own_site = glob.glob(join(glob.escape(home), *(["Lib"] if os.name == "nt" else ["lib", "*"]), "site-packages"))[0]
# What a lockfile installed stays exact: only the user's programs that it lacks see their packages.
lent = join(own_site, "plangate")
os.makedirs(lent, exist_ok=True)
write(join(own_site if is_new else lent, "zz-plangate.pth"), "\n".join(view(own_site)) + "\n")

for name, target in launchers():
    path = join(scripts, name)
    if os.path.lexists(path) or os.path.lexists(path + ".exe"):
        continue
    module, _, function = re.sub(r"\s|\[.*", "", target).partition(":")
    code = "import importlib, os, site, sys; sys.path[:] = filter(None, sys.path); site.addsitedir(%s); " % ascii(lent)
    code += "sys.argv[0] = %s; sys.exit(importlib.import_module(%r).%s())" % (ascii(path), module, function)
    if os.name == "nt":
        write(path + ".cmd", '@"%s" -c "%s" %%*\n' % (python, code))
    else:
        write(path, '#!/bin/sh\nexec %s -c %s "$@"\n' % (shlex.quote(python), shlex.quote(code)))
        os.chmod(path, 0o755)

# A command may name the user's environment by its folder, as in "venv/bin/python".
alias = os.environ.get("PLANGATE_ALIAS")
if alias and not os.path.lexists(alias):
    venv.create(alias, symlinks=os.name != "nt")
    write(join(alias, ".gitignore"), "*\n")
    write(join(alias, os.path.relpath(own_site, home), "zz-plangate.pth"), "import site; site.addsitedir(%s)\n" % ascii(own_site))
    for name in set(os.listdir(scripts)) - set(os.listdir(join(alias, os.path.basename(scripts)))):
        shutil.copy(join(scripts, name), join(alias, os.path.basename(scripts)))

if os.environ.get("PLANGATE_INSTALL"):
    lists = ["requirements.txt"]
    for kind in ["dev", "test", "tests"]:
        lists += [form % kind for form in ["requirements-%s.txt", "requirements_%s.txt", "%s-requirements.txt", "requirements/%s.txt"]]
    wanted = [["-r", path] for path in lists if os.path.isfile(path)]
    if os.path.isfile("setup.py") or re.search(r"^\[(project|build-system)\]", read("pyproject.toml"), re.M):
        wanted.append(["-e", ".[dev,test,tests,testing]"])
    # Offline, the user's packages may well do. If not, the commands say what is missing.
    for words in wanted:
        subprocess.call([python, "-m", "pip", "install", "--disable-pip-version-check", "--no-input", "--retries=1"] + words)
`;

/** What it takes to give a checkout a Python environment of its own. */
export const pythonEnvironment = {
  /** The files that make a folder a Python project. */
  manifests:
    /(?:^|\/)(?<!\bdocs?\/)(?:pyproject\.toml|setup\.(?:py|cfg)|Pipfile|environment\.ya?ml|[^/]*requirements[^/]*\.txt)$/,
  /** A setup that uses Python, and one that makes `.venv` itself, with the interpreter that it chooses. */
  usedBy: /\b(?:pip3?|python[\d.]*|uv|poetry|pdm|pipenv)\b/,
  madeBy: /^(?!.*\bpip3?\b).*\b(?:uv sync|poetry|pdm|pipenv)\b/s,
  /** Where users keep theirs. */
  folders: [".venv", "venv", "env"],
  /** An environment's folder holds one of these. */
  marks: ["pyvenv.cfg", "conda-meta"],
  interpreters: /^(?:(?:python|pypy|pip)[\d.]*|activate)(?:\.\w+)?$/,
  managers,
  /** A command that names an interpreter only to make an environment of it. */
  choosesBase: /(?:-m ?|uv )venv\b|\b(?:virtualenv|uv (?:sync|run)|poetry env use|pdm use)\b/,
  /** Commands that use or change an environment which they know by name, or the machine's own. */
  reachesOut: [
    /(?<=^|[ /])(?:conda|(?:micro)?mamba) (?:env )?(?:run|activate|create|(?:un)?install|update|upgrade|remove)\b(?! \.?\/|.* (?:-p|--prefix)\b)/,
    /^(?:workon|pyenv activate|source activate) \S+/,
    /\buv pip .*--system\b/,
    /^(?:npm|pnpm|yarn|bun) (?:link|(?:install|i) (?:-g|--global)(?: \.)?)$/,
  ],
  /** Each would send an installer somewhere else. */
  redirections: ["PIP_TARGET", "PIP_PREFIX", "PIP_PYTHON", "PIP_ROOT"],
  variables: {
    POETRY_VIRTUALENVS_CREATE: "true",
    POETRY_VIRTUALENVS_IN_PROJECT: "true",
    PIPENV_VENV_IN_PROJECT: "1",
    UV_PROJECT_ENVIRONMENT: ".venv",
    UV_SYSTEM_PYTHON: "false",
    PIP_USER: "false",
  },
  script,
};
