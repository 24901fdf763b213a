// Assembles the static site from the compiled engine, the bundles and `web/static`.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Config, configure } from "../js/host/config";
import { DOWNLOADS, type Layout, type OfflineFile, SERVICE_WORKER } from "../js/host/layout";
import { scormPackage } from "../js/host/scorm-package";
import { bundleScript, bundleStyles } from "./bundle";
import { ENGINE, ROOT } from "./folders";
import { integrity, singlePage, sitePage } from "./pages";

export type Files = Map<string, string | Uint8Array>;

export interface Options {
  /** Leaves out the service worker and the packages. */
  pageOnly?: boolean;
  course?: Course;
  /** The WebAssembly, by default as Trunk last compiled it. */
  engine?: Uint8Array;
}

/** A course that replaces the built-in one, as `podplace bundle -o json` prints it. */
export interface Course {
  id: string;
  title: string;
  text: string;
}

const STATIC = join(ROOT, "web/static");

function shortHash(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

/** An asset's name holds its hash, so a host may cache it for ever and no page can meet another release's file. */
function addAsset(files: Files, name: string, content: string | Uint8Array): string {
  const path = `assets/${name.replace(".", `-${shortHash(content)}.`)}`;
  files.set(path, content);
  return path;
}

function offlineFiles(files: Files, assets: string[]): OfflineFile[] {
  return [...files].map(([path, content]) => {
    const key = path.startsWith("assets/") ? path : `${path}?${shortHash(content)}`;
    if (extname(path) !== ".html") return { path, key, integrity: integrity(content) };
    return { path, key, mentions: path === "index.html" ? assets : [] };
  });
}

export async function assemble(options: Options = {}): Promise<Files> {
  const { pageOnly, course, engine = readFileSync(join(ENGINE, "podplace-web_bg.wasm")) } = options;
  const config: Config = course ? { course: { "course.yaml": course.text }, courseKey: course.id } : {};
  const source = readFileSync(join(ROOT, "index.html"), "utf8");
  const template = configure(source.replace(/\s*<link data-trunk [^>]*>/, ""), config);
  const [style, editor] = await Promise.all([bundleStyles(), bundleScript("editor.ts")]);

  const files: Files = new Map(readdirSync(STATIC).map((name) => [name, readFileSync(join(STATIC, name))]));
  // It embeds exercises of the built-in course.
  if (course) files.delete("example.html");
  files.set("embed.js", await bundleScript("embed.ts"));
  const wasm = addAsset(files, "engine.wasm", engine);
  const addPage = async (layout: Layout): Promise<string[]> => {
    const paths = {
      style: addAsset(files, "style.css", style),
      editor: addAsset(files, "editor.js", editor),
      loader: addAsset(files, "loader.js", await bundleScript("loader.ts", { LAYOUT: layout })),
    };
    files.set("index.html", sitePage(template, paths));
    return Object.values(paths);
  };
  if (pageOnly) {
    await addPage({ kind: "page", wasm });
    return files;
  }

  // What an offline visit has no use for, and the service worker therefore leaves on the host.
  const extras: Files = new Map([["embed.d.ts", readFileSync(join(ROOT, "web/js/embed/types.d.ts"))]]);
  const packed = `globalThis.podplaceWasm="${gzipSync(engine).toString("base64")}"`;
  const assets = await addPage({ kind: "site", wasm, packedWasm: addAsset(extras, "engine.js", packed) });
  extras.set(SERVICE_WORKER, await bundleScript("worker/service-worker.ts", { FILES: offlineFiles(files, assets) }));

  const loader = await bundleScript("loader.ts", { LAYOUT: { kind: "file" } satisfies Layout });
  const single = singlePage(template, { style, editor, loader }, packed, readFileSync(join(STATIC, "icon.svg"), "utf8"));
  extras.set(DOWNLOADS.html, single);
  extras.set(DOWNLOADS.scorm, scormPackage(single, {}, course?.title ?? "Podplace"));
  return new Map([...files, ...extras]);
}

/** Replaces whatever the folder holds. */
export function writeSite(files: Files, folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "assets"), { recursive: true });
  for (const [path, content] of files) writeFileSync(join(folder, path), content);
}
