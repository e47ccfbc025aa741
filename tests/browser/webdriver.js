// The little of Playwright's page that the journeys need, over WebDriver. Playwright drives only its own builds,
// and Selenium's client needs a newer Node than this project does.
async function send(address, method, body) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(address, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export class WebDriverPage {
  static async open(driver, capabilities) {
    const { sessionId } = await send(`${driver}/session`, 'POST', {
      capabilities: { alwaysMatch: capabilities },
    });
    const page = new WebDriverPage(`${driver}/session/${sessionId}`);
    await page.post('window/rect', { width: 1320, height: 960 });
    return page;
  }

  constructor(session) {
    this.session = session;
  }

  post(command, body) {
    return send(`${this.session}/${command}`, 'POST', body);
  }

  close() {
    return send(this.session, 'DELETE');
  }

  goto(url) {
    return this.post('url', { url });
  }

  evaluate(action, argument = null) {
    return this.post('execute/sync', { script: `return (${action})(arguments[0])`, args: [argument] });
  }

  locator(selector) {
    return new Locator(this, `document.querySelector(${JSON.stringify(selector)})`);
  }

  pointer(...actions) {
    return this.post('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  mouse = {
    move: (x, y) => this.pointer({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }),
    down: () => this.pointer({ type: 'pointerDown', button: 0 }),
    up: () => this.pointer({ type: 'pointerUp', button: 0 }),
    click: (x, y) => this.mouse.move(x, y).then(this.mouse.down).then(this.mouse.up),
  };
}

/** `expression` finds the element anew each time. */
class Locator {
  constructor(page, expression) {
    Object.assign(this, { page, expression });
  }

  first() {
    return this;
  }

  /** Inside this element's shadow root. */
  locator(selector) {
    return new Locator(this.page, `${this.expression}.shadowRoot.querySelector(${JSON.stringify(selector)})`);
  }

  evaluate(action, argument) {
    return this.page.evaluate(`(argument) => (${action})(${this.expression}, argument)`, argument);
  }

  boundingBox() {
    return this.evaluate((element) => element.getBoundingClientRect().toJSON());
  }
}
