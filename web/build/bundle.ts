// Bundles the page's TypeScript and CSS. Scripts are classic ones, which run from a file and in a sandboxed frame.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { build, type BuildOptions } from "esbuild";
import { ENGINE, ROOT } from "./folders";

const STYLES = join(ROOT, "web/styles");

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
    // wasm-bindgen lists `modules.js` once for each module that it loads.
    logOverride: entry === "glue.ts" ? { "duplicate-object-key": "silent" } : {},
    alias: { "podplace-engine": join(ENGINE, "engine.js") },
    define: Object.fromEntries(define.map(([name, value]) => [name, JSON.stringify(value)])),
  });
}

function bundleFolder(resolveDir: string, first: string[]): Promise<string> {
  const rest = readdirSync(resolveDir).filter((name) => name.endsWith(".css"));
  const contents = [...new Set([...first, ...rest.sort()])].map((name) => `@import "./${name}";`).join("\n");
  return bundle({ stdin: { contents, resolveDir, loader: "css" }, loader: { ".svg": "dataurl" } });
}

export function bundleStyles(): Promise<string> {
  return bundleFolder(STYLES, ["tokens.css", "base.css"]);
}

/** A module's styles are in the folder of its name, if it has any. */
export async function bundleModuleStyles(module: string): Promise<string> {
  const folder = join(STYLES, module);
  return existsSync(folder) ? bundleFolder(folder, []) : "";
}

export function bundleManualStyles(): Promise<string> {
  return bundleFolder(join(STYLES, "manual"), ["../tokens.css", "../base.css", "../prose.css"]);
}
