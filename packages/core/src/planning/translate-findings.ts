import type { Language } from "../messages/languages.ts";
import { message, render } from "../messages/message.ts";
import type { Finding } from "../plan/findings.ts";

/** For showing. A translated message holds its own recommendation. */
export function translateFindings<Each extends Finding>(findings: Each[], language?: Language): Each[] {
  return findings.map((finding) => {
    const text = render(message("finding", finding), language);
    return text === finding.message ? finding : { ...finding, message: text, recommendation: "" };
  });
}
