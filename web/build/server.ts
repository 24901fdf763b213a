// A plain static server on loopback, for `cargo xtask serve`, the browser tests and the benchmark.

import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { SERVICE_WORKER } from "../js/host/layout";
import { bundleScript } from "./bundle";

export interface Server {
  /** Ends with a slash. */
  url: string;
  close(): void;
}

/** Looks at the disk for each request, so it goes on working across rebuilds. */
export function staticFiles(folder: string): RequestListener {
  return sirv(folder, { dev: true, etag: true });
}

/** The same with no service worker, which would go on showing an earlier build. */
export async function lastBuild(folder: string): Promise<RequestListener> {
  const [files, worker] = [staticFiles(folder), await bundleScript("worker/retiring-worker.ts")];
  return (request, response) => {
    if (request.url === `/${SERVICE_WORKER}`) response.writeHead(200, { "Content-Type": "text/javascript" }).end(worker);
    else files(request, response);
  };
}

/** Port 0 is any free port. */
export async function listen(listener: RequestListener, port = 0): Promise<Server> {
  const server = createServer(listener).listen(port, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
