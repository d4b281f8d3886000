/** A history is kept as the differences between positions, which take far less room than the positions. */

/**
 * @param {Record<string, any>} before
 * @param {Record<string, any>} after
 * @returns {Patch}
 */
export function difference(before, after) {
  return Object.keys({ ...before, ...after }).flatMap((key) => {
    const [old, now] = [before, after].map((position) => JSON.stringify(position[key] ?? null));
    if (old === now) return [];
    const shorter = Math.min(old.length, now.length);
    let [start, tail] = [0, 0];
    while (start < shorter && old[start] === now[start]) start++;
    while (start + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
    return [[key, start, old.slice(start, old.length - tail), now.slice(start, now.length - tail)]];
  });
}

/**
 * @param {Position} position
 * @param {Patch} patch
 * @param {boolean} forwards
 * @returns {Position}
 */
export function patched(position, patch, forwards) {
  /** @type {Position & Record<string, any>} */
  const result = { ...position };
  for (const [key, start, before, after] of patch) {
    const [from, to] = forwards ? [before, after] : [after, before];
    const text = JSON.stringify(result[key] ?? null);
    result[key] = JSON.parse(text.slice(0, start) + to + text.slice(start + from.length));
  }
  return result;
}
