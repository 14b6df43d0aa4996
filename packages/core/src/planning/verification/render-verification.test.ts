import { marked } from "marked";
import { expect, test } from "vitest";
import { renderVerification } from "./render-verification.ts";
import { dimensions } from "./verification.ts";

const passed = Object.fromEntries(dimensions.map((dimension) => [dimension, "PASS"]));
const base = {
  digest: "abc",
  at: Date.UTC(2030, 0, 1),
  verdict: "PROCEED",
  findings: [],
  dimensions: passed,
  reviewed: true,
};

function rendered(fields) {
  const files = renderVerification({ ...base, ...fields });
  return {
    page: files[".process/PLAN_VERIFICATION.md"],
    data: JSON.parse(files[".process/verification-findings.json"]),
  };
}

test("the report gives the gate, every dimension and each finding as text", () => {
  const shared = { id: "H1", dimension: "C", code: "review", location: ["a|b"], recommendation: "Use *one* name." };
  const message = "<script>x</script>\n# Names differ";
  const { page, data } = rendered({
    verdict: "PROCEED_WITH_FIXES",
    dimensions: { ...passed, C: "FAIL", J: "NOT_ASSESSED" },
    findings: [{ ...shared, severity: "high", message, tasks: [] }],
  });
  expect(page).toContain("**PROCEED_WITH_FIXES**");
  expect(page).toContain("| C Consistency Validation | FAIL | H1 |");
  expect(page).toContain("| J Context Validation | NOT_ASSESSED |");
  expect(page.match(/\| PASS \|/g)).toHaveLength(8);
  expect(marked.parse(page)).toContain("&lt;script&gt;x&lt;/script&gt; # Names differ");
  expect(marked.parse(page)).toContain("Use *one* name.");
  expect(data).toMatchObject({ verdict: "PROCEED_WITH_FIXES", verified_at: "2030-01-01T00:00:00.000Z" });
  expect(data.findings).toEqual([{ ...shared, severity: "HIGH", summary: message }]);
});

test.each([
  [90, "green"],
  [89, "yellow"],
  [75, "yellow"],
  [74, "red"],
])("coverage of %d percent is %s", (percent, rating) => {
  const requirements = Array.from({ length: 100 }, (_, index) => ({
    requirement: "R",
    tasks: index < percent ? ["a"] : [],
  }));
  const { page, data } = rendered({ requirements });
  expect(data.coverage).toMatchObject({ percent, rating });
  expect(page).toContain(`${percent}% (${rating})`);
});

test("no coverage is claimed when no requirement was listed", () => {
  const { page, data } = rendered({});
  expect(page).not.toContain("## Requirements Coverage");
  expect(data).not.toHaveProperty("coverage");
});
