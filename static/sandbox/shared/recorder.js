// Reports the values that pass the watched sites, and the program's variables.

/**
 * @typedef {{ sites: number[], pausing: number[], equating: number[], most_at_site: number, most_events: number, most_parts: number,
 *   most_snapshots: number }} Watching
 * @typedef {(kind: string, content: unknown) => void} Send
 */

const EVENTS_IN_BATCH = 2000;
// A value is handed on by a few returns at most.
const RETURNS_KEPT = 4;
const PARTS_OF_VARIABLE = 40;
/** @type {Watching} */
const NOT_WATCHING = { sites: [], pausing: [], equating: [], most_at_site: 0, most_events: 0, most_parts: 0, most_snapshots: 0 };

/**
 * The program calls its methods, with the number of a site or of a line.
 * @template Peek Whatever gives the variables, where the program is.
 */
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

  /** @param {import('./trees.js').Tree} tree @param {(peek: Peek) => any[][]} scopeOf Gives each name with its value. */
  constructor(tree, scopeOf) {
    this.tree = tree;
    this.scopeOf = scopeOf;
  }

  /** @param {Watching | null} watching @param {Send} send */
  start(watching, send) {
    Object.assign(this, new Recorder(this.tree, this.scopeOf), { watching: watching ?? NOT_WATCHING, send });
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
    if (this.events.push([site, this.tree(value, this.watching.most_parts)]) >= EVENTS_IN_BATCH) this.flush();
    return value;
  }

  /** @param {number} line @param {Peek} peek */
  pause(line, peek) {
    if (this.isPauseDue && this.snapshots.length < this.watching.most_snapshots) {
      this.snapshots.push({ place: this.count, line, variables: this.variablesIn(peek) });
    }
    this.isPauseDue = false;
  }

  /** @template T @param {number} site @param {T} value @param {Peek} peek */
  leave(site, value, peek) {
    if (this.returns.push({ site, value, peek }) > RETURNS_KEPT) this.returns.shift();
    return value;
  }

  /** @param {Peek | undefined} peek */
  variablesIn(peek) {
    return peek ? this.scopeOf(peek).map(([name, value]) => [name, this.tree(value, PARTS_OF_VARIABLE)]) : [];
  }

  lastReturns() {
    return this.returns.map(({ site, value, peek }) => ({ site, value: this.tree(value, PARTS_OF_VARIABLE), variables: this.variablesIn(peek) }));
  }

  flush() {
    if (this.events.length > 0) this.send('events', this.events.splice(0));
  }
}
