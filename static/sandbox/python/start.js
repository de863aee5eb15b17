// Starts Python, and the runner in it. static/sandbox/worker.js says what a language must give.

import meter from './meter.py';
import metering from './metering.py';
import outline from './outline.py';
import provided from './provided.py';
import recorder from './recorder.py';
import runner from './runner.py';
import surroundings from './surroundings.py';
import syntax from './syntax.py';
import values from './values.py';
import watching from './watching.py';

const MODULES = { meter, metering, outline, provided, recorder, runner, surroundings, syntax, values, watching };
const FOLDER = '/runner/python';
// Pyodide compiles a module when it is first imported, so those that programs often want are imported once, here.
const START = `
import dataclasses, pathlib, sys
sys.path.append('/runner')
from python.runner import Runner
lambda post, memory_used: Runner(post, memory_used).run`;
// WebAssembly never gives memory back.
const MOST_BYTES = 280 << 20;

/** @type {import('../worker.js').Start} */
export async function start({ files, importFile, post }) {
  // Pyodide fetches its own parts, so they are served from memory.
  self.fetch = async (address) => {
    const content = files.get(String(address).split('/').at(-1) ?? '');
    return new Response(content, { status: content ? 200 : 404, headers: { 'content-type': 'application/wasm' } });
  };
  const { loadPyodide } = await importFile('pyodide.mjs');
  const pyodide = await loadPyodide({
    indexURL: 'file:///python/',
    createPyodideModule: (await importFile('pyodide.asm.mjs')).default,
    lockFileContents: new TextDecoder().decode(files.get('pyodide-lock.json')),
    // This worker outlasts a program, so `import js` offers nothing with which to leave a timer behind.
    jsglobals: Object.create(null),
    // The order of a set, and so the failing input that is shown, is then the same at every visit.
    env: { PYTHONHASHSEED: '0' },
    stdout() {},
    stderr() {},
  });
  files.clear();

  pyodide.FS.mkdirTree(FOLDER);
  for (const [name, text] of Object.entries(MODULES)) pyodide.FS.writeFile(`${FOLDER}/${name}.py`, text);
  const memory = () => /** @type {Uint8Array} */ (pyodide._module.HEAPU8);
  const maker = pyodide.runPython(START);
  const run = maker(post, () => memory().length);
  maker.destroy();
  // All of Python's state is in its memory, so putting that back undoes whatever a program has changed.
  const untouched = memory().slice();
  return {
    run,
    forget() {
      memory().set(untouched);
      return memory().length <= MOST_BYTES;
    },
  };
}
