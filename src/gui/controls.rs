//! Everything that a button, a menu item or a shortcut can do: one table for all three, and
//! for the list of keys in the help.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::core::{Choice as _, Weapon};
use crate::language::{Text, t};
use crate::platform::RESERVED_KEYS;
use crate::session::{AnyCommand, CareerQuestion, Percent, Session, Setting, commands, shared};

const ZOOM_STEP: u8 = 25;

const fn alone(key: Key) -> Option<KeyboardShortcut> {
    Some(KeyboardShortcut::new(Modifiers::NONE, key))
}

const fn command(key: Key) -> Option<KeyboardShortcut> {
    Some(KeyboardShortcut::new(Modifiers::COMMAND, key))
}

macro_rules! controls {
    ($($name:ident: $label:ident, $tip:ident, $shortcut:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Control {
            $($name),+
        }

        impl Control {
            pub const ALL: &[Self] = &[$(Self::$name),+];

            pub fn label(self) -> Text {
                match self { $(Self::$name => t!($label)),+ }
            }

            pub fn tip(self) -> Text {
                match self { $(Self::$name => t!($tip)),+ }
            }

            /// Function keys and the command key only, so that none collides with typing.
            pub fn shortcut(self) -> Option<KeyboardShortcut> {
                let keys: Option<KeyboardShortcut> = match self { $(Self::$name => $shortcut),+ };
                keys.filter(|keys| !RESERVED_KEYS.contains(&keys.logical_key))
            }
        }
    };
}

// Of those that share a shortcut, the first that can be used gets it.
controls! {
    Home: control_home, control_home_tip, None;
    Campaign: control_campaign, control_campaign_tip, None;
    Daily: control_daily, control_daily_tip, None;
    Calendar: control_calendar, control_calendar_tip, None;
    NewGame: control_new_game, control_new_game_tip, command(Key::N);
    TwoPlayers: control_two_players, control_two_players_tip, None;
    Host: control_host, control_host_tip, None;
    Join: control_join, control_join_tip, None;
    Resume: control_resume, control_resume_tip, None;
    Leave: control_leave, control_leave_tip, None;
    Chat: control_chat, control_chat_tip, None;
    Accept: control_accept, control_accept_tip, None;
    Decline: control_decline, control_decline_tip, None;
    AllowHints: control_allow_hints, control_allow_hints_tip, None;
    QuickStart: control_quick_start, control_quick_start_tip, alone(Key::F9);
    Ready: control_ready, control_ready_tip, command(Key::Enter);
    Begin: control_begin, control_begin_tip, command(Key::Enter);
    Rotate: control_rotate, control_rotate_tip, command(Key::R);
    Random: control_random, control_random_tip, command(Key::D);
    Clear: control_clear, control_clear_tip, None;
    Undo: control_undo, control_undo_tip, command(Key::Z);
    Patterns: control_patterns, control_patterns_tip, command(Key::P);
    Fire: control_fire, control_fire_tip, None;
    FireVolley: control_fire_volley, control_fire_volley_tip, command(Key::Enter);
    Barrage: control_barrage, control_barrage_tip, command(Key::Num1);
    Strike: control_strike, control_strike_tip, command(Key::Num2);
    Torpedo: control_torpedo, control_torpedo_tip, command(Key::Num3);
    Broadside: control_broadside, control_broadside_tip, command(Key::Num4);
    Sonar: control_sonar, control_sonar_tip, command(Key::Num5);
    TurnWeapon: control_turn_weapon, control_turn_weapon_tip, command(Key::R);
    Disarm: control_disarm, control_disarm_tip, None;
    Launch: control_launch, control_launch_tip, command(Key::Enter);
    TakeHint: control_take_hint, control_take_hint_tip, alone(Key::F2);
    Hint: control_hint, control_hint_tip, alone(Key::F2);
    Odds: control_odds, control_odds_tip, alone(Key::F4);
    Surrender: control_surrender, control_surrender_tip, None;
    NextMission: control_next_mission, control_next_mission_tip, command(Key::Enter);
    Share: control_share, control_share_tip, command(Key::Enter);
    NextOpponent: control_next_opponent, control_next_opponent_tip, None;
    Rematch: control_rematch, control_rematch_tip, command(Key::Enter);
    Review: control_review, control_review_tip, alone(Key::F10);
    Drill: control_drill, control_drill_tip, None;
    EndPractice: control_end_practice, control_end_practice_tip, None;
    Export: control_export, control_export_tip, command(Key::S);
    Import: control_import, control_import_tip, command(Key::O);
    BackUp: control_back_up, control_back_up_tip, None;
    Restore: control_restore, control_restore_tip, None;
    Stats: control_stats, control_stats_tip, alone(Key::F3);
    Career: control_career, control_career_tip, alone(Key::F7);
    Players: control_players, control_players_tip, None;
    Seal: control_seal, control_seal_tip, None;
    Settings: control_settings, control_settings_tip, command(Key::Comma);
    Mute: control_mute, control_mute_tip, alone(Key::F8);
    ZoomIn: control_zoom_in, control_zoom_in_tip, command(Key::Plus);
    ZoomOut: control_zoom_out, control_zoom_out_tip, command(Key::Minus);
    FullScreen: control_full_screen, control_full_screen_tip, alone(Key::F11);
    SwitchFocus: control_switch_focus, control_switch_focus_tip, alone(Key::F6);
    Help: control_help, control_help_tip, alone(Key::F1);
    Quit: control_quit, control_quit_tip, command(Key::Q);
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
    Control::ALL.iter().filter_map(|control| control.shortcut())
}
