import type { StopReason } from "@agentclientprotocol/sdk";
import { messageOf } from "@plangate/core/internal";
import { HostFailure, hostFailures } from "@plangate/runtime/hosts";

export const failuresOf = (host: string) =>
  hostFailures(host, "Start it in a terminal and log in, or check its API key.");

const authenticationRequired = -32000;

/** The protocol names only a missing login. Some agents give the API's status as the code, and others only its words. */
export function failureOfError(host: string, error: unknown): HostFailure {
  const failures = failuresOf(host);
  const { code, data } = Object(error) as { code?: unknown; data?: unknown };
  const detail = [messageOf(error), data && JSON.stringify(data)].filter(Boolean).join(" ").slice(0, 2000);
  if (code === authenticationRequired) return failures.notLoggedIn(detail);
  if (typeof code === "number" && code >= 400 && code < 600) return failures.http(code, detail);
  // OpenCode says this much of a failed request to the model.
  return Object(data).errorName === "APIError" ? failures.http(undefined, detail) : failures.unnamed(detail);
}

export function failureOfStop(host: string, reason: Exclude<StopReason, "end_turn">): HostFailure {
  const failures = failuresOf(host);
  if (reason === "refusal") return failures.rejected("the model refused to go on");
  return failures.crash(`its turn ended with ${reason}`);
}

export function failureOfExit(host: string, cause: number | string | null, stderr: string): HostFailure {
  const detail = `its process ended with ${typeof cause === "number" ? `exit code ${cause}` : cause}\n${stderr}`.trim();
  // These are how `env` and a wrapping script say that what they should run is not there.
  if (cause === 126 || cause === 127) return cannotRun(host, detail);
  return typeof cause === "number" ? failuresOf(host).unnamed(detail) : failuresOf(host).crash(detail);
}

/** No task is to blame, and none would fare better. */
export function cannotRun(host: string, detail: string): HostFailure {
  const next = "Check that `command` starts it as an agent of the Agent Client Protocol.";
  return new HostFailure("not-installed", false, `${host} does not start as an agent. ${next}\n${detail}`);
}
