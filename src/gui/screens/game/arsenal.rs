//! Both sides' charge, and a button for each weapon that the fleet carries.

use egui::{Align2, Color32, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::core::{Armoury, Choice as _, FULL_CHARGE, Phase, Refusal, Seat, Status, Weapon};
use crate::gui::action::Action;
use crate::gui::arrange::divide;
use crate::gui::context::BattleContext;
use crate::gui::screens::game::people;
use crate::gui::theme;
use crate::gui::theme::{Palette, RADIUS};
use crate::gui::widgets::{fitted, keys_name, line_in, region, weapon_icons};
use crate::language::{Text, key, t};
use crate::view::Control;
use crate::words::{About as _, as_on_the_box, shortened, who_and_name};

const GAP: f32 = 4.0;
const METER_HEIGHT: f32 = 18.0;
/// A narrower meter has a face in place of the name.
const LEAST_FOR_NAME: f32 = 90.0;

/// In two columns if `room` is narrow, in one if it is tall, and else in a band.
pub fn show(ui: &mut Ui, cx: &mut BattleContext<'_>, room: Rect) {
    let aboard: Vec<Weapon> =
        Weapon::aboard(&cx.view.battle.seen_by(cx.view.seat.other()).rules().ships()).collect();
    let is_block = cx.is_small && room.width() < 290.0;
    let is_column = !is_block && room.height() > 110.0;
    let (meters, buttons) = if is_block {
        (divide(room, 6, 2, GAP).last().unwrap_or(room), room)
    } else if is_column {
        room.split_top_bottom_at_y(room.top() + 2.0 * (METER_HEIGHT + GAP))
    } else if room.width() >= 700.0 {
        room.split_left_right_at_x(room.left() + room.width() * 0.27)
    } else {
        room.split_top_bottom_at_y(room.top() + METER_HEIGHT + GAP)
    };
    // As far as the battle has been shown, or a button could tell of a sinking too soon.
    let at_the_guns = match cx.shown.status {
        Status::ToFire(seat) if cx.mode.is_shared => seat,
        _ => cx.view.seat,
    };
    let armoury = cx.shown.position.armoury(at_the_guns);
    let beside = meters.height() < 2.0 * METER_HEIGHT;
    let meters =
        meters.with_max_x(meters.right() - if meters.right() < room.right() { 14.0 } else { 0.0 });
    for (seat, rect) in Seat::BOTH
        .into_iter()
        .zip(divide(meters, 2, if beside { 2 } else { 1 }, if beside { 16.0 } else { 0.0 }))
        .filter(|&(seat, _)| seat == Seat::One || !cx.view.battle.is_one_sided())
    {
        let price = cx
            .hand
            .weapon
            .filter(|_| seat == at_the_guns)
            .map_or(0, |aim| armoury.prices[aim.weapon]);
        show_meter(ui, cx, seat, rect, price);
    }
    let buttons = if is_column {
        buttons.with_max_y(buttons.bottom().min(buttons.top() + 230.0))
    } else {
        buttons
    };
    let columns = if is_block {
        2
    } else if is_column {
        1
    } else {
        aboard.len().max(1)
    };
    let slots = if is_block || is_column { Weapon::ALL.len() } else { columns };
    for (&weapon, rect) in aboard.iter().zip(divide(buttons, slots, columns, GAP)) {
        show_button(&mut region(ui, weapon.word(), rect), cx, &armoury, weapon);
    }
}

/// The last `price` of its segments are picked out, as about to be spent.
fn show_meter(ui: &Ui, cx: &BattleContext<'_>, seat: Seat, rect: Rect, price: u8) {
    let (painter, palette, charge) =
        (ui.painter(), Palette::of(ui), cx.shown.position.charge[seat]);
    let name_width = (rect.width() * 0.3).clamp(44.0, 72.0).min(rect.width() - 21.0);
    if rect.width() < LEAST_FOR_NAME {
        let side = rect.height().min(24.0);
        let face = Align2::LEFT_CENTER.align_size_within_rect(vec2(side, side), rect);
        people::paint_face(ui, cx, seat, face.translate(vec2(6.0, 0.0)));
    } else {
        let room = rect.with_max_x(rect.left() + name_width);
        let name = shortened(&cx.mode.parties[seat].name, 10);
        line_in(painter, room, Align2::LEFT_CENTER, &name, theme::bold(12.0), palette.muted);
    }

    let bar = Rect::from_x_y_ranges(
        rect.left() + name_width + 3.0..=rect.right() - 24.0,
        rect.center().y - 6.0..=rect.center().y + 6.0,
    );
    for (number, segment) in (1..)
        .zip(divide(
            bar,
            FULL_CHARGE.into(),
            FULL_CHARGE.into(),
            (bar.width() / 55.0).clamp(1.0, 3.0),
        ))
        .filter(|_| bar.width() > 30.0)
    {
        let fill = match number {
            _ if number > charge => palette.control,
            _ if number + price > charge => palette.accent_fill,
            _ => palette.focus,
        };
        painter.rect(segment, 2, fill, Stroke::new(1.0, palette.edge), StrokeKind::Inside);
    }
    let ink = if charge == FULL_CHARGE { palette.accent } else { palette.text };
    weapon_icons::charge(painter, rect.right_center() - vec2(15.0, 0.0), 6.0, palette.focus);
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, charge, theme::bold(13.5), ink);

    let (who, name) = who_and_name(cx.view, seat);
    let (name, full) = (&name, FULL_CHARGE);
    let words = t!(weapon_bar_charge, who, name, charge, full);
    let response = ui.interact(rect, ui.scope_id().with(("charge", seat)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, &words));
    response.on_hover_text(t!(weapon_bar_charge_tip, who, name, charge, full));
}

fn show_button(ui: &mut Ui, cx: &mut BattleContext<'_>, armoury: &Armoury, weapon: Weapon) {
    let (palette, control, price) =
        (Palette::of(ui), Control::of_weapon(weapon), armoury.prices[weapon]);
    let (refusal, is_fighting) = (armoury.check(weapon).err(), cx.shown.phase() == Phase::Battle);
    let is_ready = refusal.is_none() && is_fighting;
    let is_chosen = cx.hand.weapon.is_some_and(|aim| aim.weapon == weapon);
    if !is_ready {
        ui.visuals_mut().disabled_alpha = 1.0;
        ui.disable();
    }
    let (rect, response) = ui.allocate_exact_size(ui.max_rect().size(), Sense::click());
    if response.clicked() {
        cx.actions.push(Action::Use(control));
    }

    let (fill, edge, ink) = match (is_chosen, is_ready) {
        (true, _) => (
            palette.panel.lerp_to_gamma(palette.accent_fill, 0.2),
            Stroke::new(2.0, palette.accent_fill),
            palette.accent,
        ),
        (_, true) if response.hovered() => {
            (palette.control_hovered, Stroke::new(1.0, palette.focus), palette.text)
        }
        (_, true) => (palette.control, Stroke::new(1.0, palette.focus), palette.text),
        _ => (
            Color32::TRANSPARENT,
            Stroke::new(1.0, palette.outline),
            palette.muted.gamma_multiply(0.8),
        ),
    };
    ui.painter().rect(rect, RADIUS, fill, edge, StrokeKind::Inside);
    let (reason, why) = refusal.as_ref().map(|it| objection(it, is_fighting)).unwrap_or_default();
    let rules = cx.view.rules();
    let is_lost = matches!(refusal, Some(Refusal::WeaponLost(_)));
    let reason_ink = if is_lost { palette.bad } else { palette.muted };
    paint_face(ui, rect, (weapon, price), (reason.into(), reason_ink), ink);

    let why = if is_fighting { as_on_the_box(why, rules) } else { Text::default() };
    let name = Text::sentences([t!(weapon_bar_button, weapon = key(weapon), price), why.clone()]);
    response.widget_info(|| WidgetInfo::selected(Role::Button, is_ready, is_chosen, &name));
    let tip = |ui: &mut Ui| {
        let carrier = as_on_the_box(t!(weapon_bar_carrier, ship = key(weapon.ship())), rules);
        ui.label(Text::sentences([weapon.about(), carrier, why.clone()]));
        control.shortcut().iter().for_each(|keys| drop(ui.weak(keys_name(ui, *keys))));
    };
    response
        .on_hover_cursor(egui::CursorIcon::PointingHand)
        .on_hover_ui(tip)
        .on_disabled_hover_ui(tip);
}

/// Why a weapon cannot be used: in a word or two, and as a sentence.
fn objection(refusal: &Refusal, is_fighting: bool) -> (Text, Text) {
    match *refusal {
        Refusal::WeaponLost(it) => {
            (t!(weapon_bar_lost), t!(weapon_bar_lost_tip, weapon = key(it), ship = key(it.ship())))
        }
        Refusal::TooLittleCharge { weapon, price, charge } if is_fighting => (
            t!(weapon_bar_needs, charge = price - charge),
            t!(weapon_bar_needs_tip, weapon = key(weapon), price, charge),
        ),
        _ => Default::default(),
    }
}

/// The icon is beside the words where there is room, and else above them.
fn paint_face(
    ui: &Ui,
    rect: Rect,
    (weapon, price): (Weapon, u8),
    (reason, reason_ink): (String, Color32),
    ink: Color32,
) {
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let is_beside = rect.width() >= 104.0;
    let radius = (rect.height() * if is_beside { 0.3 } else { 0.17 }).min(14.0);
    let is_tight = rect.width() < 72.0;
    let width = rect.width() - if is_beside { 2.0 * radius + 21.0 } else { 2.0 };
    let (title, size) =
        (t!(weapon_title, weapon = key(weapon)), if is_tight { 11.0 } else { 12.5 });
    let mut name = fitted(painter, vec2(width, 0.0), &title, theme::bold(size), ink);
    if name.elided {
        name = fitted(painter, vec2(width, 24.0), &title, theme::regular(size), ink);
    }
    let reason = if is_tight && rect.height() < 50.0 { String::new() } else { reason };
    let reason =
        fitted(painter, vec2(width - 23.0, 0.0), &reason, theme::regular(11.5), reason_ink);
    let (icon, name_at, price_at) = if is_beside {
        let words = rect.left_center() + vec2(2.0 * radius + 18.0, 0.0);
        let line = (rect.height() * 0.22).min(9.0);
        (
            rect.left_center() + vec2(radius + 10.0, 0.0),
            words - vec2(0.0, line),
            words + vec2(0.0, line),
        )
    } else {
        let centred =
            |width: f32, share| rect.lerp_inside(vec2(0.5, share)) - vec2(width / 2.0, 0.0);
        let price_width = if reason.is_empty() { 18.0 } else { 23.0 + reason.size().x };
        if rect.height() < 50.0 {
            (centred(22.0, 0.34), centred(name.size().x, 0.76), centred(-6.0, 0.34))
        } else {
            (centred(0.0, 0.26), centred(name.size().x, 0.58), centred(price_width, 0.83))
        }
    };
    weapon_icons::weapon(painter, weapon, icon, radius, ink);
    painter.galley(name_at - vec2(0.0, name.size().y / 2.0), name, ink);
    let price_ink = if ui.is_enabled() { palette.focus } else { ink };
    weapon_icons::charge(painter, price_at + vec2(4.0, 0.0), 5.5, price_ink);
    painter.text(
        price_at + vec2(10.0, 0.0),
        Align2::LEFT_CENTER,
        price,
        theme::bold(12.5),
        price_ink,
    );
    painter.galley(price_at + vec2(23.0, -reason.size().y / 2.0), reason, reason_ink);
}
