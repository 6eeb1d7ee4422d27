//! Cuts a connection's bytes into frames, and never holds more than one.

use crate::net::Breach;

pub struct Inbox {
    bytes: Vec<u8>,
    /// What a frame ends with.
    end: &'static [u8],
    most_bytes: usize,
}

impl Inbox {
    pub const fn new(end: &'static [u8], most_bytes: usize) -> Self {
        Self { bytes: Vec::new(), end, most_bytes }
    }

    pub fn add(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes);
    }

    pub fn take(&mut self) -> Option<Result<Vec<u8>, Breach>> {
        let start = &self.bytes[..self.bytes.len().min(self.most_bytes)];
        match start.windows(self.end.len()).position(|window| window == self.end) {
            Some(place) => Some(Ok(self.bytes.drain(..place + self.end.len()).collect())),
            None if start.len() == self.most_bytes => {
                self.bytes.clear();
                Some(Err(Breach::TooLong))
            }
            None => None,
        }
    }
}
