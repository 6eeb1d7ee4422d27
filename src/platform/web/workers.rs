//! Runs the work queue between frames, since a page has one thread.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use wasm_bindgen_futures::spawn_local;
use web_time::Instant;

use crate::platform::{Queue, pause};

/// No task is begun after this much of a turn, which leaves half of a frame for drawing.
const SLICE: Duration = Duration::from_millis(8);

#[derive(Default)]
pub struct Workers {
    is_running: Rc<Cell<bool>>,
}

impl Workers {
    /// Call once a frame. Never waits.
    pub fn serve(&mut self, queue: &Queue) {
        if queue.is_empty() || self.is_running.replace(true) {
            return;
        }
        let (queue, is_running) = (queue.clone(), Rc::clone(&self.is_running));
        spawn_local(async move {
            while !queue.is_empty() {
                pause(0).await;
                let start = Instant::now();
                while start.elapsed() < SLICE && queue.run_one() {}
            }
            is_running.set(false);
        });
    }
}
