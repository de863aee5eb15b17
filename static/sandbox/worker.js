// Starts a language from the files that it is handed, and calls its runner. It can fetch nothing.
//
// It is first handed a port. Through that, the frame sends `{ language, files }` once, then the judge's orders, and `null`
// after each program. The runner's strings go back as they come. Each of the frame's messages is ended by `true`; by
// `null` if it is done but this worker must be replaced; or by `false` if it failed.

/**
 * A language is one module, LANGUAGE.js, that exports a `Start` as `start`. A runner's `forget` undoes all that the last
 * program did, or returns false.
 * @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files
 * @typedef {{ run: (order: string) => void, forget: () => boolean | Promise<boolean> }} Runner
 * @typedef {{ files: Files, importFile: (name: string) => Promise<any>, post: (message: string) => void }} Means
 * @typedef {(means: Means) => Promise<Runner>} Start
 */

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

/** @type {(language: string, files: Files) => Promise<Runner>} */
async function start(language, files) {
  if (canReachStorage()) throw new Error('This browser does not keep the sandbox from storage.');
  let imports = 0;
  /**
   * Each call gives a new copy. WebKit refuses a blob here. The name keeps the whole address out of stack traces.
   * @param {string} name
   */
  const importFile = (name) => {
    const script = `${new TextDecoder().decode(files.get(name))}\n//# sourceURL=${++imports}-${name}`;
    return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`);
  };
  return (await importFile(`${language}.js`)).start({ files, importFile, post });
}

/** @type {Runner | undefined} */
let runner;

/** @param {MessageEvent} message */
async function answer({ data }) {
  try {
    if (!runner) runner = await start(data.language, data.files);
    else if (data !== null) runner.run(data);
    else if (!(await runner.forget())) return post(null);
    post(true);
  } catch (error) {
    console.error(error);
    post(false);
  }
}

self.addEventListener('message', ({ ports: [port] }) => {
  post = port.postMessage.bind(port);
  port.onmessage = answer;
}, { once: true });

export {};
