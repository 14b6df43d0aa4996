import type { Collector } from "../collector.ts";

const plugin = String.raw`import json
import os

import pytest

top = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
# Tests may mock any of these later.
dumps, write, join = json.dumps, os.write, os.path.join
notes = None
is_running = False


def note(**value):
    try:
        write(notes, (dumps(value) + "\n").encode())
    except Exception:
        pass


def claim():
    """Opens the notes, unless a runner above this process has taken the additions out."""
    global notes
    with open(join(top, "additions.json"), "rb") as file:
        additions = json.loads(file.read().decode("utf-8"))
    rests = {}
    for addition in additions:
        name, separator = addition["name"], addition["separator"]
        padded = separator + rests.get(name, os.environ.get(name, "")) + separator
        item = separator + addition["value"] + separator
        if item in padded:
            rests[name] = padded.replace(item, separator, 1)[1:-1]
    if "PYTHONPATH" not in rests:
        return
    notes = os.open(join(top, "notes.jsonl"), os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    for name, rest in rests.items():
        os.environ[name] = rest
        if not rest:
            del os.environ[name]


def describe(report):
    crash = getattr(report.longrepr, "reprcrash", None)
    if crash and report.when != "collect":
        return "%s\n%s:%s" % (crash.message[:8000], crash.path, crash.lineno)
    return report.longreprtext[-900:]


class Listener(object):
    def __init__(self, config):
        self.config = config
        self.files = {}
        self.results = {}

    def file_of(self, nodeid):
        return self.files.get(nodeid) or join(str(self.config.rootdir), nodeid.split("::")[0])

    def pytest_itemcollected(self, item):
        self.files[item.nodeid] = str(getattr(item, "path", None) or item.fspath)

    def pytest_collectreport(self, report):
        if report.failed:
            note(file=self.file_of(report.nodeid), name="", outcome="failed", message=describe(report))

    def pytest_runtest_logreport(self, report):
        result = self.results.pop(report.nodeid, None)
        if report.outcome == "rerun":
            return
        if result is None or result["outcome"] != "failed":
            if report.failed:
                result = {"outcome": "failed", "message": describe(report)}
            elif report.skipped or hasattr(report, "wasxfail"):
                result = {"outcome": "skipped"}
            elif report.when == "call":
                result = {"outcome": "passed"}
        if report.when in ("setup", "call"):
            self.results[report.nodeid] = result
        elif result:
            name, bracket, parameters = report.nodeid.split("::", 1)[-1].partition("[")
            note(file=self.file_of(report.nodeid), name=name.replace("::", " > ") + bracket + parameters, **result)


def stop():
    global is_running
    is_running = False


@pytest.hookimpl(hookwrapper=True)
def pytest_load_initial_conftests(early_config):
    global is_running
    # The pytester fixture runs pytest within this process.
    is_heard = notes is not None and not is_running
    if is_heard:
        is_running = True
        note(started=True)
        early_config.add_cleanup(stop)
        early_config.pluginmanager.register(Listener(early_config))
    outcome = yield
    error = outcome.excinfo and outcome.excinfo[1]
    if is_heard and hasattr(error, "path"):
        note(file=str(error.path), name="", outcome="failed", message=str(error))


try:
    claim()
except Exception:
    pass
`;

/** The plugin is found as a package's entry point. One named by `-p` would stop a pytest that cannot import it. */
export const pythonResults: Collector = {
  helpers: {
    "python/plangate_results.py": plugin,
    "python/plangate_results-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: plangate-results\nVersion: 1\n",
    "python/plangate_results-1.dist-info/entry_points.txt": "[pytest11]\nplangate_results = plangate_results\n",
  },
  additions: ({ folder, delimiter }) => [{ name: "PYTHONPATH", value: `${folder}/python`, separator: delimiter }],
  wraps: ["pytest", "python", "python3", "coverage", "uv", "poetry", "pipenv", "pdm"],
};
