// A long list of games, for the tests and the benchmark.

/**
 * The same save, with so many more games: copies of its own in turn, each a minute earlier.
 * @param {Record<string, string>} save
 * @param {number} copies
 */
export function withCopies(save, copies) {
  const records = Object.keys(save).filter((key) => key.startsWith("noughts:game:"));
  const games = records.map((key) => JSON.parse(save[key])).filter((game) => game.moves);
  const entries = Array.from({ length: copies }, (_, index) => {
    const game = games[index % games.length];
    const date = games[0].date - 60_000 * (index + 1);
    return [`noughts:game:1234567890-${date}`, JSON.stringify({ ...game, date })];
  });
  return { ...save, ...Object.fromEntries(entries) };
}
