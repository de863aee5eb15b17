// The little of the W3C WebDriver protocol that the tests need.

// The protocol's name for the field that identifies an element.
const ELEMENT_KEY = 'element-6066-11e4-a52e-4f735466cecf';

async function request(method, url, parameters) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method, headers, body: parameters && JSON.stringify(parameters) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export class Session {
  /** `driver` is the address of a running WebDriver server. */
  static async start(driver, capabilities) {
    const { sessionId } = await request('POST', `${driver}/session`, { capabilities: { alwaysMatch: capabilities } });
    return new Session(`${driver}/session/${sessionId}`);
  }

  constructor(url) {
    this.url = url;
  }

  post(command, parameters = {}) {
    return request('POST', `${this.url}/${command}`, parameters);
  }

  goTo(url) { return this.post('url', { url }); }
  reload() { return this.post('refresh'); }
  resize(width, height) { return this.post('window/rect', { width, height }); }
  end() { return request('DELETE', this.url); }

  /** Calls `action` in the page, and waits for it if it returns a promise. */
  evaluate(action, ...args) {
    return this.post('execute/sync', { script: `return (${action})(...arguments);`, args });
  }

  async find(xpath) {
    const element = await this.post('element', { using: 'xpath', value: xpath });
    return element[ELEMENT_KEY];
  }

  click(element) { return this.post(`element/${element}/click`); }
  type(element, text) { return this.post(`element/${element}/value`, { text }); }
}
