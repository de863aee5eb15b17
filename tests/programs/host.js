// Stands in for the sandbox: a request on each line in, and its messages and an empty line out.
// With the argument `pyodide` it hosts the Python runner, as a browser does.

import fs from 'node:fs';
import readline from 'node:readline';

/** @param {string} message */
function post(message) {
  let rest = Buffer.from(`${message}\n`);
  // A message must leave before the program goes on, and a full pipe takes only part of it, or none.
  while (rest.length > 0) {
    try {
      rest = rest.subarray(fs.writeSync(1, rest));
    } catch (error) {
      if (/** @type {{ code?: string }} */ (error).code !== 'EAGAIN') throw error;
    }
  }
}

async function pythonRunner() {
  const { loadPyodide } = await import('pyodide');
  const pyodide = await loadPyodide();
  pyodide.runPython(fs.readFileSync(new URL('../../static/sandbox/runner.py', import.meta.url), 'utf8'));
  const run = pyodide.globals.get('run');
  const memoryUsed = () => /** @type {any} */ (pyodide)._module.HEAPU8.length;
  return (/** @type {string} */ request) => run(request, post, memoryUsed);
}

async function javaScriptRunner() {
  const { parse } = await import('acorn');
  const { run } = await import('../../static/sandbox/runner.js');
  return (/** @type {string} */ request) => run(request, post, parse);
}

const run = await (process.argv[2] === 'pyodide' ? pythonRunner() : javaScriptRunner());
post('');
for await (const request of readline.createInterface({ input: process.stdin })) {
  run(request);
  post('');
}
