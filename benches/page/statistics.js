/** @type {(times: number[], share: number) => number} */
export const percentile = (times, share) =>
  +[...times].sort((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(1);

/** @param {number[]} times */
export const median = (times) => percentile(times, 0.5);

/**
 * Each goes first every other turn, so that a change in the machine's speed falls on all alike.
 * @type {<T>(sites: T[], turn: number) => T[]}
 */
export const inTurn = (sites, turn) => (turn % 2 ? [...sites].reverse() : sites);
