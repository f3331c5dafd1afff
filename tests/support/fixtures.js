import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { serve } from "./server.js";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

export { expect };
export const PROJECTORS = [
  { width: 1366, height: 768 },
  { width: 1024, height: 768 },
];
export const PHONE = { width: 360, height: 640 };

/** The accessibility rules that depend on the colour scheme, and those that depend on the window's size alone. */
export const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
export const SIZE_RULES = ["target-size", "scrollable-region-focusable"];

export const sample = (name) => JSON.parse(readFileSync(new URL(`../samples/${name}`, import.meta.url)));

/** The app in one page, as a user meets it. */
export class App {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.errors = [];
    // Leaving a page cuts its downloads short. One that really fails is also logged as "Failed to load resource".
    // A busy computer may take a while to use a preloaded language, and a made-up language never uses it.
    const isHarmless = (text) => /blocked by Playwright|was preloaded using link preload|^TypeError: (Failed to fetch|WebAssembly compilation aborted)/.test(text);
    const isOurs = (message) => ["error", "warning"].includes(message.type()) && !isHarmless(message.text());
    page.on("console", (message) => isOurs(message) && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("request", (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith("http://127.0.0.1:")) this.errors.push(request.url());
    });
  }

  /** Loads afresh. `link` is a list of parameters, or a whole address. */
  async open(link = "") {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(link.includes("://") ? link : this.site.url + (link && `#${link}`));
    await this.page.locator(".app").waitFor();
  }

  /** Waits for the parts that are downloaded when the page is idle. */
  loaded() {
    return this.page.locator("html[data-loaded]").waitFor({ state: "attached", timeout: 60_000 });
  }

  /** Moves to another link without loading the app again. */
  follow(link) {
    return this.page.evaluate(
      (link) =>
        new Promise((resolve) => {
          const whenLoaded = () => setTimeout(() => (document.querySelector('[data-download="waiting"]') ? whenLoaded() : resolve()));
          addEventListener("hashchange", whenLoaded, { once: true });
          location.hash = link;
        }),
      link,
    );
  }

  async reload() {
    // The browser learns of a new address a moment after the page has written it.
    await expect.poll(async () => this.page.url() === (await this.page.evaluate(() => location.href))).toBe(true);
    await this.page.reload();
    await this.page.locator(".app").waitFor();
  }

  $ = (selector) => this.page.locator(selector);
  square = (number) => this.$(`[data-square="${number}"]`);
  value = (name) => this.$(`[data-value="${name}"]`);
  input = (name) => this.$(`[data-input="${name}"]`);
  action = (name) => this.$(`[data-action="${name}"]`);
  button = (name) => this.page.getByRole("button", { name, exact: true });
  press = (name) => this.button(name).click();
  choose = (name, label) => this.page.getByRole("combobox", { name, exact: true }).selectOption({ label });
  attributes = (selector, name) => this.$(selector).evaluateAll((all, name) => all.map((one) => one.getAttribute(name)), name);
  coins = async () => (await this.attributes("[data-square]", "data-face")).join("");

  get headline() {
    return this.$("main h1:visible");
  }

  /** What the chessboard's flipper says, in bold. */
  get answer() {
    return this.$(".chessboard .answer h2");
  }

  get alert() {
    return this.$('[role="alert"]:not(:empty)');
  }

  /** A lesson has no header until its tools are open. */
  async showHeader() {
    const closed = this.$('[data-action="lesson-tools"][aria-expanded="false"]');
    if (await closed.count()) await closed.click();
  }

  async lessonTool(name) {
    await this.showHeader();
    await this.press(name);
  }

  async go(name) {
    await this.showHeader();
    if (!(await this.$("nav:visible").count())) await this.action("menu").click();
    const entry = this.$("nav:visible").getByRole("link", { name, exact: true });
    if (await entry.count()) {
      await entry.click();
    } else {
      await this.go("Puzzles");
      await this.$("main").getByRole("link", { name }).click();
    }
    await expect(this.page).toHaveTitle(`${name} · Parity Lab`);
  }

  /** Presses a button in the header's menu, and closes the menu if it is still there. */
  async fromMenu(action) {
    await this.showHeader();
    await this.action("menu").click();
    await this.action(action).click();
    if (await this.$("header[data-open]").count()) await this.page.keyboard.press("Escape");
  }

  async type(field, text) {
    await this.action("edit").click();
    await this.input(field).fill(text);
    await this.action("apply").click();
  }

  async scanQr() {
    const { data, width, height } = PNG.sync.read(await this.$(".qr:visible").last().screenshot());
    return jsQR(new Uint8ClampedArray(data), width, height).data;
  }

  /** `only` lists the rules to run, for a page that has already passed the others. */
  async expectAccessible({ only } = {}) {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(AXE);
    // Text that is still fading in has no contrast yet.
    await this.page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    const { violations } = await this.page.evaluate(async (runOnly) => {
      const rules = runOnly ? { runOnly } : { rules: { "target-size": { enabled: true } } };
      // The rest of the results are large, and slow to send.
      const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"], ...rules });
      return { violations };
    }, only);
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), this.page.url()).toEqual([]);
  }

  async expectNoScrolling({ sidewaysOnly = false } = {}) {
    const overflowing = await this.$("html, .slide, .play, .panel").evaluateAll(
      (parts, sidewaysOnly) =>
        parts
          .filter((part) => part.scrollWidth > part.clientWidth + 1 || (!sidewaysOnly && part.scrollHeight > part.clientHeight + 1))
          .map((part) => `${part.className || "page"} needs ${part.scrollWidth}×${part.scrollHeight}`),
      sidewaysOnly,
    );
    expect(overflowing, this.page.url()).toEqual([]);
  }

  /** At both projector sizes nothing scrolls, and on a phone nothing scrolls sideways. */
  async expectToFit() {
    for (const size of [PHONE, ...PROJECTORS]) {
      await this.page.setViewportSize(size);
      await this.expectNoScrolling({ sidewaysOnly: size === PHONE });
    }
    await this.expectAccessible();
  }

  /** Does what a browser's translator does: swaps each translatable text node for its own elements. */
  translate() {
    return this.page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes.filter(({ parentElement }) => parentElement.translate !== false && !parentElement.closest("font, textarea"))) {
        const font = document.createElement("font");
        font.append(node.data);
        node.replaceWith(font);
      }
    });
  }
}

/** Every test fails on a console error, a panic or a request to another host. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  app: async ({ page, site }, use) => {
    const app = new App(page, site);
    await use(app);
    expect(app.errors).toEqual([]);
  },
});

/** Runs before a page's own scripts, as in a frame whose storage is blocked. */
export function blockStorage() {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  }
}
