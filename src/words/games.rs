//! The unfinished games, in words.

use crate::core::puzzle::{Picture, Puzzle};
use crate::core::{Mode, Phase, Seat, SeatView};
use crate::language::{Text, t};
use crate::net::Presence;
use crate::session::{GameCard, GamesError, GamesNotice, Preview, Turn};
use crate::store::Line;
use crate::words::fixed::unfinished_line;
use crate::words::lines::{many, one, row};
use crate::words::{
    exact_time, mode_title, name_of, puzzle_kind, puzzle_title, rules_by_play, ships_found, stop_of,
};

pub(super) fn games_lines(notice: &GamesNotice) -> Vec<Line> {
    match notice {
        GamesNotice::List(games) => {
            let rows = games.iter().map(|card| {
                let in_play = if card.is_in_play { t!(games_in_play) } else { Text::default() };
                let parts = [game_title(card), game_detail(card), game_turn(card), in_play];
                row(format!("{:>4}  ", card.number), Text::joined(parts, " · "))
            });
            [vec![unfinished_line(games.len())], many(rows)].concat()
        }
        GamesNotice::NothingToPause => one(t!(games_nothing_to_pause)),
        GamesNotice::Discarded => one(t!(games_discarded)),
        GamesNotice::GivenUp => one(t!(games_given_up)),
        &GamesNotice::Muted(muted) => one(t!(games_muted, muted)),
    }
}

pub(super) fn games_error(error: &GamesError) -> Text {
    match *error {
        GamesError::NoSuchGame { number, games } => t!(games_no_such_game, number, games),
        GamesError::Elsewhere => t!(games_elsewhere),
        GamesError::WhichFriend => t!(games_which_friend),
    }
}

/// Who or what the game is: "vs Ben", or "Mission 3, Cast a Net".
pub fn game_title(card: &GameCard) -> Text {
    match &card.preview {
        Preview::Lobby(_) => {
            t!(games_lobby, host = card.link.as_ref().is_some_and(|it| it.standing.is_host))
        }
        Preview::Battle(view) => mode_title(view.setup.mode)
            .unwrap_or_else(|| t!(games_against, name = name_of(&view.setup.controllers.two))),
        Preview::Puzzle(saved) => puzzle_title(saved.origin),
        Preview::Voyage(_) => t!(voyage_title),
    }
}

/// "Network game · turn 14".
pub fn game_detail(card: &GameCard) -> Text {
    let parts = match &card.preview {
        Preview::Lobby(_) => [t!(games_network), Text::default()],
        Preview::Battle(view) => battle_detail(view, card.turn),
        Preview::Voyage(saved) => {
            [t!(voyage_danger, danger = saved.voyage.charter().danger), stop_of(&saved.voyage)]
        }
        Preview::Puzzle(saved) => {
            let Puzzle { clues, level, .. } = saved.attempt.puzzle();
            [
                puzzle_kind(clues.size(), *level),
                ships_found(&Picture::new(clues, saved.attempt.marks())),
            ]
        }
    };
    Text::joined(parts, " · ")
}

fn battle_detail(view: &SeatView, turn: Turn) -> [Text; 2] {
    let kind = match view.setup.mode {
        Mode::Network => t!(games_network),
        Mode::OneScreen => t!(games_one_screen),
        _ => rules_by_play(view.rules()),
    };
    let turns = view.battle.turns_by(Seat::One);
    let is_fighting = matches!(turn, Turn::Fire(_)) || (turn == Turn::OtherSide && turns > 0);
    [kind, if is_fighting { t!(games_turn, number = turns + 1) } else { Text::default() }]
}

/// Whose turn it is, in a few words. A puzzle has its time instead, and a voyage its hull.
pub fn game_turn(card: &GameCard) -> Text {
    let name =
        |seat| card.battle().map(|it| name_of(&it.setup.controllers[seat])).unwrap_or_default();
    let is_shared = card.mode() == Some(Mode::OneScreen);
    let presence = card.link.as_ref().map(|link| link.standing.presence);
    match card.turn {
        _ if card.mode() == Some(Mode::Network) && presence.is_none() => t!(games_not_connected),
        Turn::Deploy(seat) | Turn::Fire(seat) if is_shared => t!(games_turn_of, name = name(seat)),
        Turn::Deploy(_) => t!(games_deploy),
        Turn::Fire(_) => t!(games_your_turn),
        Turn::Admit => t!(games_admit),
        Turn::Rematch => t!(games_rematch),
        Turn::Result => match card.battle().and_then(|it| it.battle.winner()) {
            Some(winner) => t!(games_result, won = winner == Seat::One),
            None => t!(games_over),
        },
        Turn::Arrival => t!(games_arrival),
        Turn::OtherSide if presence == Some(Presence::Away) => t!(games_away),
        Turn::OtherSide => t!(games_their_turn),
        Turn::Alone if let Some(saved) = card.voyage() => {
            t!(voyage_hull, hull = saved.voyage.hull())
        }
        Turn::Alone => {
            Text::verbatim(card.puzzle().map(|it| exact_time(it.played)).unwrap_or_default())
        }
    }
}

/// What discarding the game would cost.
pub fn discard_cost(card: &GameCard) -> Text {
    let is_fighting = card.battle().is_some_and(|it| it.phase() == Phase::Battle);
    match card.mode() {
        None if let Some(saved) = card.voyage() => {
            t!(games_cost_voyage, sailed = saved.voyage.visit().is_some())
        }
        None => t!(games_cost_puzzle),
        Some(Mode::Network) => t!(games_cost_network, fighting = is_fighting),
        _ if !is_fighting => t!(games_cost_deployment),
        Some(mode) if mode.policy().can_abandon => t!(games_cost_battle),
        _ => t!(games_cost_hunt),
    }
}
