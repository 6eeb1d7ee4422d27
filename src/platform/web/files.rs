//! The player's own files: export is a download, and import an upload.

use std::cell::RefCell;
use std::io;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, HtmlInputElement, Url};

use super::browser::{JsResult, element, io_error, new_element, pause};
use crate::store::MAX_FILE;

/// How long a download's bytes are kept for a browser that first asks where to put them.
const DOWNLOAD_MILLISECONDS: i32 = 600_000;

thread_local! {
    /// The name and the bytes of the file that was last chosen or dropped.
    static UPLOAD: RefCell<Option<(String, JsResult<Vec<u8>>)>> = RefCell::default();
}

/// A page can read only what [`upload`] was handed.
pub fn read_file(path: &str) -> io::Result<Vec<u8>> {
    match UPLOAD.with_borrow(Clone::clone) {
        Some((name, bytes)) if name == path => bytes.map_err(io_error),
        _ => Err(io::Error::other(
            "in a browser, choose it with Game > Import game, or drop it here",
        )),
    }
}

/// The browser picks the folder, and sees to it that no file is lost.
pub fn write_file(path: &str, bytes: &[u8], _overwrite: bool) -> io::Result<()> {
    download(path, bytes).map_err(io_error)
}

fn download(name: &str, bytes: &[u8]) -> JsResult<()> {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let parts = Array::of1(&Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = new_element("a")?;
    link.set_href(&url);
    link.set_download(name);
    link.click();
    spawn_local(async move {
        pause(DOWNLOAD_MILLISECONDS).await;
        let _ = Url::revoke_object_url(&url);
    });
    Ok(())
}

/// Fetches `file` for [`read_file`], and returns the name to ask for.
pub async fn upload(file: &File) -> String {
    let read = async {
        // One byte over the limit is enough to have it refused.
        let start = file.slice_with_f64_and_f64(0.0, (MAX_FILE + 1) as f64)?;
        Ok(Uint8Array::new(&start.array_buffer().await?).to_vec())
    };
    UPLOAD.set(Some((file.name(), read.await)));
    file.name()
}

/// Asks with the browser's dialog, and calls `chosen` if the player picks a file.
pub fn pick_file_to_open(chosen: impl FnOnce(Option<String>) + 'static) {
    let Ok(picker) = element::<HtmlInputElement>("picker") else { return chosen(None) };
    // Otherwise, picking the same file again would be no change.
    picker.set_value("");
    let picked = picker.clone();
    let on_change = Closure::once_into_js(move || {
        if let Some(file) = picked.files().and_then(|files| files.get(0)) {
            spawn_local(async move { chosen(Some(upload(&file).await)) });
        }
    });
    picker.set_onchange(Some(on_change.unchecked_ref()));
    picker.click();
}

/// There is nothing to ask: a browser that is set to ask does so when the download starts.
pub fn pick_file_to_save(name: &str, chosen: impl FnOnce(Option<String>)) {
    chosen(Some(name.to_owned()));
}
