// Where a build's files are: what the build, the loader and the service worker agree on.

export type Layout =
  /** The hosted site. It has the engine in two more forms: packed, and as a script that sets `podplaceWasm` to that in base64. */
  | ({ kind: "site"; packed: Packed; script: string } & Hosted)
  /** The quick development build, which has no service worker and no packages. */
  | ({ kind: "page" } & Hosted)
  /** Everything in one file, with that script inline. */
  | { kind: "file" };

export interface Hosted {
  wasm: string;
  glue: string;
  editor: string;
}

/** The engine, compressed with xz. */
export interface Packed {
  path: string;
  bytes: number;
}

/** The parts of WebAssembly that each module needs, in the order to start them in. Modules may share a part. */
export type ModuleIndex = Record<string, string[]>;

/** The piece that holds a part, compressed with xz and in base64. */
export function partPiece(part: string): string {
  return `${part.replace(/^split_/, "")}.code`;
}

export function stylePiece(module: string): string {
  return `${module}.style`;
}

/** A file that the service worker keeps. */
export interface OfflineFile {
  path: string;
  /** Its address in the cache, which differs whenever its content does. */
  key: string;
  /** A Subresource Integrity hash. Pages have none, since some hosts rewrite HTML as they serve it. */
  integrity?: string;
  /** What a page must mention to belong to this release. */
  mentions?: string[];
  /** Kept only once a page has used it. */
  onDemand?: boolean;
}

export const DOWNLOADS = { html: "podplace.html", scorm: "podplace-scorm.zip" };

/** The folder of the manual's pages. */
export const MANUAL = "manual/";

/** A copy of `index.html` for the element's frame. Some servers redirect that name, and drop the query and the folder's slash. */
export const FRAME_PAGE = "index.htm";

export const SERVICE_WORKER = "service-worker.js";

/** Caches belong to an origin, which several copies of Podplace may share. */
export function cacheName(scope: string): string {
  return `podplace:${scope}`;
}
