// Just enough WebDriver for a few tests. Playwright drives only its own builds of these engines.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { findProgram } from "../support/programs.js";
import { serve } from "../support/server.js";

export async function eventually(attempt) {
  for (let tries = 300; ; tries--) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 0) throw error;
      await pause(100);
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

async function connect(program, capabilities, env, onClose = () => {}) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore", env: { ...process.env, ...env } });
  const stop = () => {
    driver.kill();
    onClose();
  };
  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers: { "content-type": "application/json" }, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await eventually(() => call("GET", "/status"));
    const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    return browser((method, path, body) => call(method, `/session/${sessionId}${path}`, body), stop);
  } catch (error) {
    stop();
    throw error;
  }
}

function browser(call, stop) {
  const find = async (value) => Object.values(await eventually(() => call("POST", "/element", { using: "css selector", value })))[0];
  const run = (script) => call("POST", "/execute/sync", { script, args: [] });
  return {
    open: (url) => call("POST", "/url", { url }),
    /** WebKit's driver can answer while the old page is still there. */
    async reload() {
      await call("POST", "/frame", { id: null });
      await run("window.isOldPage = true");
      await call("POST", "/refresh", {});
      await eventually(async () => assert.equal(await run("return window.isOldPage === true"), false));
    },
    /** Goes into the page's frame with this index, or with null back to the page. */
    frame: (id) => call("POST", "/frame", { id }),
    resize: (width, height) => call("POST", "/window/rect", { width, height }),
    click: async (selector) => call("POST", `/element/${await find(selector)}/click`, {}),
    type: async (selector, text) => call("POST", `/element/${await find(selector)}/value`, { text }),
    press: (value) => call("POST", "/actions", { actions: [{ type: "key", id: "keys", actions: [{ type: "keyDown", value }, { type: "keyUp", value }] }] }),
    text: (selector) => eventually(() => call("POST", "/execute/sync", { script: "return document.querySelector(arguments[0]).textContent", args: [selector] })),
    run,
    screenshot: async () => Buffer.from(await call("GET", "/screenshot"), "base64"),
    close: () => call("DELETE", "").finally(stop),
  };
}

const [firefox, geckodriver] = [findProgram("firefox-esr", "firefox"), findProgram("geckodriver")];
const [webkitDriver, xvfb] = [findProgram("WebKitWebDriver"), findProgram("Xvfb")];

const ENGINES = {
  Firefox: {
    installed: Boolean(firefox && geckodriver),
    launch: () => connect(geckodriver, { "moz:firefoxOptions": { binary: firefox, args: ["-headless"] } }),
  },
  WebKit: {
    installed: Boolean(webkitDriver && xvfb),
    async launch() {
      const screen = spawn(xvfb, ["-displayfd", "1", "-screen", "0", "1400x900x24"], { stdio: ["ignore", "pipe", "ignore"] });
      const [display] = await once(screen.stdout, "data");
      return connect(webkitDriver, {}, { DISPLAY: `:${parseInt(display)}` }, () => screen.kill());
    },
  },
};

/** Declares a test for each engine, which gets a fresh browser and the site. */
export function inEachEngine(title, run) {
  for (const [name, engine] of Object.entries(ENGINES)) {
    const skip = !engine.installed && !process.env.CI && `${name} or its WebDriver is not installed`;
    test(`${name}: ${title}`, { skip, timeout: 180_000 }, async (context) => {
      const site = await serve();
      context.after(site.close);
      const browser = await engine.launch();
      context.after(browser.close);
      await browser.resize(1366, 860);
      await run({ name, browser, site, context });
    });
  }
}
