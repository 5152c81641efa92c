// Talks to the server: follows the room, and posts its forms.

import { live, room, sentence, show, showConnected } from "./view.js";

const FIRST_EVENT_MS = 5000;
/** Two pings missed. */
const SILENCE_MS = 35000;
const REQUEST_MS = 8000;
const SLOW_POLL_MS = 3000;
const HIDDEN_POLL_MS = 10000;
const POST_ATTEMPTS = 8;
/** A browser allows six connections to a host, and moves need some of them. */
const STREAMING_TABS = 3;

const url = room.dataset.url ?? "";
const tab = Math.random();
const tabs = new BroadcastChannel("tictactoe");
/** The tabs that began to follow a room after this one did. @type {Set<number>} */
const newerTabs = new Set();
let following = new AbortController();

/** Starts following the room afresh, in whatever way suits the tab now. */
export function follow() {
  newerTabs.clear();
  tabs.postMessage({ tab, isActive: !document.hidden });
  restart();
}

export function stop() {
  tabs.postMessage({ tab, isActive: false });
  following.abort();
}

export const isCrowdedOut = () => newerTabs.size >= STREAMING_TABS;

/** @param {MessageEvent<{tab: number, isActive: boolean}>} event */
tabs.onmessage = ({ data }) => {
  const was = isCrowdedOut();
  if (data.isActive) newerTabs.add(data.tab);
  else newerTabs.delete(data.tab);
  if (isCrowdedOut() !== was) restart();
};

async function restart() {
  following.abort();
  following = new AbortController();
  const { signal } = following;
  let isHeldBack = false;

  for (let failures = 0; !signal.aborted;) {
    try {
      if (document.hidden || isCrowdedOut()) {
        await refresh("", signal);
        await sleep(document.hidden ? HIDDEN_POLL_MS : SLOW_POLL_MS);
      } else if (isHeldBack) {
        await refresh(`?after=${live.dataset.version}`, signal, SILENCE_MS);
      } else {
        // Finds out whether the room is gone, which a stream's error does not say.
        if (failures) await refresh("", signal);
        await stream(signal, () => (failures = 0));
        isHeldBack = true;
        await refresh("", signal);
      }
      failures = 0;
    } catch {
      if (signal.aborted) return;
      isHeldBack = false;
      showConnected(false);
      await sleep(backoff(failures++));
    }
  }
}

/**
 * Fails when the stream does. Returns only if no first event comes: a proxy is holding it back.
 * @param {AbortSignal} signal
 * @param {() => void} onEvent
 * @returns {Promise<void>}
 */
function stream(signal, onEvent) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const source = new EventSource(`${url}/events`);
    /** @param {() => void} settle */
    const end = (settle) => () => {
      clearTimeout(watchdog);
      source.close();
      settle();
    };
    let watchdog = setTimeout(end(resolve), FIRST_EVENT_MS);
    const heard = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(end(reject), SILENCE_MS);
      showConnected(true);
      onEvent();
    };
    source.addEventListener("ping", heard);
    source.addEventListener("room", (event) => {
      heard();
      show(event.data);
    });
    // Left alone, an EventSource gives up for good after a proxy's 502.
    source.onerror = signal.onabort = end(reject);
  });
}

/**
 * @param {string} query
 * @param {AbortSignal} signal
 */
async function refresh(query, signal, limit = REQUEST_MS) {
  const { text } = await request(url + query, {}, limit, signal);
  showConnected(true);
  show(text);
}

/**
 * Repeats are safe: a form carries the version that it was made for.
 * @param {string} action
 * @param {URLSearchParams} body
 * @returns {Promise<string>} What to tell the player, if anything.
 */
export async function post(action, body) {
  for (let attempt = 0; attempt < POST_ATTEMPTS; attempt++) {
    try {
      const { response, text } = await request(action, { method: "POST", body }, REQUEST_MS);
      if (!response.ok) return JSON.parse(text).message;
      show(text);
      return decodeURIComponent(response.headers.get("x-notice") ?? "");
    } catch {
      await sleep(backoff(attempt));
    }
  }
  return sentence("not-delivered");
}

/**
 * @param {string} target
 * @param {RequestInit} options
 * @param {number} limit
 * @param {AbortSignal} [signal]
 */
async function request(target, options, limit, signal) {
  const call = new AbortController();
  const timer = setTimeout(() => call.abort(), limit);
  signal?.throwIfAborted();
  if (signal) signal.onabort = () => call.abort();
  try {
    const response = await fetch(target, { ...options, headers: { accept: "text/x-room" }, signal: call.signal });
    const text = await response.text();
    // The room has expired, and its page says so. A proxy's own 404 is only an outage.
    if (response.status === 404 && JSON.parse(text).error) location.reload();
    else if (!response.ok && !options.method) throw new Error(text);
    return { response, text };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {number} failures */
const backoff = (failures) => Math.min(250 * 2 ** failures, 4000) * (1 + Math.random() / 2);

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
