// Stand-ins for the places that Podplace is put: a course page, and a static host.

import type { RequestListener } from "node:http";
import { staticFiles } from "../../web/build/server";

export function htmlPage(body: string): RequestListener {
  return (_, response) => {
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.end(`<!doctype html><html lang="en"><title>Host</title><body>${body}`);
  };
}

/** Serves `folder()` under `prefix`, and nothing outside it. `sent` lists each file that went out whole. */
export function subPathHost(prefix: string, folder: () => string) {
  const sent: string[] = [];
  const listener: RequestListener = (request, response) => {
    if (!request.url?.startsWith(`/${prefix}`)) return void response.writeHead(404).end();
    const path = (request.url = request.url.slice(prefix.length));
    response.on("finish", () => response.statusCode === 200 && sent.push(path));
    staticFiles(folder())(request, response);
  };
  return { listener, sent };
}
