//! The player's own files: export is a download, and import an upload.

use std::io;

use js_sys::{Array, Uint8Array};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, HtmlInputElement, Url};

use crate::language::t;
use crate::platform::{JsResult, Picked, element, io_error, new_element, pause, promise};

/// How long a download's bytes are kept for a browser that first asks where to put them.
const DOWNLOAD_MILLISECONDS: i32 = 600_000;

/// A page has no paths. It can read only what [`upload`] is handed.
pub fn open_file(_path: &str) -> io::Result<io::Empty> {
    Err(io::Error::other(t!(page_has_no_paths).as_str()))
}

/// The browser picks the folder, and sees to it that no file is lost.
pub fn write_file(
    path: &str,
    _overwrite: bool,
    fill: impl FnOnce(&mut dyn io::Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut bytes = Vec::new();
    fill(&mut bytes)?;
    download(path, &bytes).map_err(io_error)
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

pub async fn upload(file: &File, most_bytes: usize) -> Picked {
    let read = async {
        // One byte over the limit is enough to have it refused.
        let start = file.slice_with_f64_and_f64(0.0, (most_bytes + 1) as f64)?;
        JsResult::Ok(Uint8Array::new(&start.array_buffer().await?).to_vec())
    };
    // A folder, say. Reading it by its name then gives the refusal.
    read.await.map_or_else(
        |_| Picked::Path(file.name()),
        |bytes| Picked::Bytes { name: file.name(), bytes },
    )
}

/// The browser's file dialogs.
pub struct FileDialogs;

impl FileDialogs {
    pub const fn new(_: &eframe::Frame) -> Self {
        Self
    }

    pub fn open(self, _title: &str, most_bytes: usize, chosen: impl FnOnce(Picked) + 'static) {
        let Ok(picker) = element::<HtmlInputElement>("picker") else {
            return chosen(Picked::Cancelled);
        };
        // Otherwise, picking the same file again would be no change.
        picker.set_value("");
        let picked = picker.clone();
        let (answered, answer) = promise();
        picker.set_onchange(Some(&answer));
        let _ = js_sys::Reflect::set(&picker, &"oncancel".into(), &answer);
        spawn_local(async move {
            let _ = answered.await;
            chosen(match picked.files().and_then(|files| files.get(0)) {
                Some(file) => upload(&file, most_bytes).await,
                None => Picked::Cancelled,
            });
        });
        picker.click();
    }

    /// There is nothing to ask: a browser that is set to ask does so when the download starts.
    pub fn save(self, _title: &str, name: &str, chosen: impl FnOnce(Picked)) {
        chosen(Picked::Path(name.to_owned()));
    }
}
