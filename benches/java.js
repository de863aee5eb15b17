// Times a Java program on Check's 5,000 words, in the page's sandbox and on HotSpot. benches/page.js calls it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {{ start: string, end: string, words: string[] }} Input */
/** @typedef {{ value: number, milliseconds: number }} Timed */

const RUNS = 5;
const read = (/** @type {string} */ path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const PROGRAMS = [
  { title: "The lesson's listing", name: 'Ladder', source: read('src/lesson/listings/Ladder.java') },
  { title: 'All pairs', name: 'AllPairs', source: read('benches/peers/AllPairs.java') },
];

/** @type {(runs: Timed[]) => number} */
const medianTime = (runs) => runs.map((run) => run.milliseconds).toSorted((a, b) => a - b)[RUNS >> 1];

/**
 * Runs in the page. It gives the runner the orders that Check would, with the work counted as usual.
 * @type {(job: { name: string, source: string, input: Input, runs: number }) => Promise<Timed[]>}
 */
async function inSandbox({ name, source, input, runs }) {
  const folder = (id) => document.querySelector(`meta[name=${id}-folder]`).content;
  const files = new Map();
  for (const [id, names] of Object.entries({ editor: ['worker.js', 'java.js'], java: ['jvm.js', 'jvm_bg.wasm', 'classes.jar'] })) {
    for (const each of names) files.set(each, new Uint8Array(await (await fetch(folder(id) + each)).arrayBuffer()));
  }
  const frame = Object.assign(document.createElement('iframe'), { src: `${folder('editor')}frame.html` });
  await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  let id = 0;
  const ask = (command, ...values) => new Promise((resolve) => {
    addEventListener('message', ({ data }) => resolve(data[1]), { once: true });
    frame.contentWindow.postMessage([++id, command, values]);
  });
  const order = async (content) => JSON.parse((await ask('run', JSON.stringify(content), 60_000, 1e6))[0][0]);

  await ask('start', 'java', files);
  const limits = { steps: 1e9, milliseconds: 60_000 };
  const rates = { scan: 1, walk: 1, least: 1, shift: 1, splice: 1, copy: 1, allot: 1, sort: 1 };
  const cases = [{ function: `${name}.ladderLength`, arguments: [input.start, input.end, input.words], file: null, limits }];
  const results = [];
  while (results.length < runs) {
    await order({ load: { source, rates } });
    results.push((await order({ call: { cases, watching: null, most_printed: 0 } })).result);
    await ask('release');
  }
  return results;
}

/** @type {(name: string, source: string, input: Input, folder: string) => Timed[]} */
function onHotSpot(name, source, input, folder) {
  writeFileSync(join(folder, 'words.txt'), input.words.join('\n'));
  writeFileSync(join(folder, 'Timer.java'), `${source}
    class Timer { public static void main(String[] ends) throws Exception {
      var words = java.nio.file.Files.readAllLines(java.nio.file.Path.of("words.txt"));
      long began = System.nanoTime();
      int value = ${name}.ladderLength(ends[0], ends[1], words);
      System.out.printf("{\\"value\\": %d, \\"milliseconds\\": %d}", value, (System.nanoTime() - began) / 1_000_000);
    } }`);
  execFileSync('javac', ['Timer.java'], { cwd: folder });
  return Array.from({ length: RUNS }, () => JSON.parse(execFileSync('java', ['Timer', input.start, input.end], { cwd: folder })));
}

/**
 * Each run is the first call in a new machine, on both sides.
 * @type {(app: import('../tests/browser/app.js').App, folder: string) => Promise<string>}
 */
export async function timeBesideHotSpot(app, folder) {
  await app.page.goto(`${app.site.url}#code?lang=output`);
  await app.field('Tests in').selectOption('JSON');
  const { beginWord: start, endWord: end, wordList: words } = JSON.parse(await app.download('Download tests')).cases.at(-1);
  const input = { start, end, words };
  const figures = [];
  for (const { title, name, source } of PROGRAMS) {
    const ours = await app.page.evaluate(inSandbox, { name, source, input, runs: RUNS });
    const theirs = onHotSpot(name, source, input, folder);
    assert.equal(ours[0].value, theirs[0].value);
    const [here, there] = [ours, theirs].map(medianTime);
    figures.push(`${title}, ${here} ms beside ${there} ms (${(here / there).toFixed(1)} times)`);
  }
  return `${figures.join('; ')}; median of ${RUNS} on ${words.length} words, and the target is within 10 times`;
}
