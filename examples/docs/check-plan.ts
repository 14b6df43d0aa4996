import assert from "node:assert/strict";
import { checkPlan, definePlan, type Rule } from "plangate/core";

const needsCommand: Rule = ({ tasks }) =>
  tasks
    .filter((task) => task.verify.length === 0)
    .map(({ id }) => ({ code: "no-command", severity: "high", message: `Give ${id} a command.`, tasks: [id] }));

const plan = definePlan({ goal: "Add a cache", tasks: [{ id: "cache", title: "Cache", writes: "src/cache.js" }] });
const { verdict, findings, waves } = checkPlan(plan, { rules: [needsCommand] });

assert.deepEqual([verdict, findings[0]?.code, waves], ["PROCEED_WITH_FIXES", "no-command", [["cache"]]]);
