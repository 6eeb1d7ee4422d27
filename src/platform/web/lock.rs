//! Web Locks: names that one tab holds at a time, and that a closed or crashed tab gives up.

use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::platform::{JsResult, promise};

// web-sys offers this only behind a compiler flag for unstable interfaces.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, options: &Object, on_answer: &JsValue) -> JsResult<Promise>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = query)]
    fn query_locks() -> JsResult<Promise>;
}

/// The names that any tab holds, this one too.
pub async fn held_locks() -> JsResult<Vec<String>> {
    let held = Array::from(&Reflect::get(&query_locks()?.await?, &"held".into())?);
    Ok(held
        .iter()
        .filter_map(|lock| Reflect::get(&lock, &"name".into()).ok()?.as_string())
        .collect())
}

/// Held until it is dropped.
pub struct Lock {
    release: Function,
}

impl Lock {
    /// `None` if another tab holds `name`. A page on plain HTTP has no locks, so there every
    /// name is free.
    pub async fn take(name: &str) -> Option<Self> {
        let (lock, granted) = Self::request(name);
        let is_refused = granted.await.is_ok_and(|granted| granted == JsValue::FALSE);
        (!is_refused).then_some(lock)
    }

    /// For a name that no other tab is known to hold, so that the answer need not be waited for.
    pub fn take_new(name: &str) -> Self {
        let (lock, granted) = Self::request(name);
        // A failure that nobody awaits would be reported on the console.
        spawn_local(async { drop(granted.await) });
        lock
    }

    fn request(name: &str) -> (Self, Promise) {
        // The browser holds a lock until the promise that the callback returns is settled.
        let (held, release) = promise();
        let (granted, tell) = promise();
        let on_answer = Closure::once_into_js(move |lock: JsValue| {
            let _ = tell.call1(&JsValue::NULL, &lock.is_truthy().into());
            held
        });
        let options = Object::new();
        let request = Reflect::set(&options, &"ifAvailable".into(), &JsValue::TRUE)
            .and_then(|_| request_lock(name, &options, &on_answer))
            .unwrap_or_else(|error| Promise::reject(&error));
        // A request that fails never calls back.
        (Self { release }, Promise::race(&Array::of2(&granted, &request)))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.release.call0(&JsValue::NULL);
    }
}
