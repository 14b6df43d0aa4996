import { readFileSync } from "node:fs";
import { join } from "node:path";
import { figure } from "../measure.js";
import { modules, withProjects } from "../projects.js";

const tasks = 20;

export default withProjects(async function* (makeProject) {
  for (const concurrency of [1, 4]) {
    const project = makeProject(modules(200));
    const GIT_TRACE = join(project.home, "trace");
    project.run("plangate", { tasks, concurrency }, { GIT_TRACE });
    project.assertLanded(tasks);
    const each = readFileSync(GIT_TRACE, "utf8").match(/ trace: built-in: git /g).length / tasks;
    yield {
      work: `git processes for each of ${tasks} test-first tasks, ${concurrency} at a time`,
      ours: figure(each),
      goal: "at most 30",
      met: each <= 30,
    };
  }
});
