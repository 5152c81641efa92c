import { Server } from "boardgame.io/dist/cjs/server.js";
import { game } from "./game.js";

process.on("disconnect", () => process.exit());
// `run` has no option for the host, but hands `port` to Node, which takes an object.
const { appServer } = await Server({ games: [game], origins: false }).run({ port: { port: 0, host: "127.0.0.1" } });
process.send(appServer.address().port);
