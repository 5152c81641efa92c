// Asks the server, and judges whether it has answered.

const SILENCE_MS = 3000;
/** A shorter wait, for the next page of someone who has just waited for the server in vain. */
const GLANCE_MS = 400;
const SILENCE_REMEMBERED_MS = 15000;
const PROBE_MS = 10000;
const LONGEST_WAIT_MS = 60000;
const TOO_SLOW = new Error("too slow");

// These two variables only save time, so nothing is lost with them when the worker is stopped.
let silentUntil = 0;
let patience = SILENCE_MS;

/**
 * The server's answer to a navigation, whole, if it gives one.
 * @param {FetchEvent} event
 * @param {boolean} isOnlyHope The device could not do what is asked.
 */
async function askServer({ request, preloadResponse }, isOnlyHope = false) {
  const isSilent = Date.now() < silentUntil;
  // Given any options, `fetch` forgets the referrer.
  const referrer = isFromOurSite(request) ? request.referrer : "";
  /** @param {AbortSignal} signal */
  const send = async (signal) => (await preloadResponse) ?? fetch(request, { signal, referrer });
  if (request.method === "GET") {
    const isNextStep = referrer && request.cache === "default";
    return fetchWhole(send, isSilent && isNextStep ? GLANCE_MS : patience);
  }
  // Giving up on an answer would lose its cookies, and with them a seat.
  if (isOnlyHope) return measure(() => fetchWhole(send, LONGEST_WAIT_MS));
  // A silent server may still act on a post, so probe it before sending one.
  return isSilent && !(await probe(HOME.href, GLANCE_MS)) ? undefined : fetchWhole(send, patience);
}

/** Whether the server answers. @param {string} url */
async function probe(url, limit = PROBE_MS) {
  // Asks as a page's own script does, since the server never gives such a request a new cookie.
  const headers = { accept: "text/x-room" };
  return Boolean(
    await measure(() => fetchWhole((signal) => fetch(url, { signal, headers, redirect: "manual" }), limit)),
  );
}

/** If the server is only slow, pages will wait longer for it. @param {() => Promise<Response | undefined>} ask */
async function measure(ask) {
  const start = performance.now();
  const answer = await ask();
  if (answer) patience = Math.max(SILENCE_MS, 2 * (performance.now() - start));
  return answer;
}

/**
 * @param {(signal: AbortSignal) => Promise<Response>} send
 * @param {number} limit The longest silence, before the headers or within the body.
 */
async function fetchWhole(send, limit) {
  const call = new AbortController();
  try {
    const response = await within(limit, send(call.signal));
    // Firefox gives this for a preload that failed, where the others throw.
    if (response.type === "error") throw new Error("no network");
    // Our own errors are answers. A proxy's are not.
    if (response.status >= 500 && !response.headers.has("x-build")) throw new Error("no server behind the proxy");
    const reader = response.clone().body?.getReader();
    call.signal.onabort = () => Promise.allSettled([reader?.cancel(), response.body?.cancel()]);
    while (reader && !(await within(limit, reader.read())).done);
    silentUntil = 0;
    return response;
  } catch (error) {
    call.abort();
    if (error === TOO_SLOW && limit > GLANCE_MS) silentUntil = Date.now() + SILENCE_REMEMBERED_MS;
    return undefined;
  }
}

/**
 * @template T
 * @param {number} limit
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
function within(limit, work) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, limit, TOO_SLOW);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @param {Request} request */
const isFromOurSite = ({ referrer }) => referrer.startsWith(`${HOME.origin}/`);
