// Loads a learner's JavaScript program, calls it, and reports what it does.
// It judges nothing. src/judge/protocol.rs describes the orders and the messages.

import { Program } from './program.js';

/** @typedef {import('./recorder.js').Send} Send */

/** @param {import('./program.js').Load} order @param {Send} send */
function load(order, send) {
  try {
    const program = new Program(order);
    send('loaded', program.describe());
    return program;
  } catch (/** @type {any} */ error) {
    const kind = error instanceof SyntaxError ? 'compile' : 'raised';
    const message = String(error?.message).replace(/ \(\d+:\d+\)$/, '');
    send('unloadable', { kind, name: String(error?.name), message, lines: error?.loc ? [error.loc.line] : [] });
    return null;
  }
}

/** @param {Program} program @param {import('./program.js').Call} order @param {Send} send */
function call(program, order, send) {
  const deadline = Date.now() + order.milliseconds;
  let stops = 0;
  for (const [number, which] of order.cases.entries()) {
    send('result', program.runCase(order, which, order.is_fresh || number === 0, send));
    if (program.meter.isStopped) stops++;
    if (stops >= order.most_stops || Date.now() > deadline) break;
  }
}

/** @type {import('../worker.js').Start} */
export async function start({ post }) {
  // Text that was cut may end in half of a character, which is not valid in a message.
  const mend = (/** @type {string} */ text) => text.replace(/(?<!\\)\\ud[89a-f][0-9a-f]{2}/g, '?');
  /** @type {Send} */
  const send = (kind, content) => post(mend(JSON.stringify({ [kind]: content })));
  /** @type {Program | null} */
  let program = null;
  return {
    run(text) {
      const order = JSON.parse(text);
      if (order.load) program = load(order.load, send);
      else if (program) call(program, order.call, send);
      else send('vacant', null);
    },
    // A program can leave changed built-ins behind, and a new worker costs little.
    forget: () => false,
  };
}
