//! Files in and out: dropped, picked, fetched and downloaded.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlAnchorElement, Response, Url};
use workbench::Unread;

/// How long a download has to start before its object URL is let go.
const DOWNLOAD_GRACE_MS: u32 = 60_000;

pub(crate) fn download_text(name: &str, media_type: &str, text: &str) {
    download(name, gloo::file::Blob::new_with_options(text, Some(media_type)).as_ref());
}

pub(crate) fn download(name: &str, blob: &Blob) {
    let (Ok(url), Ok(link)) = (Url::create_object_url_with_blob(blob), document().create_element("a")) else {
        return;
    };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_GRACE_MS, move || drop(Url::revoke_object_url(&url))).forget();
}

/// Every file's bytes become text here, as they do on the command line.
pub(crate) async fn read_text(blob: Blob) -> Result<String, Unread> {
    if blob.size() > manifest::limits::FILE_BYTES as f64 {
        return Err(Unread::TooLarge);
    }
    let bytes = gloo::file::futures::read_as_bytes(&blob.into()).await.map_err(|_| Unread::Failed)?;
    let decoded = crate::on_demand::decode(bytes).await.map_err(|_| Unread::Failed)?;
    decoded.map_err(|manifest::NotText| Unread::NotText)
}

/// Gives the whole address too.
pub(crate) async fn fetch_text(address: &str) -> Result<(String, String), Unread> {
    let url = super::address::resolve(address).ok_or(Unread::Failed)?;
    let response = JsFuture::from(window().fetch_with_str(&url)).await;
    let response: Response = response.map_err(|_| Unread::Failed)?.unchecked_into();
    if !response.ok() {
        return Err(Unread::Status(response.status()));
    }
    let body = JsFuture::from(response.blob().map_err(|_| Unread::Failed)?).await;
    Ok((url, read_text(body.map_err(|_| Unread::Failed)?.unchecked_into()).await?))
}
