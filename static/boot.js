// Shows the shell in index.html and starts the app, or says why it cannot.
// It is written in ES5, so that a browser too old for the app can still run it and say so.

(function () {
  'use strict';

  var STALL_MS = 15000;
  var TOO_OLD =
    'This browser cannot run Word Ladder. It needs Chrome or Edge 112, Firefox 121, Safari 16.4 or later, ' +
    'with WebAssembly turned on.';
  var SANDBOXED =
    'Word Ladder cannot run in this frame. The page around it must add allow-same-origin to the frame’s sandbox.';
  var FROM_FILE = 'Word Ladder cannot run from a file. Put its folder on a web server.';
  var FAILED = 'Word Ladder did not download. Check your connection.';
  var STALLED = 'The download of Word Ladder has stalled. Check your connection.';

  var codeFolder = meta('code-folder');
  var masthead = find('#shell-masthead');
  var form = find('#shell-form');
  var loading = find('#shell-loading');
  var problem = find('#shell-problem');
  var retryButton = find('#shell-retry');
  var stallTimer = 0;

  /** @type {(selector: string) => HTMLElement} */
  function find(selector) {
    return /** @type {HTMLElement} */ (document.querySelector(selector));
  }

  /** @type {(name: string) => string} */
  function meta(name) {
    return find('meta[name=' + name + ']').getAttribute('content') || '';
  }

  /** @type {() => string} */
  function currentTab() {
    return location.hash.split(/[/?]/)[0] || '#solve';
  }

  /**
   * A browser with all of these also has the WebAssembly features that the app is compiled for.
   * @type {() => boolean}
   */
  function browserFits() {
    return (
      typeof WebAssembly === 'object' &&
      'roundRect' in CanvasRenderingContext2D.prototype &&
      CSS.supports('selector(:has(a))') &&
      CSS.supports('container-type', 'inline-size') &&
      CSS.supports('height', '100dvh')
    );
  }

  /**
   * Trunk's minifier drops type="text", by which the style sheet knows a text field.
   * @type {() => void}
   */
  function restoreFieldTypes() {
    form.querySelectorAll('.field input').forEach(function (input) {
      input.setAttribute('type', 'text');
    });
  }

  /** @type {() => void} */
  function fitShellToAddress() {
    var tab = currentTab();
    var isEmbedded = /[?&]embed=/.test(location.hash);
    masthead.hidden = isEmbedded;
    form.hidden = isEmbedded || tab !== '#solve';
    find('#shell-rule').hidden = form.hidden;
    masthead.querySelectorAll('a').forEach(function (link) {
      if (link.hash === tab) {
        link.setAttribute('aria-current', 'page');
      } else {
        link.removeAttribute('aria-current');
      }
    });
  }

  /** @type {(message: string, retry: (() => void) | null) => void} */
  function showProblem(message, retry) {
    clearTimeout(stallTimer);
    loading.hidden = true;
    problem.textContent = message;
    retryButton.hidden = !retry;
    retryButton.onclick = retry;
  }

  /**
   * Calling it again puts off the report of a stall, or takes that report back.
   * @type {() => void}
   */
  function showLoading() {
    loading.hidden = false;
    problem.textContent = '';
    retryButton.hidden = true;
    clearTimeout(stallTimer);
    stallTimer = setTimeout(showProblem, STALL_MS, STALLED, reloadPage);
  }

  /** @type {() => void} */
  function reloadPage() {
    location.reload();
  }

  /**
   * A plain reload could take the same bad file from the browser's cache.
   * @type {() => void}
   */
  function downloadAfresh() {
    showLoading();
    var downloads = ['style.css', 'app.js', 'app_bg.wasm'].map(function (name) {
      return fetch(codeFolder + name, { cache: 'reload' }).then(function (response) {
        return response.blob();
      });
    });
    Promise.all(downloads).then(reloadPage, reloadPage);
  }

  /**
   * A slow download is not a stalled one, so each piece that arrives counts.
   * @type {(reader: ReadableStreamDefaultReader) => Promise<void>}
   */
  function followProgress(reader) {
    return reader.read().then(function (piece) {
      if (piece.done) return;
      showLoading();
      return followProgress(reader);
    });
  }

  /** @type {() => Promise<unknown>} */
  function loadBindings() {
    return new Promise(function (resolve, reject) {
      var script = document.createElement('script');
      script.src = codeFolder + 'app.js';
      script.onload = resolve;
      script.onerror = reject;
      document.head.appendChild(script);
    });
  }

  /**
   * If it has failed by the time that the app wants it, the app starts another.
   * @type {() => void}
   */
  function startWorker() {
    var worker = new Worker(codeFolder + 'worker.js');
    worker.onerror = function (event) {
      event.preventDefault();
      delete window.startedEarly.worker;
    };
    window.startedEarly.worker = worker;
  }

  /**
   * The words that a search in English will ask for. A wrong guess costs only its download. Unlike a preload
   * link, a fetch can be called off if it stalls.
   * @type {() => void}
   */
  function fetchWords() {
    var parameters = new URLSearchParams(location.hash.split('?')[1]);
    var list = parameters.get('list') || 'standard';
    var path = (list === 'large' ? 'words/' : 'words/standard/') + (parameters.get('from') || 'cold').length + '.txt';
    var hash = meta('data-checks').split(path + '=')[1];
    var isEnglish = !parameters.has('words') && /^(common|standard|large)$/.test(list);
    if (currentTab() !== '#solve' || !isEnglish || !hash) return;
    var controller = new AbortController();
    var response = fetch(meta('data-folder') + path, { integrity: hash.split(' ')[0], signal: controller.signal });
    // The app hears of a failure when it takes this over, and tries again.
    response.catch(function () {});
    window.startedEarly[path] = [controller, response];
  }

  /** @type {() => Promise<unknown>} */
  function startApp() {
    if (!getComputedStyle(document.documentElement).getPropertyValue('--has-styles')) {
      return Promise.reject(new Error('The style sheet did not load.'));
    }
    // Only with these options does every browser use the page's preload. WebKit would download the app twice.
    var download = fetch(codeFolder + 'app_bg.wasm', { mode: 'no-cors', credentials: 'include' });
    return Promise.all([download, loadBindings()]).then(function (results) {
      var response = results[0];
      var copy = /** @type {ReadableStream} */ (response.clone().body);
      var progress = followProgress(copy.getReader());
      var start = wasm_bindgen({ module_or_path: response });
      // A failure is reported only after the last piece, whose arrival would take the report back.
      return Promise.allSettled([progress, start]).then(function () {
        return start;
      });
    });
  }

  /** @type {() => void} */
  function finish() {
    clearTimeout(stallTimer);
    removeEventListener('hashchange', fitShellToAddress);
  }

  /** @type {(error: unknown) => void} */
  function reportFailure(error) {
    console.error(error);
    showProblem(FAILED, downloadAfresh);
  }

  if (!browserFits()) {
    showProblem(TOO_OLD, null);
    return;
  }
  if (location.protocol === 'file:') {
    showProblem(FROM_FILE, null);
    return;
  }
  // With no origin, the page may neither start its worker nor read its own files.
  if (self.origin === 'null') {
    showProblem(SANDBOXED, null);
    find('#shell-way-out').setAttribute('href', location.href);
    find('#shell-way-out').hidden = false;
    return;
  }
  restoreFieldTypes();
  fitShellToAddress();
  addEventListener('hashchange', fitShellToAddress);
  showLoading();
  find('#crash button').onclick = reloadPage;
  startApp().then(finish, reportFailure);
  // These download beside the app, which takes them over in src/browser/page.rs.
  window.startedEarly = {};
  startWorker();
  fetchWords();
})();
