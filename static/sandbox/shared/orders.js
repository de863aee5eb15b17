// Carries out the judge's orders for a runner that is written in JavaScript.
// It judges nothing. src/judge/protocol.rs describes the orders and the messages.

/**
 * @typedef {import('./meter.js').Limits} Limits
 * @typedef {import('./recorder.js').Send} Send
 * @typedef {{ source: string, limits: Limits, rates: Record<string, number>, file: string, most_printed: number }} Load
 * @typedef {{ function: string, arguments: any[], file: string | null, limits: Limits }} Case
 * @typedef {{ cases: Case[], watching: import('./recorder.js').Watching | null, reads_gauges: boolean, left_out: number[],
 *   is_fresh: boolean, milliseconds: number, most_stops: number, most_printed: number }} Call
 * @typedef {{ kind: string, name: string, message: string, lines: number[] }} Fault
 *
 * @typedef {object} Program
 * @property {import('./meter.js').Meter} meter
 * @property {import('./recorder.js').Recorder<any>} recorder
 * @property {string} printed
 * @property {() => object} describe
 * @property {(order: Call, which: Case, isFresh: boolean, send: Send) => object} runCase
 */

export const MOST_FAULT_LINES = 50;
export const MOST_RETURNED_PARTS = 200_000;

/** @param {object} outcome A value or a fault. @param {Call} order @param {Program} program */
export function resultOf(outcome, order, { meter, recorder, printed }) {
  recorder.flush();
  return {
    ...outcome,
    steps: Math.floor(meter.steps),
    milliseconds: Math.max(Date.now() - meter.began, 0),
    readings: order.reads_gauges ? meter.readings() : [],
    is_cut_short: recorder.isCutShort,
    snapshots: recorder.snapshots,
    returns: recorder.lastReturns(),
    printed,
  };
}

export class OrderTaker {
  /** @type {Program | null} */
  program = null;

  /**
   * @param {(message: string) => void} post
   * @param {(order: Load) => Program} open It may throw.
   * @param {(error: any) => Fault} faultOf For what `open` threw.
   */
  constructor(post, open, faultOf) {
    // Text that was cut may end in half of a character, which is not valid in a message.
    const mend = (/** @type {string} */ text) => text.replace(/(?<!\\)\\ud[89a-f][0-9a-f]{2}/g, '?');
    /** @type {Send} */
    this.send = (kind, content) => post(mend(JSON.stringify({ [kind]: content })));
    this.open = open;
    this.faultOf = faultOf;
  }

  /** @param {string} text */
  run(text) {
    const order = JSON.parse(text);
    if (order.load) this.load(order.load);
    else if (this.program) this.call(this.program, order.call);
    else this.send('vacant', null);
  }

  /** @param {Load} order */
  load(order) {
    try {
      this.program = this.open(order);
      this.send('loaded', this.program.describe());
    } catch (error) {
      this.program = null;
      this.send('unloadable', this.faultOf(error));
    }
  }

  /** @param {Program} program @param {Call} order */
  call(program, order) {
    const deadline = Date.now() + order.milliseconds;
    let stops = 0;
    for (const [number, which] of order.cases.entries()) {
      this.send('result', program.runCase(order, which, order.is_fresh || number === 0, this.send));
      if (program.meter.isStopped) stops++;
      if (stops >= order.most_stops || Date.now() > deadline) break;
    }
  }
}
