// Gets the engine's WebAssembly by whichever way the page's origin allows, and compiles it.

import type { Layout, Packed } from "./layout";
import { runScript } from "./script";

declare const podplaceWasm: string;

export interface Engine {
  module: WebAssembly.Module;
  /** An unread copy of the WebAssembly, if it was downloaded as a file. */
  response?: Response;
}

const WASM = "application/wasm";

/** `glue` ends when `podplaceGlue` is there. `isKept` says that a service worker has the engine. */
export async function compileEngine(layout: Layout, glue: Promise<unknown>, isKept: boolean): Promise<Engine> {
  if (layout.kind === "file") return { module: await compilePacked(podplaceWasm) };
  if (layout.kind === "site" && (origin === "null" || location.protocol === "file:")) {
    await Promise.all([runScript(layout.script), glue]);
    return { module: await compilePacked(podplaceWasm) };
  }
  const first = layout.kind === "site" && !isKept ? downloadPacked(layout.packed, glue) : download(layout.wasm, "default");
  // Some hosts serve no `.xz`. And embeds of one page share a download through Chromium's cache: if that has no room
  // for it, all but the first fail.
  return first.catch(() => download(layout.wasm, "no-store"));
}

async function fetchWhole(path: string, cache: RequestCache): Promise<Response & { body: ReadableStream<Uint8Array> }> {
  const response = await fetch(path, { cache });
  if (!response.ok || !response.body) throw new Error(`${path}: HTTP ${response.status}`);
  return response as Response & { body: ReadableStream<Uint8Array> };
}

async function download(wasm: string, cache: RequestCache): Promise<Engine> {
  showProgress(undefined);
  const response = await fetchWhole(wasm, cache);
  // Some hosts name the wrong type. A right response goes in as it is, so the browser can keep its machine code.
  return compile(response.headers.get("Content-Type") === WASM ? response : asWasm(response.body));
}

/** It is a quarter smaller than with gzip, also on a host that compresses nothing. */
async function downloadPacked({ path, bytes }: Packed, glue: Promise<unknown>): Promise<Engine> {
  const [{ body }] = await Promise.all([fetchWhole(path, "default"), glue]);
  let arrived = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      showProgress((arrived += chunk.length) / bytes);
      next.enqueue(chunk);
    },
  });
  return compile(asWasm(podplaceGlue.unpack(body.pipeThrough(counter))));
}

async function compile(response: Response): Promise<Engine> {
  const copy = response.clone();
  return { module: await WebAssembly.compileStreaming(response), response: copy };
}

/** `share` is from 0 to 1, or not known. */
function showProgress(share: number | undefined): void {
  for (const bar of document.querySelectorAll<HTMLProgressElement>(".splash progress")) {
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  }
}

/** `packed` is compressed with xz, and in base64. */
export function compilePacked(packed: string): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return WebAssembly.compileStreaming(asWasm(podplaceGlue.unpack(new Blob([bytes]).stream())));
}

function asWasm(body: ReadableStream): Response {
  return new Response(body, { headers: { "Content-Type": WASM } });
}
