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

/** An inner class is made within an object of its outer one, which its constructor is given first. @param {string} parameter */
function isOuter(parameter) {
  return parameter.startsWith('this$');
}

/** @param {Machine} jvm @param {string} name */
function outerObject(jvm, name) {
  return jvm.classNamed(name).methods.has('<init>()V') ? jvm.make(name) : new (jvm.makerOf(name))();
}

/** A method and, unless it is static, the constructor of its object. That may take some of the arguments. */
export class Callable {
  /** @param {Machine} jvm @param {Translated} method @param {Translated | null} maker */
  constructor(jvm, method, maker) {
    this.jvm = jvm;
    this.method = jvm.findMethod(method.class, method.signature);
    this.maker = maker;
    this.name = `${this.method.owner.simpleName}.${this.method.name}`;
    const first = maker?.parameters.filter(([name]) => !isOuter(name)) ?? [];
    this.makersShare = first.length;
    this.parameters = [...first, ...method.parameters].map(([name, type]) => ({
      name, type: shortName(type), is_required: true, is_text: Object.hasOwn(FROM_TEXT, shortName(type)),
    }));
    /** Overloads with the same shape cannot be told apart by what they are given. */
    this.shape = `${this.name} ${this.parameters.map((each) => each.is_text)}`;
    const openness = this.method.flags & FLAGS.public ? 2 : Number(!(this.method.flags & FLAGS.private));
    /** LeetCode's own is public and takes a List, and may hand the words on to the others. */
    this.rank = 2 * openness + Number(this.parameters.some(({ type }) => type === 'List'));
  }

  /** In the order of the source. @param {Machine} jvm @param {Translated[]} methods */
  static all(jvm, methods) {
    const plain = methods.filter((each) => each.takes_plain_words);
    const callables = plain.flatMap((each) => {
      const { flags, name, owner } = jvm.findMethod(each.class, each.signature);
      if (name.startsWith('<') || flags & FLAGS.synthetic || !owner.simpleName || each.signature.endsWith(')V')) return [];
      if (flags & FLAGS.static) return [new Callable(jvm, each, null)];
      const makers = plain.filter((other) => other.class === each.class && other.signature.startsWith('<init>'));
      return makers.map((maker) => new Callable(jvm, each, maker));
    });
    const givable = callables.filter(({ parameters }) => {
      const others = parameters.filter(({ type }) => type !== 'String');
      return [2, 3].includes(parameters.length) && others.length <= 1 && others.every((each) => each.is_text || holdsWords(each.type));
    });
    const best = new Map([...givable].sort((first, second) => first.rank - second.rank).map((each) => [each.shape, each]));
    return givable.filter((each) => best.get(each.shape) === each);
  }

  /** @param {string} name @param {Argument[]} values */
  fits(name, values) {
    return this.shape === `${name} ${values.map((value) => typeof value === 'string')}`;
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
      const outer = maker.parameters.filter(([name]) => isOuter(name)).map(([, type]) => outerObject(jvm, type.replaceAll('.', '/')));
      receiver = jvm.make(maker.class, maker.signature.slice('<init>('.length, -')V'.length), ...outer, ...given.slice(0, this.makersShare));
    }
    return jvm.loader.bodyOf(method).apply(receiver, given.slice(this.makersShare)) ?? null;
  }
}
