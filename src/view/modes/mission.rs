//! A mission of the campaign.

use crate::core::campaign::{Guidance, Mission};
use crate::core::{Attempt, Ending, Goal, Mode, Phase, Seat};
use crate::language::t;
use crate::session::Session;
use crate::store::{mission, missions};
use crate::view::Control::{Campaign, Home, NextMission, Rematch, Review, Stats, Surrender};
use crate::view::modes::usual;
use crate::view::{Emblem, GoalView, ModeView, Objective, Scene};
use crate::words::{
    aim_of, campaign_won, doctrine_of, goal_figure, goal_name, mission_tip, turns_left,
};

pub fn view(scene: &Scene<'_>, attempt: &Attempt) -> ModeView {
    let (view, won, mut mode) = (scene.view, scene.is_won(), usual::view(scene));
    if let Some(mission) = mission(attempt.number).filter(|it| it.sets_terms_of(&view.battle)) {
        mode.advice.tip =
            Mission::moment(scene.shown).and_then(|moment| mission_tip(mission, moment));
        let is_marking = mission.marks != Guidance::None && !scene.is_behind;
        mode.marked = is_marking.then(|| mission.marked(scene.shown.seen_by(Seat::One)));
    }
    let (aim, turns_left) = (aim_of(&view.battle), turns_left(scene.shown));
    let doctrine = doctrine_of(&view.battle);
    // A small window has no other place for the doctrine.
    mode.advice.standing = doctrine.clone().filter(|_| scene.is_small).or(Some(aim.clone()));
    mode.objective = Some(Objective { aim, doctrine, turns_left, goals: goals(scene, attempt) });
    (mode.buttons.deploying, mode.buttons.fighting) = (Campaign, [Stats, Surrender, Campaign]);
    mode.buttons.labels.push((Rematch, t!(mode_mission_again)));
    mode.surrender = t!(mode_mission_surrender);

    let (result, is_last) = (&mut mode.result, attempt.number >= missions().len());
    result.title = t!(mode_ended, won);
    result.emblem = Emblem::Stars(attempt.stars(&view.battle, view.assisted));
    result.honours.extend((won && is_last).then(campaign_won));
    (result.primary, result.others) = match won {
        true => (NextMission, vec![Review, Rematch, Home]),
        false => (Rematch, vec![Review, Campaign, Home]),
    };
    mode.buttons.labels.extend(is_last.then(|| (NextMission, t!(objective_see_ending))));
    mode
}

/// A star is lit once it is earned, at the end. Until then each goal has its figure so far.
fn goals(scene: &Scene<'_>, attempt: &Attempt) -> Vec<GoalView> {
    let (battle, is_assisted) = (scene.shown, scene.view.assisted);
    let goals = attempt.goals.into_iter().zip(attempt.stars(battle, is_assisted));
    let goal_view = |(goal, is_earned)| GoalView {
        name: goal_name(goal, scene.view.rules()),
        figure: goal_figure(goal, attempt, battle, is_assisted)
            .filter(|_| battle.phase() != Phase::Deployment),
        is_earned,
    };
    goals
        .filter(|&(goal, _)| goal != Goal::Win || scene.phase() == Phase::Over)
        .map(goal_view)
        .collect()
}

/// For the chart: the mission on view or, if that is won, the next. Also returns whether it is won.
pub fn mission_to_show(session: &Session) -> Option<(usize, bool)> {
    let view = session.battle()?;
    let is_won = view.ending() == Ending::Won;
    Some((view.setup.mode.mission()?.number + usize::from(is_won), is_won))
}

pub fn is_mission_unfinished(session: &Session, number: usize) -> bool {
    let is_this = |mode: Mode| mode.mission().is_some_and(|it| it.number == number);
    session.unfinished_modes().any(is_this)
}
