// Starts a language from the files that it is handed, and calls its runner. It can fetch nothing.
//
// It is first handed a port. Through that, the frame sends `{ language, files }` once, and then requests for the runner.
// The runner's strings go back as they come. Each of the frame's messages is ended by `true`; by `null` if it is done
// but this worker should be replaced; or by `false` if it failed.

/**
 * @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files
 * @typedef {{ run: (request: string) => void, isSpent: () => boolean }} Runner
 */

// WebAssembly never gives memory back.
const MOST_PYTHON_BYTES = 700 << 20;

/** @type {(message: string | boolean | null) => void} */
let post;
// Otherwise a program could flood the inner frame with messages, or end the worker with no word.
Object.assign(self, { postMessage: undefined, close: undefined });

/** A browser that gave this worker an origin would give it the site's lists too. */
function canReachStorage() {
  try {
    indexedDB.deleteDatabase('word-ladder-sandbox-test');
    return true;
  } catch {
    return self.origin !== 'null';
  }
}

/** @type {(files: Files, name: string) => string} */
function textOf(files, name) {
  return new TextDecoder().decode(files.get(name));
}

/**
 * WebKit refuses a blob here. The name keeps the whole address out of stack traces.
 * @type {(files: Files, name: string) => Promise<any>}
 */
function importFile(files, name) {
  const script = `${textOf(files, name)}\n//# sourceURL=${name}`;
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`);
}

/** @type {(files: Files) => Promise<Runner>} */
async function startJavaScript(files) {
  const { parse } = await importFile(files, 'acorn.js');
  const { run } = await importFile(files, 'runner.js');
  return { run: (request) => run(request, post, parse), isSpent: () => false };
}

/** @type {(files: Files) => Promise<Runner>} */
async function startPython(files) {
  // Pyodide fetches its own parts, so they are served from memory.
  self.fetch = async (address) => {
    const content = files.get(String(address).split('/').at(-1) ?? '');
    return new Response(content, { status: content ? 200 : 404, headers: { 'content-type': 'application/wasm' } });
  };
  const { loadPyodide } = await importFile(files, 'pyodide.mjs');
  const pyodide = await loadPyodide({
    indexURL: 'file:///python/',
    createPyodideModule: (await importFile(files, 'pyodide.asm.mjs')).default,
    lockFileContents: textOf(files, 'pyodide-lock.json'),
    // This worker outlasts a program, so `import js` offers nothing with which to leave a timer behind.
    jsglobals: Object.create(null),
    stdout() {},
    stderr() {},
  });
  pyodide.runPython(textOf(files, 'runner.py'));
  files.clear();
  const run = pyodide.globals.get('run');
  const memoryUsed = () => pyodide._module.HEAPU8.length;
  return { run: (request) => run(request, post, memoryUsed), isSpent: () => memoryUsed() > MOST_PYTHON_BYTES };
}

/** @type {Runner | undefined} */
let runner;

/** @param {MessageEvent} message */
async function answer({ data }) {
  try {
    if (runner) {
      runner.run(data);
    } else if (canReachStorage()) {
      throw new Error('This browser does not keep the sandbox from storage.');
    } else {
      runner = await (data.language === 'python' ? startPython(data.files) : startJavaScript(data.files));
    }
    post(runner.isSpent() ? null : true);
  } catch (error) {
    console.error(error);
    post(false);
  }
}

self.addEventListener('message', ({ ports: [port] }) => {
  post = port.postMessage.bind(port);
  port.onmessage = answer;
}, { once: true });
