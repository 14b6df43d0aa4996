import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { stringify } from "yaml";
import { atMost, race, time } from "../measure.js";
import { makeTasks, testFirst } from "../plans.js";

const bin = fileURLToPath(new URL("../../bin/plangate.js", import.meta.url));

export default async function* command(folder) {
  const plan = { goal: "Build every part", tasks: makeTasks(1000, "3 edges each", testFirst) };
  const files = [
    { name: "plan.json", text: JSON.stringify(plan, null, 2), goal: 8 },
    { name: "plan.yaml", text: stringify(plan), goal: 20 },
  ];
  const node = (...args) => spawnSync(process.execPath, args, { cwd: folder, env: {}, encoding: "utf8" });
  for (const { name, text, goal } of files) {
    writeFileSync(join(folder, name), text);
    const check = ({ status, stdout, stderr }) => {
      assert.equal(status, 0, stderr);
      assert.match(stdout, /1,000 tasks in \d+ waves.*PROCEED, with no findings/s);
    };
    const [ours, bare] = await race(
      [
        { run: () => node(bin, "check", name), check },
        { run: () => node("-e", "0"), check: ({ status }) => assert.equal(status, 0) },
      ],
      { warmUps: 1, rounds: 15 },
    );
    yield {
      work: `\`plangate check ${name}\`, 1,000 tasks, whole process`,
      ours: time(ours),
      beside: `\`env -i node -e 0\` ${time(bare)}`,
      ...atMost(ours / bare, goal),
    };
  }
}
