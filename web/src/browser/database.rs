//! The other end of `js/host/database.ts`. Each request is made at once, so that requests keep their order.

use std::rc::Rc;

use js_sys::{Array, Map, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use workbench::{Records, Refused, Write};

#[wasm_bindgen]
extern "C" {
    type Database;

    #[wasm_bindgen(thread_local_v2, js_namespace = podplaceHost, js_name = database)]
    static DATABASE: Option<Database>;

    #[wasm_bindgen(method)]
    fn listen(this: &Database, listener: &JsValue);
    #[wasm_bindgen(method, getter)]
    fn records(this: &Database) -> Map;
    #[wasm_bindgen(method)]
    fn write(
        this: &Database,
        key: &str,
        value: Option<String>,
        needs: Vec<String>,
        text: &JsValue,
    ) -> Promise;
    #[wasm_bindgen(method, js_name = readTexts)]
    fn read_texts(this: &Database, digests: Vec<String>) -> Promise;
}

/// `None` where the database is blocked.
pub(crate) fn records() -> Option<Records> {
    let (all, mut records) =
        (DATABASE.with(|database| database.as_ref().map(Database::records))?, Records::new());
    all.for_each(&mut |value, key| records.extend(key.as_string().zip(value.as_string())));
    Some(records)
}

/// For what other tabs write.
pub(crate) fn listen(listener: impl Fn(String, Option<String>) + 'static) {
    let listener = Closure::<dyn Fn(String, Option<String>)>::new(listener).into_js_value();
    DATABASE.with(|database| database.iter().for_each(|database| database.listen(&listener)));
}

pub(crate) fn write(Write { key, value, texts }: Write) -> impl Future<Output = Result<(), Refused>> {
    let needs = texts.keys().cloned().collect();
    // A dump is copied out only if the database lacks it.
    let text = Closure::<dyn Fn(String) -> JsValue>::new(move |digest: String| {
        texts.get(&digest).and_then(Option::as_deref).map_or(JsValue::UNDEFINED, JsValue::from_str)
    });
    let request = DATABASE.with(|database| Some(database.as_ref()?.write(&key, value, needs, text.as_ref())));
    async move {
        let outcome = JsFuture::from(request.ok_or(Refused::Blocked)?).await;
        drop(text);
        outcome.map(drop).map_err(|_| Refused::Full)
    }
}

pub(crate) fn read_texts(digests: Vec<String>) -> impl Future<Output = Vec<(String, Option<Rc<str>>)>> {
    let request = DATABASE.with(|database| Some(database.as_ref()?.read_texts(digests.clone())));
    async move {
        let found: Array = async { JsFuture::from(request?).await.ok() }
            .await
            .map(JsCast::unchecked_into)
            .unwrap_or_default();
        (0..)
            .zip(digests)
            .map(|(index, digest)| (digest, found.get(index).as_string().map(Rc::from)))
            .collect()
    }
}
