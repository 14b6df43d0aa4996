import { stripVTControlCharacters } from "node:util";
import type { WorkerError, WorkerResult } from "@plangate/core";
import { limits } from "@plangate/core/internal";
import { outputTail } from "../process/output-tail.ts";
import type { CommandEnd } from "./command-process.ts";

/** A number is an HTTP status only beside a word that says so: a stack trace is full of numbers. */
const saying = (statuses: string, ...phrases: string[]) =>
  new RegExp([String.raw`\b(?:status|code|http|error)[\\"':= ]{1,6}(?:${statuses})\b`, ...phrases].join("|"), "gi");

const knownFailures = [
  {
    code: "not-logged-in",
    retryable: false,
    pattern: saying(
      "401",
      "not (?:logged|signed) in",
      "(?:invalid|incorrect|missing) api[ _-]key",
      "api[ _-]key[ _](?:is )?(?:not valid|invalid|expired|missing|not set)",
      "authentication[ _](?:failed|required|error)",
      "set an auth method",
      "must specify the \\w+_API_KEY",
    ),
    advice: "has no valid credentials. Check its API key or its login.",
  },
  {
    code: "rate-limited",
    retryable: true,
    pattern: saying(
      "429",
      "rate[ _-]limit(?:ed\\b|[ _](?:exceeded|reached|error))",
      "too many requests",
      "quota exceeded",
      "resource_exhausted",
    ),
    advice: "reached a rate limit or a quota. Try again later.",
  },
  {
    code: "overloaded",
    retryable: true,
    pattern: saying("50[0234]|529", "(?:is|are) (?:currently )?overloaded", "overloaded_error", "service unavailable"),
    advice: "got no answer from the model. Try again later.",
  },
];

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

  const known = lastFailureIn(stderrTail);
  // When the cause is known, a stack trace only hides it.
  if (known) return failed(known.code, known.retryable, known.advice, stderrTail.replace(/^ +at .*\n?/gm, ""));
  if (cause === 0) return failed("invalid-output", true, "printed no reply on its standard output.", stderrTail);
  // These are how `env` and a wrapping script say that what they should run is not there.
  if (cause === 126 || cause === 127) {
    return failed("not-installed", false, "needs a program that is missing. Install it.", stderrTail);
  }
  const printed = outputTail();
  printed.add(stdout);
  return failed("crashed", true, `exited with code ${cause}.`, stderrTail.trim() || printed.text());
}

/** A program may outlast one failure and end on another. */
function lastFailureIn(text: string) {
  const mentions = knownFailures.flatMap((failure) =>
    [...text.matchAll(failure.pattern)].map(({ index }) => ({ ...failure, index })),
  );
  return mentions.sort((one, other) => one.index - other.index).at(-1);
}
