// A proxy on loopback that can misbehave as real ones do.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { Transform } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";

export async function startProxy(server) {
  const streams = new Set();
  const proxy = {
    /**
     * "pass", "bad-gateway", "silent", "stalled" within each body, "buffer", which holds event streams back,
     * "password", which asks for one, or the status that a login proxy answers with.
     */
    mode: "pass",
    /** Where that login proxy redirects to. */
    login: "/login",
    /** Headers that the proxy adds to the server's. */
    headers: {},
    /** How many posts to deliver while losing their answers. */
    answersToLose: 0,
    /** How many posts to deliver and then never answer. */
    answersToHold: 0,
    /** The round trip in milliseconds, half of it each way. */
    lag: 0,
    /** How many requests to strip of their cookies. */
    cookiesToLose: 0,
    /** Gives the server for a path, or else the headers and body of the proxy's own answer. */
    route: () => server,
    requests: [],
    cutStreams: () => streams.forEach(({ downstream }) => downstream.destroy()),
    silenceStreams: () => streams.forEach(({ answer }) => answer.unpipe()),
    /** Sends an event of the test's own down every stream. */
    inject: (html) =>
      streams.forEach(({ downstream }) => downstream.write(`event: room\n${html.replace(/^/gm, "data: ")}\n\n`)),
    streamCount: () => streams.size,
  };

  const delay = () => sleep(proxy.lag / 2);
  const delayed = () => new Transform({ transform: (chunk, _, done) => delay().then(() => done(null, chunk)) });

  const listener = createServer(async (incoming, downstream) => {
    const { method, url: path, headers } = incoming;
    proxy.requests.push(`${method} ${path}`);
    if (proxy.mode === "bad-gateway") return downstream.writeHead(502).end("Bad Gateway");
    if (proxy.mode === "silent") return;
    if (proxy.mode === "stalled") return downstream.writeHead(200, { "content-type": "text/html" }).write("<!doctype");
    if (Number.isInteger(proxy.mode)) return downstream.writeHead(proxy.mode, { location: proxy.login }).end("Sign in");
    if (proxy.mode === "password" && !headers.authorization)
      return downstream.writeHead(401, { "www-authenticate": "Basic" }).end("Sign in");
    if (path.startsWith("/r/") && proxy.cookiesToLose-- > 0) delete headers.cookie;
    await delay();
    const { port, ...own } = await proxy.route(path);
    if (!port) return downstream.writeHead(200, own.headers).end(own.body);

    const upstream = request({ host: "127.0.0.1", port, method, path, headers }, async (answer) => {
      answer.on("error", () => downstream.destroy());
      if (method === "POST" && proxy.answersToLose-- > 0) return downstream.writeHead(502).end("Bad Gateway");
      if (method === "POST" && proxy.answersToHold-- > 0) return;
      await delay();
      downstream.writeHead(answer.statusCode, { ...answer.headers, ...proxy.headers });
      if (path.includes("/events")) {
        if (proxy.mode === "buffer") return;
        const stream = { answer, downstream };
        streams.add(stream);
        downstream.on("close", () => streams.delete(stream));
      }
      (path.includes("/events") ? answer.pipe(delayed()) : answer).pipe(downstream);
    });
    upstream.on("error", () => downstream.destroy());
    downstream.on("close", () => downstream.writableFinished || upstream.destroy());
    incoming.pipe(upstream);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");

  return Object.assign(proxy, {
    url: `http://127.0.0.1:${listener.address().port}`,
    stop() {
      listener.close();
      listener.closeAllConnections();
    },
  });
}
