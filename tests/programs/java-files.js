// Hands the Java runner its files, as the sandbox does. scripts/build-java makes them.

import fs from 'node:fs';

const FOLDER = new URL('../../target/java/site/', import.meta.url);
const RUNNER = new URL('../../static/sandbox/java/start.js', import.meta.url);

export function javaFiles() {
  const files = new Map(['jvm_bg.wasm', 'classes.jar'].map((name) => [name, fs.readFileSync(new URL(name, FOLDER))]));
  return { files, importFile: (name) => import(name === 'java.js' ? RUNNER : new URL(name, FOLDER)) };
}
