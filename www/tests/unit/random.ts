/** Gives a function for whole numbers below a limit, the same ones for the same seed. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 0x7fffffff;
    return state % limit;
  };
}
