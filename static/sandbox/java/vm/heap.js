// Makes arrays, and keeps a program from using up the tab's memory.
// An engine does not say how much is in use, so the limits are on what one case makes, whether it keeps it or not.

import { Halt } from './halt.js';
import { zeroOf } from './java-class.js';

/** @typedef {import('./java-class.js').JavaClass} JavaClass */

/** A typed array is compact, but slow to make. */
const MOST_PLAIN_NUMBERS = 256;
/** @type {Record<string, { new (length: number): ArrayLike<any>, BYTES_PER_ELEMENT: number }>} */
const TYPED_ARRAYS = {
  Z: Int8Array, B: Int8Array, C: Uint16Array, S: Int16Array, I: Int32Array, J: BigInt64Array, F: Float32Array, D: Float64Array,
};
/** Arrays up to this long are a word's letters, as a rule, and are only counted. */
const MOST_UNWEIGHED = 32;
const BYTES_OF_REFERENCE = 8;
const MOST_BYTES = 300e6;
/** For a collection that keeps growing. Each may hold a string of 100 bytes or more. */
const MOST_REFERENCES = 2 ** 20;
const MOST_LINKS = 1.5e6;
/** Each string has one. A plain search through 5,000 words makes about 2 million. */
const MOST_ARRAYS = 16e6;

export class Heap {
  bytes = 0;
  links = 0;
  arrays = 0;
  /** Of an array of references. */
  longest = 0;
  /** How many of the program's objects have been given a hash. */
  hashes = 0;

  /** @param {(name: string, message: string) => never} fail Throws an exception of `java.lang`. */
  constructor(fail) {
    this.fail = fail;
  }

  beginCase() {
    Object.assign(this, { bytes: 0, links: 0, arrays: 0, longest: 0, hashes: 0 });
  }

  countLink() {
    if (++this.links > MOST_LINKS) throw new Halt('stopped');
  }

  /** @param {any} type An array's. @param {number} length */
  newArray(type, length) {
    if (++this.arrays > MOST_ARRAYS) throw new Halt('stopped');
    const { descriptor } = type.component;
    if (length >>> 0 > MOST_PLAIN_NUMBERS) return new type.maker(this.manyItems(descriptor, length));
    if (length > MOST_UNWEIGHED) this.count(length * BYTES_OF_REFERENCE);
    const items = new Array(length);
    const zero = zeroOf(descriptor);
    for (let place = 0; place < length; place++) items[place] = zero;
    return new type.maker(items);
  }

  /** @param {string} descriptor @param {number} length */
  manyItems(descriptor, length) {
    if (length < 0) this.fail('NegativeArraySizeException', String(length));
    const Typed = TYPED_ARRAYS[descriptor];
    const bytes = length * (Typed?.BYTES_PER_ELEMENT ?? BYTES_OF_REFERENCE);
    const isGrowth = !Typed && length > this.longest && length <= 2 * this.longest;
    if (!Typed) this.longest = Math.max(this.longest, length);
    if (bytes > MOST_BYTES) throw new Halt('missing', `an array of ${Math.round(bytes / 1e6)} MB`);
    if (isGrowth && length > MOST_REFERENCES) this.fail('OutOfMemoryError', 'Java heap space');
    this.count(bytes);
    return Typed ? new Typed(length) : new Array(length).fill(null);
  }

  /** @param {number} bytes */
  count(bytes) {
    if ((this.bytes += bytes) > MOST_BYTES) throw new Halt('stopped');
  }
}
