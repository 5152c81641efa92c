// The least tic-tac-toe that a peer can run. A cell is 0 (empty), 1 (X) or 2 (O).

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line].map(Number));
export const PLAYING = 0;
export const DRAW = 3;

/** @param {number[]} cells */
export function outcome(cells) {
  for (const [a, b, c] of LINES) if (cells[a] && cells[a] === cells[b] && cells[a] === cells[c]) return cells[a];
  return cells.every((cell) => cell !== 0) ? DRAW : PLAYING;
}
