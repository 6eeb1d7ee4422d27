//! Slow work, cut into short tasks.
//!
//! Whoever wants an answer holds a [`Job`]. Whoever has time runs the [`Queue`]: worker threads,
//! a browser between frames, or a test inline. Dropping a job cancels it, so a stale answer has
//! nowhere to arrive.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use crate::store::lock;

type Task = Box<dyn FnOnce() + Send>;

#[derive(Clone, Default)]
pub struct Queue(Arc<Mutex<VecDeque<Task>>>);

impl Queue {
    /// The newest job goes first: it is the one that the player is waiting for.
    pub fn start<T, F>(&self, tasks: impl IntoIterator<Item = F>) -> Job<T>
    where
        T: Send + 'static,
        F: FnOnce() -> T + Send + 'static,
    {
        let tasks: Vec<F> = tasks.into_iter().collect();
        let job = Job { results: Arc::default(), outstanding: tasks.len() };
        let mut queue = lock(&self.0);
        for task in tasks.into_iter().rev() {
            let results = Arc::downgrade(&job.results);
            queue.push_front(Box::new(move || {
                if let Some(results) = results.upgrade() {
                    let result = task();
                    lock(&results).push(result);
                }
            }));
        }
        job
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.0).is_empty()
    }

    /// Whether there was a task to run.
    pub fn run_one(&self) -> bool {
        let task = lock(&self.0).pop_front();
        task.map(|task| task()).is_some()
    }

    pub fn run_all(&self) {
        while self.run_one() {}
    }
}

pub struct Job<T> {
    results: Arc<Mutex<Vec<T>>>,
    outstanding: usize,
}

impl<T> Job<T> {
    /// The results that have come since the last call, in no fixed order.
    pub fn take_results(&mut self) -> Vec<T> {
        let results = std::mem::take(&mut *lock(&self.results));
        self.outstanding -= results.len();
        results
    }

    /// Whether every result has been taken.
    pub const fn is_done(&self) -> bool {
        self.outstanding == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_job_runs_first_and_a_dropped_one_never() {
        let queue = Queue::default();
        let mut older = queue.start([|| 1]);
        drop(queue.start::<(), _>([|| panic!("this job was cancelled")]));
        let mut newer = queue.start((2..4).map(|number| move || number));
        queue.run_one();
        assert_eq!((older.take_results(), newer.take_results()), (vec![], vec![2]));
        queue.run_all();
        assert_eq!((older.take_results(), newer.take_results()), (vec![1], vec![3]));
        assert!(older.is_done() && newer.is_done());
    }
}
