// Counts the machine instructions of a search on a loaded list, ours and the fastest peer's, by running Node.js under
// Callgrind. Unlike times, the counts do not depend on how busy the machine is. Run it through scripts/bench.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { LoadedList, QUERIES } from './inputs.js';
import { Adjacency } from './peers/adjacency.js';

const WARM_UP_RUNS = 40;
const COUNTED_RUNS = 5;
const COUNTS_FILE = 'target/bench/callgrind';

const SEARCHES = QUERIES.flatMap((query) => [
  { query, name: 'Ours', List: LoadedList },
  { query, name: 'Adjacency lists', List: Adjacency },
]);

/** Callgrind starts a new file of counts at each `cpuUsage`, so every second file holds only counted runs. */
function runSearches() {
  for (const { query, List } of SEARCHES) {
    const list = new List(query.length, query.file);
    for (let run = 0; run < WARM_UP_RUNS; run++) list.search(query.start, query.end);
    process.cpuUsage();
    for (let run = 0; run < COUNTED_RUNS; run++) list.search(query.start, query.end);
    process.cpuUsage();
  }
}

function printCounts() {
  const callgrind = ['--quiet', '--tool=callgrind', '--branch-sim=yes', '--smc-check=all-non-file'];
  const files = ['--dump-before=uv_getrusage', `--callgrind-out-file=${COUNTS_FILE}`];
  const node = [process.execPath, '--no-liftoff', '--single-threaded', fileURLToPath(import.meta.url), '--run'];
  execFileSync('valgrind', [...callgrind, ...files, ...node], { stdio: 'inherit' });
  /** @type {(count: number) => string} */
  const perRun = (count) => Number((count / COUNTED_RUNS).toPrecision(3)).toLocaleString('en');
  console.log('| Query | Search | Instructions | Mispredicted branches (simulated) |\n|---|---|--:|--:|');
  for (const [index, { query, name }] of SEARCHES.entries()) {
    const counts = readFileSync(`${COUNTS_FILE}.${2 * index + 2}`, 'utf8');
    const summary = counts.match(/^summary: (.*)$/m)?.[1] ?? '';
    const [instructions, , conditionalMisses, , indirectMisses = 0] = summary.split(' ').map(Number);
    const misses = conditionalMisses + indirectMisses;
    console.log(`| ${query.name} | ${name} | ${perRun(instructions)} | ${perRun(misses)} |`);
  }
}

if (process.argv.includes('--run')) runSearches();
else printCounts();
