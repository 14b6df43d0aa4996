import assert from "node:assert/strict";
import { groupTasks } from "plangate/core";

const { tasks, groups } = groupTasks([
  { id: "login", title: "Log in", focusPaths: "src/auth", writes: "src/auth/login.js" },
  { id: "logout", title: "Log out", focusPaths: "src/auth", writes: "src/auth/logout.js" },
  { id: "guide", title: "Guide", dependsOn: "logout", writes: "docs/auth.md" },
  { id: "bill", title: "Invoices", writes: "src/billing" },
]);
assert.equal(tasks[0]?.title, "Log in; Log out");
assert.deepEqual(groups, [["login", "bill"], ["guide"]]); // guide now waits for login
