import { bullets, markdownPage, markdownText } from "../../base/markdown.ts";
import { sessionFolder } from "../../base/session-id.ts";
import type { Workflow } from "../../kernel/workflow.ts";
import type { Verdict } from "../../plan/findings.ts";
import { dimensionNames, dimensions, type Verification, type VerificationFinding } from "./verification.ts";

const reportFile = ".process/PLAN_VERIFICATION.md";

/** Where a session's report is written, if its workflow has one. */
export function reportPath(session: string, workflow: Workflow | undefined): string | undefined {
  return workflow?.documents?.isSessionFolder ? `${sessionFolder(session)}/${reportFile}` : undefined;
}

const advice: Record<Verdict, string> = {
  PROCEED: "Nothing stands in the way of execution.",
  PROCEED_WITH_CAUTION: "Read the findings before you start execution.",
  PROCEED_WITH_FIXES: "Fix the high findings before you start execution.",
  BLOCK_EXECUTION: "The plan cannot run. Fix the critical findings, then verify it again.",
};

/** The report for people and its findings for programs, by their paths in the session's folder. */
export function renderVerification(verification: Verification): Record<string, string> {
  const { verdict, findings, requirements = [] } = verification;
  const time = new Date(verification.at).toISOString();
  const coverage = coverageOf(requirements);
  const rows = dimensions.map((dimension) => {
    const ids = findings.filter((finding) => finding.dimension === dimension).map(({ id }) => id);
    return `| ${dimension} ${dimensionNames[dimension]} | ${verification.dimensions[dimension]} | ${ids.join(", ")} |`;
  });
  const covered = requirements.map(
    ({ requirement, tasks }) => `${markdownText(requirement)}: ${tasks.map(markdownText).join(", ") || "no task"}`,
  );

  const page = markdownPage("Plan Verification", {
    "Quality Gate": [
      `**${verdict}**. ${advice[verdict]}`,
      `Verified at ${time}, by code ${verification.reviewed ? "and a reviewer" : "alone"}.`,
    ],
    Dimensions: [["| Dimension | Result | Findings |", "|---|---|---|", ...rows].join("\n")],
    Findings: [bullets(findings.map(findingLines)) || "None."],
    "Requirements Coverage": [coverage && `${coverage.percent}% (${coverage.rating})`, bullets(covered)],
  });
  const data = {
    verdict,
    verified_at: time,
    plan_digest: verification.digest,
    reviewed: verification.reviewed,
    dimensions: verification.dimensions,
    coverage: coverage && { ...coverage, requirements },
    findings: findings.map(({ id, dimension, severity, code, location, message, recommendation }) => ({
      id,
      dimension,
      severity: severity.toUpperCase(),
      code,
      location,
      summary: message,
      recommendation,
    })),
  };
  return { [reportFile]: page, ".process/verification-findings.json": `${JSON.stringify(data, undefined, 2)}\n` };
}

function findingLines({ id, severity, dimension, message, location, recommendation }: VerificationFinding): string {
  const details = [
    location.length > 0 && `Location: ${location.map(markdownText).join(", ")}`,
    recommendation !== "" && `Recommendation: ${markdownText(recommendation)}`,
  ].filter((detail) => detail !== false);
  return `**${id}** (${severity}, ${dimensionNames[dimension]}) ${markdownText(message)}\n${bullets(details)}`.trim();
}

function coverageOf(requirements: { tasks: string[] }[]): { percent: number; rating: string } | undefined {
  if (requirements.length === 0) return undefined;
  const percent = Math.floor((100 * requirements.filter(({ tasks }) => tasks.length > 0).length) / requirements.length);
  return { percent, rating: percent >= 90 ? "green" : percent >= 75 ? "yellow" : "red" };
}
