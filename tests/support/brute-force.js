// The mathematics again, sharing nothing with the app.

export const xor = (numbers) => numbers.reduce((total, number) => total ^ number, 0);

export const checksum = (coins, first = 0) => xor([...coins].map((face, square) => (face === "H" ? square + first : 0)));

export const headsIn = (coins, group) => [...coins].filter((face, square) => face === "H" && square & group).length;

export const turned = (coins, square) => coins.slice(0, square) + (coins[square] === "H" ? "T" : "H") + coins.slice(square + 1);

export const flipFor = (coins, key) => [...coins].findIndex((_, square) => checksum(turned(coins, square)) === key);

export const groupsOf = (number) => [512, 256, 128, 64, 32, 16, 8, 4, 2, 1].filter((group) => number & group);
