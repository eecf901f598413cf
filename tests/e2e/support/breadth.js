// `scripts/test` tries each behaviour, and `scripts/test full` tries it in more sizes, languages and seeds.

export const IS_FULL = Boolean(process.env.NOUGHTS_FULL_TESTS);

/** The cases to run: always the `usual` ones, and in a full run `more`. */
export const cases = (usual, more) => [...new Set(IS_FULL ? [...usual, ...more] : usual)];
