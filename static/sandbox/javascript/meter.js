// Counts the work that JavaScript's built-ins hide.

import { Meter } from '../shared/meter.js';

export class ArrayMeter extends Meter {
  /** The first argument of the method that is being measured. @type {any} */
  argument;

  /** For a container that a built-in has made. @param {number} gauge @param {any} value */
  whole(gauge, value) {
    const size = typeof value === 'object' ? value?.length ?? value?.size : undefined;
    if (Number.isSafeInteger(size)) this.charge(gauge, size);
    return value;
  }

  /** It is called once the method has given its `result`. @param {number} gauge @param {any} result @param {unknown} owner @param {string} name */
  method(gauge, result, owner, name) {
    if (Array.isArray(owner)) this.charge(gauge, itemsTouched(owner, name, this.argument, result));
    return result;
  }
}

/** @param {unknown[]} array @param {string} method @param {any} argument @param {any} result */
function itemsTouched(array, method, argument, result) {
  switch (method) {
    case 'includes': return result ? array.indexOf(argument) + 1 : array.length;
    case 'indexOf': return result + 1 || array.length;
    case 'splice': return Math.max(argument >= 0 ? array.length - Math.trunc(argument) : 0, 0);
    case 'unshift': return Math.max(array.length - 1, 0);
    default: return array.length;
  }
}
