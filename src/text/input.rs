//! What the text mode waits for: a line, or word from the network.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::core::Rules;
use crate::platform::Waker;

/// What a prompt needs in order to complete and recall lines.
pub struct Request {
    pub rules: Rules,
    pub history: Vec<String>,
}

pub enum Input {
    /// `None` at the end.
    Line(io::Result<Option<String>>),
    Network,
}

pub struct Inputs {
    sender: Sender<Input>,
    pub arrivals: Receiver<Input>,
}

impl Default for Inputs {
    fn default() -> Self {
        let (sender, arrivals) = mpsc::channel();
        Self { sender, arrivals }
    }
}

impl Inputs {
    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Arc::new(move || drop(sender.send(Input::Network)))
    }

    /// Reads a line for each request, on a thread, so that shots are answered meanwhile.
    pub(super) fn read_with(
        &self,
        mut read: impl FnMut(Request) -> io::Result<Option<String>> + Send + 'static,
    ) -> Sender<Request> {
        let ((requests, asked), lines) = (mpsc::channel(), self.sender.clone());
        std::thread::spawn(move || {
            asked.iter().try_for_each(|request| lines.send(Input::Line(read(request)))).is_ok()
        });
        requests
    }
}
