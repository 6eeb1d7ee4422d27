//! The headline: whose turn it is, and what to do next.

use egui::{Label, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::core::{
    BySeat, FULL_CHARGE, FiredShot, Need, Outcome, Phase, Seat, SeatView, Status, Step, Turns,
    Weapon,
};
use crate::gui::board::Board;
use crate::gui::context::ViewContext;
use crate::gui::theme;
use crate::gui::theme::{Palette, RADIUS, on_sea, seat_colour};
use crate::gui::weapon_aim::WeaponAim;
use crate::gui::widgets::{strip, text, text_size};
use crate::net::Presence;
use crate::words::{
    About as _, HOW_CHARGE_COMES, attack_result, called, capitalised, count, drill_sentence,
    hint_reason, name_of, outcome_sentence, score_sentence, seat_names, shortened,
    verdict_sentence, whose,
};

/// What the player is using, so that the advice fits it.
#[derive(Clone, Copy)]
enum Means {
    Mouse,
    Touch,
    Keys,
}

pub fn show(ui: &mut Ui, cx: &ViewContext<'_>, rect: Rect, is_holding: bool) {
    let palette = Palette::of(ui);
    let means = match Board::focused(ui) {
        Some(_) => Means::Keys,
        None if ui.input(|input| input.has_touch_screen()) => Means::Touch,
        None => Means::Mouse,
    };
    let advice = match cx.shown.status {
        _ if let Some(advice) = network_advice(cx) => advice,
        Status::Deploying(_) if cx.session.has_seen_layout() && !is_holding => {
            format!(
                "{} has seen this layout. Move your ships, or press Random.",
                name_of(cx.view.rival())
            )
        }
        Status::Deploying(_) => deployment_advice(cx.view, is_holding, means),
        Status::ToFire(seat) if cx.view.setup.controllers[seat].person().is_some() => {
            turn_advice(cx, means)
        }
        Status::ToFire(_) => {
            news(cx).unwrap_or_else(|| format!("{} fires.", capitalised(&called(cx.view.rival()))))
        }
        Status::Won { .. } if cx.view.setup.is_at_one_screen() => {
            format!("{} {}", outcome_sentence(cx.view), score_sentence(cx.view))
        }
        Status::Won { winner, .. } if winner == cx.view.seat => outcome_sentence(cx.view),
        Status::Won { .. } => format!("{} The enemy's ships are shown.", outcome_sentence(cx.view)),
    };
    let is_roomy = rect.height() > 40.0;
    let mut ui = strip(ui, "banner", rect);
    ui.spacing_mut().item_spacing.x = if is_roomy { 16.0 } else { 10.0 };
    show_title(&mut ui, cx, is_holding, is_roomy);
    // Two small lines fit where one larger one does not.
    let fits = text_size(&ui, &advice, 14.0, f32::INFINITY).x < ui.available_width();
    let font = theme::regular(if is_roomy || fits { 14.0 } else { 12.0 });
    let mut job = egui::text::LayoutJob::simple(advice, font, palette.muted, ui.available_width());
    job.wrap.max_rows = 2;
    ui.add(Label::new(ui.painter().layout_job(job)));
}

fn show_title(ui: &mut Ui, cx: &ViewContext<'_>, is_holding: bool, is_roomy: bool) {
    let (view, palette) = (cx.view, Palette::of(ui));
    let font = theme::bold(if is_roomy { 24.0 } else { 17.0 });
    let practice = match cx.session.drill() {
        Some(_) => "Drill: ",
        None if cx.session.is_practice() => "Practice: ",
        None => "",
    };
    if view.setup.is_at_one_screen() {
        // Whose turn it is must not be missed, so it is a flag in that person's colour.
        // Cut short, so that the words after a name are not.
        let names = BySeat::from_fn(|seat| {
            shortened(&seat_names(view)[seat], if is_roomy { 24 } else { 12 })
        });
        let (seat, title) = match cx.shown.status {
            Status::Deploying(seat) => (seat, format!("{} deploys", names[seat])),
            Status::ToFire(seat) => (seat, format!("{practice}{}'s turn", names[seat])),
            Status::Won { winner, .. } => (winner, format!("{practice}{} wins", names[winner])),
        };
        let mut job = egui::text::LayoutJob::simple_singleline(title, font, on_sea::INK);
        job.wrap = egui::text::TextWrapping::truncate_at_width(ui.available_width() * 0.55);
        let (title, padding) =
            (ui.painter().layout_job(job), if is_roomy { vec2(16.0, 5.0) } else { vec2(9.0, 2.0) });
        let (flag, response) = ui.allocate_exact_size(title.size() + 2.0 * padding, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, title.text()));
        ui.painter().rect_filled(flag, RADIUS, seat_colour(seat));
        ui.painter().galley(flag.min + padding, title, on_sea::INK);
        return;
    }
    let (title, colour) = match cx.shown.status {
        _ if is_away(cx) && cx.shown.phase() != Phase::Over => ("Reconnecting", palette.bad),
        Status::Deploying(seat) if seat != view.seat => ("Waiting", palette.text),
        Status::Deploying(_) if is_ready(view, is_holding) => ("Fleet ready", palette.text),
        Status::Deploying(_) => ("Deploy your fleet", palette.text),
        Status::ToFire(seat) if seat == view.seat => ("Your turn", palette.text),
        Status::ToFire(_) => ("Enemy's turn", palette.bad),
        Status::Won { winner, .. } if winner == view.seat => ("Victory", palette.accent),
        Status::Won { .. } => ("Defeat", palette.bad),
    };
    ui.label(text(capitalised(&format!("{practice}{}", title.to_lowercase())), font, colour));
}

fn is_away(cx: &ViewContext<'_>) -> bool {
    cx.link.as_ref().is_some_and(|link| link.standing.presence == Presence::Away)
}

/// What matters more than the usual advice, in a game over a network.
fn network_advice(cx: &ViewContext<'_>) -> Option<String> {
    let (view, name) = (cx.view, name_of(cx.view.rival()));
    let wants = cx.link.as_ref().map(|link| link.standing.wants_rematch).unwrap_or_default();
    Some(match cx.shown.status {
        _ if !view.setup.is_remote() || cx.shown.is_behind => return None,
        Status::Won { .. } if wants.one => format!("You have offered {name} a rematch."),
        Status::Won { .. } if wants.two => {
            format!("{name} offers a rematch. {}", score_sentence(view))
        }
        Status::Won { .. } => {
            let whereabouts = match &cx.link {
                None => format!(" The game with {name} is closed."),
                Some(_) if is_away(cx) => format!(" {name} is away."),
                Some(_) => String::new(),
            };
            format!("{} {}{whereabouts}", outcome_sentence(view), verdict_sentence(view.verdict()))
        }
        _ if is_away(cx) && view.battle.awaiting() == Need::Order(view.seat) => {
            format!("It is your turn. {name} is away, and answers your move on coming back.")
        }
        _ if is_away(cx) => {
            format!("{name} is away. The game is kept, and you can play another meanwhile.")
        }
        Status::Deploying(seat) if seat != view.seat => format!("{name} is still deploying."),
        Status::ToFire(seat) if seat != view.seat => {
            format!("{}{name} is aiming.", news(cx).map(|news| news + " ").unwrap_or_default())
        }
        _ => return None,
    })
}

fn is_ready(view: &SeatView, is_holding: bool) -> bool {
    !is_holding && view.own_fleet.as_ref().is_some_and(|fleet| fleet.left_to_place().is_empty())
}

fn deployment_advice(view: &SeatView, is_holding: bool, means: Means) -> String {
    let is_ready = is_ready(view, is_holding);
    let is_bare = view.own_fleet.as_ref().is_none_or(|fleet| fleet.placed().is_empty());
    let advice = match means {
        Means::Keys if is_holding => {
            "Arrows move it, R rotates, Enter drops it and Esc puts it back."
        }
        Means::Keys if is_ready => "Enter picks a ship up. Tab reaches the buttons.",
        Means::Keys => "Arrows move. Enter takes the next ship, or the one under the cursor.",
        Means::Touch if is_holding => "Put it on your grid, or press Rotate first.",
        Means::Touch if !is_bare => "Drag a ship to move it, or tap it to rotate it.",
        _ if is_holding => "Right-click, scroll or press R to rotate. Esc puts it back.",
        _ if is_ready && view.rival().computer().is_none() => {
            "Drag a ship to move it, or press Fleet ready."
        }
        _ if is_ready => "Begin the battle, or drag a ship to move it. Right-click rotates.",
        _ if is_bare => "Drag ships from the dock to your grid, or press Quick start.",
        _ => "Right-click a ship or scroll over it to rotate it.",
    };
    if view.setup.is_at_one_screen() {
        format!("Look away, {}. {advice}", seat_names(view)[view.seat.other()])
    } else {
        advice.to_owned()
    }
}

fn turn_advice(cx: &ViewContext<'_>, means: Means) -> String {
    let (view, shown) = (cx.view, cx.shown);
    let (turns, volley) = (view.rules().turns, view.battle.volley_size(view.seat));
    let target = match view.setup.is_at_one_screen() {
        true => format!("{} waters", whose(view, view.seat.other())),
        false => "enemy waters".to_owned(),
    };
    if let Some(aim) = cx.weapon {
        return weapon_advice(cx, aim, means);
    }
    if let Some(drill) = cx
        .session
        .drill()
        .filter(|it| it.is_news(&view.battle) && cx.session.coach().hint().is_none())
    {
        return drill_sentence(drill);
    }
    if turns == Turns::Salvo {
        return match volley.saturating_sub(cx.session.marks().len()) {
            _ if shown.is_behind => "Your volley is on its way.".to_owned(),
            0 => "All marked. Fire the volley, or choose a mark again to take it back.".to_owned(),
            _ if let Some(hint) = cx.session.coach().hint() => hint_reason(hint),
            left => format!("Mark cells in {target}: {} left of {volley}.", count(left, "shot")),
        };
    }
    let how = match means {
        Means::Mouse => format!("Click a cell in {target}, or type one, such as b4."),
        Means::Touch => format!("Tap a cell in {target}."),
        Means::Keys => "Aim with the arrows, and fire with Enter.".to_owned(),
    };
    match cx.session.coach().hint().filter(|_| !shown.is_behind) {
        Some(hint) => hint_reason(hint),
        None if shown.landed == 0 => format!("{how} {}", turns.about()),
        None if view.setup.is_at_one_screen() && shown.is_behind => String::new(),
        None if view.setup.is_at_one_screen() => news(cx).unwrap_or(how),
        None => news(cx).unwrap_or_else(|| {
            let is_full = shown.position.charge[view.seat] == FULL_CHARGE
                && shown.position.armoury(view.seat).ready().next().is_some();
            match view.rules().has_arsenal() {
                true if is_full => {
                    "Your meter is full: use a weapon, or more charge goes to waste."
                }
                true => HOW_CHARGE_COMES,
                false => turns.about(),
            }
            .to_owned()
        }),
    }
}

fn weapon_advice(cx: &ViewContext<'_>, aim: WeaponAim, means: Means) -> String {
    let hint = cx.session.coach().hint();
    if let Some(hint) =
        hint.filter(|hint| hint.weapon.is_some_and(|it| Some(it.attack) == aim.attack()))
    {
        return hint_reason(hint);
    }
    let how = match (means, aim.can_turn()) {
        (Means::Touch, _) => "Tap to aim, and tap again to launch.",
        (Means::Mouse, true) => "Click to launch. Right-click rotates, and Esc cancels.",
        (Means::Mouse, false) => "Click to launch. Esc cancels.",
        (Means::Keys, true) => "Arrows aim, R rotates, Enter launches and Esc cancels.",
        (Means::Keys, false) => "Arrows aim, Enter launches and Esc cancels.",
    };
    format!("{} {how}", aim.weapon.about())
}

/// What the latest turn did. After a plain miss by the enemy, what the player's weapon did.
fn news(cx: &ViewContext<'_>) -> Option<String> {
    if let Some((seat, weapon)) = weapon_under_way(cx) {
        return Some(format!("{} {weapon} is on its way.", whose(cx.view, seat)));
    }
    let own = &cx.shown.latest[cx.view.seat];
    let had_weapon =
        matches!(own.first(), Some(Step::Attack(_))) && !cx.view.setup.is_at_one_screen();
    news_of(cx, cx.shown.last_turn()).or_else(|| news_of(cx, own).filter(|_| had_weapon))
}

fn news_of(cx: &ViewContext<'_>, steps: &[Step]) -> Option<String> {
    let view = cx.view;
    let shots = || steps.iter().filter_map(|step| step.shot());
    let sinking = shots().rfind(|fired| matches!(fired.shot.outcome, Outcome::Sunk(_)));
    let FiredShot { seat, shot, weapon, .. } = match steps.first()? {
        &Step::Attack(made) => match sinking {
            Some(fired) => fired,
            None => {
                let result =
                    attack_result(made, shots().filter(|fired| fired.shot.is_hit()).count());
                return Some(format!(
                    "{} {}: {result}.",
                    whose(view, made.seat),
                    made.attack.weapon()
                ));
            }
        },
        Step::Shot(_) => shots().next_back()?,
    };
    let again =
        if cx.shown.status == Status::ToFire(seat) && !cx.shown.is_behind && weapon.is_none() {
            " Fire again."
        } else {
            ""
        };
    let (cell, names) = (shot.cell.to_string().to_uppercase(), seat_names(view));
    Some(match (view.setup.is_at_one_screen(), seat == view.seat, shot.outcome) {
        (.., Outcome::Miss) => return None,
        (true, _, Outcome::Hit) => format!("{} hit a ship at {cell}!{again}", names[seat]),
        (true, _, Outcome::Sunk(ship)) => {
            format!("{} sank {}'s {}!{again}", names[seat], names[seat.other()], ship.kind)
        }
        (_, true, Outcome::Hit) => format!("You hit a ship at {cell}!{again}"),
        (_, true, Outcome::Sunk(ship)) => format!("You sank the enemy's {}!{again}", ship.kind),
        (_, false, Outcome::Hit) => format!("You are hit at {cell}."),
        (_, false, Outcome::Sunk(ship)) => format!("Your {} is sunk.", ship.kind),
    })
}

/// A computer's weapon counts only once it has been shown to start.
fn weapon_under_way(cx: &ViewContext<'_>) -> Option<(Seat, Weapon)> {
    match cx.view.battle.steps().nth(cx.shown.landed)? {
        Step::Shot(fired) => Some((fired.seat, fired.weapon?)),
        Step::Attack(made) => {
            cx.view.setup.controllers[made.seat].person().map(|_| (made.seat, made.attack.weapon()))
        }
    }
}
