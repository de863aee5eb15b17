// Objects, arrays and exceptions.

import { dottedName } from '../machine.js';
import { allAs, lacking, nothing } from './family.js';

/** @typedef {import('../java-class.js').JavaObject} JavaObject */

/** @type {import('./family.js').Family} */
export function languageNatives(jvm) {
  let libraryHashes = 0;
  /** A program's objects get the same ones in every run of a case, and so come out of a set in the same order. @param {JavaObject} object */
  const identityHash = (object) => {
    const isPrograms = object.type.isLearners || object.items;
    return (object.identityHash ??= Math.imul(isPrograms ? ++jvm.heap.hashes : ++libraryHashes, 0x9e3779b1) >>> 1);
  };

  /** @param {JavaObject} source @param {number} from @param {JavaObject} target @param {number} to @param {number} length */
  function arraycopy(source, from, target, to, length) {
    if (source === null || target === null) jvm.foundNull();
    if (source.type !== target.type || !source.items) checkTypes(source, from, target, length);
    const sources = source.items;
    const targets = target.items;
    if ((from | to | length) < 0 || from + length > sources.length || to + length > targets.length) {
      jvm.fail('ArrayIndexOutOfBoundsException', boundsMessage(source, from, target, to, length));
    }
    jvm.work.moved += length;
    if (source === target && from < to) for (let at = length - 1; at >= 0; at--) targets[to + at] = sources[from + at];
    else for (let at = 0; at < length; at++) targets[to + at] = sources[from + at];
  }

  /** @param {JavaObject} source @param {number} from @param {JavaObject} target @param {number} length */
  function checkTypes(source, from, target, length) {
    if (![source, target].every((array) => array.type.component?.descriptor.length > 1)) {
      jvm.fail('ArrayStoreException', `arraycopy: type mismatch: can not copy ${source.type.simpleName} into ${target.type.simpleName}`);
    }
    if (source.type.isA(target.type)) return;
    for (const item of source.items.slice(from, from + length)) jvm.checkStore(target, item);
  }

  return {
    'java/lang/Object': {
      getClass() {
        return jvm.mirrorFor(this.type);
      },
      hashCode() {
        return identityHash(this);
      },
      clone() {
        if (this.items) return jvm.arrayOf(this.type.name, this.items);
        if (!this['is java/lang/Cloneable']) jvm.fail('CloneNotSupportedException', dottedName(this.type));
        const copy = new this.type.maker();
        for (const { key } of this.type.fields) copy[key] = this[key];
        return copy;
      },
      ...allAs(['notify', 'notifyAll'], nothing),
      wait: lacking('threads'),
    },
    'java/lang/System': { arraycopy, identityHashCode: (object) => (object === null ? 0 : identityHash(object)) },
    'java/lang/Throwable': {
      'fillInStackTrace(I)Ljava/lang/Throwable;'() {
        this.$backtrace = jvm.surroundings.trace();
        return this;
      },
    },
    'java/lang/StackTraceElement': {
      'of(Ljava/lang/Object;I)[Ljava/lang/StackTraceElement;'(/** @type {import('../machine.js').Frame[]} */ frames) {
        const elements = frames.map((frame) => {
          const texts = [frame.class.replaceAll('/', '.'), frame.method, 'Solution.java'].map((text) => jvm.strings.of(text));
          return jvm.make('java/lang/StackTraceElement', `${'Ljava/lang/String;'.repeat(3)}I`, ...texts, frame.line);
        });
        return jvm.arrayOf('[Ljava/lang/StackTraceElement;', elements);
      },
    },
    // The translator has already put the message in.
    'java/lang/NullPointerException': { getExtendedNPEMessage: nothing },
    // Nothing is ever collected from a weak reference.
    'java/lang/ref/Reference$1': { startThreads: nothing },
    'java/lang/ref/Reference': {
      refersTo0(object) {
        return Number(this.$referent === object);
      },
      clear0() {
        this.$referent = null;
      },
    },
  };
}

/** In HotSpot's words. @param {JavaObject} source @param {number} from @param {JavaObject} target @param {number} to @param {number} length */
function boundsMessage(source, from, target, to, length) {
  const named = (/** @type {JavaObject} */ { type, items }) =>
    `${type.component.descriptor.length > 1 ? 'object array' : type.component.name}[${items.length}]`;
  if (from < 0) return `arraycopy: source index ${from} out of bounds for ${named(source)}`;
  if (to < 0) return `arraycopy: destination index ${to} out of bounds for ${named(target)}`;
  if (length < 0) return `arraycopy: length ${length} is negative`;
  if (from + length > source.items.length) return `arraycopy: last source index ${from + length} out of bounds for ${named(source)}`;
  return `arraycopy: last destination index ${to + length} out of bounds for ${named(target)}`;
}
