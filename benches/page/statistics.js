/** @type {(times: number[], share: number) => number} */
export const percentile = (times, share) =>
  +[...times].sort((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(1);

/** @param {number[]} times */
export const median = (times) => percentile(times, 0.5);
