/** The JavaScript that wasm-bindgen writes for the engine. The build resolves this name. */
declare module "podplace-engine" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}
