import assert from "node:assert/strict";

/** Numbers above 0 and below 1, the same for the same seed. */
export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1) || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

export const idOf = (index) => `task-${index}`;

/** Up to `wanted` different whole numbers below `limit`. */
export function pick(random, wanted, limit) {
  const picked = new Set();
  while (picked.size < Math.min(wanted, limit)) picked.add(Math.floor(random() * limit));
  return [...picked];
}

/** For each shape of graph, the earlier tasks that a task depends on. */
const shapes = {
  "3 edges each": (index, random) => pick(random, 3, index),
  chain: (index) => (index > 0 ? [index - 1] : []),
};

/** Shuffled tasks, as they would come from a file. `fieldsOf` adds to each. */
export function makeTasks(size, shape, fieldsOf = () => ({})) {
  const random = seeded(size);
  const tasks = Array.from({ length: size }, (_, index) => ({
    id: idOf(index),
    title: `Build part ${index}`,
    dependsOn: shapes[shape](index, random).map(idOf),
    ...fieldsOf(index),
  }));
  for (let last = size - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [tasks[last], tasks[other]] = [tasks[other], tasks[last]];
  }
  return JSON.parse(JSON.stringify(tasks));
}

export const testFirst = (index) => ({
  writes: [`src/part-${index}.js`, `test/part-${index}.test.js`],
  verify: `node --test test/part-${index}.test.js`,
});

/** Every task is in exactly one wave, after the waves of its dependencies. */
export function assertWaves(tasks, waves) {
  const places = new Map();
  for (const [place, wave] of waves.entries()) for (const id of wave) places.set(id, place);
  assert.equal(waves.flat().length, tasks.length);
  assert(
    tasks.every(({ id, dependsOn }) => places.has(id) && dependsOn.every((on) => places.get(on) < places.get(id))),
  );
}

export function assertOrder(tasks, order) {
  assertWaves(
    tasks,
    order.map((id) => [id]),
  );
}
