// The engine and its modules, as `cargo xtask` last compiled them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type ModuleIndex, partPiece, stylePiece } from "../js/host/layout";
import { bundleModuleStyles } from "./bundle";
import { ENGINE } from "./folders";

export function lastEngine(): Uint8Array {
  return readFileSync(join(ENGINE, "engine_bg.wasm"));
}

export function lastModules(): ModuleIndex {
  return JSON.parse(readFileSync(join(ENGINE, "modules.json"), "utf8")) as ModuleIndex;
}

/** Compressed with xz. */
export function lastPackedEngine(): Buffer {
  return readFileSync(join(ENGINE, "engine_bg.wasm.xz"));
}

/** The texts of the pieces that hold the modules' code and styles, by name. */
export async function modulePieces(modules: ModuleIndex): Promise<Record<string, string>> {
  const parts = [...new Set(Object.values(modules).flat())];
  const code = parts.map((part) => [partPiece(part), readFileSync(join(ENGINE, "parts", `${part}.wasm.xz`), "base64")]);
  const styles = Object.keys(modules).map(async (module) => [stylePiece(module), await bundleModuleStyles(module)]);
  return Object.fromEntries([...code, ...(await Promise.all(styles))]);
}
