import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { httpError } from "../index.ts";

const now = new Date(2027, 0, 10, 14, 0, 30).getTime();
const local = (day: number, hour: number, minute: number) => new Date(2027, 0, day, hour, minute).getTime();
beforeEach(() => void vi.useFakeTimers({ now, toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

describe("httpError", () => {
  test.each([
    [400, "You have reached your specified workspace API usage limits.", "refused"],
    [400, "You're out of extra usage.", "refused"],
    [400, "Your credit balance is too low", "refused"],
    [400, "This organization has been disabled.", "refused"],
    [400, "'messages[0].role' does not support 'system' with this model.", "refused"],
    [400, "余额不足", "refused"],
    [401, "This account has been deactivated", "refused"],
    [402, "", "refused"],
    [403, "Country, region, or territory not supported", "refused"],
    [404, "model: missing", "refused"],
    [429, "You exceeded your current quota, please check your plan and billing details.", "refused"],
    [500, "Insufficient balance", "refused"],
    [400, "API key not valid. Please pass a valid API key.", "not-logged-in"],
    [401, "", "not-logged-in"],
    [429, "", "rate-limited"],
    [undefined, "Rate limit reached", "rate-limited"],
    [undefined, "socket hang up", "overloaded"],
    [408, "", "overloaded"],
    [500, "Could not fetch the image", "overloaded"],
    [400, "prompt is too long: 250000 tokens > 200000 maximum", "crashed"],
    [400, "This model's maximum context length is 8192 tokens.", "crashed"],
    [400, "messages.3: tool_use ids were found without tool_result blocks", "crashed"],
    [413, "", "crashed"],
  ])("status %s with %j is %s", (status, message, code) => {
    const retryable = code === "rate-limited" || code === "overloaded";
    expect(httpError(status, message)).toStrictEqual({ code, retryable, message: message || expect.any(String) });
  });

  test.each([
    ["Slow down", "90", now + 90_000],
    ["Try again in 5s", new Date(now + 3_600_000).toUTCString(), now + 3_600_000],
    ["Check your plan and billing details. Please retry in 23.5s.", null, now + 23_500],
    ["Please try again in 1m30s", "soon", now + 90_000],
    ["Please try again in 250ms", "0", now + 250],
    ["It will reset in 4 hours 3 minutes.", "", now + 243 * 60_000],
    [`{"error":{"resets_at":${now / 1000 + 600}}}`, null, now + 600_000],
    ["Try again at 3:05 PM.", null, local(10, 15, 6)],
    ["Your limit resets 12am", null, local(11, 0, 1)],
    ["Try again at Jan 12th, 2027 11:36 AM.", null, local(12, 11, 37)],
    ["Your limit resets Jan 12, 9am", null, local(12, 9, 1)],
    ["Try again at 1:55 PM.", null, undefined],
    ["Your limit resets 3pm (Mars/Olympus)", null, undefined],
    ["Slow down", "-5", undefined],
  ])("a limit with %j and Retry-After %j lifts at %s", (message, retryAfter, retryAt) => {
    expect(httpError(429, message, retryAfter)).toEqual({ code: "rate-limited", retryable: true, message, retryAt });
  });
});
