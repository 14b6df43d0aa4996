export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const median = (values) => values.toSorted((first, second) => first - second)[values.length >> 1];

/**
 * Each contender's median time in milliseconds. They take turns, so that a busy moment slows them all. `check` gets
 * every answer, outside the time, and throws if it is wrong.
 */
export async function race(contenders, { warmUps, rounds }) {
  const times = contenders.map(() => []);
  for (let round = -warmUps; round < rounds; round++) {
    for (const [index, { run, check }] of contenders.entries()) {
      const start = performance.now();
      const answer = await run();
      if (round >= 0) times[index].push(performance.now() - start);
      await check(answer);
    }
  }
  return times.map(median);
}

export const count = (number) => number.toLocaleString("en");
export const figure = (number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });
export const time = (ms) => (ms < 1 ? `${figure(ms * 1000)} µs` : `${figure(ms)} ms`);

export function atLeast(ratio, goal) {
  return { result: `${figure(ratio)} times as fast`, goal: `at least ${goal}`, met: ratio >= goal };
}

export function atMost(ratio, goal) {
  return { result: `${figure(ratio)} times as long`, goal: `at most ${goal}`, met: ratio <= goal };
}
