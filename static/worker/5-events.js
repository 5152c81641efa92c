// Decides who answers each request: the server, the device, or whichever can.

/** The device's own rooms, whose codes begin with Z, and the way into one. */
const DEVICE_ONLY = /^r\/(Z\w{11}(\/|$)|\w+\/continue$)/;
/** Other paths may be another app's. */
const OUR_PAGES = /^(|rooms|join|rules|strategy|(puzzles?|review)(\/.*)?|r\/(?!.*\/(events|qr\.svg)$).*)$/;
const LOBBY = /^(rooms)?$/;
/** How long the server's answer waits for the device's part in it. */
const MODULE_MS = 2000;

addEventListener("install", (event) => event.waitUntil(keepFiles().then(skipWaiting)));

addEventListener("activate", (event) => {
  // Without it, each page would wait for the worker to wake before its request even left.
  const preloading = registration.navigationPreload?.enable();
  event.waitUntil(Promise.allSettled([preloading, dropOlderFiles(), clients.claim()]));
});

addEventListener("fetch", (event) => {
  const answer = route(event);
  if (answer) event.respondWith(answer);
});

addEventListener("message", (event) => {
  const { data, source } = event;
  event.waitUntil(data === "ready?" ? confirmReady(source) : takeNote(data, source));
});

/**
 * Gives nothing for what the browser is to send by itself: a server room's moves, streams and polls, and JSON.
 * @param {FetchEvent} event
 * @returns {Promise<Response> | undefined}
 */
function route(event) {
  const { request } = event;
  if (!request.url.startsWith(HOME.href)) return;
  const url = new URL(request.url);
  const isNavigation = request.mode === "navigate";
  // Sent on from here, another site's post would pass for our own.
  if (isNavigation && request.method !== "GET" && !isFromOurSite(request)) return;

  if (request.url.startsWith(FILES_URL)) return keptFile(request.url).then((file) => file ?? fetch(request));
  if (DEVICE_ONLY.test(pathOf(url))) {
    const answer = answerOnDevice(request, event.clientId);
    if (isNavigation) answer.then(() => setTimeout(takeNote, 0, { path: `${pathOf(url)}/ponder`, fields: "" }));
    return answer;
  }
  if (request.headers.has("x-probe")) return probe(request.url).then((answers) => new Response(answers ? "1" : ""));
  if (!isNavigation && !request.headers.has("x-step")) return;
  if (request.method === "POST" && pathOf(url) === "language") return pickLanguage(event);
  // Only the device knows who played in its own room.
  if (/^review\//.test(pathOf(url)) && url.searchParams.get("room")?.startsWith("Z"))
    return answerOnDevice(request, event.clientId);
  if (OUR_PAGES.test(pathOf(url)) && !url.searchParams.has("after")) return answerPage(event, LOBBY.test(pathOf(url)));
  // It has been preloaded already, and must not be sent twice.
  if (request.method === "GET") return Promise.resolve(event.preloadResponse).then((sent) => sent ?? fetch(request));
}

/**
 * @param {FetchEvent} event
 * @param {boolean} isLobby
 */
async function answerPage(event, isLobby) {
  const spare = event.request.clone();
  // While the server is being asked.
  if (isLobby) loadModule();
  const page = await askServer(event);
  if (!page) return answerOnDevice(spare, event.clientId);
  return isLobby && page.body ? within(MODULE_MS, withOwnMatches(page)).catch(() => page) : page;
}

/** Both must hear of it, since either may answer the next page. @param {FetchEvent} event */
async function pickLanguage(event) {
  const own = answerOnDevice(event.request.clone(), event.clientId);
  const [servers] = await Promise.all([askServer(event), within(MODULE_MS, own).catch(() => {})]);
  return servers ?? own;
}

/** A browser may have cleared the files and left the worker. @param {ExtendableMessageEvent["source"]} page */
async function confirmReady(page) {
  await keepFiles();
  await loadModule();
  (await openDatabase()).close();
  page?.postMessage("ready");
}

/**
 * @param {{path: string, fields: string}} note
 * @param {ExtendableMessageEvent["source"]} page It is sent any answer.
 */
async function takeNote(note, page) {
  const { status, body } = await askModule({ ...note, method: "POST" });
  if (status === 200 && body) page?.postMessage(body);
}
