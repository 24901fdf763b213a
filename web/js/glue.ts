// The code that starts the engine. It is a script of its own, so that the loader is small and the lesson comes sooner.

import start, { initSync } from "podplace-engine";
import { XzReadableStream } from "xz-decompress";

const glue = { start, initSync, unpack: (xz: ReadableStream<Uint8Array>): ReadableStream => new XzReadableStream(xz) };

declare global {
  var podplaceGlue: typeof glue;
}

globalThis.podplaceGlue = glue;
