// Decides who answers each request: the server, the device, or whichever can.

const ROUTES = BUILD.routes.map((route) => ({
  ...route,
  pattern: new RegExp(`^${route.path.replaceAll(".", "\\.").replace(/\{[*\w]+\}/g, "([^/]+)")}$`),
}));
/** The codes of the device's own rooms begin with Z. */
const OWN_ROOM = /^r\/Z\w{11}(\/|$)/;
/** How long the server's answer is held back for the module to do its part. */
const MODULE_MS = 2000;
/** The query parameter that marks a page for the browser to fetch itself, so that it can ask for a password. */
const SIGN_IN = "signin";

addEventListener("install", (event) => event.waitUntil(install()));

addEventListener("activate", (event) => {
  // Without preloading, each page would wait for the worker to wake before its request even left.
  const preloading = registration.navigationPreload?.enable();
  event.waitUntil(Promise.allSettled([preloading, dropOlderFiles(), clients.claim()]));
});

addEventListener("fetch", (event) => {
  const answer = dispatch(event);
  if (answer) event.respondWith(answer.then((response) => askingForPassword(event.request, response)));
});

addEventListener("message", (event) => {
  const { data, source } = event;
  event.waitUntil(data === "ready?" ? confirmReady(source) : takeNote(data, source));
});

async function install() {
  await keepFiles();
  try {
    await loadModule();
  } catch (error) {
    // Where WebAssembly is refused, a worker could only turn slow answers into errors. Older workers go too.
    await caches.delete(CACHE);
    if (!self.WebAssembly || error instanceof WebAssembly.CompileError) registration.unregister();
    throw error;
  }
  await skipWaiting();
}

/**
 * Gives nothing for what the browser is to send by itself: moves for the server, streams, polls and JSON.
 * @param {FetchEvent} event
 * @returns {Promise<Response> | undefined}
 */
function dispatch(event) {
  const { request } = event;
  if (!request.url.startsWith(HOME.href)) return;
  const url = new URL(request.url);
  const isNavigation = request.mode === "navigate";
  if (isNavigation && url.searchParams.has(SIGN_IN)) return;
  // Sent on from here, another site's post would pass for our own.
  if (isNavigation && request.method !== "GET" && !isFromOurSite(request)) return;

  if (request.url.startsWith(FILES_URL)) return keptFile(request.url).then((file) => file ?? fetch(request));
  const path = pathOf(url);
  const plan = ROUTES.find(({ method, pattern }) => method === request.method && pattern.test(`/${path}`))?.plan;
  const isForDevice = request.headers.has("x-device");
  if (isForDevice && plan === "hand-back") return answerHandBack(path);
  if (isForDevice || OWN_ROOM.test(path)) return answerRoom(request, event.clientId);
  if (request.headers.has("x-probe")) return answerProbe(event);
  if (!isNavigation && !request.headers.has("x-step")) return;
  if (plan === "tell-both") return tellBoth(event);
  // Only the device knows who played in its own room.
  if (plan === "review" && url.searchParams.get("room")?.startsWith("Z"))
    return answerOnDevice(request, event.clientId);
  // Any other path may be another app's.
  const isOurPage = plan
    ? plan !== "leave-alone" && plan !== "hand-back"
    : BUILD.sections.includes(path.split("/")[0] ?? "");
  if (isOurPage && !url.searchParams.has("after")) return answerPage(event, plan);
  // The request has been preloaded already, and must not be sent twice.
  if (request.method === "GET") return Promise.resolve(event.preloadResponse).then((sent) => sent ?? fetch(request));
}

/**
 * @param {FetchEvent} event
 * @param {Plan | undefined} plan
 */
async function answerPage(event, plan) {
  const spare = event.request.clone();
  const isLinkRoom = plan === "new-room" && /(^|&)opponent=link/.test(await spare.clone().text());
  const askedAt = performance.now();
  const asking = askServer(event, plan === "wait-for-server" || isLinkRoom);
  if (plan === "room" && (await isDeviceAhead(spare))) return answerRoom(spare, event.clientId);
  const fuller = plan === "lobby" ? lobbyWithOwnMatches(spare).catch(() => undefined) : undefined;
  const page = await asking;
  if (!page) return answerOnDevice(spare, event.clientId);
  // The fuller lobby may need two round trips of its own.
  const limit = MODULE_MS + 2 * (performance.now() - askedAt);
  const body = fuller && page.ok && (await within(limit, fuller).catch(() => undefined));
  return body ? new Response(body, page) : page;
}

/** Whether the device has played more of this match than the server may know. @param {Request} request */
async function isDeviceAhead({ url }) {
  const path = `${pathOf(new URL(url)).replace(/\/$/, "")}/is-ahead`;
  const answer = await within(MODULE_MS, askModule({ method: "GET", path, fields: "" })).catch(() => undefined);
  return answer?.status === 200;
}

/**
 * @param {Request} request
 * @param {string} clientId
 */
async function answerRoom(request, clientId) {
  const answer = await answerOnDevice(request, clientId);
  const path = `${pathOf(new URL(request.url))}/prepare`;
  if (request.mode === "navigate") setTimeout(takeNote, 0, { path, fields: "" });
  return answer;
}

/** A page that is waiting for the server may stay open once it is back. @param {FetchEvent} event */
async function answerProbe(event) {
  const answers = await probe(event.request.url);
  if (answers) event.waitUntil(handBackAll());
  return new Response(answers ? "1" : "");
}

/** @param {string} path */
async function answerHandBack(path) {
  const answer = await handBack(path.replace("/hand-back", ""));
  return new Response(answer?.body, { status: answer?.status ?? 503 });
}

/**
 * A browser asks for a password only if the 401 has not come through a worker.
 * @param {Request} request
 * @param {Response} response
 */
function askingForPassword({ mode, method, url, referrer }, response) {
  if (response.status !== 401 || mode !== "navigate") return response;
  const address = new URL(method === "GET" ? url : referrer);
  address.searchParams.set(SIGN_IN, "1");
  return Response.redirect(address, 303);
}

/**
 * The server's lobby or list of games, drawn again with the device's own matches listed. Gives nothing if the device has none.
 * @param {Request} request
 */
async function lobbyWithOwnMatches({ referrer, url }) {
  if ((await askModule({ method: "GET", path: "changes-lobby", fields: "" })).status !== 200) return;
  await handBackAll();
  const data = await fetchWhole((signal) => fetch(`${HOME.href}lobby.json`, { signal }), patience);
  if (!data?.ok) return;
  const { status, body } = await askModule({
    method: "GET",
    path: pathOf(new URL(url)),
    fields: new URL(url).search.slice(1),
    referrer,
    serversLobby: await data.json(),
  });
  return status === 200 ? body : undefined;
}

/** Tells both server and device, since either may answer the next page. @param {FetchEvent} event */
async function tellBoth(event) {
  const own = answerOnDevice(event.request.clone(), event.clientId);
  const [servers] = await Promise.all([askServer(event), within(MODULE_MS, own).catch(() => {})]);
  return servers ?? own;
}

/** A browser may have cleared the files and left the worker. @param {ExtendableMessageEvent["source"]} page */
async function confirmReady(page) {
  await keepFiles();
  await loadModule();
  (await openDatabase()).close();
  // A page that was loading while we were activated, or was reloaded by force, is not ours yet.
  await clients.claim();
  page?.postMessage("ready");
}

/**
 * @param {{path: string, fields: string}} note
 * @param {ExtendableMessageEvent["source"]} page The page to send any answer to.
 */
async function takeNote(note, page) {
  const { status, body } = await askModule({ ...note, method: "POST" });
  if (status === 200 && body) page?.postMessage(body);
}
