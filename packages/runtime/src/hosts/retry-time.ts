const unitMs: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const amount = String.raw`(\d+(?:\.\d+)?) ?(ms|milliseconds?|s|sec(?:ond)?s?|m|min(?:ute)?s?|h|hours?|d|days?)(?![a-z])`;
const duration = new RegExp(
  String.raw`(?:(?:try again|retry|resets?) (?:in|after)|retryDelay)[\\"': ]+((?:${amount}(?:,? and |,? )?)+)`,
  "gi",
);
const clock =
  /(?:try again at|resets(?: at)?) (?:([a-z]{3} \d+)(?:st|nd|rd|th)?(?:, (\d{4}))?(?:,| at)? )?(\d+)(?::(\d\d))? ?([ap])m(?: \(([\w/+-]+)\))?/i;

/** The time that a `Retry-After` header names, in seconds or as a date. */
export function timeOfRetryAfter(header: string | null | undefined): number | undefined {
  if (!header?.trim()) return undefined;
  const time = Number.isNaN(Number(header)) ? Date.parse(header) : Date.now() + Math.ceil(Number(header) * 1000);
  return Number.isFinite(time) && time > Date.now() ? time : undefined;
}

/** When an error's text says that its limit lifts: as a timestamp, as a duration, or by this machine's clock. */
export function retryTimeIn(text: string): number | undefined {
  const stamp = /resets_at[\\"': ]+(\d{10})\b/.exec(text)?.[1];
  if (stamp) return Number(stamp) * 1000;
  const last = [...text.matchAll(duration)].at(-1)?.[1] ?? "";
  const amounts = [...last.matchAll(new RegExp(amount, "gi"))];
  if (amounts.length === 0) return clockTimeIn(text);
  const lengths = amounts.map(([, count, unit = ""]) => {
    const key = /^(ms|mil)/i.test(unit) ? "ms" : unit.charAt(0).toLowerCase();
    return Number(count) * (unitMs[key] ?? 0);
  });
  return Date.now() + Math.ceil(lengths.reduce((sum, length) => sum + length));
}

function clockTimeIn(text: string): number | undefined {
  const [, day, year, hour, minute = 0, half, zone] = clock.exec(text) ?? [];
  if (!hour || (zone && zone !== Intl.DateTimeFormat().resolvedOptions().timeZone)) return undefined;
  const now = new Date();
  const time = new Date(day ? `${day} ${year ?? now.getFullYear()}` : now);
  // Such a time has lost its seconds, so the limit may last to the end of that minute.
  time.setHours((Number(hour) % 12) + (half?.toLowerCase() === "p" ? 12 : 0), Number(minute) + 1, 0, 0);
  // With no date it is the next such time, unless that has only just passed.
  if (now.getTime() - time.getTime() > 600_000 && !year) {
    if (day) time.setFullYear(time.getFullYear() + 1);
    else time.setDate(time.getDate() + 1);
  }
  return time.getTime() || undefined;
}
