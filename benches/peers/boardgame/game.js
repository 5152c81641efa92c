import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { outcome } from "../rules.js";

/** @type {import("boardgame.io").Game<{cells: number[]}>} */
export const game = {
  name: "ttt",
  setup: () => ({ cells: Array(9).fill(0) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    tap({ G, playerID }, cell) {
      if (G.cells[cell] !== 0) return INVALID_MOVE;
      G.cells[cell] = Number(playerID) + 1;
    },
  },
  endIf: ({ G }) => outcome(G.cells) || undefined,
};
