// Java's strings are the library's own: an array of bytes, with one for each character or, if any needs it, two.

/** @typedef {import('./java-class.js').JavaObject} JavaObject */

export const LATIN1 = 0;
const UTF16 = 1;

/** @param {JavaObject} string */
export function textOf(string) {
  const bytes = string.$value.items;
  const width = string.$coder + 1;
  let text = '';
  for (let at = 0; at < bytes.length; at += width) {
    text += String.fromCharCode((bytes[at] & 0xff) | (width === 2 ? (bytes[at + 1] & 0xff) << 8 : 0));
  }
  return text;
}

export class Strings {
  /** @type {Map<string, JavaObject>} */
  interned = new Map();

  /** @param {import('./loader.js').Loader} loader @param {import('./heap.js').Heap} heap */
  constructor(loader, heap) {
    this.heap = heap;
    this.String = loader.makerOf(loader.load('java/lang/String'));
    this.byteArray = loader.load('[B');
  }

  /** Its bytes are yet to be filled in. @param {number} length */
  blank(length, coder = LATIN1) {
    const string = new this.String();
    string.$value = this.heap.newArray(this.byteArray, length << coder);
    string.$coder = coder;
    return string;
  }

  /** @param {string} text */
  of(text) {
    const string = this.blank(text.length, /[\u0100-\uffff]/.test(text) ? UTF16 : LATIN1);
    const bytes = string.$value.items;
    for (let place = 0, at = 0; place < text.length; place++) {
      const unit = text.charCodeAt(place);
      bytes[at++] = (unit << 24) >> 24;
      if (string.$coder === UTF16) bytes[at++] = (unit << 16) >> 24;
    }
    return string;
  }

  /** @param {string} text @param {JavaObject} [string] */
  intern(text, string) {
    if (!this.interned.has(text)) this.interned.set(text, string ?? this.of(text));
    return this.interned.get(text);
  }

  /** @param {(JavaObject | number | null)[]} parts Strings, characters and nulls. */
  join(parts) {
    let length = 0;
    for (const part of parts) {
      const isCharacter = typeof part === 'number';
      if (isCharacter ? part > 0x7f : part === null || part.$coder !== LATIN1) return this.joinAny(parts);
      length += isCharacter ? 1 : part.$value.items.length;
    }
    const string = this.blank(length);
    const bytes = string.$value.items;
    let at = 0;
    for (const part of parts) {
      if (typeof part === 'number') bytes[at++] = part;
      else for (let from = 0, own = part.$value.items; from < own.length; from++) bytes[at++] = own[from];
    }
    return string;
  }

  /** @param {(JavaObject | number | null)[]} parts */
  joinAny(parts) {
    return this.of(parts.map((part) => (typeof part === 'number' ? String.fromCharCode(part) : part ? textOf(part) : 'null')).join(''));
  }
}
