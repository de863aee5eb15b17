// Measures mazes and graphs in the built site: the wave's frames, an edit's delay, and the largest graph.
import { upload } from '../tests/browser/app.js';

/** @typedef {import('../tests/browser/app.js').App} App */

const EDITS = 21;
const EDGES = 100_000;
const NODES = 30_000;

/**
 * Runs in the page. Milliseconds from a press to the end of the frame that shows the answer for the new maze.
 * @type {() => void}
 */
function watchEdits() {
  window.delays = [];
  const reached = () => document.querySelector('#result ~ #work')?.textContent;
  document.addEventListener('pointerdown', (event) => {
    const before = reached();
    const check = () => requestAnimationFrame(() => {
      if (reached() === before) check();
      else setTimeout(() => window.delays.push(performance.now() - event.timeStamp));
    });
    check();
  }, { capture: true });
}

/**
 * Builds and clears one wall, which changes the count of open cells that is shown under the answer.
 * @type {(app: App, side: number) => Promise<string>}
 */
export async function timeEdits(app, side) {
  const { page } = app;
  await page.goto(`${app.site.url}#maze?style=open&size=${side}x${side}&step=end`);
  await page.locator('.network #result').waitFor();
  await page.evaluate(watchEdits);
  for (let edit = 1; edit <= EDITS; edit++) {
    await page.locator('canvas').click();
    await page.waitForFunction((count) => window.delays.length === count, edit);
    await page.waitForTimeout(100);
  }
  const delays = (await page.evaluate(() => window.delays)).toSorted((a, b) => a - b).map(Math.round);
  return `${delays[Math.floor(EDITS / 2)]} ms to the answer (median of ${EDITS}), ${delays.at(-1)} ms at most`;
}

/** @type {(app: App) => Promise<string>} */
export async function timeLargestGraph(app) {
  // Multiplying by a large odd number scatters the edges, and the first ones join every node.
  const edge = (_, index) => `n${index % NODES},n${index < NODES ? index + 1 : (index * 2654435761) % 29_989}`;
  await app.page.goto(`${app.site.url}#graph`);
  await app.narration.waitFor();
  const began = performance.now();
  await app.field('Open a file').setInputFiles(upload(Array.from({ length: EDGES }, edge).join('\n'), 'edges.csv'));
  await app.page.locator('#stage[data-view=levels]').waitFor();
  return `${await app.page.locator('.text-form [role=status]').innerText()}, on the stage in ${Math.round(performance.now() - began)} ms`;
}
