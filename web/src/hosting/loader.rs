//! What the loader lends the page as `podplaceHost`. A package leaves out what it cannot offer.

use wasm_bindgen::prelude::*;
use web_sys::Blob;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = podplaceHost, js_name = scormZip)]
    async fn host_scorm_zip(config: &str, title: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = podplaceHost, js_name = applyUpdate)]
    pub(crate) fn apply_update();
}

fn member(path: &[&str]) -> Option<JsValue> {
    let get = |object: JsValue, name: &str| js_sys::Reflect::get(&object, &name.into()).ok();
    let host = get(js_sys::global().into(), "podplaceHost")?;
    path.iter().try_fold(host, |object, name| get(object, name)).filter(JsValue::is_truthy)
}

pub(crate) fn makes_scorm() -> bool {
    member(&["scormZip"]).is_some()
}

pub(crate) async fn scorm_zip(config: &str, title: &str) -> Option<Blob> {
    host_scorm_zip(config, title).await.ok()?.dyn_into().ok()
}

/// The address of a ready-made package: `html` or `scorm`.
pub(crate) fn download(name: &str) -> Option<String> {
    member(&["downloads", name])?.as_string()
}

/// Whether a new release is waiting.
pub(crate) fn is_update_ready() -> bool {
    member(&["updateReady"]).is_some()
}
