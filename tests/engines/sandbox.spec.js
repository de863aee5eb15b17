// The limits on a learner's program. tests/browser/code-sandbox.spec.js tries the same in Chromium.
import { SandboxTrials } from '../browser/sandbox-trials.js';
import { test } from './app.js';

const trialsOf = (app) => new SandboxTrials(app, (action, ...values) => app.session.evaluate(action, ...values));

test('JavaScript reaches nothing, is stopped when it runs away, and then runs again', ({ app }) => trialsOf(app).javaScript());

test('Python is stopped when it runs away, and then runs again', ({ app }) => {
  // Python starts three times.
  test.slow();
  return trialsOf(app).python();
});

test('Java is stopped when it runs away, and then gets its verdict', ({ app }) => {
  test.slow();
  return trialsOf(app).java();
});
