import { type HostFailure, hostFailures, longestPauseMs } from "@plangate/runtime/hosts";
import { z } from "zod";
import type { ApiPause } from "./server-log.ts";

const failures = hostFailures("Codex", `Run "codex login", or check its provider's key.`);
export const { crash, notLoggedIn } = failures;

export const TurnError = z.object({
  message: z.string(),
  additionalDetails: z.string().nullish(),
  /** A name, or an object whose one key is the name. */
  codexErrorInfo: z.unknown().optional(),
});
type TurnError = z.infer<typeof TurnError>;

const refusals = /^(\w+SpendLimitExceeded|sessionBudgetExceeded|modelNotFound|inferenceHookDenied)$/;
const conversationFaults = /^(contextWindowExceeded|cyberPolicy|bioPolicy|misalignmentPolicyViolation|tooManyDenials)$/;
const busy = /^(serverOverloaded|internalServerError|\w+Unavailable)$/;
const broken = /^(httpConnectionFailed|response\w+)$/;
const ownFaults = /^(sandboxError|threadRollbackFailed|activeTurnNotSteerable)$/;

/** `retryAt` is when the API last said that its limit lifts. */
export function failureOfTurn(error: TurnError, retryAt?: number): HostFailure {
  const { kind, status, detail } = partsOf(error);
  if (kind === "unauthorized" || /^Missing environment variable/.test(detail)) return notLoggedIn(detail);
  // Codex has this one name for a subscription's limit, an empty balance and a plan without Codex.
  if (kind === "usageLimitExceeded") {
    return /usage limit/i.test(detail) ? failures.rateLimited(detail, retryAt) : failures.refused(detail);
  }
  if (kind === "rateLimitExceeded") return failures.rateLimited(detail, retryAt);
  if (refusals.test(kind)) return failures.refused(detail);
  if (conversationFaults.test(kind)) return failures.rejected(detail);
  if (busy.test(kind)) return failures.overloaded(detail);
  if (ownFaults.test(kind) || /^(fatal|internal) error/i.test(detail)) return crash(detail);
  if (status || broken.test(kind) || /^(stream disconnected|request timed out)/.test(detail)) {
    return failures.http(status, detail, status === 429 ? retryAt : undefined);
  }
  // The body of status 400 comes with no name.
  return failures.http(400, detail);
}

/** The failure, if the API asks for a pause that is too long to leave to Codex. */
export function failureOfPause({ status, retryAt }: ApiPause): HostFailure | undefined {
  if (retryAt - Date.now() <= longestPauseMs) return undefined;
  return failures.http(status, `the API answered ${status}`, retryAt);
}

const Window = z.object({ usedPercent: z.number(), resetsAt: z.number().nullish() }).nullish();
export const RateLimits = z.object({ primary: Window, secondary: Window });

/** When the last of a subscription's full windows is reset, if any is full. */
export function resetOf({ primary, secondary }: z.infer<typeof RateLimits>): number | undefined {
  const times = [primary, secondary].flatMap(
    (window) => (window && window.usedPercent >= 100 && window.resetsAt) || [],
  );
  return times.length > 0 ? Math.max(...times) * 1000 : undefined;
}

/**
 * The failure, if the retry that Codex announces is not worth waiting for. Others are: after five, Codex gives up
 * WebSockets, which some proxies block, for plain HTTP.
 */
export function failureOfRetry(error: TurnError): HostFailure | undefined {
  const { status, detail } = partsOf(error);
  const hopeless = status === 401 || status === 402 || /^connection failed|connection refused/i.test(detail);
  return hopeless ? failureOfTurn(error) : undefined;
}

function partsOf({ message, additionalDetails, codexErrorInfo: info }: TurnError) {
  const [kind = "other", fields] = typeof info === "string" ? [info] : (Object.entries(Object(info))[0] ?? []);
  const status: number | undefined = Object(fields).httpStatusCode ?? undefined;
  return { kind, status, detail: additionalDetails || message };
}
