// How a Java value looks to the judge.

import { treeMaker } from '../shared/trees.js';
import { textOf } from './vm/strings.js';

/** @typedef {import('./vm/java-class.js').JavaObject} JavaObject */

/** A `char` and a `boolean` are numbers at run time. @param {any} value @param {string} descriptor */
export function typed(value, descriptor) {
  if (descriptor === 'C') return String.fromCharCode(value);
  return descriptor === 'Z' ? value !== 0 : value;
}

/** Those that the program declared. @param {JavaObject} object @returns {[string, unknown][]} */
export function fieldsOf(object) {
  /** @type {import('./vm/java-class.js').Field[]} */
  const declared = object.type.fields.filter((/** @type {any} */ field) => !field.name.includes('$'));
  return declared.map(({ name, key, descriptor }) => [name, typed(object[key], descriptor)]);
}

/** @param {JavaObject} array */
function* itemsOf({ items, type }) {
  for (const item of items) yield typed(item, type.component.descriptor);
}

/** @param {JavaObject} collection */
function* membersOf(collection) {
  const iterator = collection['iterator()Ljava/util/Iterator;']();
  while (iterator['hasNext()Z']()) yield iterator['next()Ljava/lang/Object;']();
}

/** @param {JavaObject} entry */
function pairOf(entry) {
  return [entry['getKey()Ljava/lang/Object;'](), entry['getValue()Ljava/lang/Object;']()];
}

/** @param {JavaObject} map */
function* entriesOf(map) {
  for (const entry of membersOf(map['entrySet()Ljava/util/Set;']())) yield pairOf(entry);
}

export const tree = treeMaker((value) => {
  if (typeof value === 'bigint' && Number.isSafeInteger(Number(value))) return { sameAs: Number(value) };
  if (typeof value !== 'object') return { other: String(value) };
  if (Array.isArray(value)) return { kind: 'sequence', parts: value, size: value.length };
  if (value.items) return { kind: 'sequence', parts: itemsOf(value), size: value.items.length };

  const is = (/** @type {string} */ name) => value[`is java/${name}`];
  if (is('lang/String')) return { sameAs: textOf(value) };
  if (is('util/Collection')) return { kind: is('util/Set') ? 'set' : 'sequence', parts: membersOf(value), size: value['size()I']() };
  if (is('util/Map')) return { kind: 'map', parts: entriesOf(value), size: value['size()I']() };
  if (is('lang/Enum')) return { other: textOf(value.$name) };
  if (value.type.isLearners) return { kind: 'record', parts: fieldsOf(value), size: fieldsOf(value).length };
  if (is('util/Map$Entry') || value['is javafx/util/Pair']) return { sameAs: pairOf(value) };
  if (is('lang/AbstractStringBuilder')) return { sameAs: value['toString()Ljava/lang/String;']() };
  if (is('util/OptionalInt')) return { sameAs: value.$isPresent ? value.$value : null };
  // A box, an Optional or an atomic.
  const inside = value.type.field('value');
  return inside ? { sameAs: typed(value[inside.key], inside.descriptor) } : { other: `<${value.type.simpleName}>` };
});
