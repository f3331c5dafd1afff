// The splitter writes a module for each set of parts that share code. That is hundreds, most of them tiny.
// This puts them into a few files, which take fewer requests and compress better.
// A set of links is a number, with one bit for each kind of link.

/** A link that has this many fewer bytes to spare counts e times as much. */
const TIGHTNESS = 3_000;
/** The search estimates gzipped sizes with these. After each round it measures them, and corrects for the difference. */
const GZIP_RATIO = 0.4;
const BYTES_A_FILE = 800;
const TRIES_A_ROUND = 12_000;
/** The share by which a change may raise the cost, in each round. Early rounds allow some, so that the search does not stick. */
const TOLERANCES = [...Array.from({ length: 12 }, (_, round) => (12 - round) / 2400), 0, 0, 0, 0];
/** The rounds are repeated while a link is over its budget. */
const MOST_REPEATS = 4;

/** The names of some modules, their size, and the parts that use any of them. @typedef {{ names: string[], bytes: number, parts: string[] }} Pack */
/** Some items, their size, and the links that need any of them. @template T @typedef {{ items: T[], bytes: number, users: number }} Group */
/** @typedef {Group<Group<Pack>>} Download */

/** @param {Download} download @returns {Pack} */
function packOf({ items, bytes }) {
  const modules = items.flatMap((group) => group.items);
  return { names: modules.flatMap(({ names }) => names), bytes, parts: [...new Set(modules.flatMap(({ parts }) => parts))] };
}

/**
 * Modules that the same links need always stay together. The largest group comes first.
 * @param {Pack[]} modules
 * @param {{ parts: string[] }[]} links
 */
function groupByUsers(modules, links) {
  /** @type {Map<number, Group<Pack>>} */
  const groups = new Map();
  for (const module of modules) {
    const users = links.reduce((all, { parts }, link) => all | (Number(parts.some((part) => module.parts.includes(part))) << link), 0);
    const { items = [], bytes = 0 } = groups.get(users) ?? {};
    groups.set(users, { items: [...items, module], bytes: bytes + module.bytes, users });
  }
  return [...groups.values()].sort((one, other) => other.bytes - one.bytes);
}

/**
 * Makes a download for each set of links, and one more. A group goes into the first whose set holds all its users.
 * @param {Group<Pack>[]} groups
 * @param {number[]} sets
 */
function divide(groups, sets) {
  /** @type {Download[]} */
  const downloads = [...sets, 0].map(() => ({ items: [], bytes: 0, users: 0 }));
  for (const group of groups) {
    const download = downloads[sets.findIndex((set) => (group.users & ~set) === 0)] ?? downloads[sets.length];
    download.items.push(group);
    download.bytes += group.bytes;
    download.users |= group.users;
  }
  return downloads;
}

/**
 * The bytes that each link has to spare.
 * @param {number[]} rooms
 * @param {Download[]} downloads
 * @param {(download: Download) => number} sizeOf
 */
function sparesOf(rooms, downloads, sizeOf) {
  const sizes = downloads.map(sizeOf);
  return rooms.map((room, link) => downloads.reduce((left, { users }, index) => left - sizes[index] * ((users >> link) & 1), room));
}

/**
 * Tries random changes to the sets of links, and keeps those that help. The links with least to spare count most.
 * @param {Pack[]} modules
 * @param {{ parts: string[], room: number }[]} links The parts that each kind of link needs, and the bytes that they may take.
 * @param {number} most How many packs there may be.
 * @param {(pack: Pack) => number} measure The size of a pack's download.
 */
export function fitPacks(modules, links, most, measure) {
  if (links.length > 32) throw new Error("A set of links has only 32 bits");
  const [groups, budgets] = [groupByUsers(modules, links), links.map(({ room }) => room)];
  // The seed is fixed, so that the same code always gives the same files.
  let seed = 1;
  /** @param {number} limit */
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  /** @param {number[]} sets */
  const changed = (sets) => {
    const [index, other] = [below(sets.length), groups[below(groups.length)].users];
    const choices = [sets[index], sets[index] ^ (1 << below(links.length)), sets[index] | other, other];
    return sets.toSpliced(index, 1).toSpliced(below(sets.length), 0, choices[below(choices.length)]);
  };
  /** @param {Download} download */
  const estimate = ({ bytes }) => bytes && bytes * GZIP_RATIO + BYTES_A_FILE;
  let [sets, rooms] = [groups.slice(0, most - 1).map(({ users }) => users), budgets];
  /** @param {number[]} sets */
  const sparesWith = (sets) => sparesOf(rooms, divide(groups, sets), estimate);
  /** @param {number[]} sets */
  const costOf = (sets) => sparesWith(sets).reduce((total, spare) => total + Math.exp(-spare / TIGHTNESS), 0);
  for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
    for (const tolerance of TOLERANCES) {
      let cost = costOf(sets);
      for (let tries = 0; tries < TRIES_A_ROUND; tries++) {
        const next = changed(sets);
        const nextCost = costOf(next);
        if (nextCost <= cost * (1 + tolerance)) [sets, cost] = [next, nextCost];
      }
      rooms = sparesOf(budgets, divide(groups, sets), (download) => measure(packOf(download)) - estimate(download));
    }
    if (sparesWith(sets).every((spare) => spare >= 0)) break;
  }
  return divide(groups, sets).filter(({ bytes }) => bytes > 0).map(packOf);
}

/**
 * Bytes after their length, which WebAssembly writes in LEB128.
 * @param {Buffer} bytes
 */
function withLength(bytes) {
  const length = [];
  for (let rest = bytes.length; rest > 0; rest >>= 7) length.push((rest & 127) | (rest > 127 ? 128 : 0));
  return Buffer.concat([Buffer.from(length), bytes]);
}

/**
 * An empty module with a custom section for each of these, which a browser can check and unpack by itself.
 * @param {[name: string, bytes: Buffer][]} modules
 */
export function writePack(modules) {
  const [header, customSection] = [Buffer.from("\0asm\x01\0\0\0"), Buffer.of(0)];
  const sections = modules.flatMap(([name, bytes]) => [customSection, withLength(Buffer.concat([withLength(Buffer.from(name)), bytes]))]);
  return Buffer.concat([header, ...sections]);
}
