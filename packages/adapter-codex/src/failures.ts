import { type HostFailure, hostFailures } from "@plangate/runtime/hosts";
import { z } from "zod";

const failures = hostFailures("Codex", {
  login: `Run "codex login", or check its provider's key.`,
  billing: "Check the account's limits and billing.",
});
export const { crash, notLoggedIn } = failures;

export const TurnError = z.object({
  message: z.string(),
  additionalDetails: z.string().nullish(),
  /** A name, or an object whose one key is the name. */
  codexErrorInfo: z.unknown().optional(),
});
type TurnError = z.infer<typeof TurnError>;

const busy = /^(serverOverloaded|internalServerError|\w+Unavailable|httpConnectionFailed|response\w+)$/;

export function failureOfTurn(error: TurnError): HostFailure {
  const { kind, status, detail } = partsOf(error);
  if (status === 401 || status === 403 || kind === "unauthorized" || /^Missing environment variable/.test(detail)) {
    return notLoggedIn(detail);
  }
  if (status === 402 || /^(usageLimit|\w+SpendLimit|sessionBudget)Exceeded$/.test(kind))
    return failures.outOfCredit(detail);
  if (status === 429 || kind === "rateLimitExceeded") return failures.rateLimited(detail);
  const isBusy = status
    ? status >= 500 || status === 408
    : busy.test(kind) || /^(stream disconnected|request timed out)/.test(detail);
  return isBusy ? failures.overloaded(detail) : failures.refused(detail);
}

/**
 * The failure, if the retry that Codex announces is not worth waiting for. Others are: after five, Codex gives up
 * WebSockets, which some proxies block, for plain HTTP.
 */
export function failureOfRetry(error: TurnError): HostFailure | undefined {
  const { status, detail } = partsOf(error);
  return status === 401 || /^connection failed|connection refused/i.test(detail) ? failureOfTurn(error) : undefined;
}

function partsOf({ message, additionalDetails, codexErrorInfo: info }: TurnError) {
  const [kind = "other", fields] = typeof info === "string" ? [info] : (Object.entries(Object(info))[0] ?? []);
  const status: number | undefined = Object(fields).httpStatusCode ?? undefined;
  return { kind, status, detail: additionalDetails || message };
}
