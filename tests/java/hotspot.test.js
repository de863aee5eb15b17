// Each program in programs/ must print the same here as on a real JVM. scripts/build-java comes first.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';
import { Program } from '../../static/sandbox/java/program.js';
import { startCompiler } from '../../static/sandbox/java/start.js';
import { javaFiles } from '../programs/java-files.js';

const PROGRAMS = path.join(import.meta.dirname, 'programs');
const SCRATCH = fs.mkdtempSync(path.join(os.tmpdir(), 'word-ladder-java-'));
const WORDS = 'hot\ndot\ndog\n';
const RATES = { scan: 1, walk: 1, least: 1, shift: 1, splice: 1, copy: 1, allot: 1, sort: 1 };

const names = fs.readdirSync(PROGRAMS).map((file) => path.basename(file, '.java'));
const sources = new Map(names.map((name) => [name, fs.readFileSync(path.join(PROGRAMS, `${name}.java`), 'utf8')]));
// It takes hundreds of variables and thousands of statements to get the wide forms of instructions.
const many = (count, line) => Array.from({ length: count }, (_, number) => line(number)).join('\n');
sources.set('Wide', `public class Wide { public static void main(String[] arguments) {
  ${many(300, (number) => `String text${number} = "${number}";`)}
  int turns = 0; long wide = 1; float half = 0.5f; double third = 1 / 3.0;
  while (turns++ < 2) { ${many(2800, () => 'wide += turns;')} }
  System.out.println(text299 + turns + wide + half + third);
} }`);

const inScratch = (tool, ...options) => execFileSync(tool, options, { cwd: SCRATCH, encoding: 'utf8', maxBuffer: 1 << 26 });
for (const [name, source] of sources) fs.writeFileSync(path.join(SCRATCH, `${name}.java`), source);
fs.writeFileSync(path.join(SCRATCH, 'words.txt'), WORDS);
inScratch('javac', '-g', '-encoding', 'UTF-8', ...[...sources.keys()].map((name) => `${name}.java`));
after(() => fs.rmSync(SCRATCH, { recursive: true }));

const compiler = await startCompiler(javaFiles());

for (const [name, source] of sources) {
  test(`${name} prints what it does on HotSpot`, () => {
    const program = new Program(compiler, { source, rates: RATES });
    Object.assign(program, { file: WORDS, mostPrinted: Infinity });
    program.meter.start({ steps: Infinity, milliseconds: Infinity });
    program.runMain([]);
    const expected = inScratch('java', '-Dstdout.encoding=UTF-8', '-Duser.language=en', '-Duser.country=US', name).split('\n');
    const printed = program.printed.split('\n');
    assert.deepEqual(printed.flatMap((line, place) => (line === expected[place] ? [] : [[line, expected[place]]])), []);
    assert.equal(printed.length, expected.length);
  });
}

test('the programs have every instruction that javac writes', () => {
  const listing = inScratch('javap', '-c', '-p', ...fs.readdirSync(SCRATCH).filter((file) => file.endsWith('.class')));
  const used = new Set(listing.match(/(?<=^ +\d+: )[a-z]\w+/gm).map((name) => name.replace(/(?<=load|store|iinc)_w$/, '')));
  const neverWritten = ['nop', 'swap', 'jsr', 'jsr_w', 'ret'];
  // `wide` is listed as a suffix of what it widens.
  const opcodeCount = 202;
  assert.match(listing, /iinc_w/);
  assert.deepEqual(neverWritten.filter((name) => used.has(name)), []);
  assert.equal(used.size, opcodeCount - neverWritten.length - 1, [...used].sort().join(' '));
});

test('every method of the class library becomes JavaScript', () => {
  const keys = { fieldKey: (_, name) => name, methodKey: (_, signature) => signature };
  const failures = [];
  const classes = inScratch('jar', '--list', '--file', path.join(import.meta.dirname, '../../target/java/site/classes.jar'));
  for (const name of classes.match(/^java\/(io|lang|math|text|util).*(?=\.class$)/gm)) {
    for (const [index, method] of JSON.parse(compiler.library.outline(name)).methods.entries()) {
      try {
        new Function(compiler.library.translate(name, index, keys));
      } catch (error) {
        failures.push(`${name}.${method.name}: ${error.message}`);
      }
    }
  }
  assert.deepEqual(failures, []);
});
