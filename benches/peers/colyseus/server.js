import { createRequire } from "node:module";
import { PLAYING, outcome } from "../rules.js";

// Its CommonJS build is the one that starts without the monitoring agent.
const require = createRequire(import.meta.url);
const { Room, Server } = require("@colyseus/core");
const { ArraySchema, schema } = require("@colyseus/schema");
const { WebSocketTransport } = require("@colyseus/ws-transport");

const State = schema({ cells: ["uint8"], turn: "uint8", outcome: "uint8" });

class TicTacToe extends Room {
  maxClients = 2;

  onCreate() {
    // It patches after each move, where by default it would every 50 ms.
    this.patchRate = null;
    const cells = new ArraySchema(...Array(9).fill(0));
    const state = Object.assign(new State(), { cells, turn: 0, outcome: PLAYING });
    this.state = state;

    this.onMessage("tap", (client, cell) => {
      if (state.outcome !== PLAYING || this.clients[state.turn] !== client || state.cells[cell] !== 0) return;
      state.cells[cell] = state.turn + 1;
      state.turn ^= 1;
      state.outcome = outcome(state.cells);
      this.broadcastPatch();
    });
  }
}

process.on("disconnect", () => process.exit());
const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("ttt", TicTacToe);
await server.listen(0, "127.0.0.1");
process.send(transport.server.address().port);
