//! The unfinished games, in words.

use crate::core::{Mode, Phase, Seat};
use crate::language::{Text, t};
use crate::net::Presence;
use crate::session::{GameCard, GamesError, GamesNotice, Turn};
use crate::store::Line;
use crate::words::fixed::unfinished_line;
use crate::words::lines::{many, one, row};
use crate::words::{describe_rules, mode_title, name_of};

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
    let Some(view) = &card.battle else {
        return t!(games_lobby, host = card.link.as_ref().is_some_and(|it| it.standing.is_host));
    };
    mode_title(card.mode())
        .unwrap_or_else(|| t!(games_against, name = name_of(&view.setup.controllers.two)))
}

/// "Network game · turn 14".
pub fn game_detail(card: &GameCard) -> Text {
    let kind = match card.mode() {
        Mode::Network => t!(games_network),
        Mode::OneScreen => t!(games_one_screen),
        _ => describe_rules(card.rules),
    };
    let turns = card.battle.as_ref().map_or(0, |view| view.battle.turns_by(Seat::One));
    let is_fighting =
        matches!(card.turn, Turn::Fire(_)) || (card.turn == Turn::OtherSide && turns > 0);
    let turn = if is_fighting { t!(games_turn, number = turns + 1) } else { Text::default() };
    Text::joined([kind, turn], " · ")
}

/// Whose turn it is, in a few words.
pub fn game_turn(card: &GameCard) -> Text {
    let name = |seat| {
        card.battle.as_ref().map(|it| name_of(&it.setup.controllers[seat])).unwrap_or_default()
    };
    let is_shared = card.mode() == Mode::OneScreen;
    let presence = card.link.as_ref().map(|link| link.standing.presence);
    match card.turn {
        _ if card.mode() == Mode::Network && presence.is_none() => t!(games_not_connected),
        Turn::Deploy(seat) | Turn::Fire(seat) if is_shared => t!(games_turn_of, name = name(seat)),
        Turn::Deploy(_) => t!(games_deploy),
        Turn::Fire(_) => t!(games_your_turn),
        Turn::Admit => t!(games_admit),
        Turn::Rematch => t!(games_rematch),
        Turn::Result => match card.battle.as_ref().and_then(|it| it.battle.winner()) {
            Some(winner) => t!(games_result, won = winner == Seat::One),
            None => t!(games_over),
        },
        Turn::Arrival => t!(games_arrival),
        Turn::OtherSide if presence == Some(Presence::Away) => t!(games_away),
        Turn::OtherSide => t!(games_their_turn),
    }
}

/// What discarding the game would cost.
pub fn discard_cost(card: &GameCard) -> Text {
    let is_fighting = card.battle.as_ref().is_some_and(|it| it.phase() == Phase::Battle);
    match card.mode() {
        Mode::Network => t!(games_cost_network, fighting = is_fighting),
        _ if !is_fighting => t!(games_cost_deployment),
        mode if mode.policy().can_abandon => t!(games_cost_battle),
        _ => t!(games_cost_hunt),
    }
}
