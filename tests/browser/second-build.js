// Makes a newer build to deploy, without compiling anything.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DIST } from './host.js';

const ROOT = resolve(import.meta.dirname, '../..');
const PROGRAMS = ['app.js', 'app_bg.wasm', 'worker.js', 'worker_bg.wasm'];

function edit(file, change) {
  writeFileSync(file, change(readFileSync(file, 'utf8')));
}

/** Fills `folder` as Trunk would, from the release's programs. */
function stage(folder) {
  const code = readdirSync(DIST).find((name) => name.startsWith('code-'));
  for (const program of PROGRAMS) cpSync(join(DIST, code, program), join(folder, program));
  const start = readFileSync(join(ROOT, 'static/start-worker.js'), 'utf8');
  edit(join(folder, 'worker.js'), (script) => script.replace(start, ''));
  cpSync(join(ROOT, 'static'), join(folder, 'static'), { recursive: true });
  cpSync(join(ROOT, 'index.html'), join(folder, 'index.html'));
}

/** Its styles differ and its lists lack "card", so both of its folders have new names. */
export function secondBuild(folder, settings = {}) {
  stage(folder);
  appendFileSync(join(folder, 'static/styles/9-shell.css'), '.second-build { color: red; }\n');
  edit(join(folder, 'static/words/4.txt'), (words) => words.replace(/^card .*\n/m, ''));
  const env = { ...process.env, ...settings, TRUNK_STAGING_DIR: folder, TRUNK_PROFILE: 'release' };
  execFileSync(join(ROOT, 'scripts/lay-out-site'), { env });
  return folder;
}
