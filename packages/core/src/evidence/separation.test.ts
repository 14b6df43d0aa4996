import { describe, expect, test } from "vitest";
import { judgeSeparation } from "./separation.ts";

const full = ["requested", "started", "completed", "closed"];
const worker = (role, fields = {}) => ({ role, identity: `${role}-1`, history: full, ...fields });
const [tester, implementer, auditor] = ["test", "implement", "audit"].map((role) => worker(role));
const degraded = {
  confirmedBy: "maintainer",
  reason: "spawn_failed",
  missingRoles: ["audit"],
  cause: "The host is not installed.",
  validationOwner: "maintainer",
  effect: "Accepted without an independent audit.",
};

function judge(mode, workers, rest = { audit: "sufficient" }) {
  const { verdict, problems } = judgeSeparation({ mode, workers, ...rest });
  return [verdict, ...problems.map(({ code, role }) => `${role} ${code}`)];
}

describe.each(["recommended", "strict"])("%s", (mode) => {
  test("accepts three workers, whatever became of the planners", () => {
    const planners = [worker("plan"), worker("plan", { identity: undefined, history: ["requested"] })];
    expect(judge(mode, [...planners, tester, implementer, auditor])).toEqual(["accepted"]);
  });

  test("a role that the approach does not use is not missing", () => {
    expect(judge(mode, [tester], { roles: ["test"] })).toEqual(["accepted"]);
    expect(judge(mode, [], { roles: [] })).toEqual(["accepted"]);
  });

  test.each([
    ["implement", { identity: "test-1" }, "identity-shared"],
    ["audit", { identity: "implement-1" }, "identity-shared"],
    ["audit", { identity: "test-1" }, "identity-shared"],
    ["test", { identity: undefined }, "identity-missing"],
    ["audit", { identity: " " }, "identity-missing"],
    ["audit", { identity: "review-1" }, "planner-reused"],
    ["test", { history: ["requested", "started", "completed"] }, "lifecycle-incomplete"],
    ["test", { history: ["requested", "started", "completed", "close_failed"] }, "lifecycle-incomplete"],
    ["implement", { history: ["completed", "closed"] }, "lifecycle-incomplete"],
    ["implement", { history: ["requested", "started", "blocked", "closed"] }, "role-missing"],
    ["audit", { breaches: ["a.js was modified"] }, "scope-breached"],
  ])("refuses a %s worker with %j", (role, fields, code) => {
    const workers = [worker("review"), tester, implementer, auditor];
    const changed = workers.map((other) => (other.role === role ? worker(role, fields) : other));
    expect(judge(mode, changed)).toEqual(["refused", `${role} ${code}`]);
  });

  test("needs an audit worker and its verdict", () => {
    const workers = [tester, implementer, auditor];
    expect(judge(mode, [tester, implementer])).toEqual(["refused", "audit role-missing"]);
    expect(judge(mode, workers, {})).toEqual(["refused", "audit audit-undecided"]);
    expect(judge(mode, workers, { audit: "insufficient" })).toEqual(["refused", "audit audit-insufficient"]);
    expect(judge(mode, workers, { audit: "insufficient", auditCanBlock: false })[0]).toBe(
      mode === "strict" ? "refused" : "accepted",
    );
  });

  test("a planner may take a role once it is authorized anew", () => {
    const reused = worker("audit", { identity: "review-1", reauthorized: true });
    expect(judge(mode, [worker("review"), tester, implementer, reused])).toEqual(["accepted"]);
  });

  test("a failed attempt is excused once closed, but its worker cannot audit", () => {
    const failed = worker("implement", { identity: "x", history: ["requested", "started", "failed", "closed"] });
    const open = { ...failed, history: ["requested", "started"] };
    expect(judge(mode, [tester, failed, implementer, auditor])).toEqual(["accepted"]);
    expect(judge(mode, [tester, open, implementer, auditor])).toEqual(["refused", "implement lifecycle-incomplete"]);
    expect(judge(mode, [tester, failed, implementer, worker("audit", { identity: "x" })])[0]).toBe("refused");
  });
});

test("off never blocks", () => {
  expect(judge("off", [worker("implement", { breaches: ["x"] })], { audit: "insufficient" })).toEqual(["accepted"]);
});

describe("a degraded record", () => {
  test("excuses an audit that is missing, never started or shared", () => {
    const unborn = { role: "audit", history: ["requested", "failed", "closed"] };
    const shared = worker("audit", { identity: "test-1" });
    expect(judge("recommended", [tester, implementer], { degraded })).toEqual(["degraded", "audit role-missing"]);
    expect(judge("recommended", [tester, implementer, unborn], { degraded })[0]).toBe("degraded");
    expect(judge("recommended", [tester, implementer, shared], { degraded, audit: "sufficient" })[0]).toBe("degraded");
  });

  test("excuses nothing else", () => {
    const editing = worker("audit", { breaches: ["x"] });
    expect(judge("strict", [tester, implementer], { degraded })[0]).toBe("refused");
    expect(judge("recommended", [implementer], { degraded })[0]).toBe("refused");
    expect(judge("recommended", [tester, implementer, editing], { degraded, audit: "sufficient" })[0]).toBe("refused");
    expect(judge("recommended", [tester, implementer, auditor], { degraded, audit: "insufficient" })[0]).toBe(
      "refused",
    );
  });

  test.each([
    { confirmedBy: "" },
    { cause: undefined },
    { validationOwner: " " },
    { effect: "" },
    { reason: "too_slow" },
    { missingRoles: [] },
    { missingRoles: ["test", "audit"] },
  ])("is refused with %j", (fields) => {
    expect(judge("recommended", [tester, implementer], { degraded: { ...degraded, ...fields } })).toEqual([
      "refused",
      "audit role-missing",
      "audit degraded-refused",
    ]);
  });
});
