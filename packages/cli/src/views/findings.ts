import { relative } from "node:path";
import type { Finding, Severity, Verdict } from "@plangate/core";
import type { Screen, Style } from "./screen.ts";
import { blocks, dim } from "./words.ts";

/** The gravest first. */
const severities: [Severity, Style][] = [
  ["critical", "red"],
  ["high", "red"],
  ["medium", "yellow"],
  ["low", "dim"],
];

const verdictStyles: Record<Verdict, Style> = {
  PROCEED: "green",
  PROCEED_WITH_CAUTION: "yellow",
  PROCEED_WITH_FIXES: "yellow",
  BLOCK_EXECUTION: "red",
};

/** A plan's findings, then its verdict. Files are named only when there is a `cwd` to name them from. */
export function findingsView(screen: Screen, plan: { findings: Finding[]; verdict: Verdict }, cwd?: string): string {
  const { findings, verdict } = plan;
  const rows = severities.flatMap(([severity, style]) =>
    findings
      .filter((finding) => finding.severity === severity)
      .flatMap(({ code, message, file }) => [
        [{ text: screen.words.severities[severity], style }, message],
        ["", dim(file && cwd ? `${code} in ${relative(cwd, file)}` : code)],
      ]),
  );
  return blocks(
    screen.table(rows),
    screen.paragraph({ text: screen.words.verdict(verdict, findings.length), style: verdictStyles[verdict] }),
  );
}
