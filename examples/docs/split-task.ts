import assert from "node:assert/strict";
import { applyPlanOperations, definePlan, diffPlans } from "plangate/core";

const plan = definePlan({
  tasks: [
    { id: "B", title: "Store the counters" },
    { id: "C", title: "Use them", dependsOn: "B" },
  ],
});

const result = applyPlanOperations(plan, [{ type: "split", id: "B", parts: [{ id: "B1" }, { id: "B2" }] }]);
if ("refused" in result) throw new Error(result.refused);
assert.equal(diffPlans(plan, result.plan).at(-1), "C now waits for B1 and B2, instead of B.");
