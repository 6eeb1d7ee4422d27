//! What a view can ask for. An action is carried out after the frame is drawn.

use crate::core::Cell;
use crate::language::Text;
use crate::platform::Sound;
use crate::session::{AnyCommand, Command, LogPane, shared};
use crate::view::Control;

#[derive(Clone)]
pub enum Action {
    Run(AnyCommand),
    /// Runs a command that starts a game, after setting the one in play aside.
    Start(AnyCommand),
    Submit(String),
    /// A line from the chat pane.
    Chat(String),
    ShowLog(LogPane),
    /// A ship was dropped where no command could put it.
    DroppedOutside,
    /// The cells for a salvo.
    Mark(Vec<Cell>),
    Use(Control),
    Ask(Box<Question>),
    /// Closes the dialog. A question gives way to the dialog that it was asked over.
    CloseDialog,
    /// Closes the dialog and does these actions in turn. A refusal stops them, and brings the form back.
    Accept(Vec<Action>),
    /// Returns to the screen that this one was opened from.
    LeaveScreen,
    ShowGame,
    Play(Sound),
    /// Shows at once the shots that are still to come.
    CatchUp,
    /// Closes the window, though not all is saved.
    QuitAnyway,
}

impl Action {
    pub fn start(command: impl Command + 'static) -> Self {
        Self::Start(shared(command))
    }

    pub fn run(command: impl Command + 'static) -> Self {
        Self::Run(shared(command))
    }
}

/// Something that is done only after a yes.
#[derive(Clone)]
pub struct Question {
    pub title: Text,
    pub detail: Text,
    pub yes: Text,
    pub actions: Vec<Action>,
}
