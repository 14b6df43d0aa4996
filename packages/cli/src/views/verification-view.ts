import type { Verification } from "@plangate/core";
import { dimensionNames } from "@plangate/core/internal";
import { findingsView } from "./findings.ts";
import type { Screen, Style } from "./screen.ts";
import { blocks, dim, lines } from "./words.ts";

const styles: Record<string, Style> = { PASS: "green", WARN: "yellow", FAIL: "red", NOT_ASSESSED: "dim" };

export function verificationView(
  screen: Screen,
  { dimensions, findings, verdict }: Verification,
  run: string,
  file?: string,
): string {
  const { words } = screen;
  const rows = Object.entries(dimensionNames).map(([letter, name]) => {
    const result = dimensions[letter as keyof typeof dimensions];
    return [{ text: words.results[result], style: styles[result] }, letter, words.dimensions[letter] ?? name];
  });
  const advised = findings.map((finding) => ({
    ...finding,
    code: [finding.id, finding.recommendation].filter(Boolean).join(": "),
  }));
  const label = verdict === "BLOCK_EXECUTION" ? words.next.corrected : words.next.goOn;
  return blocks(
    screen.table(rows),
    lines(findingsView(screen, { findings: advised, verdict }), file && screen.paragraph(dim(words.reportIn(file)))),
    screen.steps([{ label, command: run }]),
  );
}
