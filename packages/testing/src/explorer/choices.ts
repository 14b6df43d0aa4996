import { createHash } from "node:crypto";

export const variations = ["answers", "workers", "commands", "orders", "crashes"] as const;

/**
 * What an exploration may vary. The session is resumed from its store after a crash, and after a run with a departure.
 *
 * - `answers`: each other option, or `(silence)`. A given `plan` may also be `edited` between runs.
 * - `workers`: any may be `busy`, `refused`, `invalid` once or `never-valid`, or take `fails`, `will-not-start` or
 *   `will-not-close`. A writer also has `blocked`, `asks-for-more`, `disputes-tests`, `does-nothing`,
 *   `writes-elsewhere`, `edits-tests` and `breaks-checks`; an auditor or reviewer, `rejects-work` and `rejects-tests`.
 * - `commands`: `passed`, `failed`, `flaky`, `timed-out`, `not-found` or `setup-failed`.
 * - `orders`: a result comes `late`, after one other, or `last`, once nothing else can go on.
 * - `crashes`: `crash-before` or `crash-after` any stored step. All that is in flight is lost, but no write is torn.
 */
export type Variation = (typeof variations)[number];

/** One departure from the honest path. A place that is reached again has its count after it, as in `#2`. */
export interface Departure {
  at: string;
  choice: string;
}

/** A place that a path came by, with the departures that it offered. */
export interface Fork {
  variation: Variation;
  at: string;
  choices: string[];
}

/** Gives one of a fork's choices, or nothing to go on honestly. */
export type Guide = (fork: Fork, taken: number) => string | undefined;

/** The choices of one path through a session. */
export class Choices {
  readonly forks: Fork[] = [];
  readonly taken: Departure[] = [];
  /** What happened, in words. */
  readonly log: string[] = [];
  private readonly visits = new Map<string, number>();

  constructor(private readonly guide: Guide) {}

  /** The value of the departure to take here, if any. */
  choose<Value>(variation: Variation, place: string, departures: Record<string, Value>): Value | undefined {
    const visit = (this.visits.get(place) ?? 0) + 1;
    this.visits.set(place, visit);
    const fork = { variation, at: visit === 1 ? place : `${place} #${visit}`, choices: Object.keys(departures) };
    this.forks.push(fork);
    const choice = this.guide(fork, this.taken.length);
    if (choice === undefined || !fork.choices.includes(choice)) return undefined;
    this.taken.push({ at: fork.at, choice });
    this.log.push(`! ${fork.at}: ${choice}`);
    return departures[choice];
  }
}

export function following(trace: readonly Departure[]): Guide {
  return (fork) => trace.find(({ at }) => at === fork.at)?.choice;
}

/**
 * Departs about `aim` times on a path like the honest one, and at most twice as often. Each variation gets the same
 * share, or crashes, which have by far the most forks, would crowd the others out.
 */
export function wandering(random: () => number, honest: Fork[], vary: readonly Variation[], aim: number): Guide {
  const chances = new Map(
    vary.map((variation) => {
      const forks = honest.filter((fork) => fork.variation === variation).length;
      return [variation, Math.min(0.4, aim / vary.length / Math.max(forks, 4))];
    }),
  );
  return ({ variation, choices }, taken) =>
    taken < 2 * aim && random() < (chances.get(variation) ?? 0)
      ? choices[Math.floor(random() * choices.length)]
      : undefined;
}

/** Numbers from 0 up to 1, the same on every machine. */
export function seededRandom(seed: number): () => number {
  let count = 0;
  return () => createHash("sha256").update(`${seed} ${count++}`).digest().readUInt32BE() / 2 ** 32;
}
