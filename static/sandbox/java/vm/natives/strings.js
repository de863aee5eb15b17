// Short cuts through the methods of String that a search calls millions of times. Whatever is not a plain case of
// one-byte characters goes to the library's own code, and so does every error.

import { LATIN1, textOf } from '../strings.js';
import { no } from './family.js';

/** @type {import('./family.js').Family} */
export function stringNatives(jvm) {
  const { loader, strings, heap } = jvm;
  const charArray = loader.load('[C');
  /** @param {string} signature @returns {import('../java-class.js').Body} */
  const librarys = (signature) => {
    /** @type {import('../java-class.js').Body} */
    let body;
    return function (...values) {
      return (body ??= loader.translate(jvm.findMethod('java/lang/String', signature))).apply(this, values);
    };
  };
  const [charAt, fromChars, toCharArray, hashCode] = ['charAt(I)C', '<init>([C)V', 'toCharArray()[C', 'hashCode()I'].map(librarys);

  return {
    'java/lang/String': {
      'charAt(I)C'(place) {
        const bytes = this.$value.items;
        return this.$coder === LATIN1 && place >>> 0 < bytes.length ? bytes[place] & 0xff : charAt.call(this, place);
      },
      'length()I'() {
        return this.$value.items.length >> this.$coder;
      },
      'equals(Ljava/lang/Object;)Z'(other) {
        if (other?.type !== this.type || other.$coder !== this.$coder) return 0;
        const own = this.$value.items;
        const others = other.$value.items;
        if (own.length !== others.length) return 0;
        for (let at = 0; at < own.length; at++) if (own[at] !== others[at]) return 0;
        return 1;
      },
      'hashCode()I'() {
        if (this.$hash !== 0) return this.$hash;
        if (this.$coder !== LATIN1) return hashCode.call(this);
        const bytes = this.$value.items;
        let hash = 0;
        for (let at = 0; at < bytes.length; at++) hash = (Math.imul(hash, 31) + (bytes[at] & 0xff)) | 0;
        return (this.$hash = hash);
      },
      '<init>([C)V'(array) {
        if (array === null) return fromChars.call(this, array);
        const chars = array.items;
        this.$value = heap.newArray(strings.byteArray, chars.length);
        const bytes = this.$value.items;
        for (let at = 0; at < chars.length; at++) {
          if (chars[at] > 0x7f) return fromChars.call(this, array);
          bytes[at] = chars[at];
        }
      },
      'toCharArray()[C'() {
        if (this.$coder !== LATIN1) return toCharArray.call(this);
        const bytes = this.$value.items;
        const array = heap.newArray(charArray, bytes.length);
        for (let at = 0; at < bytes.length; at++) array.items[at] = bytes[at] & 0xff;
        return array;
      },
      intern() {
        return strings.intern(textOf(this), this);
      },
    },
    'java/lang/StringUTF16': { isBigEndian: no },
  };
}
