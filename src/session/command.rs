//! What a click, a key and a typed line all become.

use std::fmt;
use std::sync::Arc;

use crate::core::Rules;
use crate::language::Text;
use crate::session::{Checked, Session};

pub trait Command: fmt::Debug + Send + Sync {
    /// The shortest line that reads as this command.
    fn line(&self) -> String;

    /// How the window's log shows a click, in a game on these rules.
    fn echo(&self, _rules: Rules) -> Text {
        Text::verbatim(self.line())
    }

    fn scope(&self) -> Scope {
        Scope::Anywhere
    }

    /// The command that stands in for this one while a voyage is on view, if any does.
    fn in_voyage(&self) -> Checked<Option<AnyCommand>> {
        Ok(None)
    }

    /// Reads from the store what [`Self::check`] goes by, as another copy may have changed it.
    fn prepare(&self, _session: &mut Session) {}

    /// Whether the command is legal now. The check must be quick, as it also greys the buttons in every frame.
    fn check(&self, _session: &Session) -> Checked {
        Ok(())
    }

    /// Called only after [`Self::check`] has passed. If it fails, it has changed nothing.
    fn run(&self, session: &mut Session) -> Checked;
}

pub type AnyCommand = Arc<dyn Command>;

pub fn shared(command: impl Command + 'static) -> AnyCommand {
    Arc::new(command)
}

/// What a command is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Anywhere,
    /// The battle in play. The command is refused in a lobby, and while another screen hides the battle.
    Game,
    /// As `Game`, for a command that shows the fleet, and so lifts the curtain between two people.
    OwnFleet,
    /// As `Game`, for the puzzle in play.
    Puzzle,
    /// As `Game`, for the voyage in play.
    Voyage,
    /// As `Game`, for a battle or a voyage.
    Waters,
}
