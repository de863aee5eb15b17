// Counts a program's work, line by line, and stops a program that is over its limits.

/** @typedef {{ steps: number, milliseconds: number }} Limits */

const STEPS_BETWEEN_CHECKS = 64;
// One call can ask for more memory than a tab has, and takes few steps.
const MOST_ALLOTTED = 200_000_000;

/** The program calls its methods, with the number of one of its gauges. */
export class Meter {
  steps = 0;
  allotted = 0;
  nextCheck = 0;
  began = 0;
  isStopped = false;
  limits = { steps: 0, milliseconds: 0 };

  /** @param {string[]} kinds Of the gauges. @param {Record<string, number>} rates For each kind, the items that make a step. */
  constructor(kinds, rates) {
    this.kinds = kinds;
    this.rates = rates;
    this.amounts = new Float64Array(kinds.length);
    this.times = new Float64Array(kinds.length);
    this.entered = new Float64Array(kinds.length);
  }

  /** @param {Limits} limits */
  start(limits) {
    Object.assign(this, { limits, steps: 0, allotted: 0, nextCheck: 0, began: Date.now(), isStopped: false });
    for (const counts of [this.amounts, this.times, this.entered]) counts.fill(0);
  }

  check() {
    this.isStopped ||= this.steps > this.limits.steps || Date.now() - this.began > this.limits.milliseconds;
    if (this.isStopped) throw new Error('Stopped');
    // Memory can double at every turn, so the first turns are all checked.
    this.nextCheck = this.steps + Math.min(this.steps / 8, STEPS_BETWEEN_CHECKS);
  }

  /** @param {number} gauge */
  turn(gauge) {
    this.amounts[gauge]++;
    if (++this.steps > this.nextCheck) this.check();
  }

  /** @param {number} gauge */
  enter(gauge) {
    this.times[gauge]++;
    this.entered[gauge] = Math.floor(this.steps);
  }

  /** @param {number} gauge @param {number} items */
  charge(gauge, items) {
    this.amounts[gauge] += items;
    if (this.kinds[gauge] === 'allot' && (this.allotted += items) > MOST_ALLOTTED) {
      this.isStopped = true;
      this.nextCheck = 0;
    }
    this.times[gauge]++;
    this.steps += items / this.rates[this.kinds[gauge]];
    if (this.steps > this.nextCheck) this.check();
  }

  readings() {
    return this.kinds.map((_, gauge) => [this.amounts[gauge], this.times[gauge], this.entered[gauge]]);
  }
}
