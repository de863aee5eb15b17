// The methods that could be given a ladder to find, and how to give them the words.

import { FLAGS } from './vm/java-class.js';

/**
 * @typedef {import('./vm/java-class.js').JavaObject} JavaObject
 * @typedef {import('./vm/machine.js').Machine} Machine
 * @typedef {{ class: string, signature: string, code: string, parameters: [name: string, type: string][],
 *   takes_plain_words: boolean }} Translated
 * @typedef {string | string[] | { set: string[] }} Argument
 */

const STRING = 'Ljava/lang/String;';
/** The class that is made for each type that holds words. @type {Record<string, string>} */
const COLLECTIONS = {
  List: 'ArrayList', ArrayList: 'ArrayList', Collection: 'ArrayList', Iterable: 'ArrayList', LinkedList: 'LinkedList', Vector: 'Vector',
  Set: 'HashSet', HashSet: 'HashSet', LinkedHashSet: 'LinkedHashSet', TreeSet: 'TreeSet', SortedSet: 'TreeSet',
};
/** How each type is made from a word, or from the name of a file. @type {Record<string, (jvm: Machine, string: JavaObject) => JavaObject>} */
const FROM_TEXT = {
  String: (_, string) => string,
  File: (jvm, name) => jvm.make('java/io/File', STRING, name),
  Path: (jvm, name) => FROM_TEXT.File(jvm, name)['toPath()Ljava/nio/file/Path;'](),
  Scanner: (jvm, name) => jvm.make('java/util/Scanner', 'Ljava/io/File;', FROM_TEXT.File(jvm, name)),
};

/** Without its package, if it is one of Java's. @param {string} type */
function shortName(type) {
  return type.replace(/^java\.(\w+\.)+/, '');
}

/** @param {string} type */
function holdsWords(type) {
  return Object.hasOwn(COLLECTIONS, type) || type === 'String[]';
}

/** As on LeetCode, no two strings are the same object. @param {Machine} jvm @param {string} type @param {Argument} argument */
function give(jvm, type, argument) {
  if (typeof argument === 'string') return FROM_TEXT[type](jvm, jvm.strings.of(argument));
  const words = (Array.isArray(argument) ? argument : argument.set).map((word) => jvm.strings.of(word));
  if (type === 'String[]') return jvm.arrayOf(`[${STRING}`, words);
  const collection = jvm.make(`java/util/${COLLECTIONS[type]}`);
  for (const word of words) collection['add(Ljava/lang/Object;)Z'](word);
  return collection;
}

/** A method and, unless it is static, the constructor of its object. That may take some of the arguments. */
export class Callable {
  /** @param {Machine} jvm @param {Translated} method @param {Translated | null} maker */
  constructor(jvm, method, maker) {
    this.jvm = jvm;
    this.method = jvm.findMethod(method.class, method.signature);
    this.maker = maker;
    this.name = `${this.method.owner.simpleName}.${this.method.name}`;
    /** An inner class is made within an object of its outer one. */
    this.outer = this.method.owner.fields.find((field) => maker && field.name.startsWith('this$'));
    const first = maker?.parameters.slice(this.outer ? 1 : 0) ?? [];
    this.makersShare = first.length;
    this.parameters = [...first, ...method.parameters].map(([name, type]) => ({ name, type: shortName(type), is_required: true }));
  }

  /** In the order of the source. @param {Machine} jvm @param {Translated[]} methods */
  static all(jvm, methods) {
    const plain = methods.filter((each) => each.takes_plain_words);
    const callables = plain.flatMap((each) => {
      const { flags, name, owner } = jvm.findMethod(each.class, each.signature);
      if (name.startsWith('<') || flags & FLAGS.synthetic || !owner.simpleName || each.signature.endsWith(')V')) return [];
      if (flags & FLAGS.static) return [new Callable(jvm, each, null)];
      const makers = plain.filter((other) => other.class === each.class && other.signature.startsWith('<init>'));
      return owner.flags & FLAGS.abstract ? [] : makers.map((maker) => new Callable(jvm, each, maker));
    });
    return callables.filter(({ parameters }) => {
      const others = parameters.filter(({ type }) => type !== 'String');
      const canBeGiven = others.every(({ type }) => holdsWords(type) || Object.hasOwn(FROM_TEXT, type));
      return [2, 3].includes(parameters.length) && others.length <= 1 && canBeGiven;
    });
  }

  /** @param {Argument[]} values */
  fits(values) {
    const fits = (/** @type {{ type: string }} */ { type }, /** @type {number} */ place) => holdsWords(type) === (typeof values[place] !== 'string');
    return values.length === this.parameters.length && this.parameters.every(fits);
  }

  /** @param {Argument[]} values */
  give(values) {
    return values.map((value, place) => give(this.jvm, this.parameters[place].type, value));
  }

  /** @param {JavaObject[]} given @param {JavaObject} [receiver] One that the program has made for itself. */
  call(given, receiver) {
    const { jvm, method, maker } = this;
    jvm.loader.initialize(method.owner);
    if (maker && !receiver) {
      const outer = this.outer ? [jvm.make(this.outer.descriptor.slice(1, -1))] : [];
      receiver = jvm.make(maker.class, maker.signature.slice('<init>('.length, -')V'.length), ...outer, ...given.slice(0, this.makersShare));
    }
    return jvm.loader.bodyOf(method).apply(receiver, given.slice(this.makersShare)) ?? null;
  }
}
