//! Where bytes are kept: small enough for a folder, a browser or a test to provide.

use std::any::Any;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::Poll;

/// The most bytes in a stored file.
pub const MAX_FILE: usize = 1 << 20;

/// Held for as long as this copy of the program has a name to itself.
pub type Claim = Box<dyn Any + Send>;

/// Names are chosen by the store, never by the player, and look like `games/….json`.
pub trait Storage: Send + Sync {
    /// `None` if there is no such name. Need not read past [`MAX_FILE`] and one byte.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Whole or not at all. It is durable once [`Self::commit`] has succeeded.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Removing what is not there succeeds.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Whether every change so far would outlast a crash. A storage that writes in the background
    /// is `Pending` meanwhile, wakes the front end when it knows, and retries a failure on a later call.
    fn commit(&self) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    /// The whole names within `folder`, in any order.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// `None` while another copy of the program holds the claim.
    fn claim(&self, name: &str) -> io::Result<Option<Claim>>;

    /// Runs a short read-and-rewrite while no other copy does.
    fn exclusively(&self, update: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        update()
    }

    /// Removes what killed or failed saves have left behind, but nothing that a copy of the
    /// program is using.
    fn sweep(&self) {}

    /// Where the player can find `name`, or `None` if nothing outlasts the run.
    fn location(&self, name: &str) -> Option<String>;
}

/// Reads enough of `file` to use it, or to know that it is over [`MAX_FILE`].
pub fn read_bounded(file: impl io::Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(8 << 10);
    io::Read::read_to_end(&mut file.take(MAX_FILE as u64 + 1), &mut bytes)?;
    Ok(bytes)
}

/// For data that stays sound even if a thread panicked while holding it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
