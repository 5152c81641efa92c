// What one page leaves for the next in the same tab.

/**
 * @param {string} name
 * @param {unknown} value
 */
export function leave(name, value) {
  try {
    sessionStorage.setItem(`tictactoe ${name}`, JSON.stringify(value));
  } catch {
    // Storage is blocked.
  }
}

/** @param {string} name It is given once. */
export function take(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`tictactoe ${name}`) ?? "null");
  } catch {
    return null;
  } finally {
    leave(name, null);
  }
}
