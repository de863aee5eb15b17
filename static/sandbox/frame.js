// Keeps one worker for learners' programs, and ends it when it overruns. No program runs in this frame itself.
//
// This frame has the site's origin, so that the service worker can serve it offline. The worker is started by an inner
// frame that is sandboxed, and so has no origin and no storage.
//
// The page sends `[id, command, arguments]`, and is answered `[id, reply]`, or `[id, null]` after a failure.
//
//   start    [language, files]                  true, once the language is ready
//   run      [request, milliseconds, mostBytes]  [messages, wasEnded]
//   release  []                                  true; the Run or Check is over, or has been stopped

/**
 * @typedef {{ language: string, files: Map<string, Uint8Array> }} Setup
 * @typedef {[messages: string[], wasEnded: boolean]} Output
 */

const START_LIMIT_MS = 90_000;
const FORGET_LIMIT_MS = 2_000;
// A language may take seconds to start again, so work that nobody waits for gets a moment to end by itself.
const RELEASE_GRACE_MS = 500;
// Charged for each message, so that a flood of empty ones also reaches the limit.
const MESSAGE_OVERHEAD = 200;

/** The whole script of the inner frame. The worker is handed a port, and talks to the outer frame through that. */
function startWorker() {
  addEventListener('message', ({ data: script, ports: [port, failures] }) => {
    const worker = new Worker(`data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`, { type: 'module' });
    worker.onerror = (event) => {
      event.preventDefault();
      failures.postMessage(null);
    };
    worker.postMessage(null, [port]);
    // Nothing else holds the worker, and it must not be collected.
    Object.assign(self, { worker });
  }, { once: true });
}

/** A worker, from its start to its end. static/sandbox/worker.js gives its messages. */
class Runtime {
  /** @param {Setup} setup */
  constructor(setup) {
    const script = new TextDecoder().decode(setup.files.get('worker.js'));
    const [messages, failures] = [new MessageChannel(), new MessageChannel()];
    this.port = messages.port1;
    this.failures = failures.port1;
    this.frame = document.createElement('iframe');
    this.frame.sandbox.add('allow-scripts');
    // The end tag is split, since this text itself stands in a script element.
    const page = `<script>(${startWorker})()</${'script'}>`;
    // Unlike srcdoc, this has no origin even in a browser that ignores the sandbox.
    this.frame.src = `data:text/html;charset=utf-8,${encodeURIComponent(page)}`;
    this.frame.onload = () => this.frame.contentWindow?.postMessage(script, '*', [messages.port2, failures.port2]);
    document.body.append(this.frame);
    this.hasEnded = false;
    this.isUsed = false;
    /** @type {(message: unknown) => void} */
    this.onMessage = () => {};
    this.onEnd = () => {};
    this.port.onmessage = (event) => this.onMessage(event.data);
    this.failures.onmessage = () => this.end();
    /** @type {Promise<boolean>} */
    this.started = this.exchange(setup, START_LIMIT_MS, () => {});
  }

  end() {
    this.hasEnded = true;
    this.port.close();
    this.failures.close();
    // A worker ends with the document that started it.
    this.frame.remove();
    this.onEnd();
  }

  /**
   * Resolves to whether the worker finished. `onText` hears what it posts meanwhile.
   * @param {unknown} message
   * @param {number} milliseconds
   * @param {(text: string) => void} onText
   * @returns {Promise<boolean>}
   */
  exchange(message, milliseconds, onText) {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.end(), milliseconds);
      /** @param {boolean} hasFinished */
      const settle = (hasFinished) => {
        clearTimeout(timer);
        this.onMessage = () => {};
        resolve(hasFinished);
      };
      this.onEnd = () => settle(false);
      this.onMessage = (reply) => {
        if (typeof reply === 'string') return onText(reply);
        if (reply === true || reply === null) settle(true);
        if (reply !== true) this.end();
      };
      this.port.postMessage(message);
    });
  }
}

/** @type {Setup} */
let setup;
/** @type {Runtime} */
let runtime;
/** Commands are carried out one at a time, in order. */
let lastCommand = Promise.resolve();
/** A run that was asked for before the latest release is not wanted. */
let lastRelease = 0;

/** @type {(language: string, files: Setup['files']) => Promise<true | null>} */
async function start(language, files) {
  setup = { language, files };
  runtime = new Runtime(setup);
  return (await runtime.started) || null;
}

/** @type {(id: number, request: string, milliseconds: number, mostBytes: number) => Promise<Output | null>} */
async function run(id, request, milliseconds, mostBytes) {
  if (runtime.hasEnded) runtime = new Runtime(setup);
  const current = runtime;
  if (!(await current.started) || id < lastRelease) return null;

  current.isUsed = true;
  /** @type {string[]} */
  const messages = [];
  let bytes = 0;
  const watch = setInterval(() => id < lastRelease && current.end(), RELEASE_GRACE_MS);
  const hasFinished = await current.exchange(request, milliseconds, (text) => {
    bytes += text.length + MESSAGE_OVERHEAD;
    if (bytes > mostBytes) return current.end();
    messages.push(text);
  });
  clearInterval(watch);
  return [messages, !hasFinished];
}

/** Leaves an untouched worker for the next program, or one that is warming up. */
async function release() {
  if (!runtime.hasEnded && runtime.isUsed) await runtime.exchange(null, FORGET_LIMIT_MS, () => {});
  if (runtime.hasEnded) runtime = new Runtime(setup);
  runtime.isUsed = false;
  return true;
}

/** @type {(id: number, command: string, values: any[]) => unknown} */
function carryOut(id, command, values) {
  if (command === 'start') return start(values[0], values[1]);
  if (command === 'run') return run(id, values[0], values[1], values[2]);
  return release();
}

addEventListener('message', (event) => {
  if (event.source !== parent || event.origin !== location.origin) return;
  const [id, command, values] = event.data;
  if (command === 'release') lastRelease = id;
  const reply = lastCommand.then(() => carryOut(id, command, values)).catch(() => null);
  lastCommand = reply.then((content) => parent.postMessage([id, content], location.origin));
});

document.body.dataset.listening = '';
