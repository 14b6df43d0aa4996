import { figure } from "@plangate/core/checking";

/** For a noun whose plural takes an s. */
export function count(number: number, noun: string): string {
  return `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** In its two largest units. */
export function timeIn(seconds: number, hour: string, minute: string, second: string): string {
  const whole = Math.max(0, Math.floor(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  if (hours > 0) return `${hours}${hour}${minutes}${minute}`.trim();
  return `${minutes > 0 ? `${minutes}${minute}` : ""}${whole % 60}${second}`;
}
