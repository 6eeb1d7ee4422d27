//! Runs the work queue on threads.

use std::thread::{self, JoinHandle};

use crate::platform::Queue;

/// More would only contend with the window.
const MOST_THREADS: usize = 4;

fn thread_count() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS)
}

/// Returns when the queue is empty and every task has ended.
pub fn run_on_all_cores(queue: &Queue) {
    thread::scope(|scope| {
        for _ in 1..thread_count() {
            scope.spawn(|| queue.run_all());
        }
        queue.run_all();
    });
}

/// Background threads, which exist only while there is work.
#[derive(Default)]
pub struct Workers(Vec<JoinHandle<()>>);

impl Workers {
    /// Call once a frame. Never waits.
    pub fn serve(&mut self, queue: &Queue) {
        self.0.retain(|thread| !thread.is_finished());
        while !queue.is_empty() && self.0.len() < thread_count() {
            let queue = queue.clone();
            self.0.push(thread::spawn(move || queue.run_all()));
        }
    }
}
