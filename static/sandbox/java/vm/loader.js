// Loads classes, gives their methods bodies when they are first called, and runs their static initializers.

import { Halt, requireHeadroom } from './halt.js';
import { FLAGS, JavaClass, zeroOf } from './java-class.js';

/**
 * @typedef {import('./java-class.js').Body} Body
 * @typedef {import('./java-class.js').Method} Method
 * @typedef {import('./java-class.js').Outline} Outline
 * @typedef {import('../../../../target/java/site/jvm.js').ClassLibrary} ClassLibrary
 * @typedef {Record<string, Record<string, Body>>} Natives
 *   By class, and then by signature or by name. Each takes the place of the library's method, even if that has code.
 */

/** @type {Record<string, string>} */
export const PRIMITIVES = { Z: 'boolean', B: 'byte', C: 'char', S: 'short', I: 'int', J: 'long', F: 'float', D: 'double', V: 'void' };
/** These natives only prepare others, or order what threads see. */
const IDLE_NATIVE = /^(registerNatives|initIDs|initNative|\w+Fence)$/;
/** Each object of these may keep others alive, so they are counted. Whatever is in an array is counted with the array. */
const CHAIN_LINK = /^java\/util\/(LinkedList\$Node|TreeMap\$Entry|concurrent\/\w*Linked\w+\$Node)$/;

let loaderCount = 0;

export class Loader {
  /** @type {Map<string, JavaClass>} */
  classes = new Map();
  /** @type {Map<string, Outline>} */
  learnersOutlines = new Map();
  /** @type {Natives} */
  natives = {};
  /** What the translated code can name. @type {Record<string, unknown>} */
  globals = {};
  /** Without it, an engine would share what it learns of one program's library with the next, and slow both. */
  tag = `\n//# sourceURL=java-${++loaderCount}`;

  /** @param {ClassLibrary} library @param {(thrown: any) => unknown} initializerError Gives what to throw instead. */
  constructor(library, initializerError) {
    this.library = library;
    this.initializerError = initializerError;
  }

  /** @param {string} name @returns {JavaClass | undefined} */
  find(name) {
    if (this.classes.has(name)) return this.classes.get(name);
    requireHeadroom();
    const outline = this.learnersOutlines.get(name) ?? JSON.parse(this.library.outline(name) ?? 'null');
    const type = outline ? this.define(outline) : name.startsWith('[') ? this.defineArray(name) : undefined;
    if (type) this.classes.set(name, type);
    return type;
  }

  /** @param {string} name */
  load(name) {
    const type = this.find(name);
    if (!type) throw new Halt('missing', name.replaceAll('/', '.'));
    return type;
  }

  /** @param {string} descriptor */
  typeOf(descriptor) {
    if (descriptor.length > 1) return this.load(descriptor.replace(/^L(.*);$/, '$1'));
    const name = PRIMITIVES[descriptor];
    const type = this.classes.get(`<${name}>`) ?? Object.assign(this.defineBare(name, null, []), { descriptor });
    this.classes.set(`<${name}>`, type);
    return type;
  }

  /** @param {Outline} outline */
  define(outline) {
    const parent = outline.parent === null ? null : this.load(outline.parent);
    const type = new JavaClass(outline, parent, outline.interfaces.map((name) => this.load(name)));
    type.isLearners = this.learnersOutlines.has(type.name);
    if (!(type.flags & FLAGS.interface)) this.stubMethods(type);
    return type;
  }

  /** One with no members of its own. @param {string} name @param {string | null} parent @param {string[]} interfaces */
  defineBare(name, parent, interfaces) {
    return this.define({ name, simpleName: name, flags: FLAGS.public | FLAGS.final, parent, interfaces, fields: [], methods: [] });
  }

  /** @param {string} name */
  defineArray(name) {
    const type = this.defineBare(name, 'java/lang/Object', ['java/lang/Cloneable', 'java/io/Serializable']);
    type.component = this.typeOf(name.slice(1));
    type.simpleName = `${type.component.simpleName}[]`;
    type.maker = Object.assign(this.evaluate('return function(items){this.items=items}'), { prototype: type.prototype });
    return type;
  }

  /** @param {JavaClass} type */
  stubMethods({ prototype, virtuals }) {
    const loader = this;
    for (const [key, method] of virtuals) {
      prototype[key] = function (/** @type {unknown[]} */ ...values) {
        return (prototype[key] = loader.bodyOf(method)).apply(this, values);
      };
    }
  }

  /** @param {string} code */
  evaluate(code) {
    return new Function(...Object.keys(this.globals), code + this.tag)(...Object.values(this.globals));
  }

  /** @param {Method} method @returns {Body} */
  bodyOf(method) {
    const natives = this.natives[method.owner.name];
    const native = (/** @type {string} */ key) => (natives && Object.hasOwn(natives, key) ? natives[key] : undefined);
    return (method.body ??= native(method.name + method.descriptor) ?? native(method.name) ?? this.translate(method));
  }

  /** The library's own code for a method. @param {Method} method @returns {Body} */
  translate({ owner, index, name }) {
    requireHeadroom();
    const code = owner.isLearners ? undefined : this.library.translate(owner.name, index, this);
    if (code) return this.evaluate(code)[0];
    if (IDLE_NATIVE.test(name)) return () => {};
    throw new Halt('missing', `${owner.name.replaceAll('/', '.')}.${name.replace(/\d$/, '')}`);
  }

  /** @param {JavaClass} type */
  initialize(type) {
    if (type.isReady) return type;
    requireHeadroom();
    if (type.parent) this.initialize(type.parent);
    if (type.isReady) return type;
    type.isReady = true;
    try {
      const initializer = type.methods.get('<clinit>()V');
      if (initializer) this.bodyOf(initializer)();
    } catch (error) {
      // It is tried again when it is next wanted, since a later case must not suffer for this one.
      type.isReady = false;
      throw this.initializerError(error);
    }
    return type;
  }

  /** Each class has a function of its own, so that an engine can tell their objects apart. @param {JavaClass} type */
  makerOf(type) {
    if (type.maker) return type.maker;
    const blanks = type.fields.map(({ key, descriptor }) => `this[${JSON.stringify(key)}]=${descriptor === 'J' ? '0n' : zeroOf(descriptor)};`);
    const count = type.isLearners || CHAIN_LINK.test(type.name) ? 'jvm.heap.countLink();' : '';
    const maker = this.evaluate(`return function(){${count}${blanks.join('')}}`);
    return (type.maker = Object.assign(maker, { prototype: type.prototype }));
  }

  // The translator asks these two.

  /** @param {string} owner @param {string} name */
  fieldKey(owner, name) {
    return this.find(owner)?.field(name)?.key ?? `$${name}`;
  }

  /** @param {string} owner @param {string} signature */
  methodKey(owner, signature) {
    return this.find(owner)?.methods.get(signature)?.key ?? signature;
  }
}
