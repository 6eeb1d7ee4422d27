//! Where bytes are kept: small enough for a folder, a browser or a test to provide.

use std::any::Any;
use std::io;

/// Held for as long as this copy of the program has a name to itself.
pub type Claim = Box<dyn Any>;

/// Names are chosen by the store, never by the player, and look like `games/….json`.
pub trait Storage: Send + Sync {
    /// `None` if there is no such name. Need not read past [`super::MAX_FILE`] and one byte.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Whole or not at all, and durable once it returns.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Removing what is not there succeeds.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// The whole names within `folder`, in any order.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// `None` while another copy of the program holds the claim.
    fn claim(&self, name: &str) -> io::Result<Option<Claim>>;

    /// Runs a short read-and-rewrite while no other copy does.
    fn exclusively(&self, update: &mut dyn FnMut() -> io::Result<()>) -> io::Result<()> {
        update()
    }

    /// Where the player can find `name`, or `None` if nothing outlasts the run.
    fn location(&self, name: &str) -> Option<String>;
}
