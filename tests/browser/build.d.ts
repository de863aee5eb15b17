/** Put above the service worker's own text by scripts/lay-out-site. */
declare const BUILD: { id: string; codeFolder: string; dataFolder: string; checks: string };

/** Defined by the app.js that wasm-bindgen writes. */
declare function wasm_bindgen(options: { module_or_path: Response }): Promise<unknown>;
