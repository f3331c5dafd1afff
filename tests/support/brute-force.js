// The mathematics again, sharing nothing with the app.

export const xor = (numbers) => numbers.reduce((total, number) => total ^ number, 0);

export const checksum = (coins, first = 0) => xor([...coins].map((face, square) => (face === "H" ? square + first : 0)));

export const headsIn = (coins, group) => [...coins].filter((face, square) => face === "H" && square & group).length;

export const turned = (coins, square) => coins.slice(0, square) + (coins[square] === "H" ? "T" : "H") + coins.slice(square + 1);

export const flipFor = (coins, key) => [...coins].findIndex((_, square) => checksum(turned(coins, square)) === key);

export const groupsOf = (number) => [512, 256, 128, 64, 32, 16, 8, 4, 2, 1].filter((group) => number & group);

export const movesFrom = (piles) =>
  piles.flatMap((size, pile) => Array.from({ length: size }, (_, left) => ({ pile, take: size - left, left: piles.with(pile, left) })));

const known = new Map();

export function moverWins(piles, lastLoses) {
  const name = `${piles.toSorted()} ${lastLoses}`;
  if (!known.has(name)) {
    const moves = movesFrom(piles);
    known.set(name, moves.length ? moves.some(({ left }) => !moverWins(left, lastLoses)) : lastLoses);
  }
  return known.get(name);
}
