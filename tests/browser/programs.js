// Programs for the tests of the Code page.
import { readFileSync } from 'node:fs';

const listing = (name) => readFileSync(new URL(`../../src/lesson/listings/${name}`, import.meta.url), 'utf8');

export const PYTHON = listing('ladder.py');
export const JAVASCRIPT = listing('ladder.js');
export const CPP = listing('ladder.cpp');
export const JAVA = listing('Ladder.java');

export const inJavaScript = (body) => `function ladderLength(start, end, words) {\n  ${body}\n}\n`;
export const inJava = (body) => `int ladderLength(String start, String end, List<String> words) throws Exception {\n  ${body}\n}\n`;
export const inPython = (...lines) => `def ladderLength(start, end, words):\n${lines.map((line) => `    ${line}\n`).join('')}`;

export const linkTo = (language, program) =>
  `#code?from=hit&to=cog&words=hot,dot,dog,lot,log,cog&rule=leetcode&lang=${language}&program=${encodeURIComponent(program)}`;

/** Tries each way out of the sandbox, towards `address`, and returns the names of those that it found open. */
export const waysOut = (address) => `(() => {
  const ways = {
    page: () => parent.document,
    storage: () => localStorage.length,
    lists: () => indexedDB.open('word-ladder'),
    origin: () => { if (self.origin === 'null') throw new Error(); },
    request: () => { const request = new XMLHttpRequest(); request.open('GET', '${address}', false); request.send(); },
    script: () => importScripts('${address}'),
    message: () => postMessage(true),
  };
  // These fail only later, so the host is asked whether it heard from them.
  const quiet = [
    () => fetch('${address}', { mode: 'no-cors' }),
    () => import('${address}'),
    () => new EventSource('${address}'),
    () => new WebSocket('${address}'.replace('http', 'ws')),
    () => new Worker('data:text/javascript,fetch("${address}", { mode: "no-cors" })'),
    () => caches.open('reached'),
  ];
  for (const way of quiet) {
    try { Promise.resolve(way()).catch(() => {}); } catch {}
  }
  return Object.keys(ways).filter((name) => { try { ways[name](); return true; } catch { return false; } });
})()`;
