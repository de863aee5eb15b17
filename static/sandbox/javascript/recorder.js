// What the rewritten program reports to, and how its variables are read.

import { Recorder } from '../shared/recorder.js';
import { tree } from './values.js';

/** @typedef {(name: string) => any} Peek Gives the value of a variable, where the program is. */

/** @extends {Recorder<Peek>} */
export class ScriptRecorder extends Recorder {
  /** The key under which a value is about to be stored. @type {unknown} */
  key;

  constructor() {
    super(tree, scopeOf);
  }

  /** @template T @param {number} site @param {unknown} key @param {T} value */
  store(site, key, value) {
    this.see(site, [key, value]);
    return value;
  }

  /** @template T @param {T} value */
  first(value) {
    return value;
  }
}

/** A variable that is out of scope is not to be taken for one of these, such as `origin`. */
const BUILT_IN = new Set(['name', 'origin', 'self', 'location', 'close', 'performance']);

/** @param {Peek} peek @returns {any[][]} */
function scopeOf(peek) {
  /** A name that is out of scope, or has no value yet, gives no entry. @type {(name: string) => [string, any][]} */
  const entryFor = (name) => {
    try {
      const value = peek(name);
      return BUILT_IN.has(name) && value === Reflect.get(globalThis, name) ? [] : [[name, value]];
    } catch {
      return [];
    }
  };
  const own = entryFor('this')[0]?.[1];
  // An object's fields are as much the function's variables as its locals are.
  const fields = own && own !== globalThis ? Object.entries(own).map(([name, value]) => [`this.${name}`, value]) : [];
  const entries = [...peek('$names').flatMap(entryFor), ...fields];
  return entries.filter(([, value]) => typeof value !== 'function');
}
