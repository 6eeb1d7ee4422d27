//! The keys of the controls.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::platform::RESERVED_KEYS;
use crate::view::Control;

const NONE: Modifiers = Modifiers::NONE;
const COMMAND: Modifiers = Modifiers::COMMAND;

impl Control {
    /// Function keys and the command key only, so that none collides with typing. Of the controls
    /// that share a shortcut, the first that can be used gets it.
    pub fn shortcut(self) -> Option<KeyboardShortcut> {
        let (modifiers, key) = match self {
            Self::NewGame => (COMMAND, Key::N),
            Self::QuickStart => (NONE, Key::F9),
            Self::Ready | Self::Begin | Self::FireVolley | Self::Launch => (COMMAND, Key::Enter),
            Self::NextMission
            | Self::NextPuzzle
            | Self::NextVoyage
            | Self::Share
            | Self::Rematch => (COMMAND, Key::Enter),
            Self::Rotate | Self::TurnWeapon => (COMMAND, Key::R),
            Self::Random => (COMMAND, Key::D),
            Self::Undo => (COMMAND, Key::Z),
            Self::Redo => (COMMAND, Key::Y),
            Self::Patterns => (COMMAND, Key::P),
            Self::Barrage => (COMMAND, Key::Num1),
            Self::Strike => (COMMAND, Key::Num2),
            Self::Torpedo => (COMMAND, Key::Num3),
            Self::Broadside => (COMMAND, Key::Num4),
            Self::Sonar => (COMMAND, Key::Num5),
            Self::Hint | Self::TakeHint | Self::TakeStep => (NONE, Key::F2),
            Self::Odds | Self::Check => (NONE, Key::F4),
            Self::Review => (NONE, Key::F10),
            Self::Export => (COMMAND, Key::S),
            Self::Import => (COMMAND, Key::O),
            Self::Stats => (NONE, Key::F3),
            Self::Career => (NONE, Key::F7),
            Self::Settings => (COMMAND, Key::Comma),
            Self::Mute => (NONE, Key::F8),
            Self::ZoomIn => (COMMAND, Key::Plus),
            Self::ZoomOut => (COMMAND, Key::Minus),
            Self::FullScreen => (NONE, Key::F11),
            Self::SwitchFocus => (NONE, Key::F6),
            Self::Help => (NONE, Key::F1),
            Self::Quit => (COMMAND, Key::Q),
            _ => return None,
        };
        (!RESERVED_KEYS.contains(&key)).then(|| KeyboardShortcut::new(modifiers, key))
    }

    /// Whether holding the control's keys down does it again and again.
    pub const fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut)
    }
}

/// Every shortcut that the window answers to.
pub fn shortcuts() -> impl Iterator<Item = KeyboardShortcut> {
    Control::ALL.iter().filter_map(|control| control.shortcut())
}
