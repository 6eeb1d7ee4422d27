//! The words that are the browser's to show: the page's own dialogs, and the next loading screen.

use web_sys::HtmlElement;

use crate::language::{Tag, chosen, t};
use crate::platform::{JsResult, document, element, window};
use crate::session::WantedLanguage;

/// `web/loader.js` reads it from the local storage, before the game and its settings are there.
const LOADER_LANGUAGE: &str = "language of the battleship loader";

#[derive(Default)]
pub struct PageWords {
    shown: Option<(Tag, WantedLanguage)>,
}

impl PageWords {
    pub fn update(&mut self, setting: WantedLanguage) {
        if self.shown.replace((chosen(), setting)) != Some((chosen(), setting)) {
            // A failure here leaves old words, which is not worth stopping the game for.
            let _ = (word_dialogs(), tell_loader(setting));
        }
    }
}

fn word_dialogs() -> JsResult<()> {
    // The browser picks its fonts and a screen reader its voice by this.
    if let Some(page) = document()?.document_element() {
        page.set_attribute("lang", chosen().code())?;
    }
    let words = [
        ("saved-words", t!(page_saved)),
        ("saved-ok", t!(page_play_on)),
        ("unsaved-words", t!(page_unsaved)),
        ("unsaved-ok", t!(page_play_on)),
        ("copy-words", t!(page_copy)),
        ("copy-ok", t!(page_done)),
        ("paste-words", t!(page_paste)),
        ("paste-cancel", t!(page_cancel)),
        ("paste-ok", t!(page_done)),
        ("erasure-ok", t!(page_ok)),
    ];
    for (id, text) in words {
        element::<HtmlElement>(id)?.set_text_content(Some(&text));
    }
    Ok(())
}

fn tell_loader(setting: WantedLanguage) -> JsResult<()> {
    let Some(storage) = window()?.local_storage()? else { return Ok(()) };
    match setting.0 {
        Some(tag) => storage.set_item(LOADER_LANGUAGE, tag.code()),
        None => storage.remove_item(LOADER_LANGUAGE),
    }
}
