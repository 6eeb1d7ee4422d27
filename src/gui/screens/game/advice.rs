//! What to do next, in sentences of which the first matter most.

use egui::Ui;

use crate::core::{FULL_CHARGE, Status, Step, Turns};
use crate::gui::board::Board;
use crate::gui::context::BattleContext;
use crate::gui::weapon_aim::WeaponAim;
use crate::language::{Text, key, t};
use crate::words::{
    About as _, about_answers, hint_reason, how_charge_comes, name_of, who_and_name,
};

/// What the player is using, so that the advice fits it.
#[derive(Clone, Copy)]
enum Means {
    Mouse,
    Touch,
    Keys,
}

pub fn advice(ui: &Ui, cx: &BattleContext<'_>) -> Vec<Text> {
    let means = match Board::focused(ui) {
        Some(_) => Means::Keys,
        None if cx.has_touch => Means::Touch,
        None => Means::Mouse,
    };
    let is_own_turn = |seat| cx.view.setup.controllers[seat].person().is_some();
    match cx.shown.status {
        _ if let Some(overriding) = &cx.mode.advice.overriding => vec![overriding.clone()],
        Status::Deploying(_) => while_deploying(cx, means),
        Status::ToFire(seat) if is_own_turn(seat) => on_turn(cx, means),
        Status::ToFire(_) | Status::Won { .. } => weapon_under_way(cx).into_iter().collect(),
    }
}

fn while_deploying(cx: &BattleContext<'_>, means: Means) -> Vec<Text> {
    let (view, is_holding, is_whole) = (cx.view, cx.hand.is_holding, cx.mode.is_fleet_whole);
    let is_bare = view.own_fleet.as_ref().is_none_or(|fleet| fleet.placed().is_empty());
    let how = match means {
        _ if cx.session.has_seen_layout() && !is_holding => {
            return vec![t!(battle_layout_seen, name = name_of(view.rival()))];
        }
        _ if let Some(tip) = cx.mode.advice.tip.clone().filter(|_| !is_holding) => {
            return vec![tip];
        }
        _ if cx.session.has_last_layout() && !is_holding => return vec![t!(battle_last_layout)],
        Means::Keys if is_holding => t!(battle_keys_holding),
        Means::Keys if is_whole => t!(battle_keys_ready),
        Means::Keys => t!(battle_keys_placing),
        Means::Touch if is_holding => t!(battle_touch_holding),
        Means::Touch if !is_bare => t!(battle_touch_placing),
        _ if is_holding => t!(battle_mouse_holding),
        _ if is_whole && view.rival().computer().is_none() => t!(battle_mouse_ready_for_friend),
        _ if is_whole => t!(battle_mouse_ready),
        _ if is_bare => t!(battle_mouse_bare),
        _ => t!(battle_mouse_placing),
    };
    // A large window has the weapons on the ships in the dock.
    let has_weapons = view.rules().has_arsenal() && cx.is_small && is_bare && !is_holding;
    [cx.mode.advice.while_deploying.clone(), how]
        .into_iter()
        .chain(has_weapons.then(|| t!(dock_weapons)))
        .collect()
}

fn on_turn(cx: &BattleContext<'_>, means: Means) -> Vec<Text> {
    let (view, shown, hint) = (cx.view, cx.shown, cx.session.coach().hint());
    let (turns, (who, name)) = (view.rules().turns, who_and_name(view, view.seat.other()));
    if let Some(aim) = cx.hand.weapon {
        return with_weapon(cx, aim, means);
    }
    if let Some(verdict) = cx.mode.advice.verdict.clone().filter(|_| hint.is_none()) {
        return vec![verdict];
    }
    if turns == Turns::Salvo {
        let volley = view.battle.volley_size(view.seat);
        return vec![match volley.saturating_sub(cx.session.marks().len()) {
            _ if shown.is_behind => t!(battle_volley_on_its_way),
            0 => t!(battle_volley_marked),
            _ if let Some(hint) = hint => hint_reason(hint),
            left => t!(battle_mark_volley, who, name, left, volley),
        }];
    }
    let how = match means {
        Means::Mouse => t!(battle_mouse_fire, who, name),
        Means::Touch => t!(battle_touch_fire, who, name),
        Means::Keys => t!(battle_keys_fire),
    };
    let is_full = shown.position.charge[view.seat] == FULL_CHARGE
        && shown.position.armoury(view.seat).ready().next().is_some();
    let has_kept_turn = shown.last_turn().last().is_some_and(|step| step.seat() == view.seat)
        && !view.battle.is_one_sided();
    let of_mode = cx.mode.advice.tip.as_ref().or(cx.mode.advice.standing.as_ref());
    vec![match hint.filter(|_| !shown.is_behind) {
        Some(hint) => hint_reason(hint),
        None if let Some(news) = weapon_under_way(cx) => news,
        None if cx.hand.aimed.is_some() => t!(battle_press_again),
        None if let Some(advice) = of_mode => advice.clone(),
        None if view.battle.turns_by(view.seat) == 0 => {
            let answers = about_answers(view.rules());
            return [how].into_iter().chain(answers).chain([turns.about()]).collect();
        }
        None if shown.is_behind => Text::default(),
        None if has_kept_turn => t!(battle_fire_again),
        None if is_full => t!(battle_meter_full),
        None if let Some(advice) = on_rings(cx) => advice,
        None if view.rules().has_arsenal() => how_charge_comes(),
        None if cx.mode.is_shared => how,
        None => Text::default(),
    }]
}

/// Says what a ring means, while there is one and no hit to follow.
fn on_rings(cx: &BattleContext<'_>) -> Option<Text> {
    let seen = &cx.shown.position.seen[cx.view.seat];
    let rings = seen.rings().count();
    (rings > 0 && seen.open_hits().is_empty()).then(|| t!(battle_rings, rings))
}

fn with_weapon(cx: &BattleContext<'_>, aim: WeaponAim, means: Means) -> Vec<Text> {
    let hint = cx.session.coach().hint();
    if let Some(hint) =
        hint.filter(|hint| hint.weapon.is_some_and(|it| Some(it.attack) == aim.attack()))
    {
        return vec![hint_reason(hint)];
    }
    let how = match means {
        Means::Mouse if cx.is_small => t!(battle_mouse_launch_short),
        Means::Mouse => t!(battle_mouse_launch, turns = aim.can_turn()),
        Means::Touch => t!(battle_touch_launch),
        Means::Keys => t!(battle_keys_launch, turns = aim.can_turn()),
    };
    vec![aim.weapon.about(), how]
}

/// A computer's weapon counts only once it has been shown to start.
fn weapon_under_way(cx: &BattleContext<'_>) -> Option<Text> {
    let (seat, weapon) = match cx.view.battle.steps().nth(cx.shown.landed)? {
        Step::Shot(fired) => (fired.seat, fired.weapon?),
        Step::Attack(made) => cx.view.setup.controllers[made.seat]
            .person()
            .map(|_| (made.seat, made.attack.weapon()))?,
    };
    let (who, name) = who_and_name(cx.view, seat);
    Some(t!(battle_weapon_on_its_way, who, name, weapon = key(weapon)))
}
