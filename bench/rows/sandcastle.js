import { atMost, count, median, time } from "../measure.js";
import { modules, withProjects } from "../projects.js";

const [tasks, rounds] = [Number(process.env.TASKS ?? 20), Number(process.env.ROUNDS ?? 3)];

export default withProjects(async function* (makeProject) {
  for (const size of [200, 5000]) {
    const times = { plangate: [], sandcastle: [] };
    for (let round = 0; round < rounds; round++) {
      for (const [program, list] of Object.entries(times)) {
        const project = makeProject({ ...modules(size), ".gitignore": ".sandcastle\n" });
        list.push(project.run(program, { tasks, concurrency: 1 }).ms / tasks);
        project.assertLanded(tasks);
      }
    }
    const [ours, theirs] = Object.values(times).map(median);
    yield {
      work: `Each of ${tasks} test-first tasks, one at a time, on ${count(size)} files`,
      ours: time(ours),
      beside: `Sandcastle ${time(theirs)}`,
      ...atMost(ours / theirs, 0.8),
    };
  }
});
