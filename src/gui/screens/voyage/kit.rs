//! The refits and the stores of a hunt, and the buttons under them.

use egui::{Align2, Popup, Rect, Response, StrokeKind, Ui, Vec2, vec2};

use crate::core::voyage::{Aim, Effect, Pursuit, Store, Supply, Voyage};
use crate::core::{Choice as _, Line, Orientation};
use crate::gui::action::Action;
use crate::gui::arrange::{FINGER, HuntPlaces, divide, take_foot, take_left, take_top};
use crate::gui::context::ViewContext;
use crate::gui::screens::voyage::parts::{RIM, badge};
use crate::gui::theme::{self, Palette, RADIUS, on_sea};
use crate::gui::toolbar::Toolbar;
use crate::gui::widgets::{
    blank_button, card_at, fitted, line_in, note, option, paint_section, pressable, region, strong,
};
use crate::language::{Text, label, t};
use crate::session::commands::DoDeed;
use crate::view::Control;
use crate::words::{aim_name, effect_sentence, part_name, store_name, store_sentence, supply_name};

/// The least room of an item that shows its sentence.
const WITH_SENTENCE: Vec2 = vec2(190.0, 56.0);

/// The most room of an item that does not.
const ITEM: Vec2 = vec2(96.0, 76.0);

enum Item<'a> {
    /// `left` is how many more times it can apply in this hunt, if that is limited.
    Effect {
        effect: &'a Effect,
        icon: &'a str,
        left: Option<u8>,
    },
    Stores(Supply),
}

pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    places: &HuntPlaces,
    voyage: &Voyage,
    pursuit: &Pursuit,
) {
    let mut room = places.kit;
    if places.is_roomy {
        card_at(ui, room);
        room = room.shrink2(vec2(10.0, 8.0));
        paint_section(ui.painter(), take_top(&mut room, 16.0, 4.0), &t!(sailing_kit));
    }
    let left = |effect| pursuit.effects().find(|it| it.0 == effect).and_then(|it| it.1);
    let refits = voyage.refits().iter().map(|it| (it, it.name.as_str()));
    let effects = refits.chain(voyage.perils().map(|it| (it, "danger")));
    let effects = effects.map(|(effect, icon)| Item::Effect { effect, icon, left: left(effect) });
    let mut items: Vec<Item<'_>> = voyage.supplies().map(Item::Stores).chain(effects).collect();
    // Where fingers have no room for them all, the refits are on the chart, under the harbour.
    if cx.is_small {
        let most = (room.size() / FINGER).floor().max(Vec2::ONE);
        items.truncate((most.x * most.y) as usize);
    }
    let (columns, size) = arrangement(room.size(), items.len());
    let rows = items.len().div_ceil(columns);
    let block = Rect::from_min_size(room.min, size * vec2(columns as f32, rows as f32));
    let kit = &region(ui, "kit", room);
    for (item, rect) in items.iter().zip(divide(block, items.len(), columns, 0.0)) {
        show_item(kit, cx, rect, item, pursuit);
    }
    show_buttons(&mut region(ui, "buttons", places.buttons), cx);
}

/// The columns for so many `items`, and the size of each: with sentences if they fit, and else as large as can be.
fn arrangement(room: Vec2, items: usize) -> (usize, Vec2) {
    let size = |columns: usize| room / vec2(columns as f32, items.div_ceil(columns).max(1) as f32);
    let most = (room.x / WITH_SENTENCE.x) as usize;
    if let Some(wide) = (1..=most).find(|&columns| size(columns).y >= WITH_SENTENCE.y) {
        return (wide, size(wide).min(vec2(f32::INFINITY, 72.0)));
    }
    // An item is wider than it is high, for the sake of its name.
    let scale = |columns| (size(columns) / ITEM).min_elem();
    let columns = (1..=items).max_by(|&a, &b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
    (columns, size(columns).min(ITEM))
}

fn show_item(ui: &Ui, cx: &mut ViewContext<'_>, rect: Rect, item: &Item<'_>, pursuit: &Pursuit) {
    match *item {
        Item::Effect { effect, icon, left } => {
            let (name, spent) =
                (part_name(&effect.name), left.map(|left| t!(sailing_times_left, left)));
            let sentence = effect_sentence(effect);
            let in_full = Text::sentences([sentence.clone()].into_iter().chain(spent));
            let response = pressable(ui, rect, &name, &in_full);
            paint_item(ui, rect, icon, &name, &sentence, left);
            Popup::menu(&response).show(|ui| explain(ui, &name, &in_full));
            response.on_hover_ui(|ui| explain(ui, &name, &in_full));
        }
        Item::Stores(supply @ Supply { store, count }) => {
            let (name, sentence, rect) = (
                store_name(store),
                store_sentence(store),
                rect.shrink(if cx.is_small { 0.0 } else { 2.0 }),
            );
            let (response, _) = blank_button(ui, rect, &supply_name(supply), false);
            if cx.hand.weapon.is_some_and(|aim| Some(aim.weapon) == store.weapon()) {
                ui.painter().rect_stroke(
                    rect,
                    RADIUS,
                    (2.0, Palette::of(ui).accent),
                    StrokeKind::Inside,
                );
            }
            paint_item(ui, rect, store.word(), &name, &sentence, Some(count));
            match store.weapon() {
                // A double click would put the store away again, and the next shot would cost hull.
                Some(weapon) if response.clicked() && !response.double_clicked() => {
                    cx.actions.push(Action::Use(Control::of_weapon(weapon)));
                }
                Some(_) => {}
                None => offer_lines(&response, cx, pursuit),
            }
            response.on_hover_ui(|ui| explain(ui, &name, &sentence));
        }
    }
}

fn explain(ui: &mut Ui, name: &str, sentence: &str) {
    ui.set_max_width(260.0);
    strong(ui, name);
    note(ui, sentence);
}

/// As much as `rect` has room for: the icon with its `count`, then the name, then the sentence.
fn paint_item(ui: &Ui, rect: Rect, icon: &str, name: &str, sentence: &str, count: Option<u8>) {
    let (palette, painter, mut room) = (Palette::of(ui), ui.painter(), rect.shrink(3.0));
    let (centre, radius) = if room.width() >= WITH_SENTENCE.x - 12.0 {
        let centre = take_left(&mut room, 46.0);
        room.min.x += 8.0;
        line_in(
            painter,
            take_top(&mut room, 16.0, 0.0),
            Align2::LEFT_CENTER,
            name,
            theme::bold(13.5),
            palette.text,
        );
        painter.galley(
            room.min,
            fitted(painter, room.size(), sentence, theme::regular(12.0), palette.muted),
            palette.muted,
        );
        (centre, 20.0)
    } else {
        if room.width() >= 60.0 && room.height() >= 50.0 {
            line_in(
                painter,
                take_foot(&mut room, 16.0, 0.0),
                Align2::CENTER_CENTER,
                name,
                theme::bold(12.5),
                palette.text,
            );
        }
        (room.center(), room.size().min_elem() / 2.0 - 1.0)
    };
    let mut faded = painter.clone();
    faded.multiply_opacity(if count == Some(0) { 0.4 } else { 1.0 });
    badge(&faded, centre, radius, icon, RIM);
    if let Some(count @ 1..) = count {
        let corner = centre + vec2(0.8, -0.7) * radius;
        painter.circle(corner, 8.0, on_sea::AIM, (1.0, on_sea::INK));
        painter.text(corner, Align2::CENTER_CENTER, count, theme::bold(11.0), on_sea::INK);
    }
}

/// The menu of a count: a button for each row, and for each column.
fn offer_lines(response: &Response, cx: &mut ViewContext<'_>, pursuit: &Pursuit) {
    Popup::menu(response).show(|ui| {
        explain(ui, &store_name(Store::Count), &store_sentence(Store::Count));
        for way in Orientation::BOTH {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(3.0);
                for line in Line::along(way, pursuit.seen().rules().size()) {
                    let (count, label) = (DoDeed::from(Aim::Count(line)), label(line));
                    let response =
                        ui.add_enabled(cx.session.check(&count).is_ok(), option(&label, false));
                    let name = aim_name(Aim::Count(line)).raised();
                    ui.ctx()
                        .accesskit_node_builder(response.id, |node| node.set_label(name.as_str()));
                    if response.clicked() {
                        cx.run(count);
                    }
                }
            });
        }
    });
}

fn show_buttons(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    use Control::{Chart, Disarm, Help, Hint, Odds, Seal, Surrender, TurnWeapon};
    let (shown, more) = match cx.hand.weapon {
        Some(aim) if aim.can_turn() => (vec![TurnWeapon, Disarm], vec![]),
        Some(_) => (vec![Disarm], vec![]),
        None => (vec![Chart, Hint, Odds], vec![Help, Seal, Surrender]),
    };
    let room = ui.max_rect();
    let most = ((room.width() / 58.0) as usize).max(2);
    Toolbar { shown, more, main: None }
        .show(ui, cx, most, |count| divide(room, count, count, 4.0).collect());
}
