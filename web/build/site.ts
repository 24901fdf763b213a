// Assembles the static site from the compiled engine, the content, the bundles and `web/static`.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { type Config, configure } from "../js/host/config";
import { type ContentIndex, earlyPath, pieceScript } from "../js/host/content";
import { DOWNLOADS, FRAME_PAGE, type Layout, MANUAL, type OfflineFile, SERVICE_WORKER } from "../js/host/layout";
import { scormPackage } from "../js/host/scorm-package";
import { bundleScript, bundleStyles } from "./bundle";
import { type Content, earlyPieces, lastContent } from "./content";
import { lastEngine, lastModules, lastPackedEngine, modulePieces } from "./engine";
import { ROOT } from "./folders";
import { manual } from "./manual";
import { integrity, singlePage, sitePage, withNoScriptNotes } from "./pages";

export type Files = Map<string, string | Uint8Array>;

export interface Options {
  /** Leaves out the service worker and the packages. */
  pageOnly?: boolean;
  content?: Content;
  /** The WebAssembly that the service worker keeps, by default as `cargo xtask` last compiled it. */
  engine?: Uint8Array;
}

const STATIC = join(ROOT, "web/static");

/** The service worker keeps the pieces of this module only once they have been used. A learner may need any other offline. */
const TEACHER = "teacher.";

function shortHash(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

/** An asset's name holds its hash, so a host may cache it for ever and no page can meet another release's file. */
function addAsset(files: Files, name: string, content: string | Uint8Array): string {
  const path = `assets/${name.replace(/\.\w+$/, `-${shortHash(content)}$&`)}`;
  files.set(path, content);
  return path;
}

/** The byte order mark overrules a host that names another encoding. */
function pieceFile(name: string, text: string): string {
  return `\ufeff${pieceScript(name, text)}`;
}

/** Gives the hash that they share. */
function addEarlyPages(files: Files, content: Content): string {
  const pieces = earlyPieces(content);
  const hash = shortHash(pieces.join());
  for (const [name, text] of pieces) files.set(earlyPath(name, hash), pieceFile(name, text));
  return hash;
}

/** Gives each piece's path, by its name. */
function addPieces(files: Files, pieces: Record<string, string>): ContentIndex["paths"] {
  const add = (name: string, text: string): string => addAsset(files, `${name}.js`, pieceFile(name, text));
  return Object.fromEntries(Object.entries(pieces).map(([name, text]) => [name, add(name, text)]));
}

function offlineFiles(files: Files, assets: string[], onDemand: string[]): OfflineFile[] {
  return [...files].map(([path, content]) => {
    const key = path.startsWith("assets/") ? path : `${path}?${shortHash(content)}`;
    if (onDemand.includes(path)) return { path, key, integrity: integrity(content), onDemand: true };
    if (extname(path) !== ".html") return { path, key, integrity: integrity(content) };
    return { path, key, mentions: path === "index.html" ? assets : [] };
  });
}

export async function assemble(options: Options = {}): Promise<Files> {
  const { pageOnly, content = lastContent(), engine = lastEngine() } = options;
  const { ownCourse, languages, chapters } = content;
  const modules = lastModules();
  const pieces = { ...content.pieces, ...(await modulePieces(modules)) };
  const config: Config = ownCourse ? { courseKey: ownCourse.id } : {};
  const source = withNoScriptNotes(readFileSync(join(ROOT, "index.html"), "utf8"), languages);
  const template = configure(source, config);
  const [style, glue, editor] = await Promise.all([bundleStyles(), bundleScript("glue.ts"), bundleScript("editor.ts")]);

  const files: Files = new Map(readdirSync(STATIC).map((name) => [name, readFileSync(join(STATIC, name))]));
  // It embeds exercises of the built-in course.
  if (ownCourse) files.delete("example.html");
  files.set("embed.js", await bundleScript("embed.ts"));
  const hosted = { wasm: addAsset(files, "engine.wasm", engine), glue: addAsset(files, "glue.js", glue), editor: addAsset(files, "editor.js", editor) };
  // What an offline visit has no use for, and the service worker therefore leaves on the host.
  const extras = await manual();
  const [piecePaths, earlyHash] = [addPieces(files, pieces), addEarlyPages(extras, content)];
  const bundleLoader = (layout: Layout, paths: ContentIndex["paths"]): Promise<string> =>
    bundleScript("loader.ts", { LAYOUT: layout, MODULES: modules, CONTENT: { languages, chapters, paths, earlyHash } satisfies ContentIndex });
  const addPage = async (layout: Layout): Promise<string[]> => {
    const paths = {
      style: addAsset(files, "style.css", style),
      loader: addAsset(files, "loader.js", await bundleLoader(layout, piecePaths)),
    };
    files.set("index.html", sitePage(template, paths));
    extras.set(FRAME_PAGE, sitePage(template, paths));
    return Object.values(paths);
  };
  if (pageOnly) {
    await addPage({ kind: "page", ...hosted });
    return new Map([...files, ...extras]);
  }

  extras.set("embed.d.ts", readFileSync(join(ROOT, "web/js/embed/types.d.ts")));
  const xz = lastPackedEngine();
  const script = `globalThis.podplaceWasm="${xz.toString("base64")}"`;
  const packed = { path: addAsset(extras, "engine.xz", xz), bytes: xz.length };
  const assets = await addPage({ kind: "site", ...hosted, packed, script: addAsset(extras, "engine.js", script) });
  const onDemand = Object.entries(piecePaths).flatMap(([name, path]) => (name.startsWith(TEACHER) ? [path] : []));
  extras.set(SERVICE_WORKER, await bundleScript("worker/service-worker.ts", { FILES: offlineFiles(files, assets, onDemand) }));

  const loader = await bundleLoader({ kind: "file" }, {});
  const data = `${script};${Object.entries(pieces).map(([name, text]) => pieceScript(name, text)).join("")}`;
  const single = singlePage(configure(template, { singleFile: true }), { style, loader }, [data, glue, editor], readFileSync(join(STATIC, "icon.svg"), "utf8"));
  extras.set(DOWNLOADS.html, single);
  extras.set(DOWNLOADS.scorm, scormPackage(single, {}, ownCourse?.title ?? "Podplace"));
  return new Map([...files, ...extras]);
}

/** Replaces whatever the folder holds. */
export function writeSite(files: Files, folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  for (const inner of ["assets", MANUAL]) mkdirSync(join(folder, inner), { recursive: true });
  for (const [path, content] of files) writeFileSync(join(folder, path), content);
}
