// Adds a module to the running engine. Its code and its styles come as pieces, so it loads wherever the page does.

import type { Pieces } from "./content";
import { compilePacked } from "./engine";
import { type ModuleIndex, partPiece, stylePiece } from "./layout";

export class Modules {
  readonly #index: ModuleIndex;
  readonly #pieces: Pieces;
  readonly #started = new Map<string, Promise<unknown>>();

  constructor(index: ModuleIndex, pieces: Pieces) {
    this.#index = index;
    this.#pieces = pieces;
  }

  /** The engine calls this until it succeeds, and hears the outcome through the function at `reply` in its table. */
  async load(module: string, reply: number, replyData: number): Promise<void> {
    let isLoaded = true;
    await this.#add(module).catch((error: unknown) => {
      console.error(error);
      isLoaded = false;
    });
    podplaceGlue.initSync().__indirect_function_table.get(reply)(replyData, isLoaded);
  }

  async #add(module: string): Promise<void> {
    const compile = async (part: string) => ({ part, code: await compilePacked(await this.#pieces.fetch(partPiece(part))) });
    const parts = Promise.all((this.#index[module] ?? []).map(compile));
    const [style, compiled] = await Promise.all([this.#pieces.fetch(stylePiece(module)), parts]);
    for (const { part, code } of compiled) await this.#start(part, code);
    document.head.append(Object.assign(document.createElement("style"), { textContent: style }));
  }

  /** A part writes its constants and its variables into the engine's memory as it starts, so it may start only once. */
  #start(part: string, code: WebAssembly.Module): Promise<unknown> {
    const started = this.#started.get(part) ?? WebAssembly.instantiate(code, { __wasm_split: podplaceGlue.initSync() });
    this.#started.set(part, started);
    return started;
  }
}
