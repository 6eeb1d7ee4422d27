//! Everything that a button, a menu item or a shortcut can do: one table for all three, and
//! for the list of keys in the help.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::core::{Choice as _, Weapon};
use crate::platform::RESERVED_KEYS;
use crate::session::{AnyCommand, CareerQuestion, Percent, Session, Setting, commands, shared};

const ZOOM_STEP: u8 = 25;

pub struct ControlInfo {
    pub label: &'static str,
    pub about: &'static str,
    /// Function keys and the command key only, so that none collides with typing.
    pub shortcut: Option<KeyboardShortcut>,
}

const fn alone(key: Key) -> Option<KeyboardShortcut> {
    Some(KeyboardShortcut::new(Modifiers::NONE, key))
}

const fn command(key: Key) -> Option<KeyboardShortcut> {
    Some(KeyboardShortcut::new(Modifiers::COMMAND, key))
}

macro_rules! controls {
    ($($name:ident: $label:literal, $shortcut:expr, $about:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Control {
            $($name),+
        }

        impl Control {
            pub const ALL: &[Self] = &[$(Self::$name),+];

            pub fn info(self) -> ControlInfo {
                let (label, shortcut, about): (_, Option<KeyboardShortcut>, _) = match self {
                    $(Self::$name => ($label, $shortcut, $about)),+
                };
                let shortcut = shortcut.filter(|keys| !RESERVED_KEYS.contains(&keys.logical_key));
                ControlInfo { label, about, shortcut }
            }
        }
    };
}

// Of those that share a shortcut, the first that can be used gets it.
controls! {
    Home: "Home", None, "The first screen. Your game waits.";
    Campaign: "Campaign", None, "The chart of the missions.";
    Daily: "Today's hunt", None, "One hidden fleet a day, the same for everyone.";
    Calendar: "Calendar", None, "Your streak, and every day's hunt.";
    NewGame: "New game", command(Key::N), "Choose the rules and the opponent.";
    TwoPlayers: "Two players", None, "Play a friend at this screen.";
    Host: "Host a game", None, "Invite a friend to play over a network.";
    Join: "Join a game", None, "Paste a friend's invitation, or find a game on the local network.";
    Resume: "Resume another game", None, "Switch to another unfinished game. This one is kept.";
    Leave: "Leave", None, "End this network game for good.";
    Chat: "Chat", None, "Type a line to the other player.";
    Accept: "Accept", None, "Say yes.";
    Decline: "Decline", None, "Say no.";
    AllowHints: "Allow hints", None, "Hints and odds are on if both players allow them before their fleets are ready.";
    QuickStart: "Quick start", alone(Key::F9), "Place the ships that are left at random, and begin.";
    Ready: "Lift the curtain", command(Key::Enter), "Deploy your fleet, once the other person has looked away.";
    Begin: "Begin battle", command(Key::Enter), "Your fleet is ready, and can no longer be moved.";
    Rotate: "Rotate", command(Key::R), "Turn the ship that is held or outlined.";
    Random: "Random", command(Key::D), "Place the ships that are left, or all anew.";
    Clear: "Clear", None, "Return every ship to the dock.";
    Undo: "Undo", command(Key::Z), "Take back the last change to your fleet.";
    Patterns: "Patterns", command(Key::P), "Save this layout, or load one.";
    Fire: "Fire", None, "Fire at the cell that you have aimed at.";
    FireVolley: "Fire volley", command(Key::Enter), "Fire at the cells that you have marked.";
    Barrage: "Barrage", command(Key::Num1), "Aim at a 3 × 3 area.";
    Strike: "Strike", command(Key::Num2), "Aim at a cell and its four diagonal neighbours.";
    Torpedo: "Torpedo", command(Key::Num3), "Aim along a row or a column.";
    Broadside: "Broadside", command(Key::Num4), "Aim at three cells in a line.";
    Sonar: "Sonar", command(Key::Num5), "Search a 3 × 3 area.";
    TurnWeapon: "Rotate", command(Key::R), "Turn the broadside or the torpedo.";
    Disarm: "Cancel", None, "Put the weapon away, and keep the charge.";
    Launch: "Launch", command(Key::Enter), "Use the weapon where it is aimed.";
    TakeHint: "Take hint", alone(Key::F2), "Mark the cells of the hint for this volley.";
    Hint: "Hint", alone(Key::F2), "Mark the Admiral's choice. The game then counts as assisted, and stays out of the high scores.";
    Odds: "Odds", alone(Key::F4), "Show each cell's chance of holding a ship. The game then counts as assisted, and stays out of the high scores.";
    Surrender: "Surrender", None, "End the battle as a loss.";
    NextMission: "Next mission", command(Key::Enter), "Read the next briefing.";
    Share: "Copy result", command(Key::Enter), "A few lines to paste, which show no ship's place.";
    NextOpponent: "Next opponent", None, "The same rules, against the next rank up.";
    Rematch: "Rematch", command(Key::Enter), "The same rules and opponent, from your last layout. Between people the other one opens, and the score is kept.";
    Review: "Review", alone(Key::F10), "Step through the last finished game, with every shot graded.";
    Drill: "Drill", None, "Practise a position in which you once went wrong.";
    EndPractice: "End practice", None, "Return to the review, at the shot that this began at.";
    Export: "Export game", command(Key::S), "Write the finished game to a file.";
    Import: "Import game", command(Key::O), "Open an exported game to look at.";
    BackUp: "Back up", None, "Write every player's games, patterns and settings to one file.";
    Restore: "Restore", None, "Add what a backup has and you lack.";
    Stats: "Statistics", alone(Key::F3), "Both sides' figures in this game, as a chart.";
    Career: "Career", alone(Key::F7), "Your history, charts and high scores.";
    Players: "Players", None, "Switch to another person's career, or change your name.";
    Seal: "Fair play", None, "The proof that the enemy's ships never move.";
    Settings: "Settings", command(Key::Comma), "Sound, speed, theme, zoom and more.";
    Mute: "Mute", alone(Key::F8), "Turn the sound off or on.";
    ZoomIn: "Zoom in", command(Key::Plus), "Make everything larger.";
    ZoomOut: "Zoom out", command(Key::Minus), "Make everything smaller.";
    FullScreen: "Full screen", alone(Key::F11), "Fill the screen, or return to a window.";
    SwitchFocus: "Grid or command box", alone(Key::F6), "Move the keyboard between the two.";
    Help: "How to play", alone(Key::F1), "The rules, keys and commands.";
    Quit: "Quit", command(Key::Q), "Leave. Your game is kept.";
}

impl Control {
    /// The command that it stands for, which decides whether it can be used.
    pub fn command(self, session: &Session, shows_odds: bool) -> Option<AnyCommand> {
        let settings = session.settings();
        let zoom = |percent| shared(commands::Set(Some(Setting::Zoom(Percent::near(percent)))));
        Some(match self {
            Self::QuickStart => shared(commands::QuickStart),
            Self::Join => shared(commands::Join::Browse),
            Self::Resume => shared(commands::Resume),
            Self::Leave => shared(commands::Leave),
            Self::Chat => shared(commands::Say(String::new())),
            Self::Accept | Self::Decline => shared(commands::Answer(self == Self::Accept)),
            Self::AllowHints => {
                let is_allowed = session.link().map_or_else(
                    || session.view().setup.coaching,
                    |it| it.standing.allows_coaching.one,
                );
                shared(commands::AllowCoaching(!is_allowed))
            }
            Self::Ready => shared(commands::Ready),
            Self::Begin => shared(commands::Begin),
            // Turning a ship is legal whenever any other change to the fleet is.
            Self::Random | Self::Rotate => shared(commands::Random),
            Self::Clear => shared(commands::EditFleet::Clear),
            Self::Undo => shared(commands::Undo),
            Self::Patterns => shared(commands::UsePattern::List),
            Self::FireVolley => shared(commands::Shoot(session.marks().to_vec())),
            Self::Barrage | Self::Strike | Self::Torpedo | Self::Broadside | Self::Sonar => {
                shared(commands::Launch::anywhere(self.weapon()?, session))
            }
            Self::Hint => shared(commands::Advise::Hint),
            Self::Odds if shows_odds => shared(commands::Advise::HideOdds),
            Self::Odds => shared(commands::Advise::Odds),
            Self::Surrender => shared(commands::Surrender),
            Self::Rematch => shared(commands::Rematch),
            Self::Home => shared(commands::Visit::Home),
            Self::Campaign | Self::NextMission => shared(commands::Visit::Campaign),
            Self::Calendar => shared(commands::Visit::Calendar),
            Self::Daily => shared(commands::PlayHunt(None)),
            Self::Share => shared(commands::Share(None)),
            Self::NextOpponent => {
                shared(commands::ChooseOpponent(Some(session.opponent_on_offer()?)))
            }
            Self::Review => shared(commands::ReviewGame::Current),
            Self::Drill => shared(commands::ServeDrill),
            Self::EndPractice => shared(commands::Back::ToReview),
            Self::Stats => shared(commands::Stats),
            Self::Career => shared(commands::AskCareer(CareerQuestion::Figures)),
            Self::Players => shared(commands::ChoosePlayer(None)),
            Self::Settings => shared(commands::Set(None)),
            Self::Mute => shared(commands::Set(Some(Setting::Sound(!settings.sound)))),
            Self::ZoomIn => zoom(settings.zoom.get() + ZOOM_STEP),
            Self::ZoomOut => zoom(settings.zoom.get() - ZOOM_STEP),
            Self::Help => shared(commands::Help(None)),
            Self::Quit => shared(commands::Exit),
            Self::NewGame
            | Self::TwoPlayers
            | Self::Host
            | Self::TurnWeapon
            | Self::Disarm
            | Self::TakeHint
            | Self::Launch
            | Self::Export
            | Self::Import
            | Self::BackUp
            | Self::Restore
            | Self::Seal
            | Self::Fire
            | Self::FullScreen
            | Self::SwitchFocus => return None,
        })
    }

    pub const fn of_weapon(weapon: Weapon) -> Self {
        match weapon {
            Weapon::Barrage => Self::Barrage,
            Weapon::Strike => Self::Strike,
            Weapon::Torpedo => Self::Torpedo,
            Weapon::Broadside => Self::Broadside,
            Weapon::Sonar => Self::Sonar,
        }
    }

    pub fn weapon(self) -> Option<Weapon> {
        Weapon::ALL.iter().copied().find(|&weapon| Self::of_weapon(weapon) == self)
    }

    /// A typed command may lift the curtain in passing, but a key pressed once too often must not.
    pub const fn shows_a_fleet(self) -> bool {
        matches!(
            self,
            Self::QuickStart
                | Self::Begin
                | Self::Random
                | Self::Clear
                | Self::Undo
                | Self::Patterns
        )
    }

    /// Whether holding its keys down does it again and again.
    pub const fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::ZoomIn | Self::ZoomOut)
    }
}

/// Every shortcut that the window answers to.
pub fn shortcuts() -> impl Iterator<Item = KeyboardShortcut> {
    Control::ALL.iter().filter_map(|control| control.info().shortcut)
}
