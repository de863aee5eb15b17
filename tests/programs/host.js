// Stands in for the sandbox: an order on each line in, and its messages and an empty line out.

import fs from 'node:fs';
import readline from 'node:readline';
import { javaFiles } from './java-files.js';

/** @param {string} message */
function post(message) {
  let rest = Buffer.from(`${message}\n`);
  // A message must leave before the program goes on, and a full pipe takes only part of it, or none.
  while (rest.length > 0) {
    try {
      rest = rest.subarray(fs.writeSync(1, rest));
    } catch (error) {
      if (/** @type {{ code?: string }} */ (error).code !== 'EAGAIN') throw error;
    }
  }
}

const language = process.argv[2];
const { start } = await import(`../../static/sandbox/${language}/start.js`);
const runner = await start({ post, ...(language === 'java' ? javaFiles() : {}) });
post('');
for await (const order of readline.createInterface({ input: process.stdin })) {
  runner.run(order);
  post('');
}
