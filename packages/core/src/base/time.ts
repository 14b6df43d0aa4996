/** Such as `1h 5m 0s`. */
export function durationText(seconds: number): string {
  const whole = Math.max(0, Math.round(seconds));
  const parts = [`${Math.floor(whole / 3600)}h`, `${Math.floor(whole / 60) % 60}m`, `${whole % 60}s`];
  return parts.slice(whole >= 3600 ? 0 : whole >= 60 ? 1 : 2).join(" ");
}

/** A time in UTC, to the minute, such as `2026-01-31 09:05`. */
export function minuteText(time: number): string {
  return new Date(time).toISOString().slice(0, 16).replace("T", " ");
}
