//! The few calls into the browser that every part here needs.

use std::io;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Document, DomException, Window};

use crate::language::t;

pub type JsResult<T> = Result<T, JsValue>;

pub fn window() -> JsResult<Window> {
    web_sys::window().ok_or_else(|| "there is no window".into())
}

pub fn document() -> JsResult<Document> {
    window()?.document().ok_or_else(|| "there is no document".into())
}

/// An element of `web/index.html`.
pub fn element<T: JsCast>(id: &str) -> JsResult<T> {
    let found = document()?.get_element_by_id(id);
    Ok(found.ok_or_else(|| format!("the page has no #{id}"))?.dyn_into()?)
}

pub fn new_element<T: JsCast>(tag: &str) -> JsResult<T> {
    Ok(document()?.create_element(tag)?.dyn_into()?)
}

/// Hears `event` for the life of the page, and before eframe, which stops what it hears.
pub fn listen<E: JsCast>(event: &str, mut hear: impl FnMut(E) + 'static) -> JsResult<()> {
    let listener = Closure::<dyn FnMut(JsValue)>::new(move |event: JsValue| {
        event.dyn_into().into_iter().for_each(&mut hear);
    });
    let options = AddEventListenerOptions::new();
    options.set_capture(true);
    window()?.add_event_listener_with_callback_and_add_event_listener_options(
        event,
        listener.into_js_value().unchecked_ref(),
        &options,
    )
}

/// Lets the browser draw and take input for at least this long.
pub async fn pause(milliseconds: i32) {
    let timer = Promise::new(&mut |ring, fail| {
        let set = window().and_then(|window| {
            window.set_timeout_with_callback_and_timeout_and_arguments_0(&ring, milliseconds)
        });
        if let Err(error) = set {
            let _ = fail.call1(&JsValue::NULL, &error);
        }
    });
    // Without a timer there is no pause, and that is all.
    let _ = timer.await;
}

/// An exception, in words that can end a sentence to the player.
pub fn io_error(thrown: JsValue) -> io::Error {
    let exception = thrown.dyn_ref::<DomException>();
    match exception.map(DomException::name).as_deref() {
        Some("QuotaExceededError") => {
            io::Error::new(io::ErrorKind::StorageFull, t!(page_storage_full).as_str())
        }
        Some("SecurityError") => {
            io::Error::new(io::ErrorKind::PermissionDenied, t!(page_storage_blocked).as_str())
        }
        _ => {
            let words = exception.map(DomException::message).or_else(|| thrown.as_string());
            io::Error::other(words.unwrap_or_else(|| t!(page_refused).into()))
        }
    }
}

/// A promise, and the function that fulfils it.
pub fn promise() -> (Promise, js_sys::Function) {
    let mut fulfil = JsValue::UNDEFINED.unchecked_into();
    let promise = Promise::new(&mut |resolve, _| fulfil = resolve);
    (promise, fulfil)
}
