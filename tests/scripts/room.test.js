// The room's client in Node, with a network that each test answers by hand.

import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { BEAT_MS, RoomClient } from "../../static/scripts/room/client.js";
import { Outlook } from "../../static/scripts/room/outlook.js";

const { setImmediate } = globalThis;
beforeEach(() => mock.timers.enable());
afterEach(() => mock.timers.reset());

/** Lets time pass, with every promise settling as it does. */
async function pass(milliseconds = 0) {
  for (let left = milliseconds; left >= -100; left -= 50) {
    await new Promise(setImmediate);
    mock.timers.tick(left > 0 ? 50 : 1);
  }
}

/** One phone's board after these squares were played, in turn. */
function after(moves, more = {}) {
  const piece = (square, index) => [square, { seat: `${(index % 2) + 1}`, isLast: index === moves.length - 1 }];
  const version = moves.length + 1;
  const movers = moves.length % 2 ? "21" : "12";
  const squares = new Map([...moves].map(piece));
  return { version, match: `${version}`, movers, squares, playable: "", copy: "", takebackMs: 0, words: {}, ...more };
}

/** The tests send snapshots in place of their markup. */
function open(snapshot, transport = {}) {
  const posts = [];
  const stream = {};
  const request = (action, { owner, body, signal }) =>
    new Promise((resolve, reject) => {
      if (!body) return;
      signal.onabort = reject;
      const answer = (html, message = "") => (resolve({ kind: "shown", html, message }), pass());
      posts.push({ owner, sent: `${action}?${body}`, answer, fail: () => (reject(), pass()) });
    });
  const follow = (_, onSnapshot, onPing) => new Promise(() => Object.assign(stream, { onSnapshot, onPing }));
  const show = (next) => (typeof next === "string" || next.version > client.state.snapshot.version ? next : "old");
  const client = new RoomClient(
    { request, stream: follow, hasWorker: () => true, ...transport },
    { show, sentence: (name) => name },
    { owner: "server", snapshot, isFresh: false, lagMs: 0 },
  );
  client.follow("active");
  const outlook = () => new Outlook(client.state);
  const tap = (square) =>
    client.tap({ action: "move", body: new URLSearchParams({ version: "", square }), seat: outlook().seat });
  const undo = (movers) => client.tap({ action: "undo", body: new URLSearchParams({ version: "" }), movers });
  return { client, posts, stream, outlook, tap, undo, sent: () => posts.map(({ sent }) => sent) };
}

test("quick taps show at once, and go one at a time with the version that each follows", async () => {
  const { client, posts, outlook, tap, sent } = open(after(""));
  for (const square of "519") tap(square);
  assert.deepEqual(
    [..."5193"].map((square) => outlook().pendingOn(square)),
    ["1", "2", "1", undefined],
  );
  assert.equal(outlook().objectionTo("1"), "occupied");
  await pass();
  assert.equal(posts.length, 1);
  for (const [index, moves] of ["5", "51", "519"].entries()) await posts[index].answer(after(moves));
  assert.deepEqual(sent(), ["move?version=1&square=5", "move?version=2&square=1", "move?version=3&square=9"]);
  assert.deepEqual(client.state.taps, []);
});

test("a refusal drops the later taps", async () => {
  const { client, posts, tap } = open(after(""));
  const outcomes = Promise.all([tap("5"), tap("1")]);
  await pass();
  await posts[0].answer(after(""), "no");
  const [first, second] = await outcomes;
  assert.deepEqual([first.message, first.hasDropped, second], ["no", true, undefined]);
  assert.deepEqual([posts.length, client.state.taps], [1, []]);
});

test("a tap that would now get the other mark is not sent", async () => {
  const { posts, tap } = open(after(""));
  tap("5");
  const outcome = tap("1");
  await pass();
  await posts[0].answer(after("59"));
  assert.deepEqual([(await outcome).message, posts.length], ["astray", 1]);
});

test("a move that the stream has shown does not hold up the next tap", async () => {
  const { stream, tap, sent } = open(after(""));
  for (const square of "51") tap(square);
  await pass();
  stream.onSnapshot(after("5"));
  await pass();
  assert.deepEqual(sent(), ["move?version=1&square=5", "move?version=2&square=1"]);
});

test("a failed post is repeated as it was, and no tap is taken while it is overdue", async () => {
  const { client, posts, outlook, tap, sent } = open(after(""));
  tap("5");
  await pass();
  await posts[0].fail();
  await pass(2500);
  assert.deepEqual([client.state.isOverdue, outlook().objectionTo("1")], [true, "wait"]);
  await posts[1].answer(after("5"));
  assert.deepEqual(sent(), ["move?version=1&square=5", "move?version=1&square=5"]);
  assert.equal(outlook().seat, "2");
});

test("a patch that does not fit is asked for again at once, and is no outage", async () => {
  const takeOver = mock.fn();
  const { posts, tap } = open(after("", { copy: "match" }), { takeOver });
  tap("5");
  await pass();
  await posts[0].answer("missed");
  assert.deepEqual([posts.length, takeOver.mock.callCount()], [2, 0]);
});

test("a ping that is ahead of the page ends the stream, unless a post may yet bring the move", async () => {
  const { stream, tap } = open(after(""));
  stream.onPing(1);
  assert.throws(() => stream.onPing(2));
  tap("5");
  await pass();
  stream.onPing(2);
});

test("a waiting take-back frees its square and gives the turn back", () => {
  const { outlook, undo } = open(after("51"));
  undo("21");
  assert.deepEqual(
    [outlook().seat, outlook().objectionTo("1"), outlook().objectionTo("5")],
    ["2", undefined, "occupied"],
  );
});

test("in Vanish, a ringed piece blocks one more move and then its square is free", () => {
  const snapshot = after("152378");
  snapshot.squares.get("1").leavesIn = 1;
  const { outlook, tap } = open(snapshot);
  assert.equal(outlook().objectionTo("1"), "ringed");
  tap("4");
  assert.deepEqual([outlook().isGoing("1"), outlook().objectionTo("1")], [true, undefined]);
});

test("in Ultimate, a waiting move decides the next board", () => {
  const { outlook, tap } = open(after("", { playable: "5", squares: new Map([["53", { leadsTo: "3" }]]) }));
  const objections = () => ["54", "34"].map((square) => outlook().objectionTo(square));
  assert.deepEqual(objections(), [undefined, "wrong-board"]);
  tap("53");
  assert.deepEqual(objections(), ["wrong-board", undefined]);
});

test("against the computer, no tap is taken until its reply is on screen", async () => {
  const { posts, outlook, tap } = open(after("", { movers: "1" }));
  tap("5");
  assert.equal(outlook().objectionTo("9"), "wait");
  await pass();
  await posts[0].answer(after("51", { movers: "1", hasReply: true }));
  assert.equal(outlook().objectionTo("9"), "wait");
  await pass(BEAT_MS);
  assert.equal(outlook().objectionTo("9"), undefined);
});

test("the device takes over with the waiting taps, and keeps the match until the server has all of it", async () => {
  let handedBack = 0;
  const takeOver = mock.fn(async () => true);
  const { client, posts, tap } = open(after("", { copy: "match" }), { takeOver, handBack: async () => handedBack });
  for (const square of "51") tap(square);
  await pass();
  await posts[0].fail();
  assert.equal(takeOver.mock.calls[0].arguments[0].get("waiting"), "move?version=1&square=5\nmove?version=&square=1");
  await posts[1].answer(after("5"));
  await posts[2].answer(after("51"));
  assert.deepEqual(
    posts.map(({ owner }) => owner),
    ["server", "taken-over", "taken-over"],
  );
  for (const [version, owner] of [
    [2, "taken-over"],
    [3, "server"],
  ]) {
    handedBack = version;
    await pass(2000);
    assert.equal(client.state.owner, owner);
  }
});

test("a server that is only thinking keeps the match, and one that falls silent loses it", async () => {
  let isThere = true;
  const takeOver = mock.fn(async () => true);
  const request = (_, { body, signal, limitMs }) =>
    new Promise((resolve, reject) => {
      if (signal) signal.onabort = reject;
      setTimeout(reject, limitMs);
      if (!body && isThere) resolve({ kind: "shown", html: after("") });
    });
  const { tap } = open(after("", { copy: "match" }), { request, takeOver, handBack: async () => 0 });
  tap("5");
  await pass(10000);
  assert.equal(takeOver.mock.callCount(), 0);
  isThere = false;
  await pass(2600);
  assert.equal(takeOver.mock.callCount(), 1);
});
