// What must work in every engine. The tests in Chromium go further.
import { writeFileSync } from 'node:fs';
import { everyString } from '../browser/app.js';
import { expect, test } from './app.js';

function coloursOnStage() {
  const canvas = document.querySelector('canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

test('it finds and draws a ladder in a real dictionary', async ({ app }) => {
  await app.open();
  await app.solve('flour', 'bread');
  await app.shows('#result', 'length', '7');
  // An empty stage has a handful of colours. Words and edges have many.
  await expect.poll(() => app.session.evaluate(coloursOnStage)).toBeGreaterThan(50);
});

test('it waits for a style sheet that arrives last', async ({ app }) => {
  app.site.spoil(/style\.css$/, (response, content) => setTimeout(() => response.end(content), 1000));
  await app.open('#solve?from=cold&to=warm&step=end');
  await app.showsLadder('cold cord card ward warm');
});

test('a kept list survives a reload', async ({ app }, info) => {
  // It is too long to travel in the link, so it has to come back from storage.
  const file = info.outputPath('words.txt');
  writeFileSync(file, everyString('abcdefghij', 3).join('\n'));
  await app.open();
  await app.choose('Dictionary', 'custom');
  await app.openFile(file);
  await app.shows('#dictionary-summary', 'words', '1000');
  await app.press('Keep this list…');
  await app.fill('Name for this list', 'Cube');
  await app.press('Keep');
  await expect.poll(() => app.text('main')).toContain('Cube');
  await app.solve('aaa', 'jjj');
  await expect.poll(() => app.fragment()).toMatch(/list=own:.*step=end/);

  await app.session.reload();
  await app.shows('#result', 'ladders', '6');
  await expect.poll(() => app.text('#dictionary-summary')).toContain('Cube');
});

test('a game is played, survives a reload, and is won', async ({ app }) => {
  async function play(letter, key, steps) {
    await app.click(`//*[@id = "entry"]/*[${letter}]`);
    await app.click(`//*[@data-key = "${key}"]`);
    await app.shows('#game', 'steps', String(steps));
  }

  await app.open('#play?from=cold&to=warm&list=standard');
  await play(3, 'r', 1);
  await play(2, 'a', 2);
  await app.session.reload();
  await play(1, 'w', 3);
  await play(4, 'm', 4);
  await app.shows('#game', 'state', 'won');
  // The chart is SVG, whose colours are variables of the style sheet.
  const routeColour = () => [...document.querySelectorAll('.route-chart .label rect')].map((box) => getComputedStyle(box).fill)[0];
  await expect.poll(() => app.session.evaluate(routeColour)).toBe('rgb(243, 236, 253)');
});

test('it works offline after one visit', async ({ app }) => {
  const workerState = async () => (await navigator.serviceWorker.getRegistration())?.active?.state;
  await app.open('#solve?from=cold&to=warm&step=end');
  await expect.poll(() => app.session.evaluate(workerState), { timeout: 60_000 }).toBe('activated');
  app.site.cuts = () => true;
  await app.open('#solve?from=flour&to=bread&list=large&step=end');
  await app.shows('#result', 'length', '7');
});

test('a first visit downloads the app, the worker and the words once each', async ({ app }) => {
  // The offline copy would ask for them again.
  app.site.cuts = (path) => path.endsWith('service-worker.js');
  await app.open('#solve?from=cold&to=warm&step=end');
  await app.showsLadder('cold cord card ward warm');
  const files = app.site.requests.map((name) => name.split('/').pop()).filter((name) => /\.(wasm|txt)$/.test(name));
  expect(files.sort()).toEqual(['4.txt', 'app_bg.wasm', 'worker_bg.wasm']);
});
