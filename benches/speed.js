// Times the WebAssembly engine beside its peers in this JavaScript engine. Run it through scripts/bench.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { substitution, twoEnded, wordSet } from './peers.js';

const { Loaded } = createRequire(import.meta.url)('../target/bench/bench_engine.js');

const QUERIES = [['cold', 'warm'], ['chaos', 'order'], ['charge', 'comedo'], ['atlases', 'cabaret']];
const SAMPLES = process.argv.includes('--quick') ? 9 : 41;
/** Quick work is repeated within a sample until it takes this long. */
const SAMPLE_MS = 15;

/** @typedef {() => number} Run */
/** @typedef {{ name: string, ours: number, peer: number }} Timing */

/** @type {(length: number) => string} */
const file = (length) => readFileSync(`static/words/${length}.txt`, 'utf8');
/** @type {(times: number[]) => number} */
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** @type {(run: Run) => number} */
function sample(run) {
  const started = performance.now();
  let runs = 0;
  do {
    run();
    runs++;
  } while (performance.now() - started < SAMPLE_MS);
  return (performance.now() - started) / runs;
}

/**
 * The two take turns, so that a busy moment costs both alike. The first third of the samples only warms them up.
 * @type {(name: string, ours: Run, peer: Run, samples?: number) => Timing}
 */
function race(name, ours, peer, samples = SAMPLES) {
  assert.equal(ours(), peer(), `the two disagree on ${name}`);
  const pairs = Array.from({ length: Math.floor(samples * 1.5) }, () => [sample(ours), sample(peer)]).slice(-samples);
  return { name, ours: median(pairs.map((pair) => pair[0])), peer: median(pairs.map((pair) => pair[1])) };
}

/** @type {(racers: (start: string, end: string, text: string) => [Run, Run]) => Timing[]} */
const onQueries = (racers) =>
  QUERIES.map(([start, end]) => race(`${start} to ${end}`, ...racers(start, end, file(start.length))));

/** @type {(method: string, peer: typeof substitution) => Timing[]} */
const onLoaded = (method, peer) =>
  onQueries((start, end, text) => {
    const [loaded, words] = [new Loaded(start.length, text), wordSet(start.length, text)];
    return [() => loaded[method](start, end), () => peer(words, start, end)];
  });

/** @type {() => Timing[]} */
const fromText = () =>
  onQueries((start, end, text) => [
    () => {
      const loaded = new Loaded(start.length, text);
      const length = loaded.search(start, end);
      loaded.free();
      return length;
    },
    () => substitution(wordSet(start.length, text), start, end),
  ]);

/** @type {() => Timing[]} */
function native() {
  const lines = execFileSync('target/release/examples/bench_native', QUERIES.flat(), { encoding: 'utf8' });
  return lines.trim().split('\n').map((line, index) => {
    const [ours, peer] = line.split(' ').map(Number);
    return { name: QUERIES[index].join(' to '), ours, peer };
  });
}

/** @type {() => Timing[]} */
function longest() {
  const loaded = new Loaded(5, file(5));
  return [race('five letters', () => loaded.longest(), () => loaded.longest_from_every_word(), SAMPLES > 9 ? 5 : 1)];
}

/** @type {[string, number, () => Timing[]][]} */
const WORK = [
  ['From text to trace, beside substitution', 15, fromText],
  ['Search on a loaded list, beside substitution', 100, () => onLoaded('search', substitution)],
  ['Two-ended search, beside two-ended substitution', 40, () => onLoaded('two_ended', twoEnded)],
  ['Native search, beside pathfinding', 3, native],
  ['Longest ladder, beside a search from every word', 20, longest],
];

for (const [title, target, measure] of WORK) {
  const timings = measure();
  const ratio = timings.reduce((product, { ours, peer }) => (product * peer) / ours, 1) ** (1 / timings.length);
  console.log(`${title}: ${ratio.toFixed(1)}× (target ${target}×)${ratio < target ? ' UNDER TARGET' : ''}`);
  for (const { name, ours, peer } of timings) {
    console.log(`  ${name.padEnd(20)}${ours.toFixed(4).padStart(9)} ms ${peer.toFixed(4).padStart(10)} ms ${(peer / ours).toFixed(1).padStart(7)}×`);
  }
  if (ratio < target) process.exitCode = 1;
}
