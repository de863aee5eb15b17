// Times the engine beside its peers, and prints the tables of docs/performance.md. Run it through scripts/bench.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpus, loadavg } from 'node:os';
import { EVERY_LENGTH, LoadedList, QUERIES } from './inputs.js';
import { Adjacency } from './peers/adjacency.js';
import { byPatterns, bySpellings } from './peers/growing.js';
import { longest } from './peers/longest.js';
import { PatternMap } from './peers/pattern_map.js';
import { TypedBuckets } from './peers/typed_buckets.js';

const SAMPLES = process.argv.includes('--quick') ? 9 : 41;
/** Quick work is repeated within a sample until it takes this long. */
const SAMPLE_MS = 15;
/** Enough for the JavaScript engine to have optimized both sides. */
const WARM_UP_SAMPLES = 8;
/** For work that takes seconds, and so warms itself up. */
const SLOW_SAMPLES = 3;

/** @typedef {import('./inputs.js').Query} Query */
/** @typedef {{ ours: () => number, peer: () => number }} Racers */
/** @typedef {{ query: Query, ours: number, peer: number }} Timing Medians, in milliseconds. */
/** @typedef {{ mean?: number, isAheadOnAll?: boolean }} Target */
/** @typedef {{ work: string, peer: string, target: Target, measure: () => Timing[] }} Race */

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
 * The two take turns, so that a busy moment costs both alike.
 * @type {(query: Query, racers: Racers, samples?: number, warmUps?: number) => Timing}
 */
function time(query, { ours, peer }, samples = SAMPLES, warmUps = WARM_UP_SAMPLES) {
  assert.equal(ours(), peer(), `the two disagree on ${query.name}`);
  const ourTimes = [];
  const peerTimes = [];
  for (let turn = 0; turn < warmUps + samples; turn++) {
    ourTimes.push(sample(ours));
    peerTimes.push(sample(peer));
  }
  return { query, ours: median(ourTimes.slice(-samples)), peer: median(peerTimes.slice(-samples)) };
}

/** @type {(Peer: typeof PatternMap | typeof TypedBuckets) => Timing[]} */
function fromText(Peer) {
  return QUERIES.map((query) => {
    const { start, end, length, file } = query;
    const ours = () => {
      const list = new LoadedList(length, file);
      const answer = list.search(start, end);
      list.free();
      return answer;
    };
    return time(query, { ours, peer: () => new Peer(length, file).search(start, end) });
  });
}

/** @type {(peer: typeof byPatterns) => Timing[]} */
function fromTextAddingAndDropping(peer) {
  return QUERIES.map((query) => {
    const { start, end } = query;
    const ours = () => {
      const list = LoadedList.growing(EVERY_LENGTH);
      const answer = list.search(start, end);
      list.free();
      return answer;
    };
    return time(query, { ours, peer: () => peer(EVERY_LENGTH, start, end) }, SLOW_SAMPLES, 0);
  });
}

/** @type {(Peer: typeof PatternMap | typeof Adjacency) => Timing[]} */
function onLoadedList(Peer) {
  return QUERIES.map((query) => {
    const { start, end, length, file } = query;
    const list = new LoadedList(length, file);
    const peer = new Peer(length, file);
    return time(query, { ours: () => list.search(start, end), peer: () => peer.search(start, end) });
  });
}

/** @type {() => Timing[]} */
function twoEnded() {
  return QUERIES.map((query) => {
    const { start, end, length, file } = query;
    const list = new LoadedList(length, file);
    const peer = new Adjacency(length, file);
    return time(query, { ours: () => list.two_ended(start, end), peer: () => peer.twoEnded(start, end) });
  });
}

/** @type {() => Timing[]} */
function longestOfEachLength() {
  return QUERIES.map((query) => {
    const list = new LoadedList(query.length, query.file);
    const peer = new Adjacency(query.length, query.file);
    return time(query, { ours: () => list.longest(), peer: () => longest(peer) });
  });
}

/** @type {() => Timing[]} */
function native() {
  return QUERIES.map((query) => {
    const output = execFileSync('target/release/examples/bench_native', [query.start, query.end], { encoding: 'utf8' });
    const [ours, peer] = output.split(' ').map(Number);
    return { query, ours, peer };
  });
}

/** @type {Race[]} */
const RACES = [
  { work: 'Text to trace', peer: 'Typed buckets', target: {}, measure: () => fromText(TypedBuckets) },
  {
    work: 'Loaded list',
    peer: 'Adjacency lists',
    target: { mean: 2, isAheadOnAll: true },
    measure: () => onLoadedList(Adjacency),
  },
  { work: 'Two-ended search', peer: 'Adjacency lists', target: {}, measure: twoEnded },
  { work: 'Longest ladder', peer: 'Adjacency lists', target: {}, measure: longestOfEachLength },
  { work: 'Loaded list, native', peer: '`pathfinding`', target: { isAheadOnAll: true }, measure: native },
  { work: 'Text to trace', peer: '`Map` of patterns', target: { mean: 20 }, measure: () => fromText(PatternMap) },
  { work: 'Loaded list', peer: '`Map` of patterns', target: { mean: 30 }, measure: () => onLoadedList(PatternMap) },
  {
    work: 'Text to trace, `add-drop`',
    peer: '`Map` of patterns',
    target: { mean: 10 },
    measure: () => fromTextAddingAndDropping(byPatterns),
  },
  { work: 'Text to trace, `add-drop`', peer: '`Set` of words', target: {}, measure: () => fromTextAddingAndDropping(bySpellings) },
];

/** @type {(value: number) => number} */
const rounded = (value) => Number(value.toPrecision(value < 10 ? 2 : 3));
/** @type {(cells: string[]) => string} */
const row = (cells) => `| ${cells.join(' | ')} |`;

/** @type {(target: Target, isMet: boolean) => string} */
function describeTarget({ mean, isAheadOnAll }, isMet) {
  const parts = [];
  if (mean) parts.push(`${mean}×`);
  if (isAheadOnAll) parts.push('ahead on every query');
  if (parts.length === 0) return 'none';
  return `${parts.join(', and ')}: ${isMet ? 'met' : '**missed**'}`;
}

const processor = `${cpus()[0].model}, ${cpus().length} cores`;
console.log(`${processor}, load ${loadavg()[0].toFixed(1)}, Node.js ${process.version}\n`);
console.log(row(['Work', 'Peer', 'Our speed', 'Range over the queries', 'Target']));
console.log('|---|---|--:|--:|---|');
const timeRows = [];
for (const { work, peer, target, measure } of RACES) {
  const timings = measure();
  const ratios = timings.map((timing) => timing.peer / timing.ours);
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  const worst = Math.min(...ratios);
  const isMet = mean >= (target.mean ?? 0) && (!target.isAheadOnAll || worst > 1);
  if (!isMet) process.exitCode = 1;
  const range = `${rounded(worst)} to ${rounded(Math.max(...ratios))}×`;
  console.log(row([work, peer, `${rounded(mean)}×`, range, describeTarget(target, isMet)]));
  timeRows.push(row([work, peer, ...timings.map((timing) => `${rounded(timing.ours)} / ${rounded(timing.peer)}`)]));
}
console.log(`\n${row(['Milliseconds, ours / peer', 'Peer', ...QUERIES.map((query) => query.name)])}`);
console.log(`|---|---|${'--:|'.repeat(QUERIES.length)}`);
console.log(timeRows.join('\n'));
