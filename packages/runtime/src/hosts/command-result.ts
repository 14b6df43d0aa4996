import { stripVTControlCharacters } from "node:util";
import type { WorkerError, WorkerResult } from "@plangate/core";
import { limits } from "@plangate/core/internal";
import { outputTail } from "../process/output-tail.ts";
import type { CommandEnd } from "./command-process.ts";
import { kindInText } from "./error-kinds.ts";
import { errorOfKind } from "./host-failures.ts";

const advice = {
  "not-logged-in": "has no valid credentials. Check its API key or its login.",
  refused: "was refused by its provider. Check the account, its billing and the model's name.",
  "rate-limited": "reached a rate limit or a quota. Try again later.",
  overloaded: "got no answer from the model. Try again later.",
};

/** Some programs print the API's error in place of the reply. A real reply may speak of limits too, so only these count. */
const errorForReply =
  /^(?:API Error|You['’](?:ve|re) |Credit balance|Not logged in|Invalid API key|There's an issue).*$/;

export function resultOfCommand(host: string, { cause, stdout, stderrTail }: CommandEnd): WorkerResult {
  const failed = (code: WorkerError["code"], retryable: boolean, what: string, tail = ""): WorkerResult => ({
    status: "failed",
    error: { code, retryable, message: `${host} ${what}\n${tail.trim()}`.trim() },
  });
  if (cause === "stopped") return failed("crashed", true, "was closed before it replied.");
  if (cause === "flooded") {
    const next = "Give it the arguments that make it print only its reply.";
    return failed("invalid-output", false, `printed more than ${limits.replyMegabytes} MB, and was stopped. ${next}`);
  }
  if (typeof cause === "string") return failed("crashed", true, `was ended by ${cause}.`, stderrTail);

  const text = stripVTControlCharacters(stdout.toString())
    .replace(/(?![\t\n\r])[^\P{Cc}\x7f-\x9f]/gu, "")
    .trim();
  if (cause === 0 && text) return { status: "completed", text };

  const said = [stderrTail, ...(errorForReply.exec(text) ?? [])].join("\n");
  const kind = kindInText(said);
  if (kind) {
    // When the cause is known, a stack trace only hides it.
    const reason = said.replace(/^ +at .*\n?/gm, "").trim();
    return { status: "failed", error: errorOfKind(kind, `${host} ${advice[kind]}\n${reason}`) };
  }
  if (cause === 0) return failed("invalid-output", true, "printed no reply on its standard output.", stderrTail);
  // These are how `env` and a wrapping script say that what they should run is not there.
  if (cause === 126 || cause === 127) {
    return failed("not-installed", false, "needs a program that is missing. Install it.", stderrTail);
  }
  const printed = outputTail();
  printed.add(stdout);
  return failed("crashed", true, `exited with code ${cause}.`, stderrTail.trim() || printed.text());
}
