// The committed module, against the server that was built from the same sources.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { askModule } from "../support/module.js";
import { seeded } from "../support/random.js";
import { startServer } from "../support/server.js";

const STEPS = 150;
const MOST_STEPS = 1500;

/** Without what tells the two hosts apart: the private link, and who has a page open. */
const comparable = (status, text) => [
  status,
  JSON.parse(text, (key, value) => (["resume", "present"].includes(key) ? undefined : value)),
];

for (const [index, choices] of [
  "opponent=friend&variant=classic&target=2&opener=loser&name1=Zo%C3%AB",
  "opponent=friend&variant=vanish&target=1&square=5",
  "opponent=computer&level=easy&variant=classic&target=3",
  "opponent=computer&level=medium&variant=vanish&target=2",
  "opponent=computer&level=hard&variant=vanish&target=2",
  "opponent=computer&step=9&variant=ultimate&target=1",
].entries()) {
  test(`the module and the server make the same room of the same posts: ${choices}`, async ({ request }) => {
    const server = await startServer(["--ephemeral", "--rate-limit", "0"]);
    const { pick } = seeded(index);
    const seen = new Set();
    const headers = { accept: "application/json", "content-type": "application/x-www-form-urlencoded" };
    const post = (path, data) => request.post(`${server.url}/${path}`, { headers, data });
    try {
      let room = await (await post("rooms", `${choices}&takeback=untimed`)).json();
      const path = `r/${room.code}`;
      const [, copy] = /data-copy="([^"]+)"/.exec(await (await request.get(`${server.url}/${path}`)).text());
      let { store } = askModule({ path: `${path}/copy`, fields: `copy=${copy}` });
      // The computer's moves follow from the room's code, so a match may outlast the usual steps.
      for (let step = 0; step < (seen.has("rematch") ? STEPS : MOST_STEPS); step++) {
        const likely = room.round.result ? (room.winner ? "rematch" : "next") : "move";
        const action = pick([...Array(12).fill(likely), "undo", "undo", "next", "rematch", "rename"]);
        const version = room.version - pick([...Array(15).fill(0), 1]);
        const square = pick([...room.round.legal, room.round.moves[0] ?? 0]);
        const variant = pick(["", "", "classic", "vanish"]);
        const fields = `version=${version}&square=${square}&variant=${variant}&seat=1&name=N${step}`;
        const theirs = await post(`${path}/${action}`, fields);
        const ours = askModule({ path: `${path}/${action}`, fields, store });
        expect(comparable(ours.status, ours.body), fields).toEqual(comparable(theirs.status(), await theirs.text()));
        store = ours.store ?? store;
        const answer = await theirs.json();
        seen.add(answer.error ? "refusal" : action);
        if (!answer.error) room = answer;
      }
      expect([...seen]).toEqual(expect.arrayContaining(["move", "undo", "rematch", "refusal"]));
    } finally {
      await server.stop();
    }
  });
}

test("the module's reviews, puzzles and guides are the server's, to the byte", async ({ server, request }) => {
  const served = await (await request.get(`${server.url}/worker.js`)).text();
  const { hash, scripts } = JSON.parse(/^const BUILD = (.*);/.exec(served)[1]);
  const site = { origin: server.url, base: "", build: hash, scripts };
  for (const path of [
    "rules",
    "strategy",
    "strategy/ultimate",
    "review/vanish/1523784",
    "review/classic/14257",
    "review/classic/55",
    "puzzle/vanish/132465",
  ]) {
    const { body } = askModule({ site, method: "GET", path, accept: "text/html" });
    expect(body).toBe(await (await request.get(`${server.url}/${path}`)).text());
  }
});

test("the module names no folder of the machine that built it", () => {
  const sources = readFileSync("static/module/core.wasm", "latin1").match(/[\w./-]+\.rs/g);
  expect(sources.length).toBeGreaterThan(0);
  expect(sources.filter((path) => /\/(home|root|Users|tmp)\/|\.cargo|\.rustup|registry/.test(path))).toEqual([]);
});
