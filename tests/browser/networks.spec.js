import { PHONE, expect, test, upload } from './app.js';

const OPEN = '#maze?rows=.....,.S.E.,.....&step=end';

/** Where a cell of that maze is, as an offset from its middle one. The grid is centred, but for its row numbers. */
async function cells(page) {
  const box = await page.locator('canvas').boundingBox();
  const axis = Math.max(16, 0.055 * Math.min(box.width, box.height));
  const side = Math.min(120, (box.width - 12 - axis) / 5, (box.height - 12 - axis) / 3);
  return (row, column) => ({ x: box.x + (box.width + axis) / 2 + (column - 2) * side, y: box.y + (box.height + axis) / 2 + (row - 1) * side });
}

async function drag(page, ...points) {
  await page.mouse.move(points[0].x, points[0].y);
  await page.mouse.down();
  for (const { x, y } of points.slice(1)) await page.mouse.move(x, y);
  await page.mouse.up();
}

test.describe('on a slow device', () => {
  test.use({ slowdown: 6 });

  test('a maze is drawn on, explains no path, and outlasts a reload at once', async ({ app, page }) => {
    await app.open(OPEN);
    await app.showsLadder('(1,1) (1,2) (1,3)');
    const cell = await cells(page);
    await drag(page, cell(0, 2), cell(2, 2));
    await drag(page, cell(1, 3), cell(0, 4));
    await expect(app.result).toContainText('No path');
    await page.keyboard.press('ControlOrMeta+Z');
    await page.reload();
    await expect(app.field('Maze as text')).toHaveValue('..#..\n.S#E.\n..#..');
    await app.press('Remove that wall');
    await app.showsLadder('(1,1) (1,2) (1,3)');
  });
});

test('a maze is drawn on by keyboard, and the arrows are the player’s until then', async ({ app, page }) => {
  await app.open(OPEN);
  await app.result.waitFor();
  await page.locator('canvas').press('ArrowLeft');
  await app.showsLevels('1 4');
  for (const key of ['End', '+', '+', '+', 'Enter', 'ArrowRight', 'Space', 'ArrowLeft', 'Space', 'ArrowUp', 'Space', 'Escape']) await page.keyboard.press(key);
  await expect(app.field('Maze as text')).toHaveValue('.S...\n..#E.\n.....');
  await app.showsLadder('(0,1) (0,2) (0,3) (1,3)');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('what is wrong with a graph’s link is said on the stage', async ({ app, page }) => {
    await app.open('#graph?edges=a-b,b-c&from=a&to=zz');
    await expect(page.locator('.placeholder').getByText('is not a node of this graph')).toBeInViewport();
    await expect(page.locator('.panes')).toHaveCSS('opacity', '1');
  });

  test('a finger draws a wall, and a pinch draws none', async ({ app, page, context }) => {
    await app.open(OPEN);
    await app.result.waitFor();
    await app.press('Draw');
    const cell = await cells(page);
    const session = await context.newCDPSession(page);
    const touch = (type, ...points) => session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
    await touch('touchStart', cell(0, 2));
    await touch('touchMove', cell(1, 2));
    await touch('touchEnd');
    await touch('touchStart', cell(0, 1));
    await touch('touchStart', cell(0, 1), cell(0, 3));
    await touch('touchMove', cell(0, 0), cell(0, 4));
    await touch('touchEnd');
    await expect(page.locator('.stage.zoomed')).toBeVisible();
    await expect(app.field('Maze as text')).toHaveValue('..#..\n.S#E.\n.....');
  });
});

test('a graph is drawn, made one-way, and taken to slides and an exercise', async ({ app, page }) => {
  await app.open('#graph?example=blank&step=end');
  await expect(app.result).toContainText('No path');
  const box = await page.locator('canvas').boundingBox();
  const at = (across, down) => ({ x: box.x + across * box.width, y: box.y + down * box.height });
  await page.mouse.dblclick(at(0.5, 0.2).x, at(0.5, 0.2).y);
  await drag(page, at(0.12, 0.5), at(0.5, 0.2));
  await app.field('Directed').check();
  await drag(page, at(0.88, 0.5), at(0.5, 0.2));
  await expect(app.result).toContainText('no arrow points to B');
  await drag(page, at(0.5, 0.2), at(0.88, 0.5));
  await app.showsLadder('A C B');
  await app.shows('#edges', 'edge', 'A C B C C B');
  await app.press('Share');
  await app.link('Slides').click();
  await app.shows('#slides', 'queue', 'A C B B');
  await page.goBack();
  await app.press('Share');
  await app.link('Exercise').click();
  await app.press('A', 'B');
  await expect(page.locator('.mistaken')).toHaveText('No edge leads from A to B.');
});

test('bad text gets its line and loses nothing, and each tab keeps its own', async ({ app, page, context }) => {
  await app.open('#graph');
  await app.field('Edges').fill('<b>x*y</b>,Oslo\nOslo,Rome,12');
  await expect(app.result.or(app.alert)).toHaveCount(0);
  await app.press('Find path');
  await expect(app.alert).toContainText('Line 2: “12” looks like a weight');
  await app.field('Open a file').setInputFiles(upload('PK\0\0', 'edges.xlsx'));
  await expect(app.alert).toContainText('not UTF-8');

  const other = await context.newPage();
  await other.goto(`${app.site.url}#graph`);
  await expect(other.getByLabel('Edges')).toHaveValue(/Oslo,Rome,12/);
  await other.getByLabel('Edges').fill('p q');
  await page.reload();
  await expect(app.field('Edges')).toHaveValue(/Oslo,Rome,12/);
  await app.field('Edges').fill('<b>x*y</b>,Oslo\nOslo,Rome');
  await app.field('Start').fill('<b>x*y</b>');
  await app.field('End').fill('rome');
  await app.press('Find path');
  await expect(app.narration).toContainText('from <b>x*y</b>.');
});

test('a graph too large for a link is shown in levels and outlasts a reload', async ({ app, page }) => {
  await app.open('#graph');
  const tree = Array.from({ length: 16_382 }, (_, index) => `${Math.floor(index / 2)}\t${index + 1}`).join('\r\n');
  await app.field('Open a file').setInputFiles(upload(tree, 'tree.tsv'));
  await expect(page.locator('#stage')).toHaveAttribute('data-view', 'levels');
  await app.press('Skip to end');
  await expect(page).toHaveURL(/#graph\?step=end$/);
  await page.reload();
  await expect(app.result).toHaveAttribute('data-length', '14');
});

test('edges that are given as a word list lead to the graph', async ({ app }) => {
  await app.open('#solve');
  await app.paste('A B\nA C\nB D\nC E\nE F');
  await app.find('a', 'f');
  await expect(app.alert).toContainText('the edges of a graph');
  await app.press('Search it as a graph');
  await expect(app.field('Edges')).toHaveValue(/E F/);
  await app.press('Skip to end');
  await app.showsLadder('A C E F');
});

test('an embed shows two searches of a maze, and the pseudocode can keep distances', async ({ app, page }) => {
  await app.open('#maze?style=empty&size=9x9&compare=astar&step=end&embed=1');
  await expect(page.locator('.caption')).toHaveText([/^Breadth-first.*11 cells, 10 steps/, /^A\*.*11 cells, 10 steps/]);
  await expect(page.locator('.masthead, .toolbar')).toHaveCount(0);
  await app.open('#maze?rows=S..,..E&by=word&step=1');
  await app.field('With distances and parents').check();
  await expect(page.locator('.panel .code')).toContainText('dist[(1,0)] = 1, parent[(1,0)] = (0,0)');
});
