//! What the loader lends the page as `podplaceHost`. A package leaves out what it cannot offer.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::Blob;
use workbench::Content;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = podplaceHost, js_name = makePackage)]
    async fn host_make_package(kind: &str, config: &str, title: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = podplaceHost, js_name = reload)]
    pub(crate) fn reload();

    /// From the early page, if the loader shows one.
    #[wasm_bindgen(js_namespace = podplaceHost, js_name = takeTheScreen)]
    pub(crate) fn take_the_screen();

    /// Ends when a new release waits, or none is to be had.
    #[wasm_bindgen(catch, js_namespace = podplaceHost, js_name = seekUpdate)]
    pub(crate) async fn seek_update() -> Result<(), JsValue>;

    #[wasm_bindgen(js_namespace = ["podplaceHost", "pieces"], js_name = atHand)]
    pub(crate) fn piece_at_hand(name: &str) -> Option<String>;

    #[wasm_bindgen(catch, js_namespace = ["podplaceHost", "pieces"], js_name = fetch)]
    async fn host_fetch_piece(name: &str) -> Result<JsValue, JsValue>;
}

/// In the language that the loader has chosen.
pub(crate) fn content() -> Content {
    let text = |name| member(&[name])?.as_string();
    let content = || Content::new(serde_json::from_str(&text("languages")?).ok()?, &text("firstPiece")?);
    content().expect("the loader has the first language's piece, from the engine's own build")
}

pub(crate) async fn fetch_piece(name: &str) -> Option<Rc<str>> {
    Some(host_fetch_piece(name).await.ok()?.as_string()?.into())
}

fn member(path: &[&str]) -> Option<JsValue> {
    let get = |object: JsValue, name: &str| js_sys::Reflect::get(&object, &name.into()).ok();
    let host = get(js_sys::global().into(), "podplaceHost")?;
    path.iter().try_fold(host, |object, name| get(object, name)).filter(JsValue::is_truthy)
}

pub(crate) fn makes_packages() -> bool {
    member(&["makePackage"]).is_some()
}

/// `kind` is `html` or `scorm`.
pub(crate) async fn make_package(kind: &str, config: &str, title: &str) -> Option<Blob> {
    host_make_package(kind, config, title).await.ok()?.dyn_into().ok()
}

/// The address of a ready-made package: `html` or `scorm`.
pub(crate) fn download(name: &str) -> Option<String> {
    member(&["downloads", name])?.as_string()
}

/// Whether a new release is waiting.
pub(crate) fn is_update_ready() -> bool {
    member(&["updateReady"]).is_some()
}
