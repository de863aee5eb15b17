// Times several ways to do the same work, side by side.
import assert from 'node:assert/strict';

/** Quick work is repeated within a sample until it takes this long. */
const SAMPLE_MS = 15;

/** @type {(times: number[]) => number} */
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** @type {(run: () => number) => number} */
function sample(run) {
  const started = performance.now();
  let runs = 0;
  let elapsed = 0;
  for (let batch = 1; elapsed < SAMPLE_MS; batch = Math.ceil(runs / 4)) {
    // Batches grow, so that reading the clock costs nothing beside work of a few microseconds.
    for (let index = 0; index < batch; index++) run();
    runs += batch;
    elapsed = performance.now() - started;
  }
  return elapsed / runs;
}

/**
 * The median milliseconds of each racer, all of which must give the same answer. They take turns, so that a busy
 * moment costs all alike.
 * @param {Record<string, () => number>} racers
 * @param {{ samples: number, warmUps: number }} effort
 * @returns {Record<string, number>}
 */
export function time(racers, { samples, warmUps }) {
  const runs = Object.entries(racers).map(([name, run]) => ({ name, run, answer: run(), times: [] }));
  for (const { name, answer } of runs) assert.equal(answer, runs[0].answer, `${name} disagrees with ${runs[0].name}`);
  for (let turn = 0; turn < warmUps + samples; turn++) {
    for (const { run, times } of runs) times.push(sample(run));
  }
  return Object.fromEntries(runs.map(({ name, times }) => [name, median(times.slice(-samples))]));
}
