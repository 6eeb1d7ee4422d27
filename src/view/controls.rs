//! Everything that a button, a menu item or a shortcut can do: one table for all three.

use crate::core::{Choice as _, Weapon};
use crate::language::{Text, t};
use crate::session::{AnyCommand, CareerQuestion, Percent, Session, Setting, commands, shared};

const ZOOM_STEP: u8 = 25;

macro_rules! controls {
    ($($name:ident: $label:ident, $tip:ident;)+) => {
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
        }
    };
}

controls! {
    Home: control_home, control_home_tip;
    Campaign: control_campaign, control_campaign_tip;
    Daily: control_daily, control_daily_tip;
    Calendar: control_calendar, control_calendar_tip;
    Puzzles: control_puzzles, control_puzzles_tip;
    Voyage: control_voyage, control_voyage_tip;
    Chart: control_chart, control_chart_tip;
    NewGame: control_new_game, control_new_game_tip;
    TwoPlayers: control_two_players, control_two_players_tip;
    Host: control_host, control_host_tip;
    Join: control_join, control_join_tip;
    Games: control_games, control_games_tip;
    Leave: control_leave, control_leave_tip;
    Chat: control_chat, control_chat_tip;
    MuteChat: control_mute_chat, control_mute_chat_tip;
    Accept: control_accept, control_accept_tip;
    Decline: control_decline, control_decline_tip;
    AllowHints: control_allow_hints, control_allow_hints_tip;
    QuickStart: control_quick_start, control_quick_start_tip;
    Ready: control_ready, control_ready_tip;
    Peek: control_peek, control_peek_tip;
    Begin: control_begin, control_begin_tip;
    Rotate: control_rotate, control_rotate_tip;
    Random: control_random, control_random_tip;
    Clear: control_clear, control_clear_tip;
    Undo: control_undo, control_undo_tip;
    Redo: control_redo, control_redo_tip;
    Patterns: control_patterns, control_patterns_tip;
    Fire: control_fire, control_fire_tip;
    FireVolley: control_fire_volley, control_fire_volley_tip;
    Barrage: control_barrage, control_barrage_tip;
    Strike: control_strike, control_strike_tip;
    Torpedo: control_torpedo, control_torpedo_tip;
    Broadside: control_broadside, control_broadside_tip;
    Sonar: control_sonar, control_sonar_tip;
    TurnWeapon: control_turn_weapon, control_turn_weapon_tip;
    Disarm: control_disarm, control_disarm_tip;
    Launch: control_launch, control_launch_tip;
    TakeHint: control_take_hint, control_take_hint_tip;
    TakeStep: control_take_step, control_take_step_tip;
    Hint: control_hint, control_hint_tip;
    Odds: control_odds, control_odds_tip;
    Check: control_check, control_check_tip;
    Rewind: control_rewind, control_rewind_tip;
    Surrender: control_surrender, control_surrender_tip;
    NextMission: control_next_mission, control_next_mission_tip;
    NextPuzzle: control_next_puzzle, control_next_puzzle_tip;
    NextVoyage: control_next_voyage, control_next_voyage_tip;
    Share: control_share, control_share_tip;
    NextOpponent: control_next_opponent, control_next_opponent_tip;
    Rematch: control_rematch, control_rematch_tip;
    Review: control_review, control_review_tip;
    Drill: control_drill, control_drill_tip;
    EndPractice: control_end_practice, control_end_practice_tip;
    Export: control_export, control_export_tip;
    Import: control_import, control_import_tip;
    BackUp: control_back_up, control_back_up_tip;
    Restore: control_restore, control_restore_tip;
    Stats: control_stats, control_stats_tip;
    Career: control_career, control_career_tip;
    Players: control_players, control_players_tip;
    Seal: control_seal, control_seal_tip;
    Language: control_language, control_language_tip;
    Settings: control_settings, control_settings_tip;
    Mute: control_mute, control_mute_tip;
    ZoomIn: control_zoom_in, control_zoom_in_tip;
    ZoomOut: control_zoom_out, control_zoom_out_tip;
    FullScreen: control_full_screen, control_full_screen_tip;
    SwitchFocus: control_switch_focus, control_switch_focus_tip;
    Help: control_help, control_help_tip;
    Quit: control_quit, control_quit_tip;
}

impl Control {
    /// The command that the control stands for, which decides whether the control can be used.
    pub fn command(self, session: &Session, shows_odds: bool) -> Option<AnyCommand> {
        let settings = session.settings();
        let zoom = |percent| shared(commands::Set(Some(Setting::Zoom(Percent::near(percent)))));
        let in_puzzle = session.puzzle().is_some();
        Some(match self {
            Self::Undo if in_puzzle => shared(commands::EditMarks::Undo),
            Self::Clear if in_puzzle => shared(commands::EditMarks::Clear),
            Self::Hint if in_puzzle => shared(commands::AskPuzzle::Hint),
            Self::Share if in_puzzle => shared(commands::AskPuzzle::Share),
            Self::Redo => shared(commands::EditMarks::Redo),
            Self::Rewind => shared(commands::EditMarks::Rewind),
            Self::TakeStep => shared(commands::EditMarks::Mark(session.puzzle()?.hinted_move()?)),
            Self::Check => shared(commands::AskPuzzle::Check),
            Self::NextPuzzle => shared(commands::StartPuzzle::NEXT),
            Self::Puzzles => shared(commands::VisitPuzzles),
            Self::Voyage => shared(commands::StartVoyage::default()),
            Self::NextVoyage => {
                let danger = session.sailing()?.end()?.opened_danger;
                shared(commands::StartVoyage { danger, ..Default::default() })
            }
            Self::Chart => shared(commands::AskVoyage::Chart),
            Self::QuickStart => shared(commands::QuickStart),
            Self::Join => shared(commands::Join::Browse),
            Self::Games => shared(commands::ListGames),
            Self::MuteChat => shared(commands::Mute(!session.is_muted())),
            Self::Leave => shared(commands::Leave),
            Self::Peek => shared(commands::Peek),
            Self::Accept | Self::Decline => shared(commands::Answer(self == Self::Accept)),
            Self::AllowHints => {
                let is_allowed = session.link().map_or_else(
                    || session.battle().is_some_and(|view| view.setup.coaching),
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
            Self::Settings | Self::Language => shared(commands::Set(None)),
            Self::Mute => shared(commands::Set(Some(Setting::Sound(!settings.sound)))),
            Self::ZoomIn => zoom(settings.zoom.get() + ZOOM_STEP),
            Self::ZoomOut => zoom(settings.zoom.get() - ZOOM_STEP),
            Self::Help => shared(commands::Help(None)),
            Self::Quit => shared(commands::Exit),
            Self::NewGame
            | Self::TwoPlayers
            | Self::Host
            | Self::Chat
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

    /// Whether the control starts a game, so that the one in play is first set aside.
    pub const fn starts_a_game(self) -> bool {
        matches!(self, Self::Daily)
    }

    /// Whether the control belongs to a game's result, and can be used only where that offers it.
    pub const fn follows_a_result(self) -> bool {
        matches!(
            self,
            Self::NextMission
                | Self::NextPuzzle
                | Self::NextVoyage
                | Self::Share
                | Self::NextOpponent
                | Self::Rematch
        )
    }
}
