// Each race gives, for a query, the ways to answer it that are timed side by side.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { FILES, fileWithout, WHOLE_LIST } from './inputs.js';
import { Adjacency } from './peers/adjacency.js';
import { byPatterns, bySpellings } from './peers/growing.js';
import { PatternMap } from './peers/pattern_map.js';
import { TypedBuckets } from './peers/typed_buckets.js';

const { Worker, solveAddingAndDropping } = createRequire(import.meta.url)('../target/bench/bench_engine.js');

/** @typedef {(query: import('./inputs.js').Query) => Record<string, () => number>} Race */

const onLargeEnglish = () => new Worker((length) => FILES.get(length));

/** Searches once in a new worker. */
function firstSearch(start, end, setUp = () => {}) {
  const worker = onLargeEnglish();
  setUp(worker);
  const answer = worker.search(start, end);
  worker.free();
  return answer;
}

/** @type {Race} */
export function fromBytes({ start, end }) {
  const file = FILES.get(start.length);
  return {
    ours: () => firstSearch(start, end),
    typedBuckets: () => new TypedBuckets(start.length, file).search(start, end),
    patternMap: () => new PatternMap(start.length, file.toString()).search(start, end),
  };
}

/** @type {Race} */
export function onLoadedList({ start, end }) {
  const worker = onLargeEnglish();
  const peer = new Adjacency(start.length, FILES.get(start.length));
  peer.search(start, end);
  assert.deepEqual(peer.writtenEntries(), worker.entries(start, end));
  // A step's third number counts the checks, which each side makes in its own way.
  const withoutChecks = (steps) => steps.filter((_, index) => index % 3 !== 2);
  assert.deepEqual(withoutChecks(peer.writtenSteps()), withoutChecks(worker.steps(start, end)));
  return { ours: () => worker.search(start, end), adjacency: () => peer.search(start, end) };
}

/** Two workers that must write the same trace, though only the first has to amend its list. */
function amendedBesidePlain(amended, plain, { start, end }) {
  assert.deepEqual(amended.entries(start, end), plain.entries(start, end));
  assert.deepEqual(amended.steps(start, end), plain.steps(start, end));
  return { ours: () => amended.search(start, end), plain: () => plain.search(start, end) };
}

/** @type {Race} */
export function toUnlistedEnd(query) {
  return amendedBesidePlain(new Worker(() => fileWithout(query.end)), onLargeEnglish(), query);
}

/** @type {Race} */
export function avoidingWord(query) {
  const avoiding = onLargeEnglish();
  avoiding.avoid(query.avoided);
  return amendedBesidePlain(avoiding, new Worker(() => fileWithout(query.avoided)), query);
}

/** @type {Race} */
export function addingAndDropping({ start, end }) {
  return {
    ownList: () =>
      firstSearch(start, end, (worker) => {
        worker.allowAddAndDrop();
        worker.readOwnList(WHOLE_LIST);
      }),
    solver: () => solveAddingAndDropping(WHOLE_LIST, start, end),
    set: () => bySpellings(WHOLE_LIST, start, end),
    patternMap: () => byPatterns(WHOLE_LIST, start, end),
  };
}
