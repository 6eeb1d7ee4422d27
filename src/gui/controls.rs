//! Everything that a button, a menu item or a shortcut can do: one table for all three, and
//! for the list of keys in the help.

use egui::{Key, KeyboardShortcut, Modifiers};

use super::Scene;
use crate::core::{Phase, Side, Turns};
use crate::platform::RESERVED_KEYS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    NewGame,
    QuickStart,
    Begin,
    Rotate,
    Random,
    Clear,
    Undo,
    Patterns,
    FireVolley,
    Hint,
    Odds,
    Surrender,
    PlayAgain,
    Review,
    Back,
    Export,
    Import,
    Stats,
    Career,
    Seal,
    Settings,
    Mute,
    ZoomIn,
    ZoomOut,
    SwitchFocus,
    Help,
    Quit,
}

pub struct Face {
    pub label: &'static str,
    pub about: &'static str,
    /// Function keys and the command key only, so that none collides with typing.
    pub shortcut: Option<KeyboardShortcut>,
}

use Control::*;

impl Control {
    pub const ALL: [Self; 27] = [
        NewGame,
        QuickStart,
        Begin,
        Rotate,
        Random,
        Clear,
        Undo,
        Patterns,
        FireVolley,
        Hint,
        Odds,
        Surrender,
        PlayAgain,
        Review,
        Back,
        Export,
        Import,
        Stats,
        Career,
        Seal,
        Settings,
        Mute,
        ZoomIn,
        ZoomOut,
        SwitchFocus,
        Help,
        Quit,
    ];

    #[rustfmt::skip]
    pub fn face(self) -> Face {
        let plain = |key| Some(KeyboardShortcut::new(Modifiers::NONE, key));
        let command = |key| Some(KeyboardShortcut::new(Modifiers::COMMAND, key));
        let (label, shortcut, about) = match self {
            NewGame => ("New game", command(Key::N), "Choose the rules and the opponent."),
            QuickStart => ("Quick start", plain(Key::F9), "Place the ships that are left at random, and begin."),
            Begin => ("Begin battle", command(Key::Enter), "The enemy deploys, and you fire first."),
            Rotate => ("Rotate", command(Key::R), "Turn the ship that is held or outlined."),
            Random => ("Random", command(Key::D), "Place the ships that are left, or all anew."),
            Clear => ("Clear", None, "Return every ship to the dock."),
            Undo => ("Undo", command(Key::Z), "Take back the last change to your fleet."),
            Patterns => ("Patterns", command(Key::P), "Save this layout, or load one."),
            FireVolley => ("Fire volley", command(Key::Enter), "Fire at the cells that you have marked."),
            Hint => ("Hint", plain(Key::F2), "Mark the Admiral's choice. The game then counts as assisted, and stays out of the high scores."),
            Odds => ("Odds", plain(Key::F4), "Show each cell's chance of holding a ship. The game then counts as assisted, and stays out of the high scores."),
            Surrender => ("Surrender", None, "End the battle as a loss."),
            PlayAgain => ("Play again", command(Key::Enter), "The same rules, with a random fleet that you can still move."),
            Review => ("Review", plain(Key::F10), "Step through the last finished game, with every shot graded."),
            Back => ("End practice", None, "Return to your own game."),
            Export => ("Export game", command(Key::S), "Write the finished game to a file."),
            Import => ("Import game", command(Key::O), "Open an exported game to look at."),
            Stats => ("Statistics", plain(Key::F3), "Both sides' figures in this game, as a chart."),
            Career => ("Career", plain(Key::F7), "Your history, charts and high scores."),
            Seal => ("Fair play", None, "The proof that the enemy's ships never move."),
            Settings => ("Settings", command(Key::Comma), "Sound, speed, theme, zoom and more."),
            Mute => ("Mute", plain(Key::F8), "Turn the sound off or on."),
            ZoomIn => ("Zoom in", command(Key::Plus), "Make everything larger."),
            ZoomOut => ("Zoom out", command(Key::Minus), "Make everything smaller."),
            SwitchFocus => ("Grid or command box", plain(Key::F6), "Move the keyboard between the two."),
            Help => ("How to play", plain(Key::F1), "The rules, keys and commands."),
            Quit => ("Quit", command(Key::Q), "Leave. Your game is kept."),
        };
        let shortcut = shortcut.filter(|keys| !RESERVED_KEYS.contains(&keys.logical_key));
        Face { label, about, shortcut }
    }

    /// Why it cannot be used just now, if so.
    pub fn obstacle(self, scene: &Scene<'_>) -> Option<&'static str> {
        let (session, phase) = (scene.session, scene.shown.phase());
        let record = session.record();
        let volley = record.game().map_or(0, |game| game.volley_size(Side::Player));
        Some(match self {
            QuickStart | Begin | Rotate | Random | Clear | Undo if phase != Phase::Deployment => {
                "Only while you deploy."
            }
            FireVolley | Hint | Odds | Surrender if phase != Phase::Battle => {
                "Only during a battle."
            }
            Begin if !record.deployment.left_to_place().is_empty() => {
                "Place your whole fleet first."
            }
            Rotate if !scene.has_ship_in_hand => "Place a ship or click one first.",
            Clear if record.deployment.placed().is_empty() => "No ship is placed.",
            Undo if !session.can_undo() => "There is nothing to undo.",
            FireVolley if record.rules().turns != Turns::Salvo => "Only under salvo rules.",
            FireVolley if scene.marks != volley.max(1) => "Mark a cell for every shot first.",
            PlayAgain if phase != Phase::Over || session.is_practice() => "Only after a battle.",
            NewGame if session.is_practice() => "End the practice first.",
            Back if !session.is_practice() => "Only in a practice game.",
            Seal if phase == Phase::Deployment => {
                "The enemy's fleet is sealed when the battle begins."
            }
            _ => return None,
        })
    }
}
