// Its first worker leaves a reminder in the code. The reviewer and the replanner go by the files in their own folders.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scriptedAdapter } from "plangate/testing";

const task = (id) => ({ id, title: `Write ${id}`, approach: "direct", writes: ["src/limit.js"] });
const source = ({ cwd }) =>
  existsSync(join(cwd, "src/limit.js")) ? readFileSync(join(cwd, "src/limit.js"), "utf8") : "";

export default scriptedAdapter({
  roles: {
    plan: (request) => ({
      reply: source(request)
        ? { reason: "As the review asks.", operations: [{ type: "add", ...task("mend") }] }
        : { tasks: [task("limit")] },
    }),
    implement: ({ task, brief }) => {
      const text = task === "limit" ? "0; // TODO" : brief.includes("Allow 200") ? "200;" : "100;";
      return { files: { "src/limit.js": `export default ${text}\n` } };
    },
    "final-review": (request) => {
      const isTold = /src\/limit\.js:1:.*TODO.*\+export default 0/s.test(request.brief);
      const problems = source(request).includes("100") ? [] : [`${source(request).trim()}${isTold ? " (told)" : ""}`];
      return { reply: { problems } };
    },
  },
});
