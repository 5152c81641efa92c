// An installed app's icon shows the number of games in which it is your move, where the browser allows it.

/** @param {number} count */
export function showBadge(count) {
  navigator.setAppBadge?.(count).catch(() => {});
}
