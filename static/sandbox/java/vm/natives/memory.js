// The ways in which the concurrent collections reach a field or an array's item. With one thread, they are plain reads and writes.

import { Halt } from '../halt.js';
import { textOf } from '../strings.js';
import { allAs, no, nothing, yes } from './family.js';

/** @typedef {import('../java-class.js').JavaObject} JavaObject */

const KINDS = ['Int', 'Long', 'Reference'];
/** DataView's name for each type, and its bytes. @type {Record<string, [string, number]>} */
const VIEWS = { C: ['Uint16', 2], S: ['Int16', 2], I: ['Int32', 4], J: ['BigInt64', 8], F: ['Float32', 4], D: ['Float64', 8] };

/**
 * @param {string} access The name of a method of VarHandle.
 * @param {any} holder @param {string | number} key @param {any} [value] @param {any} [next]
 */
function carryOut(access, holder, key, value, next) {
  const old = holder[key];
  if (/^(weakC|c)ompareAnd/.test(access)) {
    if (old === value) holder[key] = next;
    return access.includes('Exchange') ? old : Number(old === value);
  }
  if (/^(set|getAndSet)/.test(access)) holder[key] = value;
  else if (access.startsWith('getAndAdd')) holder[key] = typeof old === 'bigint' ? BigInt.asIntN(64, old + value) : (old + value) | 0;
  else if (access.startsWith('getAnd')) throw new Halt('missing', `VarHandle.${access}`);
  return old;
}

/** Reads and writes wider numbers in a `byte[]`, as `javac` does in class files. @param {string} descriptor @param {JavaObject} order */
function viewOfBytes(descriptor, order) {
  const [kind, size] = VIEWS[descriptor];
  const isLittleEndian = textOf(order.$name) === 'LITTLE_ENDIAN';
  const bytes = new Int8Array(size);
  /** @type {any} */
  const view = new DataView(bytes.buffer);
  return (/** @type {string} */ access, /** @type {JavaObject} */ { items }, /** @type {number} */ at, /** @type {unknown} */ value) => {
    bytes.set(items.slice(at, at + size));
    if (access === 'get') return view[`get${kind}`](0, isLittleEndian);
    view[`set${kind}`](0, value, isLittleEndian);
    bytes.forEach((byte, place) => (items[at + place] = byte));
  };
}

/** @type {import('./family.js').Family} */
export function memoryNatives(jvm) {
  /** A field's offset is its place here. An item's is its index. @type {string[]} */
  const keys = [];
  const keyOf = (/** @type {JavaObject} */ mirror, /** @type {JavaObject} */ name) => mirror.mirrored.field(textOf(name)).key;
  const offsetOf = (/** @type {JavaObject} */ mirror, /** @type {JavaObject} */ name) => BigInt(keys.push(keyOf(mirror, name)) - 1);
  /** @type {(access: string) => import('../java-class.js').Body} */
  const atOffset = (access) => (object, offset, value, next) =>
    carryOut(access, object.items ?? object, object.items ? Number(offset) : keys[Number(offset)], value, next);
  const forEachKind = (/** @type {string[]} */ patterns, /** @type {string} */ access) =>
    allAs(patterns.flatMap((pattern) => KINDS.map((kind) => pattern.replace('*', kind))), atOffset(access));

  /** @param {(access: string, ...values: any[]) => unknown} use */
  const handle = (use) => Object.assign(new (jvm.makerOf('java/lang/invoke/VarHandle'))(), { use });
  const lookup = () => new (jvm.makerOf('java/lang/invoke/MethodHandles$Lookup'))();
  const initialize = (/** @type {JavaObject} */ mirror) => jvm.loader.initialize(mirror.mirrored).mirror;

  return {
    'jdk/internal/misc/Unsafe': {
      arrayBaseOffset0: no,
      arrayIndexScale0: yes,
      objectFieldOffset1: offsetOf,
      objectFieldOffset0: (field) => offsetOf(field.$clazz, field.$name),
      ensureClassInitialized0: initialize,
      ...forEachKind(['get*', 'get*Volatile'], 'get'),
      ...forEachKind(['put*', 'put*Volatile'], 'set'),
      ...forEachKind(['compareAndSet*'], 'compareAndSet'),
      ...forEachKind(['compareAndExchange*'], 'compareAndExchange'),
    },
    // Random asks for a field only to learn its offset.
    'java/lang/Class': {
      getDeclaredField(name) {
        if (this.mirrored.name !== 'java/util/Random') throw new Halt('missing', 'reflection');
        return { $clazz: this, $name: name };
      },
    },
    'java/lang/invoke/VarHandle': { '<clinit>': nothing },
    'java/lang/invoke/MethodHandles': {
      '<clinit>': nothing,
      ...allAs(['lookup', 'privateLookupIn'], lookup),
      byteArrayViewVarHandle: (mirror, order) => handle(viewOfBytes(mirror.mirrored.component.descriptor, order)),
      arrayElementVarHandle: () => handle((access, array, index, value, next) => {
        if (index >>> 0 >= array.items.length) jvm.outOfBounds(array, index);
        return carryOut(access, array.items, index, value, next);
      }),
    },
    'java/lang/invoke/MethodHandles$Lookup': {
      '<clinit>': nothing,
      ensureInitialized: initialize,
      findVarHandle(mirror, name) {
        const key = keyOf(mirror, name);
        return handle((access, object, value, next) => carryOut(access, object, key, value, next));
      },
    },
    // It says that every item is left to compare, and its callers then go through them one by one.
    'jdk/internal/util/ArraysSupport': { vectorizedMismatch: (...values) => ~values[4] },
    'java/util/concurrent/atomic/AtomicLong': { VMSupportsCS8: yes },
  };
}
