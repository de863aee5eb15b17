// Starts the worker's WebAssembly. scripts/lay-out-site puts this under the bindings that wasm-bindgen writes.

/**
 * The page does not wait for the worker, so what it sends meanwhile is kept until Rust listens.
 * @type {MessageEvent[]}
 */
const earlyMessages = [];
self.onmessage = (message) => earlyMessages.push(message);

wasm_bindgen({ module_or_path: 'worker_bg.wasm' })
  .then(() => earlyMessages.splice(0).forEach((message) => self.onmessage?.(message)))
  // A rejection would be silent, and the page would wait for ever.
  .catch(reportError);
