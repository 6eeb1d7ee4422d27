//! The sheet that tells all of a stop, with a tab for each that can be sailed to.

use egui::{Align2, Rect, ScrollArea, StrokeKind, Ui, Vec2, vec2};

use crate::core::voyage::{Awaited, Deed, Reward, Stop, Voyage, Waypoint};
use crate::core::{Observation, Orientation};
use crate::gui::arrange::{FINGER, divide, ships_in_rows, take_foot, take_left, take_top};
use crate::gui::board::{Grid, paint_small_grid};
use crate::gui::context::ViewContext;
use crate::gui::input::{Intent, scrolled};
use crate::gui::screens::voyage::chart::{Place, icon_of};
use crate::gui::screens::voyage::parts::{
    RIM, badge, effect_entry, entry, picture_of, reward_entry, show_hull_line,
};
use crate::gui::screens::voyage::{flagship, marks, panel};
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette, RADIUS, on_sea};
use crate::gui::widgets::{blank_button, button_at, line_in, note, region, section};
use crate::language::{Text, t};
use crate::session::Sailing;
use crate::session::commands::{AskVoyage, DoDeed};
use crate::words::{
    doctrine_sentence, stop_name, stop_waters, store_sentence, supply_name, visit_sentence,
};

/// Narrower than this, the sheet has one column.
const WIDE: f32 = 700.0;

/// Returns the tab that was pressed. `code` is a friend's, as far as it is typed.
pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    mut room: Rect,
    sailing: &Sailing,
    place: Place,
    code: &mut String,
) -> Option<Place> {
    let (voyage, is_wide) = (sailing.voyage(), room.width() >= WIDE);
    let mut heading = take_top(&mut room, FINGER, if is_wide { 12.0 } else { 6.0 });
    let button = heading.with_min_x(heading.right() - if is_wide { 170.0 } else { 96.0 });
    heading.max.x = button.left() - 8.0;
    let mut pressed = show_tabs(ui, heading, voyage, place, is_wide);

    let (mut foot, message) = (take_foot(&mut room, 24.0, 4.0), panel::advice(cx, sailing));
    if let Some(message) = &message {
        let line = match is_wide {
            true => foot.with_min_x(foot.left() + 250.0),
            false => take_foot(&mut room, 30.0, 2.0),
        };
        panel::show_advice(ui, line, message);
    }
    foot.max.x = foot.right().min(foot.left() + if is_wide { 236.0 } else { f32::INFINITY });
    show_hull_line(ui, foot, voyage, 0);

    let area = ScrollArea::vertical().id_salt(format!("{place:?}")).auto_shrink(false);
    scrolled(area, &mut region(ui, "sheet", room), |ui| match place {
        Place::Harbour => flagship::show(ui, cx, sailing, code, is_wide),
        Place::Stop(at) => show_stop(ui, voyage, at, is_wide),
    });
    pressed = pressed.or(show_button(&mut region(ui, "onward", button), cx, voyage, place));
    pressed
}

/// The way on from `place`. Returns another place, if the button leads to that.
fn show_button(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    voyage: &Voyage,
    place: Place,
) -> Option<Place> {
    let (choices, rect) = (voyage.choices(), ui.max_rect());
    let mut is_pressed = |label: Text| {
        ui.add(button_at(rect, &label, true)).clicked()
            || (ui.is_enabled() && Intent::Proceed.take_once(ui))
    };
    let number = (1..).zip(&choices).find(|&(_, &at)| place == Place::Stop(at)).map(|it| it.0);
    match (voyage.awaited(), number, place) {
        (Awaited::Sail, Some(number), _) if is_pressed(t!(sailing_sail)) => {
            cx.run(DoDeed(Deed::Sail(number)))
        }
        (Awaited::Sail, Some(_), _) => {}
        (Awaited::Sail, None, _) => {
            return choices
                .first()
                .filter(|_| is_pressed(t!(sailing_next_stop)))
                .map(|&at| Place::Stop(at));
        }
        _ if is_pressed(t!(widget_back)) => cx.run(AskVoyage::Back),
        _ => {}
    }
    None
}

fn show_tabs(
    ui: &mut Ui,
    room: Rect,
    voyage: &Voyage,
    chosen: Place,
    is_wide: bool,
) -> Option<Place> {
    let (ui, palette, choices) = (&region(ui, "tabs", room), Palette::of(ui), voyage.choices());
    let mut pressed = None;
    let tabs = if is_wide { 3 } else { choices.len().max(2) };
    for ((number, &at), rect) in (1_u8..).zip(&choices).zip(divide(room, tabs, tabs, 6.0)) {
        let (stop, painter, mut inner) = (voyage.chart().stop(at), ui.painter(), rect.shrink(5.0));
        let name = t!(sailing_tab, number, name = stop_name(stop));
        let (response, ink) = blank_button(ui, rect, &name, false);
        pressed = pressed.or(response.clicked().then_some(Place::Stop(at)));
        if chosen == Place::Stop(at) {
            painter.rect_stroke(rect, RADIUS, (2.0, palette.accent), StrokeKind::Inside);
        }
        if is_wide {
            badge(painter, take_left(&mut inner, 34.0), 15.0, icon_of(stop.kind), RIM);
            let rewards = voyage.rewards_at(at);
            let hazard = stop.hazard.iter().map(|it| (it.name.as_str(), on_sea::ILLEGAL));
            for (icon, rim) in hazard.chain(rewards.iter().map(|it| (picture_of(it), RIM))).rev() {
                badge(painter, inner.right_center() - Vec2::X * 11.0, 11.0, icon, rim);
                inner.max.x -= 23.0;
            }
        }
        line_in(painter, inner, Align2::CENTER_CENTER, &name, theme::bold(14.0), ink);
    }
    pressed
}

fn show_stop(ui: &mut Ui, voyage: &Voyage, at: Waypoint, is_wide: bool) {
    let stop = voyage.chart().stop(at);
    let rewards = |ui: &mut Ui| match voyage
        .visits()
        .get(at.leg)
        .filter(|it| it.at == at && it.reward.is_some())
    {
        Some(visit) => drop(note(ui, visit_sentence(voyage, visit))),
        None if stop.rewards.is_empty() => drop(note(ui, t!(sailing_last_stop))),
        None => {
            section(ui, &t!(sailing_rewards));
            voyage.rewards_at(at).iter().for_each(|reward| reward_entry(ui, reward));
        }
    };
    let side = if is_wide { 190.0 } else { 84.0 };
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing = vec2(if is_wide { 14.0 } else { 8.0 }, 4.0);
        let (_, map) = ui.allocate_space(Vec2::splat(side));
        paint_map(ui, map, stop);
        let width = if is_wide { ui.available_width() / 2.0 - 4.0 } else { ui.available_width() };
        ui.allocate_ui(vec2(width, 0.0), |ui| {
            ui.vertical(|ui| {
                ui.set_width(width);
                show_terms(ui, stop, at);
            })
        });
        if is_wide {
            ui.vertical(rewards);
        }
    });
    if !is_wide {
        rewards(ui);
    }
}

fn paint_map(ui: &Ui, rect: Rect, stop: &Stop) {
    let (grid, seen) = (Grid::fit(ui, rect, stop.sea.rules.size()), Observation::new(stop.sea));
    paint_small_grid(ui.painter(), grid, &seen, None);
    marks::paint_zone(ui.painter(), grid, stop, stop.sea.water());
}

fn show_terms(ui: &mut Ui, stop: &Stop, at: Waypoint) {
    let palette = Palette::of(ui);
    section(ui, &t!(sailing_place, number = at.leg + 1, name = stop_name(stop)));
    note(ui, stop_waters(stop));
    let (ships, (_, row)) =
        (stop.sea.rules.ships(), ui.allocate_space(vec2(ui.available_width(), 22.0)));
    for (&kind, rect) in ships.iter().zip(ships_in_rows(&ships, row, 22.0)) {
        Sprite::Ship(kind).within(rect, Orientation::Horizontal).paint(ui.painter());
    }
    entry(ui, "doctrine", &t!(sailing_doctrine), &doctrine_sentence(&stop.doctrine), palette.text);
    stop.hazard.iter().for_each(|hazard| effect_entry(ui, hazard, palette.bad));
    if let Some(supply) = stop.bounty {
        let title = t!(sailing_bounty, stores = supply_name(supply));
        entry(
            ui,
            picture_of(&Reward::Stores(supply)),
            &title,
            &store_sentence(supply.store),
            palette.accent,
        );
    }
}
