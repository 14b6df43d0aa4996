import { readFileSync } from "node:fs";
import { join } from "node:path";
import { atMost, figure, time } from "../measure.js";
import { modules, withProjects, write } from "../projects.js";

const settings = { tasks: 20, concurrency: 4 };
const setup = "echo >> ~/setups; cp -R ~/packages node_modules";

export default withProjects(async function* (makeProject) {
  function withPackages(size) {
    const project = makeProject({ ...modules(200), ".gitignore": "node_modules\n" });
    write(project.home, modules(size, "packages"));
    return { ...project, setups: () => readFileSync(join(project.home, "setups"), "utf8").length };
  }

  const none = makeProject(modules(200)).run("plangate", settings);
  const large = withPackages(30_000);
  const { cpuMs, megabytes } = large.run("plangate", { ...settings, setup });
  large.assertLanded(settings.tasks);
  yield {
    work: "The runner's own CPU for 20 tasks, with a `node_modules` of 30,000 files",
    ours: time(cpuMs),
    beside: `with none ${time(none.cpuMs)}`,
    ...atMost(cpuMs / none.cpuMs, 2),
  };
  yield {
    work: "Its peak memory",
    ours: `${figure(megabytes)} MB`,
    beside: `with none ${figure(none.megabytes)} MB`,
    goal: "under 250 MB",
    met: megabytes < 250,
  };
  yield {
    work: "Runs of setup in it, 4 tasks at a time",
    ours: large.setups(),
    goal: "at most 2",
    met: large.setups() <= 2,
  };

  const stopped = withPackages(1000);
  stopped.run("plangate", { tasks: 8, concurrency: 4, setup, stopAfter: 1 });
  const before = stopped.setups();
  stopped.run("plangate", { tasks: 8, resume: true });
  stopped.assertLanded(8);
  const again = stopped.setups() - before;
  yield { work: "Runs of setup on resuming after a stop", ours: again, goal: "none", met: again === 0 };
});
