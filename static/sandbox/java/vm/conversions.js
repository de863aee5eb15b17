// The conversions between Java's numbers that take more than an operator.

const MOST_INT = 2 ** 31 - 1;
const MOST_LONG = 2n ** 63n - 1n;
/** A double holds the upper bits of a long exactly, once this many are dropped. */
const LOW_BITS = 11n;

/** @param {number} value */
export function toInt(value) {
  return Math.max(-MOST_INT - 1, Math.min(MOST_INT, value)) | 0;
}

/** @param {number} value */
export function toLong(value) {
  if (Number.isNaN(value)) return 0n;
  return value >= 2 ** 63 ? MOST_LONG : BigInt(Math.trunc(Math.max(value, -(2 ** 63))));
}

/** Rounding to a double and then to a float can round the wrong way, so the dropped bits leave a trace. @param {bigint} value */
export function longToFloat(value) {
  if (Number.isSafeInteger(Number(value))) return Math.fround(Number(value));
  const trace = BigInt.asUintN(Number(LOW_BITS), value) === 0n ? 0n : 1n;
  return Math.fround(Number(((value >> LOW_BITS) | trace) << LOW_BITS));
}
