/** What is on the screen is named after the # of the address, so that a reload or Back returns to it. */

/** @typedef {Record<string, string>} Address */

/** @returns {Address} */
export function readAddress(hash = location.hash) {
  return Object.fromEntries(new URLSearchParams(hash.slice(1)));
}

/** @param {Address} address */
export function hashOf(address) {
  return `#${new URLSearchParams(address)}`;
}

/**
 * Changes the address without adding to the history.
 * @param {Address} address
 */
export function replaceAddress(address) {
  try {
    history.replaceState(history.state, "", hashOf(address));
  } catch {
    // Safari refuses when an arrow key is held down for long. The next change puts the address right.
  }
}

/** @param {Address} address */
export function goTo(address) {
  location.hash = hashOf(address);
}
