// The splitter writes a module for each set of parts that share code. That is hundreds, most of them tiny.
// This puts them into a few files, which take fewer requests and compress better.

const MOST_TRIES = 40;
/** In bytes. */
const ENOUGH_SPARE = 12_000;

/** The names of some modules, their size, and the parts that use any of them. @typedef {{ names: string[], bytes: number, parts: string[] }} Pack */

/** @type {(one: Pack, other: Pack) => Pack} */
const join = (one, other) => ({ names: [...one.names, ...other.names], bytes: one.bytes + other.bytes, parts: [...new Set([...one.parts, ...other.parts])] });

/**
 * Joins the two packs that add least to what links download, again and again.
 * @param {Pack[]} modules
 * @param {{ parts: string[], weight: number }[]} links The parts that each kind of link needs, and how much its bytes count.
 * @param {number} most How many packs may be left.
 */
function choosePacks(modules, links, most) {
  /** @param {Pack} pack */
  const withUsers = (pack) => ({ ...pack, users: links.map(({ parts }) => parts.some((part) => pack.parts.includes(part))) });
  // Modules that the same links need can be joined at no cost.
  /** @type {Map<string, Pack>} */
  const byUsers = new Map();
  for (const module of modules.map(withUsers)) {
    const known = byUsers.get(module.users.join());
    byUsers.set(module.users.join(), known ? join(known, module) : module);
  }
  const smallest = [...byUsers.values()].map(withUsers);
  let packs = [...smallest];
  /** @type {(pack: (typeof packs)[0], other: (typeof packs)[0]) => number} */
  const waste = (pack, other) => pack.bytes * links.reduce((total, { weight }, link) => total + (other.users[link] && !pack.users[link] ? weight : 0), 0);
  /** @type {(one: (typeof packs)[0], others: typeof packs) => { one: typeof one, other: typeof one, cost: number }[]} */
  const pairsWith = (one, others) => others.map((other) => ({ one, other, cost: waste(one, other) + waste(other, one) }));
  let pairs = packs.flatMap((one, index) => pairsWith(one, packs.slice(0, index)));
  while (packs.length > most) {
    const { one, other } = pairs.reduce((best, pair) => (pair.cost < best.cost ? pair : best));
    const [joined, rest] = [withUsers(join(one, other)), packs.filter((pack) => pack !== one && pack !== other)];
    pairs = pairs.filter((pair) => pair.one !== one && pair.one !== other && pair.other !== one && pair.other !== other).concat(pairsWith(joined, rest));
    packs = [...rest, joined];
  }
  // A module that was joined early may now fit a pack that fewer links download.
  /** @param {(typeof packs)[0]} pack */
  const demand = ({ users }) => links.reduce((total, { weight }, link) => total + (users[link] ? weight : 0), 0);
  packs.sort((one, other) => demand(one) - demand(other));
  /** @type {Map<Pack | undefined, Pack>} */
  const refilled = new Map();
  for (const module of smallest) {
    const home = packs.find(({ users }) => module.users.every((isUser, link) => !isUser || users[link]));
    const known = refilled.get(home);
    refilled.set(home, known ? join(known, module) : module);
  }
  return [...refilled.values()].map(withUsers);
}

/**
 * Packs again and again, each time giving more weight to the links that have little room left, and returns the best try.
 * @param {Pack[]} modules
 * @param {{ parts: string[], room: number }[]} links The parts that each kind of link needs, and the bytes that they may take.
 * @param {number} most How many packs there may be.
 * @param {(pack: Pack) => number} measure The size of a pack's download.
 */
export function fitPacks(modules, links, most, measure) {
  const weighted = links.map((link) => ({ ...link, weight: 1 }));
  const measured = new Map();
  let best = { packs: modules, spare: -Infinity };
  for (let tries = 0; tries < MOST_TRIES && best.spare < ENOUGH_SPARE; tries++) {
    const packs = choosePacks(modules, weighted, most);
    const sizes = packs.map((pack) => {
      const key = [...pack.names].sort().join();
      measured.set(key, measured.get(key) ?? measure(pack));
      return measured.get(key);
    });
    const spares = links.map(({ room }, link) => packs.reduce((left, { users }, pack) => left - (users[link] ? sizes[pack] : 0), room));
    const spare = Math.min(...spares);
    if (spare > best.spare) best = { packs, spare };
    for (const [index, link] of weighted.entries()) link.weight *= spares[index] < ENOUGH_SPARE ? 1.5 : 1;
  }
  return best.packs;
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
