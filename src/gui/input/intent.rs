//! What the keys mean. Screens and widgets ask for an intent, and never for a key.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::core::Direction;
use crate::view::Control;

/// The keys of `Intent::Proceed`, for the button that shows them.
pub const PROCEED_KEYS: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::Enter);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Move(Direction),
    /// Moves past all that is of no interest.
    Skip(Direction),
    First,
    Last,
    PageUp,
    PageDown,
    Confirm,
    /// Acts on the cell under the cursor.
    Select,
    /// Pencils a note on the cell under the cursor.
    Note,
    /// Does what the whole screen leads to.
    Proceed,
    Back,
    /// Goes to the next widget, or the next completion.
    Next,
    Rotate,
    Remove,
    OpenMenu,
    Cut,
    Copy,
    Paste,
    Use(Control),
}

impl Intent {
    /// Takes a press of this intent's keys, so that nothing else acts on it.
    pub fn take(self, ctx: &Context) -> bool {
        self.take_press(ctx).is_some()
    }

    /// Like `take`, but a key that is held down counts only once.
    pub fn take_once(self, ctx: &Context) -> bool {
        self.take_press(ctx) == Some(false)
    }

    /// Whether one of this intent's keys is pressed, with any modifiers. Leaves the press for others.
    pub fn is_pressed(self, ctx: &Context) -> bool {
        ctx.input(|input| {
            !input.events.is_empty() && self.keys().iter().any(|&(_, key)| input.key_pressed(key))
        })
    }

    fn keys(self) -> Vec<(Modifiers, Key)> {
        let (alone, shift) = (Modifiers::NONE, Modifiers::SHIFT);
        match self {
            Self::Move(direction) => vec![(alone, arrow(direction))],
            Self::Skip(direction) => vec![(shift, arrow(direction))],
            Self::First => vec![(alone, Key::Home)],
            Self::Last => vec![(alone, Key::End)],
            Self::PageUp => vec![(alone, Key::PageUp)],
            Self::PageDown => vec![(alone, Key::PageDown)],
            Self::Confirm => vec![(alone, Key::Enter)],
            Self::Select => vec![(alone, Key::Space)],
            Self::Note => vec![(shift, Key::Enter)],
            Self::Proceed => vec![(PROCEED_KEYS.modifiers, PROCEED_KEYS.logical_key)],
            Self::Back => vec![(alone, Key::Escape)],
            Self::Next => vec![(alone, Key::Tab)],
            Self::Rotate => vec![(alone, Key::R), (shift, Key::R)],
            Self::Remove => vec![(alone, Key::Delete), (alone, Key::Backspace)],
            Self::OpenMenu => vec![(shift, Key::F10), (alone, Key::Menu)],
            // Only the older clipboard keys. egui turns the usual ones into events of their own.
            Self::Cut => vec![(shift, Key::Delete)],
            Self::Copy => vec![(Modifiers::COMMAND, Key::Insert)],
            Self::Paste => vec![(shift, Key::Insert)],
            Self::Use(control) => match control.shortcut().map(|it| (it.modifiers, it.logical_key))
            {
                // On most keyboards, plus is the equals key with Shift.
                Some((held, Key::Plus)) => {
                    vec![(held, Key::Plus), (held | shift, Key::Plus), (held, Key::Equals)]
                }
                Some((held, Key::Y)) => vec![(held, Key::Y), (held | shift, Key::Z)],
                keys => keys.into_iter().collect(),
            },
        }
    }

    /// Returns whether the press came from the key being held down.
    fn take_press(self, ctx: &Context) -> Option<bool> {
        let keys = self.keys();
        let is_wanted = |held: Modifiers, key| {
            keys.iter().any(|wanted| wanted.1 == key && held.matches_exact(wanted.0))
        };
        ctx.input_mut(|input| {
            let press = input.events.iter().enumerate().find_map(|(place, event)| match *event {
                Event::Key { key, pressed: true, modifiers, repeat, .. } => {
                    is_wanted(modifiers, key).then_some((place, repeat))
                }
                _ => None,
            });
            if let Some((place, _)) = press {
                input.events.remove(place);
            }
            // The R key also types a letter, which depends on the keyboard's layout.
            if self == Self::Rotate {
                let is_its_letter = |text: &str| press.is_some() || text.eq_ignore_ascii_case("r");
                input.events.retain(|it| !matches!(it, Event::Text(text) if is_its_letter(text)));
            }
            press.map(|(_, repeat)| repeat)
        })
    }
}

pub(super) const fn arrow(direction: Direction) -> Key {
    match direction {
        Direction::North => Key::ArrowUp,
        Direction::South => Key::ArrowDown,
        Direction::West => Key::ArrowLeft,
        Direction::East => Key::ArrowRight,
    }
}
