// Starts the runner for JavaScript. static/sandbox/worker.js says what a language must give.

import { OrderTaker } from '../shared/orders.js';
import { Program } from './program.js';

/** @param {any} error */
function faultOf(error) {
  const kind = error instanceof SyntaxError ? 'compile' : 'raised';
  const message = String(error?.message).replace(/ \(\d+:\d+\)$/, '');
  return { kind, name: String(error?.name), message, lines: error?.loc ? [error.loc.line] : [] };
}

/** @type {import('../worker.js').Start} */
export async function start({ post }) {
  const taker = new OrderTaker(post, (order) => new Program(order), faultOf);
  // A program can leave changed built-ins behind, and a new worker costs little.
  return { run: (order) => taker.run(order), forget: () => false };
}
