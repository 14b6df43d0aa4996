import { retryTimeIn } from "./retry-time.ts";

/** `crashed` stands for a fault of the conversation itself, and alone costs a task an attempt. */
export type ErrorKind = "not-logged-in" | "refused" | "rate-limited" | "overloaded" | "crashed";

const anyOf = (...phrases: string[]) => new RegExp(phrases.join("|"), "i");

const badKey = anyOf(
  "not (?:logged|signed) in",
  "(?:invalid|incorrect|missing) (?:x-)?api[ _-]key",
  "api[ _-]key[ _](?:is )?(?:not valid|invalid|expired|missing|not set)",
  "authentication[ _](?:failed|required|error)",
  "token refresh failed|set an auth method|must specify the \\w+_API_KEY",
);

/** Money has run out, which no wait mends. */
const unpaid = anyOf(
  "credit balance|out of (?:extra )?(?:usage|credits)|(?:insufficient|requires more|no|usage) credits",
  "insufficient.(?:quota|balance|funds)|billing.(?:details|error|hard.limit|not.active)|payment required",
  "spend(?:ing)?.?(?:limit|cap)|budget (?:has been )?exceeded|specified (?:\\w+ )?API usage limits",
  "usage.not.included|doesn't include (?:extra )?usage|usage (?:allocation has been disabled|limit is set to)",
);

const barred = anyOf(
  "(?:organi[sz]ation|account|workspace|project) (?:has been|is|was) (?:disabled|deactivated|suspended|archived)",
  "disabled (?:organi[sz]ation|for your org)|model.?not.?found|(?:unsupported|unknown|invalid) model",
  "\\bmodels?[ /].{0,80}\\b(?:is not (?:supported|found)|does not (?:exist|support))",
  "(?:not support.{0,60}|access to (?:this )?|issue with the selected )\\bmodel\\b",
);

const limited = anyOf(
  "rate[ _-]?limit(?:ed\\b|[ _]?(?:exceeded|reached|error))|too many requests|quota exceeded|resource_exhausted",
  "usage.limit.(?:has been )?reached|(?:hit|reached) your (?:[\\w-]+ ){0,2}limit",
);

const busy = anyOf("(?:is|are) (?:currently )?overloaded|overloaded_error|service unavailable");

/** What is wrong with one conversation. Another task's, or a new one, may well be accepted. */
const ownFault = anyOf(
  "context.(?:length|window|limit|size)|(?:prompt|input|request|string|message)s?.(?:is.)?too.(?:long|large)",
  "too many (?:input )?tokens|maximum (?:number of tokens|prompt length)|reduce the length",
  "content.(?:filter|policy|management)|usage polic|invalid.prompt|flagged",
  "\\b(?:messages|input|contents)[.[]\\d|tool_(?:use|result|call_id)|tool (?:call|output)|\\bimage\\b",
);

/**
 * Providers give status 400 to spending caps, closed accounts and unknown models, each in its own words. So a refusal
 * counts against a task only if it is known to be about the conversation. Some speak of billing in a limit that soon
 * lifts, and then it `hasEnd`.
 */
export function kindOfResponse(status: number | undefined, message: string, hasEnd: boolean): ErrorKind {
  if (status === 429 || (status === undefined && limited.test(message))) {
    return unpaid.test(message) && !hasEnd ? "refused" : "rate-limited";
  }
  if (status === 402 || unpaid.test(message) || barred.test(message)) return "refused";
  if (status === 401 || badKey.test(message)) return "not-logged-in";
  if (status === 413 || ([400, 422, undefined].includes(status) && ownFault.test(message))) return "crashed";
  if (status === undefined || status === 408 || status === 409 || status >= 500) return "overloaded";
  return hasEnd && limited.test(message) ? "rate-limited" : "refused";
}

/** A number is an HTTP status only beside a word that says so: a stack trace is full of numbers. */
const saying = (statuses: string, ...phrases: RegExp[]) =>
  new RegExp(
    [
      String.raw`\b(?:status|code|http|error)[\\"':= ]{1,6}(?:${statuses})\b`,
      ...phrases.map(({ source }) => source),
    ].join("|"),
    "gi",
  );

const signs = [
  ["not-logged-in", saying("401", badKey)],
  ["refused", saying("402", barred)],
  ["rate-limited", saying("429", limited, unpaid)],
  ["overloaded", saying("50[0234]|529", busy)],
] as const;

/** The API's failure that a log or a host's own words tell of. A program may outlast one and end on another. */
export function kindInText(text: string): Exclude<ErrorKind, "crashed"> | undefined {
  const mentions = signs.flatMap(([kind, sign]) => [...text.matchAll(sign)].map(({ index }) => ({ kind, index })));
  const kind = mentions.sort((one, other) => one.index - other.index).at(-1)?.kind;
  return kind === "rate-limited" && unpaid.test(text) && retryTimeIn(text) === undefined ? "refused" : kind;
}
