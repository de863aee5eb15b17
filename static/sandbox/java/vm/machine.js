// One Java virtual machine. The translated code knows it as `jvm`.

import { longToFloat, toInt, toLong } from './conversions.js';
import { Halt, isOverflow } from './halt.js';
import { Heap } from './heap.js';
import { Loader } from './loader.js';
import { fileNatives } from './natives/files.js';
import { languageNatives } from './natives/language.js';
import { localeNatives } from './natives/locales.js';
import { memoryNatives } from './natives/memory.js';
import { mirrorNatives } from './natives/mirrors.js';
import { numberNatives } from './natives/numbers.js';
import { stringNatives } from './natives/strings.js';
import { systemNatives } from './natives/system.js';
import { Strings, textOf } from './strings.js';

/**
 * @typedef {import('./java-class.js').JavaObject} JavaObject
 * @typedef {import('./java-class.js').JavaClass} JavaClass
 * @typedef {{ class: string, method: string, line: number }} Frame
 *
 * @typedef {object} Surroundings
 * @property {(text: string) => void} print
 * @property {() => string} openFile The text of any file that is read.
 * @property {() => Frame[]} trace The program's calls, the innermost first.
 */

const FAMILIES = [fileNatives, languageNatives, localeNatives, memoryNatives, mirrorNatives, numberNatives, stringNatives, systemNatives];

/** @param {JavaClass} type */
export function dottedName(type) {
  return type.name.replaceAll('/', '.');
}

export class Machine {
  /** What the library's collections have done, in items. */
  work = { turns: 0, moved: 0 };
  toInt = toInt;
  toLong = toLong;
  longToFloat = longToFloat;

  /** @param {import('./loader.js').ClassLibrary} library @param {Surroundings} surroundings */
  constructor(library, surroundings) {
    this.surroundings = surroundings;
    this.heap = new Heap((name, message) => this.fail(name, message));
    /** @type {Loader} */
    this.loader = new Loader(library, (error) => this.initializerError(error));
    this.loader.globals = { jvm: this, work: this.work };
    this.strings = new Strings(this.loader, this.heap);
    for (const family of FAMILIES) this.replace(family(this));
    for (const name of ['java/lang/String', 'java/lang/ref/Reference']) this.loader.initialize(this.loader.load(name));
    this.callStatic('java/lang/System', 'initPhase1()V');
    this.callStatic('jdk/internal/misc/VM', 'initLevel(I)V', 4);
    // There will be no room to load its code when it is needed.
    this.make('java/lang/StackOverflowError');
  }

  /** @param {import('./loader.js').Natives} natives */
  replace(natives) {
    for (const [name, methods] of Object.entries(natives)) this.loader.natives[name] = { ...this.loader.natives[name], ...methods };
  }

  // For JavaScript that calls Java.

  /** @param {string} name @param {string} signature @param {...any} values */
  callStatic(name, signature, ...values) {
    return this.staticMethod(name, signature)(...values);
  }

  /** @param {string} name @param {string} parameters The descriptors of a constructor's. @param {...any} values */
  make(name, parameters = '', ...values) {
    const object = new (this.makerOf(name))();
    this.exactMethod(name, `<init>(${parameters})V`).apply(object, values);
    return object;
  }

  /** @param {string} name An array's. @param {ArrayLike<any>} items */
  arrayOf(name, items) {
    const array = this.newArray(this.classNamed(name), items.length);
    for (let place = 0; place < items.length; place++) array.items[place] = items[place];
    return array;
  }

  /** @param {string} name Of an exception in `java.lang`. @param {string} [message] @returns {never} */
  fail(name, message) {
    throw this.make(`java/lang/${name}`, 'Ljava/lang/String;', message === undefined ? null : this.strings.of(message));
  }

  /** @param {JavaClass} type */
  mirrorFor(type) {
    if (!type.mirror) {
      type.mirror = Object.assign(new (this.makerOf('java/lang/Class'))(), { mirrored: type });
      type.mirror.$componentType = type.component && this.mirrorFor(type.component);
    }
    return type.mirror;
  }

  /** @param {any} error */
  initializerError(error) {
    if (!error['is java/lang/Exception']) return error;
    const wrapper = this.make('java/lang/ExceptionInInitializerError', 'Ljava/lang/Throwable;', error);
    // The calls that failed are still on record, since no `catch` has been reached.
    const frames = wrapper.$backtrace;
    frames.splice(0, frames.findIndex((/** @type {Frame} */ frame) => frame.method === '<clinit>') + 1);
    return wrapper;
  }

  // The links, which the translated code looks up once.

  /** @param {string} name */
  classNamed(name) {
    return this.loader.load(name);
  }

  /** @param {string} name */
  makerOf(name) {
    return this.loader.makerOf(this.loader.initialize(this.loader.load(name)));
  }

  /** @param {string} name */
  mirrorOf(name) {
    return this.mirrorFor(this.loader.load(name));
  }

  /** @param {string} text */
  literal(text) {
    return this.strings.intern(text);
  }

  /** @param {string} name @param {string} field */
  staticsWith(name, field) {
    const owner = [...this.loader.load(name).supertypes].find((type) => Object.hasOwn(type.statics, field));
    if (!owner) throw new Halt('missing', `${name}.${field}`);
    return this.loader.initialize(owner).statics;
  }

  /** @param {string} name @param {string} signature */
  findMethod(name, signature) {
    const method = this.loader.load(name).method(signature);
    if (!method) throw new Halt('missing', `${name.replaceAll('/', '.')}.${signature.split('(')[0]}`);
    return method;
  }

  /** @param {string} name @param {string} signature */
  exactMethod(name, signature) {
    return this.loader.bodyOf(this.findMethod(name, signature));
  }

  /** @param {string} name @param {string} signature */
  staticMethod(name, signature) {
    const method = this.findMethod(name, signature);
    this.loader.initialize(method.owner);
    return this.loader.bodyOf(method);
  }

  /** @param {string[]} interfaces @param {string[]} signatures @param {Function} maker @param {Function} body */
  lambdaMaker(interfaces, signatures, maker, body) {
    const { prototype } = this.loader.defineBare('Lambda', 'java/lang/Object', interfaces);
    for (const signature of signatures) prototype[signature] = body;
    return Object.assign(maker, { prototype });
  }

  // The instructions that take more than a line.

  /** @param {JavaClass} type @param {number} length */
  newArray(type, length) {
    return this.heap.newArray(type, length);
  }

  /** @param {JavaClass} type @param {...number} lengths @returns {JavaObject} */
  newArrays(type, ...lengths) {
    const [length, ...inner] = lengths;
    const array = this.newArray(type, lengths.find((each) => each < 0) ?? length);
    // Short arrays are not counted as a rule, but here there may be any number of them.
    this.heap.count(length);
    for (let place = 0; place < length && inner.length > 0 && type.component; place++) {
      array.items[place] = this.newArrays(type.component, ...inner);
    }
    return array;
  }

  /** @param {(JavaObject | number | null)[]} parts */
  join(parts) {
    return this.strings.join(parts);
  }

  /** @param {JavaObject} object @param {string} name */
  isInstance(object, name) {
    return object.type.isA(this.loader.load(name));
  }

  /** @param {JavaObject} array @param {JavaObject} value */
  checkStore({ type }, value) {
    if (value !== null && value.type !== type.component && !value.type.isA(type.component)) {
      this.fail('ArrayStoreException', dottedName(value.type));
    }
  }

  /** For a `switch` on patterns. @param {JavaObject} value @param {number} start @param {...any} labels */
  firstMatch(value, start, ...labels) {
    if (value === null) return -1;
    const fits = (/** @type {any} */ label) => {
      if (typeof label === 'number') return value.$value === label;
      if (label.mirrored) return value.type.isA(label.mirrored);
      const string = value['is java/lang/Enum'] ? value['name()Ljava/lang/String;']() : value;
      return string['is java/lang/String'] && textOf(string) === textOf(label);
    };
    const place = labels.findIndex((label, at) => at >= start && fits(label));
    return place < 0 ? labels.length : place;
  }

  /** @param {string} access Such as `compareAndSet`. @param {JavaObject} handle @param {...any} values */
  useVarHandle(access, handle, ...values) {
    return handle.use(access, ...values);
  }

  /** What a `catch` is given. Anything but an exception of Java's passes it by. @param {any} error */
  caught(error) {
    if (isOverflow(error)) return this.make('java/lang/StackOverflowError');
    if (error instanceof Error) throw error;
    return error;
  }

  /** @param {string} [message] */
  foundNull(message) {
    this.fail('NullPointerException', message);
  }

  dividedByZero() {
    this.fail('ArithmeticException', '/ by zero');
  }

  /** @param {JavaObject} array @param {number} index */
  outOfBounds(array, index) {
    this.fail('ArrayIndexOutOfBoundsException', `Index ${index} out of bounds for length ${array.items.length}`);
  }

  /** @param {JavaObject} object @param {string} name */
  miscast(object, name) {
    this.fail('ClassCastException', `class ${dottedName(object.type)} cannot be cast to class ${name.replaceAll('/', '.')}`);
  }
}
