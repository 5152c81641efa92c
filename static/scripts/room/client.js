// The state machine of a room's page, and of a tournament's. It touches neither the document nor the network itself.

import { Outlook, isPlayed } from "./outlook.js";

/** @import {Attention, Listener, Outcome, Owner, Snapshot, State, Tap, Transport, View} from "./types.js" */

/** The pause before the computer's reply is shown. It must match the stylesheet. */
export const BEAT_MS = 600;
const OVERDUE_MS = 2500;
const REQUEST_MS = 8000;
/** While a post has no answer, the server is asked this often whether it is there, and has this long to say so. */
const PROBE_MS = OVERDUE_MS / 2;
/** How long a post may take while the server answers everything else. */
const THINKING_MS = 20000;
const LONG_POLL_MS = 35000;
const HAND_BACK_MS = 1500;
/** A stream that has sent an event this recently is taken to be alive. */
const FRESH_MS = 1000;
/** The time between two requests of a tab that holds no stream. */
const POLL_MS = { crowded: 3000, hidden: 10000 };

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class RoomClient {
  /** @type {Listener[]} */
  #listeners = [];
  #transport;
  #view;
  /** @type {Attention} */
  #attention = "closed";
  #following = new AbortController();
  #posting = new AbortController();
  /** Settles when every tap so far has been dealt with. @type {Promise<unknown>} */
  #sending = Promise.resolve();
  /** Ends the waits after a failure. @type {(() => void)[]} */
  #onReconnect = [];
  /** `sentAt` is 0 unless a post is in flight, and `roundTrip` is how long the last one took. */
  #times = { heardAt: 0, movedAt: 0, sentAt: 0, roundTrip: 0 };
  /** The version that the server was last handed, while the device has the match. */
  #handedBack = 0;
  #hasWorkerRefused = false;

  /**
   * @param {Transport} transport
   * @param {View} view
   * @param {{owner: Owner, snapshot: Snapshot, isFresh: boolean, lagMs: number}} page As it was loaded.
   */
  constructor(transport, view, { owner, snapshot, isFresh, lagMs }) {
    this.#transport = transport;
    this.#view = view;
    this.#times.roundTrip = lagMs;
    const isInBeat = isFresh && this.#startBeat(snapshot);
    /** @type {State} */
    this.state = { owner, link: "live", isOverdue: false, isSignedOut: false, isInBeat, snapshot, taps: [] };
  }

  /** It is called at once, with the same state twice, and after each change. @param {Listener} listener */
  listen(listener) {
    this.#listeners.push(listener);
    listener(this.state, this.state);
  }

  /** @param {Partial<State>} change */
  #change(change) {
    const before = this.state;
    if (Object.entries(change).every(([name, value]) => value === before[/** @type {keyof State} */ (name)])) return;
    const state = (this.state = { ...before, ...change });
    for (const listener of this.#listeners) listener(state, before);

    if (state.link === "live" && before.link === "lost") for (const wake of this.#onReconnect.splice(0)) wake();
    // A move that is on the board must not hold up the next tap.
    const [first, second] = state.taps;
    if (first && second && isPlayed(first, state.snapshot)) this.#posting.abort();
    if (state.owner !== before.owner) {
      this.follow();
      this.askDevice();
    }
  }

  /** Says whether it fitted. @param {string} html @param {Partial<State>} [change] */
  #show(html, change = {}) {
    const { sentAt, roundTrip } = this.#times;
    const snapshot = this.#view.show(html, sentAt ? Date.now() - sentAt : roundTrip);
    if (typeof snapshot === "string") {
      this.#change(change);
    } else if (snapshot.match === this.state.snapshot.match) {
      this.#change({ ...change, snapshot });
    } else {
      this.#times.movedAt = Date.now();
      this.#change({ ...change, snapshot, isOverdue: false, isInBeat: this.#startBeat(snapshot) });
    }
    return snapshot !== "missed";
  }

  /** @param {Snapshot} snapshot */
  #startBeat({ hasReply, match }) {
    if (hasReply) setTimeout(() => match === this.state.snapshot.match && this.#change({ isInBeat: false }), BEAT_MS);
    return hasReply;
  }

  // Taps

  /**
   * Sends the tap once the earlier ones are answered. A refusal drops the later ones, whose outcome is `undefined`.
   * @param {Tap} tap
   */
  tap(tap) {
    this.#change({ taps: [...this.state.taps, tap] });
    // The browser paints the mark first.
    const outcome = this.#sending.then(() => sleep(0)).then(() => this.#send(tap));
    this.#sending = outcome;
    return outcome;
  }

  /** @param {Tap} tap @returns {Promise<(Outcome & {hasDropped: boolean}) | undefined>} */
  async #send(tap) {
    if (this.state.taps[0] !== tap) return undefined;
    const outcome = isPlayed(tap, this.state.snapshot) ? { message: "" } : await this.#play(tap);
    const later = this.state.taps.slice(1);
    this.#change({ taps: outcome.message ? [] : later });
    return { ...outcome, hasDropped: Boolean(outcome.message) && later.length > 0 };
  }

  /** @param {Tap} tap @returns {Promise<Outcome>} */
  async #play(tap) {
    // A move ends the last take-back, so players who never pause get back to the server too.
    if (tap.seat) this.#returnToServer();
    const { version, match, movers, words } = this.state.snapshot;
    // Something else has happened meanwhile, and the tap would get the wrong mark.
    if (tap.seat && tap.seat !== movers[0]) return { message: movers ? this.#view.sentence("astray") : words.whyNot };
    tap.sentFor = match;
    if (tap.body.has("version")) tap.body.set("version", `${version}`);
    const outcome = await this.#post(tap);
    // The server takes a tap on a full square for a double tap, and says nothing.
    const isIgnored = tap.seat && !outcome.message && match === this.state.snapshot.match;
    return isIgnored ? { message: this.#view.sentence("occupied") } : outcome;
  }

  /**
   * Tries for as long as the page is open. Repeats are safe, since a form carries the version that it was made for.
   * @param {Tap} tap
   * @returns {Promise<Outcome>}
   */
  async #post({ action, body, sentFor }) {
    const { signal } = (this.#posting = new AbortController());
    const isStuck = () =>
      sentFor === this.state.snapshot.match && this.state.owner !== "taken-over" && !this.#canTakeOver();
    const warning = setTimeout(() => this.#change({ isOverdue: isStuck() }), OVERDUE_MS);
    try {
      for (let failures = 0; ; failures++) {
        const { owner } = this.state;
        this.#times.sentAt = Date.now();
        try {
          const answer = await (this.#canTakeOver()
            ? this.#postAndProbe({ action, body, sentFor }, signal)
            : this.#request(action, signal, REQUEST_MS, body));
          if (answer.kind === "held-up") throw new Error("the proxy may let it through later");
          if (answer.kind === "signed-out") return { message: this.#view.sentence("not-delivered") };
          // After a patch that does not fit, the server answers a repeat with the whole fragment.
          if (answer.kind !== "shown" || this.#show(answer.html)) return answer;
        } catch {
          if (signal.aborted) return { message: "" };
          if (owner === this.state.owner && !(await this.takeOver())) await this.#backOff(failures);
        }
      }
    } finally {
      clearTimeout(warning);
      this.#times.roundTrip = Date.now() - this.#times.sentAt;
      this.#times.sentAt = 0;
      this.#change({ isOverdue: false });
    }
  }

  /**
   * Fails as soon as the server is silent, so that the device can take over. A server that is only thinking is waited for.
   * @param {Tap} tap
   * @param {AbortSignal} signal
   */
  async #postAndProbe({ action, body, sentFor }, signal) {
    const attempt = new AbortController();
    signal.onabort = () => attempt.abort();
    const probing = setInterval(() => {
      const isAnswerLost = sentFor !== this.state.snapshot.match && Date.now() > this.#times.movedAt + PROBE_MS;
      if (isAnswerLost) this.#posting.abort();
      else if (!this.#canTakeOver()) attempt.abort();
      else this.#refresh("", undefined, PROBE_MS).catch(() => attempt.abort());
      if (Date.now() > this.#times.sentAt + REQUEST_MS) this.#change({ isOverdue: true });
    }, PROBE_MS);
    try {
      signal.throwIfAborted();
      return await this.#request(action, attempt.signal, THINKING_MS, body);
    } finally {
      clearInterval(probing);
    }
  }

  /**
   * @param {string} target A form's address, or a query for the page's own.
   * @param {AbortSignal} [signal]
   * @param {number} [limitMs]
   * @param {URLSearchParams} [body]
   */
  async #request(target, signal, limitMs = REQUEST_MS, body) {
    const { owner } = this.state;
    const answer = await this.#transport.request(target, { owner, signal, limitMs, body });
    if (owner !== this.state.owner) throw new Error("the other backend has the match now");
    this.#change({ isSignedOut: answer.kind === "signed-out" || answer.kind === "held-up" });
    if (answer.kind === "down") throw new Error("the proxy has no server behind it");
    if (answer.kind === "gone" && this.#canTakeOver()) throw new Error("the device can keep the match");
    // The room has expired, and its page says so.
    if (answer.kind === "gone") this.#view.reload();
    return answer;
  }

  /** Waits longer after each failure, but not once the server is known to be back. @param {number} failures */
  #backOff(failures) {
    return new Promise((resolve) => {
      setTimeout(resolve, Math.min(250 * 2 ** failures, 4000) * (1 + Math.random() / 2));
      this.#onReconnect.push(() => resolve(undefined));
    });
  }

  // Following

  /** Starts afresh, in the way that suits the tab. @param {Attention} attention */
  async follow(attention = this.#attention) {
    this.#attention = attention;
    this.#following.abort();
    const { signal } = (this.#following = new AbortController());
    let isHeldBack = false;
    let failures = 0;
    while (attention !== "closed" && !signal.aborted) {
      try {
        if (this.state.owner === "taken-over") {
          await this.#handBack();
          await sleep(HAND_BACK_MS);
        } else if (attention !== "active") {
          await this.#refresh("", signal);
          await sleep(POLL_MS[attention]);
        } else if (isHeldBack) {
          await this.#refresh(`?after=${this.state.snapshot.version}`, signal, LONG_POLL_MS);
        } else {
          // Finds out whether the room is gone, which a stream's error does not say.
          if (failures) await this.#refresh("", signal);
          await this.#stream(signal, () => (failures = 0));
          isHeldBack = true;
          await this.#refresh("", signal);
        }
        failures = 0;
      } catch {
        if (signal.aborted) return;
        isHeldBack = false;
        // Proxies cut streams as a matter of course, so one failure is no news.
        if (failures) await this.loseServer();
        await this.#backOff(failures++);
      }
    }
  }

  /** @param {AbortSignal} signal @param {() => void} onEvent */
  #stream(signal, onEvent) {
    /** @param {boolean} isInStep */
    const heard = (isInStep) => {
      this.#times.heardAt = Date.now();
      this.#change({ link: "live" });
      onEvent();
      if (!isInStep) throw new Error("the page has missed something");
    };
    return this.#transport.stream(
      signal,
      (html) => heard(this.#show(html, { link: "live" })),
      // The answer to a post may have been lost, with no repeat of it on its way.
      (version) => heard(version <= this.state.snapshot.version || this.#times.sentAt > 0),
    );
  }

  /** @param {string} query @param {AbortSignal} [signal] @param {number} [limitMs] */
  async #refresh(query, signal, limitMs) {
    const { kind, html } = await this.#request(query, signal, limitMs);
    if (kind !== "shown") throw new Error("not the room");
    this.#show(html, { link: "live" });
  }

  /** A player who taps out of turn may know better than the page that it is their move. */
  async checkLink() {
    const { snapshot, taps } = this.state;
    if (snapshot.copy || taps.length || this.state.owner === "device" || Date.now() < this.#times.heardAt + FRESH_MS)
      return;
    await this.#refresh("", undefined, OVERDUE_MS).catch(() => this.loseServer());
    this.follow();
  }

  async loseServer() {
    if (!(await this.takeOver()) && this.state.owner === "server") this.#change({ link: "lost" });
  }

  // The device

  /** A match on the device changes only through another tab, and its look only through a new worker. */
  askDevice() {
    if (this.state.owner !== "server") this.#refresh("").catch(() => {});
  }

  /** The match and the taps that it does not show yet, as `src/offline/takeover.rs` reads them. */
  copy() {
    const lines = new Outlook(this.state).taps.map(({ action, body }) => `${action.split("/").pop()}?${body}`);
    return { copy: this.state.snapshot.copy, waiting: lines.join("\n") };
  }

  #canTakeOver() {
    const { copy, waiting } = this.copy();
    const isAble = Boolean(copy) && this.#transport.hasWorker() && !this.#hasWorkerRefused;
    // Only the server can open a seat, and it may have done so already.
    return isAble && this.state.owner === "server" && !/^release\?/m.test(waiting);
  }

  /** Lets the device play on while the server is silent. Says whether it has taken over just now. */
  async takeOver() {
    if (!this.#canTakeOver()) return false;
    const fields = new URLSearchParams({ ...this.copy(), moved_at: `${this.#times.movedAt}` });
    const hasAgreed = await this.#transport.takeOver(fields);
    this.#hasWorkerRefused = hasAgreed === false;
    if (hasAgreed) this.#change({ owner: "taken-over", link: "live", isOverdue: false });
    return this.state.owner === "taken-over";
  }

  async #handBack() {
    this.#handedBack = await this.#transport.handBack();
    // The device's clock measures this take-back, so the device keeps the match until the time is up.
    const { sentAt, movedAt } = this.#times;
    if (!sentAt && Date.now() > movedAt + this.state.snapshot.takebackMs) this.#returnToServer();
  }

  /** Does nothing unless the server has all that the page shows. */
  #returnToServer() {
    if (this.#handedBack < this.state.snapshot.version) return;
    this.#handedBack = 0;
    this.#change({ owner: "server" });
  }
}
