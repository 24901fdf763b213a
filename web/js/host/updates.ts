// The page's side of working offline: registers the service worker, and tells when a new release waits.

import { cacheName, SERVICE_WORKER } from "./layout";

/** Rejects where service workers or caches are not allowed, as on plain HTTP or with storage blocked. */
export async function keepOffline(wasm: string, engine: Response, onUpdate: () => void): Promise<void> {
  const workers = navigator.serviceWorker;
  if (!workers.controller) {
    // The worker skips what the cache already holds, so the largest file is downloaded once.
    const cache = await caches.open(cacheName(new URL(".", location.href).href));
    await cache.put(wasm, engine);
    void workers.ready.then(reportDownloads);
  }
  // Another tab has taken the new release, and this one runs on with the old.
  if (workers.controller) workers.addEventListener("controllerchange", onUpdate);
  const registration = await workers.register(SERVICE_WORKER, { updateViaCache: "none" });

  const announce = (): void => {
    if (registration.waiting && workers.controller) onUpdate();
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", announce);
  registration.addEventListener("updatefound", watch);
  watch();
  announce();
}

/** The worker keeps a module once it has been used, but did not see what the page fetched before it took over. */
function reportDownloads({ active }: ServiceWorkerRegistration): void {
  const observer = new PerformanceObserver((list) => list.getEntries().forEach(({ name }) => active?.postMessage({ used: name })));
  observer.observe({ type: "resource", buffered: true });
}

/** Ends when a new release waits, or the host has none. Without a service worker the page came from the host just now. */
export async function seekUpdate(): Promise<void> {
  const { installing } = (await (await navigator.serviceWorker.getRegistration())?.update()) ?? {};
  if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
}

/** Into the new release, if one waits. Other tabs run on with the old one until they reload. */
export async function reload(): Promise<void> {
  // Plain HTTP has no service workers, and a sandbox forbids looking at them.
  const registration = await (async () => navigator.serviceWorker.getRegistration())().catch(() => undefined);
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => {
    if (waiting.state === "activated" || waiting.state === "redundant") location.reload();
  });
  waiting.postMessage("activate");
}
