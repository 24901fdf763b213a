// Bundles the page's TypeScript and CSS. Scripts are classic ones, which run from a file and in a sandboxed frame.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build, type BuildOptions } from "esbuild";
import { ENGINE, ROOT } from "./folders";

async function bundle(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({ absWorkingDir: ROOT, bundle: true, minify: true, ...options, write: false });
  return outputFiles.map((file) => file.text).join("");
}

/** `constants` gives values to the names that the script declares with `declare const`. */
export function bundleScript(entry: string, constants: Record<string, unknown> = {}): Promise<string> {
  const define = Object.entries({ ...constants, "import.meta.url": "" });
  return bundle({
    entryPoints: [join("web/js", entry)],
    format: "iife",
    target: "es2022",
    alias: { "podplace-engine": join(ENGINE, "podplace-web.js") },
    define: Object.fromEntries(define.map(([name, value]) => [name, JSON.stringify(value)])),
  });
}

export function bundleStyles(): Promise<string> {
  const resolveDir = join(ROOT, "web/styles");
  const rest = readdirSync(resolveDir).filter((name) => name.endsWith(".css"));
  const names = new Set(["tokens.css", "base.css", ...rest.sort()]);
  const contents = [...names].map((name) => `@import "./${name}";`).join("\n");
  return bundle({ stdin: { contents, resolveDir, loader: "css" }, loader: { ".svg": "dataurl" } });
}
