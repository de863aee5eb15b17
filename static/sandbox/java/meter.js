// Counts the work that Java's collections hide.

import { Meter } from '../shared/meter.js';

/** @typedef {import('./vm/java-class.js').JavaObject} JavaObject */

export class CollectionMeter extends Meter {
  /** What is worked on by the call that is being measured. @type {JavaObject} */
  container = null;

  /** @param {string[]} kinds @param {Record<string, number>} rates @param {import('./vm/machine.js').Machine['work']} work */
  constructor(kinds, rates, work) {
    super(kinds, rates);
    this.work = work;
  }

  /** @param {JavaObject} container */
  beginWork(container) {
    this.container = container;
    this.work.turns = 0;
    this.work.moved = 0;
  }

  /** @param {number} gauge */
  chargeTurns(gauge) {
    // A set has loops too, but does not go through its items.
    if (this.work.turns > 0 && !this.container['is java/util/Set']) this.charge(gauge, this.work.turns);
  }

  /** @param {number} gauge */
  chargeMoves(gauge) {
    if (this.work.moved > 0) this.charge(gauge, this.work.moved);
  }

  /** @param {number} gauge @param {JavaObject} container */
  chargeSize(gauge, container) {
    const size = container?.items?.length ?? container?.['size()I']?.();
    if (size !== undefined) this.charge(gauge, size);
  }
}
