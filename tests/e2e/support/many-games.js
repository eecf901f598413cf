// A long list of games, for the tests and the benchmark.

/**
 * The same save, with its game in play also put aside so many times, each a minute earlier.
 * @param {Record<string, string>} save
 * @param {number} copies
 */
export function withCopies(save, copies) {
  const game = JSON.parse(save[`noughts:game:${JSON.parse(save["noughts:current"]).game}`]);
  const entries = Array.from({ length: copies }, (_, index) => {
    const date = game.date - 60_000 * (index + 1);
    const id = `1-${date}`;
    return [`noughts:game:${id}`, JSON.stringify({ ...game, id, date, touched: date })];
  });
  return { ...save, ...Object.fromEntries(entries) };
}
