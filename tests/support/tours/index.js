// Walks through every screen's main states, with no word of any language. Each file here adds its own tours.
import { readdirSync } from "node:fs";
import { sample } from "../fixtures.js";

/** The English letters that the tours type. */
export const TYPED = ["qqqq", "qqq", "zzz", ...sample("result-codes.json").map(({ name }) => name)];

const files = readdirSync(new URL(".", import.meta.url)).filter((name) => !["index.js", "steps.js"].includes(name));
const modules = await Promise.all(files.map((name) => import(`./${name}`)));

/**
 * `visit(link)` moves to a link and looks at it, and `look(state)` looks at the screen as it stands.
 * `shows` names what the tour must meet of the things that stay left to right.
 */
export const TOURS = Object.assign({}, ...modules.map((module) => module.default));
