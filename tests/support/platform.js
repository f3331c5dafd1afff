// A learning platform on loopback: a SCORM runtime in a page, with the package in its frame.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { App } from "./fixtures.js";
import { serve } from "./server.js";

const RUNTIME = readFileSync(new URL("../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url));
// Python's zip reader checks each file's CRC, and its XML reader checks the manifest.
const UNPACK = `
import json, sys, zipfile, xml.etree.ElementTree as xml
package = zipfile.ZipFile(sys.argv[1])
manifest = xml.fromstring(package.read("imsmanifest.xml"))
launch = package.read(manifest.find(".//{*}resource").get("href")).decode()
print(json.dumps({"title": manifest.findtext(".//{*}title"), "launch": launch}))`;

export async function downloadPackage(app) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.action("download-scorm").click()]);
  return JSON.parse(execFileSync("python3", ["-c", UNPACK, await download.path()], { maxBuffer: Infinity }));
}

const scormAgain = (record) => `<script src="runtime.js"></script>
  <script>
    API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(${JSON.stringify(record)});
    API.on("LMSCommit", () => (window.committed = JSON.parse(JSON.stringify(API.cmi))));
  </script>`;

/** `platform.record` is the pupil's `cmi`, as last committed. `frame` is the address that it launches. */
export async function servePlatform(launch, core, runtime = scormAgain) {
  const site = await serve({ policy: null });
  const platform = { site, record: { core }, frame: "launch.html" };
  const page = () => `<!doctype html><html lang="en"><title>Platform</title><link rel="icon" href="data:,">
    ${runtime(platform.record)}
    <iframe title="Homework" src="${platform.frame}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
  site.answer = (name) => ({
    "": { body: page() },
    "launch.html": { body: launch },
    "runtime.js": { body: RUNTIME, headers: { "content-type": "text/javascript" } },
  })[name];
  return platform;
}

/** The pupil, whose locators look inside the platform's frame. */
export async function launchIn(page, platform) {
  const pupil = new App(page, platform.site);
  const frame = page.frameLocator("iframe");
  pupil.$ = (selector) => frame.locator(selector);
  pupil.button = (name) => frame.getByRole("button", { name, exact: true });
  pupil.committed = () => page.evaluate(() => window.committed);
  await page.goto(platform.site.url);
  await pupil.$(".app").waitFor();
  return pupil;
}
