// Says in the judge's terms how a case ended.

import { MOST_FAULT_LINES } from '../shared/orders.js';
import { MOST_TEXT } from '../shared/trees.js';
import { Halt, isOverflow } from './vm/halt.js';
import { textOf } from './vm/strings.js';

/** @typedef {import('./vm/machine.js').Frame} Frame */

/** @type {Record<string, string>} */
const EXHAUSTIONS = { StackOverflowError: 'out_of_stack', OutOfMemoryError: 'out_of_memory' };

/** @param {Frame[]} frames */
function linesOf(frames) {
  return frames.slice(0, MOST_FAULT_LINES).map((frame) => frame.line);
}

/** @param {any} error @param {Frame[]} frames Where the program was. @returns {import('../shared/orders.js').Fault} */
export function faultOf(error, frames = []) {
  if (error instanceof Halt) return { kind: error.kind, name: '', message: error.message, lines: error.lines ?? linesOf(frames) };
  if (isOverflow(error)) return { kind: 'out_of_stack', name: 'StackOverflowError', message: '', lines: linesOf(recurring(frames)) };
  // A failure of the runtime's own is the page's limit too.
  if (error instanceof Error) {
    console.warn(error);
    return { kind: 'missing', name: '', message: 'a part of Java', lines: linesOf(frames) };
  }

  const thrown = error['is java/lang/ExceptionInInitializerError'] ? error.$cause : error;
  const name = thrown.type.simpleName;
  const message = thrown.type.isLearners ? thrown.$detailMessage : thrown['getMessage()Ljava/lang/String;']();
  const kind = EXHAUSTIONS[name] ?? 'raised';
  const trace = thrown.$backtrace ?? frames;
  return { kind, name, message: message ? textOf(message).slice(0, MOST_TEXT) : '', lines: linesOf(kind === 'out_of_stack' ? recurring(trace) : trace) };
}

/** Without the calls that only happened to be made when the stack was full. @param {Frame[]} frames */
function recurring(frames) {
  return frames.slice(Math.max(frames.findIndex((frame, place) => frames.includes(frame, place + 1)), 0));
}
