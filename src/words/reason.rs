//! Why a game went as it did, in one sentence.

use crate::core::SeatView;
use crate::core::coach::Reason;
use crate::language::{Text, t};
use crate::words::{name_of, rank_and_name, ship_key, turn_key};

pub fn reason_sentence(game: &SeatView, reason: Reason) -> Text {
    let victor = game.battle.winner().unwrap_or(game.seat);
    let (side, rival) = match victor == game.seat {
        _ if game.setup.is_at_one_screen() => ("named", &game.setup.controllers[victor.other()]),
        true => ("won", game.rival()),
        false => ("lost", game.rival()),
    };
    let ((rank, name), winner) = (rank_and_name(rival), name_of(&game.setup.controllers[victor]));
    let (turn, ship) = (turn_key(game.rules()), |kind| ship_key(kind, game.rules()));
    let armed = game.rules().has_arsenal();
    // Every sentence about two sides takes the same four values.
    macro_rules! sides {
        ($id:ident $($values:tt)*) => { t!($id, side, rank, name, winner $($values)*) };
    }
    match reason {
        Reason::Forfeit => t!(reason_forfeit, rank, name),
        Reason::Cheated => t!(reason_cheated, rank, name),
        Reason::EarlySurrender { turns } => sides!(reason_early_surrender, turn, turns),
        Reason::Surrender { afloat: [kept, afloat] } => sides!(reason_surrender, kept, afloat),
        Reason::Flagship { kind, found, sunk } => {
            t!(reason_flagship, side, rank, name, ship = ship(kind), found, sunk)
        }
        Reason::OutOfTurns { turns, afloat, .. } if side == "won" => {
            t!(reason_held_out, rank, name, turn, turns, afloat)
        }
        Reason::OutOfTurns { turns, afloat, mistakes } => {
            t!(reason_out_of_turns, turn, turns, afloat, mistakes)
        }
        Reason::FirstMove => sides!(reason_first_move),
        Reason::Aim { skills: [better, worse] } => sides!(reason_aim, better, worse),
        Reason::WinnersLuck { hits } => sides!(reason_winners_luck, hits),
        Reason::LosersLuck { hits } => t!(reason_losers_luck, side, rank, name, hits),
        Reason::Neighbours { ships } => sides!(reason_neighbours, ships),
        Reason::LastShip { kind, shots } => sides!(reason_last_ship, ship = ship(kind), shots),
        Reason::Hidden { hits } => t!(reason_hidden, rank, name, hits),
        Reason::Firepower { shots: [more, fewer] } => sides!(reason_firepower, more, fewer),
        Reason::Weapons { hits: [more, fewer] } => sides!(reason_weapons, more, fewer),
        Reason::Finds { shot, unfound } => sides!(reason_finds, shot, unfound),
        Reason::Margin { hits } => sides!(reason_margin, hits),
        Reason::GaveUp { turns, afloat } => t!(reason_gave_up, turn, turns, afloat),
        Reason::Mistakes { mistakes, moves } => t!(reason_mistakes, mistakes, moves, armed),
        Reason::GoodAim { good, moves } => t!(reason_good_aim, good, moves, armed),
        Reason::Lucky { hits } => t!(reason_lucky, hits),
        Reason::Unlucky { hits } => t!(reason_unlucky, hits),
        Reason::Drought { misses } => t!(reason_drought, misses),
    }
}

/// For the log, where no line may start with a name.
pub(super) fn reason_line(game: &SeatView, reason: Reason) -> Text {
    t!(reason_in_log, reason = reason_sentence(game, reason))
}
