//! The translations, each of which is a file beside the page. One is fetched only when it is chosen.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::task::Poll;

use wasm_bindgen::JsCast as _;
use wasm_bindgen_futures::spawn_local;
use web_sys::{HtmlElement, Response};

use crate::language::{Language, Tag, Text, t};
use crate::platform::web::browser::{JsResult, element, window};

/// Whether letters that no font of the game has are drawn by the platform, and not from a font.
pub const DRAWS_MISSING_LETTERS: bool = true;

thread_local! {
    static FETCHES: RefCell<BTreeMap<Tag, Poll<Result<Language, Text>>>> = RefCell::default();
}

pub async fn fetch_language(tag: Tag) -> Result<Language, Text> {
    if tag == Tag::ENGLISH {
        return Ok(Language::english());
    }
    let messages = fetch_messages(tag).await.map_err(|_| t!(page_no_language))?;
    Ok(Language::new(tag, [messages]))
}

async fn fetch_messages(tag: Tag) -> JsResult<String> {
    let build = element::<HtmlElement>("page")?.get_attribute("data-build").unwrap_or_default();
    let address = format!("languages/{}.ftl?{build}", tag.code());
    let response: Response = window()?.fetch_with_str(&address).await?.dyn_into()?;
    if !response.ok() {
        return Err(response.status().into());
    }
    Ok(response.text()?.await?.as_string().unwrap_or_default())
}

/// Starts the fetch, and calls `wake` once asking again would give the language.
pub fn load_language(tag: Tag, wake: impl FnOnce() + 'static) -> Poll<Result<Language, Text>> {
    FETCHES.with_borrow_mut(|fetches| {
        match fetches.remove(&tag) {
            Some(done @ Poll::Ready(_)) => return done,
            Some(Poll::Pending) => {}
            None => spawn_local(async move {
                let language = fetch_language(tag).await;
                FETCHES.with_borrow_mut(|fetches| fetches.insert(tag, Poll::Ready(language)));
                wake();
            }),
        }
        fetches.insert(tag, Poll::Pending);
        Poll::Pending
    })
}
