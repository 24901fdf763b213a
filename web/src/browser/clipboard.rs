//! The clipboard, which a sandboxed frame or a plain-HTTP site does not have.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    async fn write_text(text: &str) -> Result<(), JsValue>;
}

/// Whether the text reached the clipboard.
pub(crate) async fn copy(text: &str) -> bool {
    write_text(text).await.is_ok()
}
