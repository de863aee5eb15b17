// Reports the values that pass the watched sites, and the program's variables.

import { tree } from './values.js';

/**
 * @typedef {{ sites: number[], pausing: number[], most_at_site: number, most_events: number, most_parts: number,
 *   most_snapshots: number }} Watching
 * @typedef {(kind: string, content: unknown) => void} Send
 * @typedef {(name: string) => any} Peek Gives the value of a variable, where the program is.
 */

const EVENTS_IN_BATCH = 2000;
// A value is handed on by a few returns at most.
const RETURNS_KEPT = 4;
const PARTS_OF_VARIABLE = 40;
/** @type {Watching} */
const NOT_WATCHING = { sites: [], pausing: [], most_at_site: 0, most_events: 0, most_parts: 0, most_snapshots: 0 };

/** The rewritten program calls its methods, with the number of a site or of a line. */
export class Recorder {
  watching = NOT_WATCHING;
  /** @type {Send} */
  send = () => {};
  /** How many more events each watched site may report. @type {(number | undefined)[]} */
  room = [];
  /** @type {unknown[]} */
  events = [];
  count = 0;
  isCutShort = false;
  isPauseDue = false;
  /** @type {unknown[]} */
  snapshots = [];
  /** @type {{ site: number, value: unknown, peek: Peek }[]} */
  returns = [];
  /** The key under which a value is about to be stored. @type {unknown} */
  key;

  /** @param {Watching | null} watching @param {Send} send */
  start(watching, send) {
    Object.assign(this, new Recorder(), { watching: watching ?? NOT_WATCHING, send });
    for (const site of this.watching.sites) this.room[site] = this.watching.most_at_site;
  }

  /** @template T @param {number} site @param {T} value */
  see(site, value) {
    const room = this.room[site];
    if (room === undefined) return value;
    if (room === 0 || this.count >= this.watching.most_events) {
      this.isCutShort = true;
      return value;
    }
    this.room[site] = room - 1;
    this.count++;
    this.isPauseDue ||= this.watching.pausing.includes(site);
    if (this.events.push([site, tree(value, this.watching.most_parts)]) >= EVENTS_IN_BATCH) this.flush();
    return value;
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

  /** @param {number} line @param {Peek} peek */
  pause(line, peek) {
    if (this.isPauseDue && this.snapshots.length < this.watching.most_snapshots) {
      this.snapshots.push({ place: this.count, line, variables: variablesIn(peek) });
    }
    this.isPauseDue = false;
  }

  /** @template T @param {number} site @param {T} value @param {Peek} peek */
  leave(site, value, peek) {
    if (this.returns.push({ site, value, peek }) > RETURNS_KEPT) this.returns.shift();
    return value;
  }

  lastReturns() {
    return this.returns.map(({ site, value, peek }) => ({ site, value: tree(value, PARTS_OF_VARIABLE), variables: variablesIn(peek) }));
  }

  flush() {
    if (this.events.length > 0) this.send('events', this.events.splice(0));
  }
}

/** A variable that is out of scope is not to be taken for one of these, such as `origin`. */
const BUILT_IN = new Set(['name', 'origin', 'self', 'location', 'close', 'performance']);

/** @param {Peek | undefined} peek */
export function variablesIn(peek) {
  /** A name that is out of scope, or has no value yet, gives no entry. @type {(name: string) => [string, any][]} */
  const entryFor = (name) => {
    try {
      const value = peek?.(name);
      return BUILT_IN.has(name) && value === Reflect.get(globalThis, name) ? [] : [[name, value]];
    } catch {
      return [];
    }
  };
  const own = entryFor('this')[0]?.[1];
  // An object's fields are as much the function's variables as its locals are.
  const fields = own && own !== globalThis ? Object.entries(own).map(([name, value]) => [`this.${name}`, value]) : [];
  const entries = [...(peek?.('$names') ?? []).flatMap(entryFor), ...fields];
  return entries.filter(([, value]) => typeof value !== 'function').map(([name, value]) => [name, tree(value, PARTS_OF_VARIABLE)]);
}
