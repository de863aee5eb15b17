// Times the engine beside its peers, and prints the table of docs/performance.md. Run it through scripts/bench.
import { cpus, loadavg } from 'node:os';
import { QUERIES } from './inputs.js';
import { addingAndDropping, avoidingWord, fromBytes, onLoadedList, toUnlistedEnd } from './races.js';
import { time } from './timing.js';

/** The warm-ups are enough for the JavaScript engine to have optimized every side. */
const QUICK_WORK = { samples: process.argv.includes('--quick') ? 9 : 41, warmUps: 8 };
/** Work that takes seconds warms itself up. */
const SLOW_WORK = { samples: 3, warmUps: 0 };

/** Each is the most that our time may be, as a multiple of the peer's, on every query. */
const AHEAD = { name: 'Ahead', most: 1 };
/** Two runs of the same work differ by about this much. */
const LEVEL = { name: 'Level or ahead', most: 1.05 };
const NEAR = { name: 'Within 1.2×', most: 1.2 };

/** A row is the work, the peer, the racers that stand for us and for the peer, and any target. */
const RACES = [
  {
    race: fromBytes,
    rows: [
      ['Bytes to trace', 'Typed buckets', 'ours', 'typedBuckets', AHEAD],
      ['Bytes to trace', '`Map` of patterns', 'ours', 'patternMap'],
    ],
  },
  { race: onLoadedList, rows: [['Loaded list', 'Adjacency lists', 'ours', 'adjacency', LEVEL]] },
  { race: toUnlistedEnd, rows: [['An unlisted end', 'Ours, with it listed', 'ours', 'plain', NEAR]] },
  { race: avoidingWord, rows: [['An avoided word', 'Ours, with it unlisted', 'ours', 'plain', NEAR]] },
  {
    race: addingAndDropping,
    effort: SLOW_WORK,
    rows: [
      ['`add-drop`, own list', '`Set` of words', 'ownList', 'set', AHEAD],
      ['`add-drop`, `Solver`', '`Set` of words', 'solver', 'set', AHEAD],
      ['`add-drop`, own list', '`Map` of patterns', 'ownList', 'patternMap'],
    ],
  },
];

/** @type {(value: number) => number} */
const rounded = (value) => Number(value.toPrecision(value < 0.1 ? 2 : 3));
/** @type {(cells: string[]) => void} */
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

const machine = `${cpus().length} cores of ${cpus()[0].model.trim()}`;
console.log(`Measured on ${machine} at a load of ${loadavg()[0].toFixed(1)}, with Node.js ${process.versions.node}.\n`);
const queryNames = QUERIES.map(({ start, end }) => `${start} to ${end}`);
printRow(['Milliseconds, ours / peer', 'Peer', ...queryNames, 'Worst ratio', 'Target']);
console.log(`|---|---|${'--:|'.repeat(QUERIES.length + 1)}---|`);
for (const { race, effort = QUICK_WORK, rows } of RACES) {
  const timings = QUERIES.map((query) => time(race(query), effort));
  for (const [work, peerName, ours, peer, target] of rows) {
    const worstRatio = Math.max(...timings.map((times) => times[ours] / times[peer]));
    const isMet = !target || worstRatio < target.most;
    if (!isMet) process.exitCode = 1;
    const cells = timings.map((times) => `${rounded(times[ours])} / ${rounded(times[peer])}`);
    const verdict = target ? `${target.name}: ${isMet ? 'met' : '**missed**'}` : 'None';
    printRow([work, peerName, ...cells, worstRatio.toFixed(2), verdict]);
  }
}
