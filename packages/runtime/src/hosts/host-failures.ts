import { PlangateError, type WorkerError, type WorkerErrorCode } from "@plangate/core";
import { retryTimeIn, timeOfRetryAfter } from "./retry-time.ts";

/** A worker's error that can also be thrown. */
export class HostFailure extends PlangateError {
  readonly retryable: boolean;
  readonly retryAt: number | undefined;

  constructor(code: WorkerErrorCode, retryable: boolean, message: string, retryAt?: number) {
    super(code, message);
    this.retryable = retryable;
    this.retryAt = retryAt;
  }

  /** As plain data, for a result. */
  toWorkerError(): WorkerError {
    const { code, message, retryable, retryAt } = this;
    return { code, message, retryable, ...(retryAt !== undefined && { retryAt }) };
  }
}

const anyOf = (...phrases: string[]) => new RegExp(phrases.join("|"), "i");

const badKey = anyOf(
  "(?:invalid|incorrect|missing) (?:x-)?api[ _-]key",
  "api[ _-]key[ _](?:is )?(?:not valid|invalid|expired|missing|not set)",
  "not (?:logged|signed) in",
  "authentication[ _](?:failed|required|error)",
);

/** Money has run out, which no wait mends. */
const unpaid = anyOf(
  "credit balance|out of (?:extra )?(?:usage|credits)|(?:insufficient|more|no|usage) credits",
  "insufficient.(?:quota|balance|funds)|billing.(?:details|error|hard.limit|not.active)|payment required",
  "spend(?:ing)?.?(?:limit|cap)|budget (?:has been )?exceeded|specified (?:\\w+ )?API usage limits",
);

const barred = anyOf(
  "(?:organi[sz]ation|account|workspace|project) (?:has been|is|was) (?:disabled|deactivated|suspended|archived)",
  "disabled for your org|model.not.found|(?:unsupported|unknown|invalid) model|no access to (?:this )?model",
  "\\bmodels?\\b.{0,80} (?:is not (?:supported|found)|does not exist)|issue with the selected model",
);

/** What is wrong with one conversation. Another task's, or a new one, may well be accepted. */
const ownFault = anyOf(
  "context.(?:length|window|limit|size)|(?:prompt|input|request|string|message)s?.(?:is.)?too.(?:long|large)",
  "too many (?:input )?tokens|maximum (?:number of tokens|prompt length)|reduce the length",
  "content.(?:filter|policy|management)|usage polic|invalid.prompt|flagged",
  "\\b(?:messages|input|contents)[.[]\\d|tool_(?:use|result|call_id)|tool (?:call|output)|\\bimage\\b",
);

type Kind = "not-logged-in" | "refused" | "rate-limited" | "overloaded" | "crashed";

/**
 * Providers give status 400 to spending caps, closed accounts and unknown models, each in its own words. So a refusal
 * counts against a task only if it is known to be about the conversation.
 */
function kindOf(status: number | undefined, message: string, hasEnd: boolean): Kind {
  if (status === 429) return unpaid.test(message) && !hasEnd ? "refused" : "rate-limited";
  if (status === 402 || unpaid.test(message) || barred.test(message)) return "refused";
  if (status === 401 || badKey.test(message)) return "not-logged-in";
  if (status === 413 || (status !== 403 && status !== 404 && ownFault.test(message))) return "crashed";
  return status === undefined || status === 408 || status === 409 || status >= 500 ? "overloaded" : "refused";
}

function classify(status: number | undefined, message: string, named: number | undefined) {
  const time = named ?? retryTimeIn(message);
  const code = kindOf(status, message, time !== undefined);
  const retryable = code === "rate-limited" || code === "overloaded";
  return { code, retryable, ...(retryable && time !== undefined && { retryAt: time }) };
}

/**
 * The error for a model API's failed response. Only a fault of the conversation itself, such as its length, is
 * `crashed` and so costs the task an attempt.
 *
 * @param status The HTTP status, or `undefined` if there was no response.
 * @param message The response's body, or the error in it.
 * @param retryAfter The `Retry-After` header. Without it, `retryAt` is read from words such as "try again in 20s".
 */
export function httpError(status: number | undefined, message: string, retryAfter?: string | null): WorkerError {
  const text = message.trim() || `The API answered ${status ?? "nothing"}.`;
  return { ...classify(status, message, timeOfRetryAfter(retryAfter)), message: text };
}

/** The failures that every host has, in the same words. `advice` is what differs between hosts. */
export function hostFailures(title: string, advice: { login: string; billing: string }) {
  const failure = (code: WorkerErrorCode, retryable: boolean, what: string, next: string) => (detail: string) =>
    new HostFailure(code, retryable, `${title} ${what} (${detail}). ${next}`);
  return {
    crash: (detail: string, retryable = true) =>
      new HostFailure("crashed", retryable, `${title} stopped before it replied: ${detail}`),
    notLoggedIn: failure("not-logged-in", false, "has no valid credentials", advice.login),
    outOfCredit: failure("rate-limited", false, "is out of credit", advice.billing),
    rateLimited: failure("rate-limited", true, "reached a rate limit", "Try again later."),
    overloaded: failure("overloaded", true, "got no answer from the model", "Check the network, or try again later."),
    refused: failure("crashed", false, "had its request refused", "Check the model's name and the size of the task."),
  };
}
