//! Slow work, cut into short tasks.
//!
//! Whoever wants an answer holds a [`Job`]. Whoever has time runs the [`Queue`]: worker threads,
//! a browser between frames, or a test inline. Dropping a job cancels it, so a stale answer has
//! nowhere to arrive.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use crate::store::lock;

/// Does one step, and returns whether there is more to do.
type Task = Box<dyn FnMut() -> bool + Send>;

#[derive(Clone, Default)]
pub struct Queue(Arc<Mutex<VecDeque<Task>>>);

impl Queue {
    /// The newest job goes first: it is the one that the player is waiting for.
    pub fn start<T, F>(&self, tasks: impl IntoIterator<Item = F>) -> Job<T>
    where
        T: Send + 'static,
        F: FnOnce() -> T + Send + 'static,
    {
        self.start_in_steps(
            tasks.into_iter().map(Some).map(|mut task| move || task.take().map(|task| task())),
        )
    }

    /// For tasks that are too long for one frame. Each is called until it gives its result.
    pub fn start_in_steps<T, F>(&self, tasks: impl IntoIterator<Item = F>) -> Job<T>
    where
        T: Send + 'static,
        F: FnMut() -> Option<T> + Send + 'static,
    {
        let tasks: Vec<F> = tasks.into_iter().collect();
        let job = Job { results: Arc::default(), outstanding: tasks.len() };
        let mut queue = lock(&self.0);
        for mut task in tasks.into_iter().rev() {
            let results = Arc::downgrade(&job.results);
            queue.push_front(Box::new(move || {
                let Some(results) = results.upgrade() else { return false };
                task().map(|result| lock(&results).push(result)).is_none()
            }));
        }
        job
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.0).is_empty()
    }

    /// Runs one step of a task, and returns whether there was any.
    pub fn run_one(&self) -> bool {
        let Some(mut task) = lock(&self.0).pop_front() else { return false };
        if task() {
            lock(&self.0).push_front(task);
        }
        true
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

    /// The one result of a job, which is then over.
    pub fn take_answer(job: &mut Option<Self>) -> Option<T> {
        let answer = job.as_mut()?.take_results().pop()?;
        *job = None;
        Some(answer)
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

    #[test]
    fn a_task_in_steps_takes_one_step_a_run() {
        let (queue, mut steps) = (Queue::default(), [None, None, Some(7)].into_iter());
        let mut job = queue.start_in_steps([move || steps.next().unwrap()]);
        assert!(queue.run_one() && queue.run_one() && job.take_results().is_empty());
        assert!(queue.run_one() && queue.is_empty());
        assert_eq!(job.take_results(), [7]);
    }
}
