import type { WorkerError } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";

const retryableCodes = ["rate-limited", "overloaded", "timed-out", "crashed"];

/** Whatever an adapter threw, as a result's error. */
export function workerError(error: unknown): WorkerError {
  const { code, message, retryable, retryAt } = Object(error) as Record<string, unknown>;
  // Node's own codes, such as ENOENT, are not ours.
  const ours = typeof code === "string" && /^[a-z-]+$/.test(code) ? code : "crashed";
  return {
    code: ours,
    message: typeof message === "string" ? message : messageOf(error),
    retryable: typeof retryable === "boolean" ? retryable : retryableCodes.includes(ours),
    ...(typeof retryAt === "number" && Number.isFinite(retryAt) && retryAt >= 0 && { retryAt }),
  };
}
