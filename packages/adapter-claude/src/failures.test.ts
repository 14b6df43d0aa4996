import { expect, test } from "vitest";
import { failureOfResult } from "./failures.ts";

// These need a subscription or an organisation, which the scripted model cannot stand in for.
const apiError = { subtype: "success", result: "No", api_error_status: 429 };
const failedStart = (reason) => ({ subtype: "error_during_execution", errors: [], startup_failure_reason: reason });
const resetsAt = 4_000_000_000;

test.each([
  [apiError, { error: "rate_limit", limit: { status: "rejected", resetsAt } }, "rate-limited", resetsAt * 1000],
  [apiError, { error: "rate_limit", limit: { status: "allowed_warning", resetsAt } }, "rate-limited"],
  [
    apiError,
    { error: "rate_limit", limit: { status: "rejected", resetsAt, errorCode: "credits_required" } },
    "refused",
  ],
  [{ ...apiError, result: "Your seat type doesn't include usage" }, { error: "rate_limit" }, "refused"],
  [apiError, { error: "oauth_org_not_allowed" }, "refused"],
  [apiError, { error: "account_on_hold" }, "refused"],
  [apiError, { error: "verification_required" }, "refused"],
  [apiError, { error: "cloud_credential_error" }, "not-logged-in"],
  [{ ...apiError, api_error_status: 403 }, { error: "a_later_kind" }, "refused"],
  [failedStart("org_pin_mismatch"), {}, "refused"],
  [failedStart("gateway_signin_required"), {}, "not-logged-in"],
  [failedStart("org_config_required_unavailable"), {}, "overloaded"],
  [failedStart("cli_version_too_old"), {}, "not-installed"],
])("claude: the result %j after %j is %s", (result, api, code, retryAt = undefined) => {
  expect(failureOfResult(result, api)).toMatchObject({ code, retryAt });
});
