// What the translated program reports to, and how its variables are read.

import { Recorder } from '../shared/recorder.js';
import { fieldsOf, tree, typed } from './values.js';

/**
 * @typedef {import('./vm/java-class.js').JavaObject} JavaObject
 * @typedef {{ place: import('./calls.js').Place, locals: any[] }} Peek
 */

/** Two of these can be equal and yet not the same object. */
const VALUE_CLASSES = /^java\/lang\/(String|Integer|Long|Character)$/;

export class Watcher {
  isOn = false;
  /** @type {{ error: unknown, peek: Peek } | null} */
  blamed = null;

  /** @param {import('./calls.js').Calls} calls @param {import('./vm/loader.js').Loader} loader */
  constructor(calls, loader) {
    this.calls = calls;
    this.loader = loader;
    /** @type {Recorder<Peek>} */
    this.recorder = new Recorder((value, room) => this.treeOf(value, room), (peek) => this.scopeOf(peek));
  }

  get isPauseDue() {
    return this.isOn && this.recorder.isPauseDue;
  }

  /** Reading a collection runs Java, which may be the program's own, and may fail. @param {unknown} value @param {number} room */
  treeOf(value, room) {
    const { isOn, calls: { depth } } = this;
    this.isOn = false;
    try {
      return tree(value, room);
    } catch {
      return { other: '<unreadable>' };
    } finally {
      this.isOn = isOn;
      this.calls.depth = depth;
    }
  }

  /** @param {Peek} peek */
  scopeOf({ place, locals }) {
    const type = this.loader.load(place.class);
    const variables = place.variables.filter(([, slot]) => locals[slot] !== undefined);
    const isOwn = (/** @type {[string, number, string]} */ [name]) => name === 'this';
    return [
      ...variables.filter((each) => !isOwn(each)).map(([name, slot, descriptor]) => [name, typed(locals[slot], descriptor)]),
      ...(variables.some(isOwn) ? fieldsOf(locals[0]).map(([name, value]) => [`this.${name}`, value]) : []),
      ...type.staticFields
        .filter((field) => !field.name.includes('$') && !type.isConstant(field))
        .map(({ name, descriptor }) => [name, typed(type.statics[name], descriptor)]),
    ];
  }

  /** @param {number} place @param {any[]} locals */
  peek(place, locals) {
    return { place: this.calls.table[place], locals };
  }

  // The translated program calls the rest.

  /** @param {number} site @param {unknown} value */
  see(site, value) {
    this.recorder.see(site, value);
  }

  /** @param {JavaObject} array @param {unknown} value */
  asElementOf(array, value) {
    return typed(value, array?.type.component.descriptor);
  }

  /** @param {number} place @param {any[]} locals */
  pause(place, locals) {
    this.recorder.pause(this.calls.table[place].line, this.peek(place, locals));
  }

  /** @param {number} site @param {unknown} value @param {number} place @param {any[]} locals */
  leave(site, value, place, locals) {
    this.recorder.leave(site, value, this.peek(place, locals));
  }

  /** For `==` between two objects that are not the same. @param {number} site @param {JavaObject} left @param {JavaObject} right */
  compare(site, left, right) {
    if (!VALUE_CLASSES.test(left?.type.name) || !left['equals(Ljava/lang/Object;)Z'](right)) return false;
    this.recorder.see(site, left);
    return this.recorder.watching.equating.includes(site);
  }

  /** The first call that an error leaves is the innermost. @param {unknown} error @param {number} depth @param {any[]} locals */
  blame(error, depth, locals) {
    if (this.blamed?.error !== error) this.blamed = { error, peek: this.peek(this.calls.places[depth], locals) };
    return error;
  }
}
