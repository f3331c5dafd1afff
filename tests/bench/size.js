// What each kind of link downloads before it works.
import { readdirSync } from "node:fs";
import { DIST, serve } from "../support/server.js";
import { BUDGETS, filesNeededBy, kilobytesOf } from "../support/size.js";

const range = (sizes) => [...new Set([Math.min(...sizes), Math.max(...sizes)].map(Math.round))].join(" to ");

export async function measureSize(browser) {
  const site = await serve();
  for (const { name, most, links } of BUDGETS) {
    const needed = [];
    for (const link of links) needed.push(await filesNeededBy(browser, site, link));
    console.log(`${name}: ${range(needed.map(kilobytesOf))} kB of ${most}, in ${range(needed.map(({ length }) => length))} files`);
  }
  site.close();
  const files = (pattern) => readdirSync(DIST, { recursive: true }).filter((name) => pattern.test(name));
  console.log(`The whole app: ${Math.round(kilobytesOf(files(/^index\.html$|\.(css|js|wasm)$/)))} kB`);
  console.log(`Another language: ${range(files(/^words.*\.txt$/).map((name) => kilobytesOf([name])))} kB more`);
}
