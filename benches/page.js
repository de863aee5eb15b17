// Measures the built site in Chromium: a first visit, the download, Check, Java, a class, mazes, large lists and frame times.
// Run it through scripts/bench --page. Further arguments are word list files to measure as well.
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { App, everyString, upload } from '../tests/browser/app.js';
import { host } from '../tests/browser/host.js';
import { timeBesideHotSpot } from './java.js';
import { LINKS, sendOver } from './link.js';
import { timeEdits, timeLargestGraph } from './networks.js';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const FIRST_LADDER = '#solve?from=cold&to=warm&list=standard&step=end';
const PROCESSOR_SLOWDOWN = 4;
const VISITS = 5;
const CHECKS = 5;
const LAUNCH_OPTIONS = {
  executablePath: process.env.CHROMIUM,
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
};
const site = await host();
const folder = mkdtempSync(join(tmpdir(), 'word-ladder-bench-'));

/** @type {(name: string, words: string[]) => string} */
function listFile(name, words) {
  writeFileSync(join(folder, name), words.join('\n'));
  return join(folder, name);
}

/**
 * Distinct words of 5 to 9 letters, in no order. Multiplying by a number prime to 26 visits each string once.
 * @type {(count: number) => string[]}
 */
const scatteredWords = (count) =>
  Array.from({ length: count }, (_, index) => {
    const length = 5 + (index % 5);
    const number = (Math.floor(index / 5) * 2654435761) % 26 ** length;
    return number.toString(26).padStart(length, '0').replace(/./g, (digit) => LETTERS[parseInt(digit, 26)]);
  });

/**
 * The most memory that the page's process, worker included, has held. Linux only.
 * @type {(browser: import('@playwright/test').Browser) => Promise<number>}
 */
async function peakMegabytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const peak = ({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]) / 1024;
  return process.platform === 'linux' ? Math.round(Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(peak))) : NaN;
}

/** Runs in the page. */
function watchLongTasks() {
  Object.assign(window, { longestTask: 0, frameGaps: [] });
  new PerformanceObserver((tasks) => {
    window.longestTask = Math.max(window.longestTask, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: 'longtask' });
}

/** @type {(title: string, measure: (app: App) => Promise<string>) => Promise<void>} */
async function inFreshBrowser(title, measure) {
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  const app = new App(page, site);
  await app.open(FIRST_LADDER);
  await app.result.waitFor();
  await page.evaluate(watchLongTasks);
  const figures = await measure(app);
  const longest = await page.evaluate(() => window.longestTask);
  console.log(`${title}: ${figures}; longest task ${longest ? `${longest} ms` : 'under 50 ms'}; peak ${await peakMegabytes(browser)} MB`);
  await browser.close();
}

/** @type {(app: App, file: string, start: string) => Promise<string>} */
async function readAndSearch(app, file, start) {
  const began = performance.now();
  await app.openFile(file);
  const words = await app.page.locator('#dictionary-summary').getAttribute('data-words');
  const read = performance.now();
  await app.solve(start, '');
  const reached = await app.result.getByRole('heading').innerText();
  return `${words} words, ${(statSync(file).size / 1e6).toFixed(1)} MB, read in ${Math.round(read - began)} ms; ${reached} in ${Math.round(performance.now() - read)} ms`;
}

/** @type {(app: App, start: string, end: string) => Promise<string>} */
async function play(app, start, end) {
  await app.find(start, end);
  return framesUntilAnswer(app);
}

/** @type {(app: App, maze: string) => Promise<string>} */
async function playMaze(app, maze) {
  await app.page.goto(`${site.url}#maze?${maze}&step=0`);
  await app.page.locator('#stage[data-view=grid]').waitFor();
  await app.press('Play');
  return framesUntilAnswer(app);
}

/** @type {(app: App) => Promise<string>} */
async function framesUntilAnswer(app) {
  await app.page.evaluate(() => {
    const tick = (last) => requestAnimationFrame((now) => {
      if (last) window.frameGaps.push(now - last);
      tick(now);
    });
    tick();
  });
  await app.result.waitFor();
  await app.page.waitForTimeout(2000);
  const gaps = (await app.page.evaluate(() => window.frameGaps)).toSorted((a, b) => a - b);
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  return `${rate.toFixed(1)} frames a second, 99th percentile ${gaps[Math.floor(gaps.length * 0.99)].toFixed(0)} ms`;
}

/**
 * The lesson's listing with a classic mistake in it. The first Check is counted apart, as the language is cold.
 * @type {(app: App, mistake: string, link: string) => Promise<string>}
 */
async function timeChecks(app, mistake, link) {
  await app.page.goto(`${site.url}#learn/mistakes?mistake=${mistake}`);
  await app.link(link).click();
  const verdict = app.page.locator('#verdict');
  const times = [];
  while (times.length <= CHECKS) {
    const began = performance.now();
    await app.press('Check');
    await verdict.waitFor();
    times.push(Math.round(performance.now() - began));
    // An edit takes the verdict away.
    await app.page.getByRole('textbox', { name: 'Your program' }).press('ControlOrMeta+End');
    await app.page.keyboard.press('Enter');
    await verdict.waitFor({ state: 'detached' });
  }
  const [cold, ...warm] = times;
  const median = warm.toSorted((a, b) => a - b)[Math.floor(CHECKS / 2)];
  return `${median} ms once it is warm (median of ${CHECKS}; the target is under 3,000), ${cold} ms with its start`;
}

/**
 * The first programs of the judge's tests: 18 in Python and 6 in JavaScript, and the first 3 of each once more, broken.
 * @type {() => ReturnType<typeof upload>[]}
 */
function ordinaryClass() {
  return Object.entries({ python: [18, 'py'], javascript: [6, 'js'] }).flatMap(([language, [count, ending]]) => {
    const corpus = readFileSync(new URL(`../tests/programs/${language}.txt`, import.meta.url), 'utf8');
    const sections = corpus.split(/^=== .*\n/m).slice(1, 1 + count).map((section) => section.split('\n---\n'));
    const broken = sections.slice(0, 3).map(([program, directions]) => {
      const [, before, after] = directions.match(/: (.*) ~> ?(.*)/);
      return program.replace(before, after);
    });
    return [...sections.map(([program]) => program), ...broken].map((program, index) => upload(program, `${index}.${ending}`));
  });
}

/** @type {(app: App) => Promise<string>} */
async function timeClass(app) {
  const programs = ordinaryClass();
  const check = async (files) => {
    await app.field('Open programs').setInputFiles(files);
    await app.page.getByText(`of ${files.length} programs`).waitFor({ timeout: 300_000 });
  };
  await app.page.goto(`${site.url}#code/class`);
  await check([programs[0], programs.at(-1)]);
  await app.press('Clear');
  const began = performance.now();
  await check(programs);
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  const verdicts = await app.page.locator('#class [data-verdict]').evaluateAll((rows) => rows.map((row) => row.dataset.verdict));
  const counts = [...new Set(verdicts)].map((verdict) => `${verdicts.filter((each) => each === verdict).length} ${verdict}`);
  return `${seconds} s for ${programs.length} programs once both languages are warm (${counts.join(', ')}; the target is under 60)`;
}

/** Runs in the page. It notes when the frame after each part's arrival is drawn. */
function noteArrivals() {
  const waiting = new Map([['form', '.query-row:not([hidden] *)'], ['app', '.query-row input:enabled'], ['ladder', '#ladder']]);
  window.arrivals = {};
  new MutationObserver(() => {
    for (const [part, selector] of waiting) {
      if (!document.querySelector(selector)) continue;
      waiting.delete(part);
      requestAnimationFrame(() => setTimeout(() => (window.arrivals[part] = performance.now())));
    }
  }).observe(document, { childList: true, subtree: true, attributes: true });
}

/**
 * Milliseconds from the start of a visit with an empty cache. The slowdown is set on the page's thread, not the worker's.
 * @type {(url: string) => Promise<Record<string, number>>}
 */
async function timeFirstVisit(url) {
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: PROCESSOR_SLOWDOWN });
  await page.addInitScript(noteArrivals);
  await page.goto(url);
  await page.waitForFunction(() => window.arrivals.ladder, null, { polling: 500 });
  const times = await page.evaluate(() => {
    const [paint] = performance.getEntriesByName('first-contentful-paint');
    return { paint: paint.startTime, ...window.arrivals };
  });
  await browser.close();
  return times;
}

/** @type {(link: import('./link.js').Link) => Promise<void>} */
async function reportFirstVisits(link) {
  const slowSite = await host();
  slowSite.send = sendOver(link);
  // The host compresses each file on this visit, so it is not counted.
  await timeFirstVisit(slowSite.url + FIRST_LADDER);
  const visits = [];
  while (visits.length < VISITS) visits.push(await timeFirstVisit(slowSite.url + FIRST_LADDER));
  slowSite.close();

  const median = (part) => {
    const times = visits.map((visit) => visit[part]).toSorted((a, b) => a - b);
    return `${Math.round(times[Math.floor(VISITS / 2)])} ms`;
  };
  console.log(
    `First visit on ${link.name} (${link.megabitsPerSecond} Mbit/s, ${link.latencyMs} ms a request), ` +
      `page's thread slowed ${PROCESSOR_SLOWDOWN} times, median of ${VISITS}: first paint ${median('paint')}, ` +
      `form shown ${median('form')}, form usable ${median('app')}, first ladder ${median('ladder')}`,
  );
}

for (const link of LINKS) await reportFirstVisits(link);
await inFreshBrowser('First ladder', async () => {
  const sizes = [...site.served].map((file) => [basename(file), gzipSync(readFileSync(file)).length / 1000]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  return `${total.toFixed(0)} KB gzipped (${sizes.map(([name, size]) => `${name} ${size.toFixed(1)}`).join(', ')})`;
});
for (const mistake of ['stack', 'alphabet', 'steps']) {
  for (const [language, link] of Object.entries({ Python: 'Open in Code', Java: 'Open in Java' })) {
    await inFreshBrowser(`Check on the ${mistake} mistake in ${language}`, (app) => timeChecks(app, mistake, link));
  }
}
await inFreshBrowser('Java beside HotSpot', (app) => timeBesideHotSpot(app, folder));
await inFreshBrowser('A class', timeClass);
await inFreshBrowser('Playing chaos to order', (app) => play(app, 'chaos', 'order'));
await inFreshBrowser('Playing every four-letter string', async (app) => {
  await app.openFile(listFile('dense.txt', everyString(LETTERS, 4)));
  return play(app, 'aaaa', 'zzzz');
});
for (const maze of ['style=rooms&size=21x35', 'style=open&size=200x200', 'style=corridors&size=200x200']) {
  await inFreshBrowser(`Playing the maze ${maze}`, (app) => playMaze(app, maze));
}
await inFreshBrowser('Editing a 60 × 60 maze (the target is under 100 ms)', (app) => timeEdits(app, 60));
await inFreshBrowser('Editing a 200 × 200 maze', (app) => timeEdits(app, 200));
await inFreshBrowser('The largest graph', timeLargestGraph);
for (const count of [50_000, 500_000, 5_000_000]) {
  const file = listFile('scattered.txt', scatteredWords(count));
  await inFreshBrowser('Made-up list', (app) => readAndSearch(app, file, 'aaaaa'));
}
for (const file of process.argv.slice(2)) {
  const start = readFileSync(file, 'utf8').match(/^[a-z]{9}$/m)[0];
  await inFreshBrowser(basename(file), (app) => readAndSearch(app, file, start));
}
site.close();
rmSync(folder, { recursive: true });
