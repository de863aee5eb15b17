// The native methods of strings.

import { textOf } from '../strings.js';
import { no } from './family.js';

/** @type {import('./family.js').Family} */
export function stringNatives(jvm) {
  return {
    'java/lang/String': {
      intern() {
        return jvm.strings.intern(textOf(this), this);
      },
    },
    'java/lang/StringUTF16': { isBigEndian: no },
  };
}
