/** Put above the service worker's own text by scripts/lay-out-site. */
declare const BUILD: { id: string; codeFolder: string; dataFolder: string; checks: string };

/** Defined by the app.js and the worker.js that wasm-bindgen writes. */
declare function wasm_bindgen(options: { module_or_path: Response | string }): Promise<unknown>;

interface Window {
  /** Started by boot.js, for the app to take over. */
  startedEarly: Record<string, Worker | [AbortController, Promise<Response>]>;
}
