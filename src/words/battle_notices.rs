//! The notices that are about the battle on view, as lines.

use crate::core::SeatView;
use crate::language::{key, t};
use crate::session::Notice;
use crate::store::{Line, Tone};
use crate::words::fixed::seal_line;
use crate::words::lines::{many, one, paired, toned};
use crate::words::steps::{figure_lines, ship_lines, step_lines};
use crate::words::{
    battle_begun, battle_ended, board_lines, briefing_lines, compare_accuracy, describe_game,
    honour_lines, hunt_begun, hunt_ended, mission_ended, name_of, newly_ready, noticed_lines,
    odds_report, practice_sentence, remark_line, rules_as_typed, state_of_play, verdict_lines,
};

/// Nothing for a notice that needs no battle: `notices.rs` words those.
pub(super) fn battle_lines(notice: &Notice, view: &SeatView) -> Vec<Line> {
    let name = |seat| name_of(&view.setup.controllers[seat]);
    let (own, other) = (view.seat, view.seat.other());
    match notice {
        Notice::NewGame if view.setup.is_at_one_screen() => one(t!(
            notice_new_game_of_two,
            game = describe_game(view),
            name = name(other),
            state = state_of_play(view)
        )),
        Notice::NewGame => {
            let game = if view.setup.is_remote() {
                describe_game(view)
            } else {
                rules_as_typed(view.rules())
            };
            one(t!(notice_new_game, state = state_of_play(view), game))
        }
        Notice::LayoutWasSeen => one(t!(notice_layout_was_seen, name = name(other))),
        Notice::Placed(ship) => {
            let left = view.own_fleet.as_ref().map_or(0, |fleet| fleet.left_to_place().len());
            one(t!(
                notice_placed,
                ship = key(ship.kind),
                head = ship.head,
                way = key(ship.orientation),
                left
            ))
        }
        Notice::Ships(ships) if ships.is_empty() => one(t!(notice_no_ship_matches)),
        Notice::Ships(ships) => {
            let hits = view.battle.seen_by(other).hits();
            ships.iter().flat_map(|ship| ship_lines(ship, hits)).collect()
        }
        Notice::CurtainFell => {
            toned(Tone::Good, t!(notice_curtain, other = name(other), name = name(own)))
        }
        Notice::CurtainLifted => one(state_of_play(view)),

        Notice::EnemySealed => match view.battle.seal(other) {
            Some(seal) => paired(seal_line(seal), t!(notice_enemy_sealed)),
            _ => Vec::new(),
        },
        Notice::Sealed(seat) if *seat == own => one(state_of_play(view)),
        Notice::Sealed(seat) => one(t!(notice_fleet_ready, name = name(*seat))),
        Notice::BattleBegun => one(battle_begun(view)),
        Notice::Step(step) => step_lines(view, *step),
        Notice::Charged => many(newly_ready(view)),
        Notice::TurnPassed if view.setup.is_remote() => one(t!(notice_your_turn)),
        Notice::TurnPassed => one(t!(notice_turn, name = name(own))),
        Notice::Remark(remark) => many(remark_line(*remark, view)),
        Notice::Board => many(board_lines(view)),
        Notice::Stats => figure_lines(view),
        Notice::Odds(odds) => odds_report(odds, view.rules().size()),

        Notice::BattleEnded => battle_ended(view),
        Notice::Judged(verdict) => verdict_lines(view, *verdict),
        Notice::Accuracy { previous } => one(compare_accuracy(view, *previous)),
        Notice::Noticed(habits) => many(noticed_lines(habits, view)),
        Notice::Honoured(honours, offer) => many(honour_lines(honours, *offer, view)),
        Notice::RematchOffered => one(t!(notice_rematch_offered, name = name(other))),

        Notice::Briefing(mission) => many(briefing_lines(mission, view)),
        Notice::MissionEnded => mission_ended(view),
        Notice::HuntBegun => many(hunt_begun(view)),
        Notice::HuntEnded { streak } => hunt_ended(view, *streak),
        &Notice::PracticeBegun { subject, shot, is_fresh } => {
            many([practice_sentence(subject, shot, is_fresh), state_of_play(view)])
        }
        Notice::DrillBegun => many([t!(notice_drill), state_of_play(view)]),
        _ => Vec::new(),
    }
}
