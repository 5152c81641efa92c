// Serve this in place of the game's worker.js. It deletes what the game kept in the browser, then itself.

addEventListener("install", () => self.skipWaiting());

addEventListener("activate", (event) => event.waitUntil(retire()));

async function retire() {
  const name = `tictactoe ${new URL(self.registration.scope).pathname}`;
  for (const cache of await caches.keys()) if (cache.startsWith(`${name} `)) await caches.delete(cache);
  indexedDB.deleteDatabase(name);
  await self.registration.unregister();
}
