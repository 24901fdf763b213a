// The page's first script: shows the early page, starts the engine, and lends it what only the host can do.

import type { Config } from "./host/config";
import { chapterPiece, type ContentIndex, Pieces } from "./host/content";
import { type CrashScreen, watchForCrashes } from "./host/crash";
import { Database } from "./host/database";
import { destination } from "./host/destination";
import { EarlyPage } from "./host/early-page";
import { compileEngine } from "./host/engine";
import { showFailure } from "./host/failure";
import { firstLanguage } from "./host/language";
import { type Layout, MANUAL, type ModuleIndex } from "./host/layout";
import { Modules } from "./host/modules";
import { type Packaging, packaging } from "./host/packaging";
import { runScript } from "./host/script";
import { keepOffline, reload, seekUpdate } from "./host/updates";

/** What `web/src` reads as `podplaceHost`. */
interface Host extends Packaging {
  crash: CrashScreen;
  pieces: Pieces;
  modules: Modules;
  /** All that the site has, as JSON. */
  languages: string;
  /** That of the language to start in. */
  firstPiece: string;
  /** The engine has drawn a whole page. */
  takeTheScreen: () => void;
  reload: () => void;
  seekUpdate: () => Promise<void>;
  manualAddress: (page: string) => string | undefined;
  /** Left out where the browser blocks it. */
  database?: Database;
  updateReady?: boolean;
}

declare const LAYOUT: Layout;
declare const MODULES: ModuleIndex;
declare const CONTENT: ContentIndex;

const crash = watchForCrashes();
const config = JSON.parse(document.getElementById("podplace-config")?.textContent ?? "{}") as Config;
const language = firstLanguage(CONTENT.languages, config);
const pieces = new Pieces(CONTENT);
const modules = new Modules(MODULES, pieces);
const isKept = isEngineAtHand();
const opening = Database.open().catch(() => undefined);
const hasWork = opening.then((database) => Boolean(database?.records.size));
const earlyPage = isKept ? undefined : new EarlyPage(CONTENT, config, pieces, language.tag, hasWork);

function isEngineAtHand(): boolean {
  // A sandbox, whose origin is null, forbids looking at service workers. Plain HTTP has none.
  return LAYOUT.kind === "file" || (origin !== "null" && Boolean(navigator.serviceWorker?.controller));
}

function manualAddress(page: string): string | undefined {
  return LAYOUT.kind === "file" ? undefined : `${MANUAL}${page}.html`;
}

/** Not at once: Yew may still be drawing, and the editor measures itself in the next frame. */
function takeTheScreen(): void {
  requestAnimationFrame(() => earlyPage?.giveWay());
}

async function load(): Promise<void> {
  // On a slow link, anything that shared the line with it would hold up the reading.
  await earlyPage?.shown;
  // The single file has both inline, and copies itself to make a package, so all of it must have been read.
  const [glue, editor] =
    LAYOUT.kind === "file"
      ? [Promise.resolve(), new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve))]
      : [runScript(LAYOUT.glue), runScript(LAYOUT.editor)];
  const firstPiece = pieces.fetch(language.tag);
  const { chapter } = destination(CONTENT, config);
  // Should this fail, the engine asks again, and says what is wrong.
  const chapterAtHand = chapter && pieces.fetch(chapterPiece(language.tag, chapter)).catch(() => undefined);
  const needed = [firstPiece, compileEngine(LAYOUT, glue, isKept), opening, glue, editor, chapterAtHand] as const;
  const [text, engine, database] = await Promise.all(needed);
  // Some hosts answer for a missing file with their front page.
  if (!("podplaceEditor" in globalThis)) throw new Error("The editor's script did not load.");

  const lent = { crash, pieces, modules, takeTheScreen, reload, seekUpdate, manualAddress, ...(database && { database }) };
  const host: Host = { ...packaging(LAYOUT), ...lent, languages: JSON.stringify(CONTENT.languages), firstPiece: text };
  Object.assign(globalThis, { podplaceHost: host });
  await podplaceGlue.start({ module_or_path: engine.module });
  earlyPage?.giveWaySoon();

  if (LAYOUT.kind === "site" && engine.response) {
    keepOffline(LAYOUT.wasm, engine.response, () => {
      host.updateReady = true;
      dispatchEvent(new Event("podplace-update"));
    }).catch((error: unknown) => console.info("Podplace can't be kept for offline use here:", error));
  }
}

load().catch((error: unknown) => {
  if (crash.show(String(error))) return earlyPage?.giveWay();
  console.error(error);
  showFailure(error, language);
  if (earlyPage) earlyPage.onShown = () => showFailure(error, language);
});
