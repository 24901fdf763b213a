// What every browser test stands on: `dist/` on a free port, and a watch for faults that no test expects.

import type { RequestListener } from "node:http";
import { test as base, expect } from "@playwright/test";
import { DIST } from "../../web/build/folders";
import { listen, type Server, staticFiles } from "../../web/build/server";

export { DIST, expect };

interface Fixtures {
  faults: string[];
  serve(listener: RequestListener): Promise<Server>;
}

export const test = base.extend<Fixtures, { site: string }>({
  /**
   * The address of `dist/`. `page.goto("./#/playground")` is relative to it. It leaves out the early pages, which look
   * like the engine's own, so that no test can pass on one. `early-page.spec.ts` is about those.
   */
  site: [
    async ({}, use) => {
      const files = staticFiles(DIST);
      const server = await listen((request, response) =>
        request.url?.startsWith("/assets/early.") ? response.writeHead(404).end() : files(request, response),
      );
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site),

  /** Starts another server, and so another origin, for the length of the test. */
  serve: async ({}, use) => {
    const servers: Server[] = [];
    await use(async (listener) => {
      const server = await listen(listener);
      servers.push(server);
      return server;
    });
    for (const server of servers) server.close();
  },

  /**
   * Uncaught errors, panics, breaches of the Content-Security-Policy and requests that leave this machine. Any that
   * remain at the end fail the test, so a test that provokes one takes it out.
   */
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(error.error().stack ?? error.error().message));
      context.on("console", (message) => {
        if (/Content.Security.Policy|panicked at/.test(message.text())) faults.push(message.text());
      });
      context.on("request", (request) => {
        if (/^https?:\/\/(?!127\.0\.0\.1[:/]|localhost[:/])/.test(request.url())) faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
