// Serves `dist/` until it is interrupted.

import { parseArgs } from "node:util";
import { DIST } from "./folders";
import { lastBuild, listen } from "./server";

const { values } = parseArgs({ options: { port: { type: "string", default: "8080" } } });

try {
  const server = await listen(await lastBuild(DIST), Number(values.port));
  console.log(`Podplace is at ${server.url} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`Can't serve on port ${values.port}: ${(error as Error).message}. Choose another with --port.`);
  process.exitCode = 1;
}
