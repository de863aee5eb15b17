// A class, an interface, an array's type or a primitive's.

/**
 * @typedef {any} JavaObject Its fields and methods are known only when its class is loaded.
 * @typedef {(this: JavaObject, ...values: any[]) => any} Body
 * @typedef {{ name: string, descriptor: string, flags: number }} MemberOutline
 * @typedef {{ name: string, simpleName: string, flags: number, parent: string | null, interfaces: string[],
 *   fields: MemberOutline[], methods: MemberOutline[] }} Outline
 * @typedef {MemberOutline & { key: string }} Field
 * @typedef {MemberOutline & { owner: JavaClass, index: number, key: string, body?: Body }} Method
 */

export const FLAGS = { public: 0x1, private: 0x2, static: 0x8, final: 0x10, interface: 0x200, abstract: 0x400, synthetic: 0x1000 };

/** What a field or an array holds at first. @param {string} descriptor */
export function zeroOf(descriptor) {
  return descriptor === 'J' ? 0n : descriptor.length === 1 ? 0 : null;
}

export class JavaClass {
  /** Its static initializer has been begun. */
  isReady = false;
  isLearners = false;
  /** Of an array's type. @type {JavaClass | null} */
  component = null;
  /** Its `java.lang.Class`. @type {JavaObject} */
  mirror = null;
  /** @type {(new (...values: any[]) => JavaObject) | null} */
  maker = null;

  /** @param {Outline} outline @param {JavaClass | null} parent @param {JavaClass[]} interfaces */
  constructor(outline, parent, interfaces) {
    this.name = outline.name;
    this.simpleName = outline.simpleName;
    this.flags = outline.flags;
    this.descriptor = outline.name.startsWith('[') ? outline.name : `L${outline.name};`;
    this.parent = parent;
    this.interfaces = interfaces;
    /** @type {Set<JavaClass>} */
    this.supertypes = new Set([this, ...(parent?.supertypes ?? []), ...interfaces.flatMap((each) => [...each.supertypes])]);

    this.staticFields = outline.fields.filter((field) => field.flags & FLAGS.static);
    this.statics = this.blankStatics();
    /** With those that it inherits. @type {Field[]} */
    this.fields = [...(parent?.fields ?? [])];
    for (const field of outline.fields.filter((each) => !(each.flags & FLAGS.static))) {
      const hides = this.fields.some((other) => other.name === field.name);
      this.fields.push({ ...field, key: hides ? `${this.name}.${field.name}` : `$${field.name}` });
    }

    /** Its own, by their signatures. @type {Map<string, Method>} */
    this.methods = new Map();
    for (const [index, method] of outline.methods.entries()) {
      const signature = method.name + method.descriptor;
      const key = method.flags & FLAGS.private ? `${this.name}.${signature}` : signature;
      this.methods.set(signature, { ...method, owner: this, index, key });
    }
    /** The methods that its prototype has and its parent's does not, by their keys. @type {Map<string, Method>} */
    this.virtuals = new Map(this.ownVirtuals().map((method) => [method.key, method]));

    /** @type {JavaObject} */
    this.prototype = Object.create(parent?.prototype ?? Object.prototype);
    this.prototype.type = this;
    for (const supertype of this.supertypes) {
      if (!parent?.supertypes.has(supertype)) this.adopt(supertype);
    }
  }

  /** @returns {Record<string, any>} */
  blankStatics() {
    return Object.fromEntries(this.staticFields.map((field) => [field.name, zeroOf(field.descriptor)]));
  }

  ownVirtuals() {
    return [...this.methods.values()].filter((each) => !(each.flags & (FLAGS.static | FLAGS.abstract)) && each.name !== '<init>');
  }

  /** A default method gives way to that of a class, and to that of a narrower interface. @param {JavaClass} supertype */
  adopt(supertype) {
    this.prototype[`is ${supertype.name}`] = true;
    for (const method of supertype === this ? [] : supertype.ownVirtuals()) {
      const rival = this.virtual(method.key)?.owner;
      if (!rival || (rival.flags & FLAGS.interface && supertype.supertypes.has(rival))) this.virtuals.set(method.key, method);
    }
  }

  /** @param {string} key @returns {Method | undefined} */
  virtual(key) {
    return this.virtuals.get(key) ?? this.parent?.virtual(key);
  }

  /** Its own, or one that it inherits. @param {string} signature @returns {Method | undefined} */
  method(signature) {
    return this.methods.get(signature) ?? this.virtuals.get(signature) ?? this.parent?.method(signature);
  }

  /** @param {string} name */
  field(name) {
    return this.fields.findLast((field) => field.name === name);
  }

  /** It may be one whose value `javac` writes wherever it is used, and never into the field. @param {MemberOutline} field */
  isConstant({ flags, descriptor }) {
    return Boolean(flags & FLAGS.final) && (descriptor.length === 1 || descriptor === 'Ljava/lang/String;');
  }

  /** @param {JavaClass} other @returns {boolean} */
  isA(other) {
    return this.supertypes.has(other) || Boolean(this.component && other.component && this.component.isA(other.component));
  }
}
