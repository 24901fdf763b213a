// What `cargo xtask serve` sends in the service worker's place, so that each visit shows the last build.
// It answers no request, and ends a worker that the same address has installed before.

import { cacheName } from "../host/layout";

declare const self: ServiceWorkerGlobalScope;

async function retire(): Promise<void> {
  // These are the tabs that the earlier worker has answered. A tab that came from the server is not among them.
  const stale = await self.clients.matchAll({ type: "window" });
  await Promise.all([self.registration.unregister(), caches.delete(cacheName(self.registration.scope))]);
  for (const tab of stale) void tab.navigate(tab.url);
}

self.addEventListener("install", () => void self.skipWaiting());

self.addEventListener("activate", (event) => event.waitUntil(retire()));
