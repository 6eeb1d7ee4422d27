//! The headline: whose turn it is, what has just happened, and what to do next.

use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{Galley, Label, Rect, Role, Sense, Shape, Ui, WidgetInfo, vec2};

use crate::core::campaign::Mission;
use crate::core::{
    BySeat, FULL_CHARGE, Mode, Need, Phase, Seat, SeatView, Status, Step, Turns, Weapon,
};
use crate::gui::board::Board;
use crate::gui::context::ViewContext;
use crate::gui::theme;
use crate::gui::theme::{Palette, RADIUS, on_sea, seat_colour};
use crate::gui::weapon_aim::WeaponAim;
use crate::gui::widgets::{describe, region, strip, text};
use crate::net::Presence;
use crate::words::{
    About as _, LastTurn, aim_of, capitalised, count, drill_sentence, hint_reason,
    how_charge_comes, last_turns, mission_tip, name_of, outcome_sentence, score_sentence,
    seat_names, shortened, turns_left, verdict_sentence, whose,
};

/// What the player is using, so that the advice fits it.
#[derive(Clone, Copy)]
enum Means {
    Mouse,
    Touch,
    Keys,
}

/// The title, each side's last turn, and a line of advice. A small window has the title in its top bar.
///
/// No sentence is cut short. Returns the shapes of words that outgrow `rect`, to paint over the rest.
pub fn show(ui: &mut Ui, cx: &ViewContext<'_>, rect: Rect) -> Vec<Shape> {
    let (palette, is_holding) = (Palette::of(ui), cx.is_holding);
    let means = match Board::focused(ui) {
        Some(_) => Means::Keys,
        None if cx.has_touch => Means::Touch,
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
        Status::Deploying(_) if let Some(tip) = tip(cx).filter(|_| !is_holding) => tip,
        Status::Deploying(_) if cx.session.has_last_layout() && !is_holding => {
            "This is your last layout. Begin with it, or press Random to shuffle it.".to_owned()
        }
        Status::Deploying(_) => deployment_advice(cx.view, is_holding, means),
        Status::ToFire(seat) if cx.view.setup.controllers[seat].person().is_some() => {
            turn_advice(cx, means)
        }
        Status::ToFire(_) | Status::Won { .. } => news(cx).unwrap_or_default(),
    };
    let is_roomy = rect.height() > 40.0 && !cx.is_small;
    let mut room = rect.shrink2(vec2(if cx.is_small { 4.0 } else { 0.0 }, 0.0));
    if !cx.is_small {
        let title = &mut strip(ui, "banner", rect);
        show_title(title, cx, is_roomy);
        // The same for "Your turn" and "Enemy's turn", so that the summary stays still.
        room.min.x =
            title.min_rect().right().max(rect.left() + if is_roomy { 150.0 } else { 106.0 }) + 14.0;
    }

    let (mut summary, size) = (LayoutJob::default(), if is_roomy { 14.0 } else { 12.5 });
    for LastTurn { seat, has_hit, sentence } in last_turns(cx.view, cx.shown.landed) {
        let is_ours = cx.view.setup.controllers[seat].person().is_some();
        let colour = match (has_hit, is_ours) {
            (false, _) => palette.text,
            (true, true) => palette.accent,
            (true, false) => palette.bad,
        };
        summary.append(&format!("{sentence} "), 0.0, TextFormat::simple(theme::bold(size), colour));
    }
    let is_tip = tip(cx).as_ref() == Some(&advice);
    let is_urgent = is_tip
        || cx.weapon.is_some()
        || cx.session.coach().hint().is_some()
        || cx.session.drill().is_some();
    summary.wrap.max_width = room.width();
    let summary = (!summary.is_empty()).then(|| ui.painter().layout_job(summary));
    let ink = if is_tip { palette.focus } else { palette.muted };
    let lay_out = |words: &str| {
        let font = theme::regular(size);
        (!words.is_empty()).then(|| ui.painter().layout(words.to_owned(), font, ink, room.width()))
    };
    // The advice has the room that the summary leaves, unless it cannot wait.
    let left = room.height() - summary.as_ref().map_or(0.0, |galley| galley.size().y);
    let fitting = |words: &str| lay_out(words).filter(|galley| galley.size().y <= left);
    let galleys: Vec<Arc<Galley>> = match fitting(&advice) {
        None if (is_urgent || summary.is_none()) && !advice.is_empty() => {
            lay_out(&advice).into_iter().collect()
        }
        whole => {
            let mut shorter = advice.rmatch_indices(". ").map(|(end, _)| &advice[..=end]);
            summary.into_iter().chain(whole.or_else(|| shorter.find_map(fitting))).collect()
        }
    };
    let height: f32 = galleys.iter().map(|galley| galley.size().y).sum();
    if let [galley] = &galleys[..]
        && height > room.height()
    {
        let plate = room.with_max_y(room.top() + height);
        describe(ui, plate, galley.text());
        return vec![
            Shape::rect_filled(plate.expand2(vec2(4.0, 0.0)), 0, palette.background),
            Shape::galley(plate.min, Arc::clone(galley), ink),
        ];
    }
    room.min.y += (room.height() - height) / 2.0;
    let ui = &mut region(ui, "advice", room);
    ui.spacing_mut().item_spacing.y = 0.0;
    galleys.into_iter().for_each(|galley| drop(ui.add(Label::new(galley))));
    Vec::new()
}

/// What a mission teaches just now.
fn tip(cx: &ViewContext<'_>) -> Option<String> {
    mission_tip(cx.session.mission()?, Mission::moment(&cx.shown_battle())?).map(String::from)
}

fn news(cx: &ViewContext<'_>) -> Option<String> {
    weapon_under_way(cx)
        .map(|(seat, weapon)| format!("{} {weapon} is on its way.", whose(cx.view, seat)))
}

pub fn show_title(ui: &mut Ui, cx: &ViewContext<'_>, is_roomy: bool) {
    let (view, palette, is_holding) = (cx.view, Palette::of(ui), cx.is_holding);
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
        job.wrap = egui::text::TextWrapping::truncate_at_width(
            ui.available_width() * if cx.is_small { 0.85 } else { 0.55 },
        );
        let (title, padding) =
            (ui.painter().layout_job(job), if is_roomy { vec2(16.0, 5.0) } else { vec2(9.0, 2.0) });
        let (flag, response) = ui.allocate_exact_size(title.size() + 2.0 * padding, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, title.text()));
        ui.painter().rect_filled(flag, RADIUS, seat_colour(seat));
        ui.painter().galley(flag.min + padding, title, on_sea::INK);
        return;
    }
    let left = turns_left(&cx.shown_battle()).filter(|_| cx.is_small || view.battle.is_one_sided());
    let fired = cx.shown_battle().seen_by(view.seat).shots().len();
    let left = left.map(String::from).or(view
        .setup
        .mode
        .hunt()
        .map(|hunt| format!("{}, par {}", count(fired, "shot"), hunt.par)));
    let (title, colour) = match cx.shown.status {
        _ if is_away(cx) && cx.shown.phase() != Phase::Over => ("Reconnecting", palette.bad),
        Status::Deploying(seat) if seat != view.seat => ("Waiting", palette.text),
        Status::Deploying(_) if is_ready(view, is_holding) => ("Fleet ready", palette.text),
        Status::Deploying(_) => ("Deploy your fleet", palette.text),
        Status::ToFire(_) if let Some(left) = left.as_deref() => (left, palette.text),
        Status::ToFire(seat) if seat == view.seat => ("Your turn", palette.text),
        Status::ToFire(_) => ("Enemy's turn", palette.bad),
        Status::Won { winner, .. } if winner == view.seat => ("Victory", palette.accent),
        Status::Won { .. } => ("Defeat", palette.bad),
    };
    ui.add(
        Label::new(text(capitalised(&format!("{practice}{}", title.to_lowercase())), font, colour))
            .truncate(),
    );
}

fn is_away(cx: &ViewContext<'_>) -> bool {
    cx.link.as_ref().is_some_and(|link| link.standing.presence == Presence::Away)
}

/// What matters more than the usual advice, in a game over a network.
pub fn network_advice(cx: &ViewContext<'_>) -> Option<String> {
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
        return drill_sentence(drill).into();
    }
    if turns == Turns::Salvo {
        return match volley.saturating_sub(cx.session.marks().len()) {
            _ if shown.is_behind => "Your volley is on its way.".to_owned(),
            0 => "All marked. Fire, or choose a mark again to undo it.".to_owned(),
            _ if let Some(hint) = cx.session.coach().hint() => hint_reason(hint).into(),
            left => format!("Mark cells in {target}: {} left of {volley}.", count(left, "shot")),
        };
    }
    let how = match means {
        Means::Mouse => format!("Click a cell in {target}, or type one, such as b4."),
        Means::Touch => format!("Choose a cell in {target}."),
        Means::Keys => "Aim with the arrows, and fire with Enter.".to_owned(),
    };
    let position = &shown.position;
    let is_full = position.charge[view.seat] == FULL_CHARGE
        && position.armoury(view.seat).ready().next().is_some();
    let has_kept_turn = shown.last_turn().last().is_some_and(|step| step.seat() == view.seat)
        && !view.battle.is_one_sided();
    let is_first = view.battle.turns_by(view.seat) == 0;
    match cx.session.coach().hint().filter(|_| !shown.is_behind) {
        Some(hint) => hint_reason(hint).into(),
        None if let Some(news) = news(cx) => news,
        None if cx.aimed.is_some() => "Press the cell again to fire, or aim elsewhere.".to_owned(),
        None if let Some(tip) = tip(cx) => tip,
        None if view.setup.mode != Mode::Battle => aim_of(&view.battle).into(),
        None if is_first => format!("{how} {}", turns.about()),
        None if shown.is_behind => String::new(),
        None if has_kept_turn => "Fire again.".to_owned(),
        None if is_full => "Your meter is full: use a weapon, or waste charge.".to_owned(),
        None if view.rules().has_arsenal() => how_charge_comes().into(),
        None if view.setup.is_at_one_screen() => how,
        None => String::new(),
    }
}

fn weapon_advice(cx: &ViewContext<'_>, aim: WeaponAim, means: Means) -> String {
    let hint = cx.session.coach().hint();
    if let Some(hint) =
        hint.filter(|hint| hint.weapon.is_some_and(|it| Some(it.attack) == aim.attack()))
    {
        return hint_reason(hint).into();
    }
    let how = match (means, aim.can_turn()) {
        (Means::Mouse, _) if cx.is_small => "Click to launch.",
        (Means::Touch, _) => "Tap to aim, and tap again to launch.",
        (Means::Mouse, true) => "Click to launch. Right-click rotates, and Esc cancels.",
        (Means::Mouse, false) => "Click to launch. Esc cancels.",
        (Means::Keys, true) => "Arrows aim, R rotates, Enter launches and Esc cancels.",
        (Means::Keys, false) => "Arrows aim, Enter launches and Esc cancels.",
    };
    format!("{} {how}", aim.weapon.about())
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
