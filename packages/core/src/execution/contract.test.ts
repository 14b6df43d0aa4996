import { simulate } from "@plangate/testing";
import { expect, test } from "vitest";

const contract = {
  method: "Drive the built command",
  scenario: "Import last year's invoices",
  passSignal: "The totals match the bank's",
  validator: "The accountant",
};

async function briefsWith(meta) {
  const task = { id: "a", title: "A", writes: ["src/a.js", "test/a.test.js"], verify: "npm test", meta };
  const { requests } = await simulate({ plan: { tasks: [task] }, yes: true });
  expect(requests.map(({ role }) => role)).toEqual(["test", "implement", "audit"]);
  return requests.map(({ brief }) => brief);
}

test("every role is given the contract, and by default the audit is told to turn down a stand-in", async () => {
  const briefs = await briefsWith({ contract });
  for (const brief of briefs) for (const term of Object.values(contract)) expect(brief).toContain(term);
  expect(briefs.map((brief) => brief.includes("The audit turns down a mock"))).toEqual([true, true, false]);
  expect(briefs[2]).toContain("Reply `insufficient` to a mock");
});

test("a contract may accept a stand-in", async () => {
  const [, , audit] = await briefsWith({ contract: { ...contract, rejectPseudoTests: false } });
  expect(audit).toContain("accepts a stand-in");
  expect(audit).not.toContain("Reply `insufficient` to a mock");
});

test("a user's own data under the same keys changes nothing", async () => {
  expect(await briefsWith({ contract: "ACME-7", analysis: { owner: "finance" } })).toEqual(await briefsWith({}));
});
