//! After the last mission: the officers cheer at dawn, and the Admiral offers the voyage.

use egui::{Align2, Color32, Painter, Rect, ScrollArea, Ui, Vec2, pos2, vec2};

use crate::core::ai::Opponent;
use crate::core::campaign::Progress;
use crate::gui::animation::cheer::{paint_confetti, paint_rays};
use crate::gui::arrange::{FINGER, divide, take_foot, take_top};
use crate::gui::context::ViewContext;
use crate::gui::input::scrolled;
use crate::gui::screens::campaign::chart::paint_frame;
use crate::gui::screens::campaign::scenery::{HOME_WATERS, brightness, paint_sight};
use crate::gui::screens::campaign::{entry, speech};
use crate::gui::sprites::{Mood, Sprite};
use crate::gui::theme::{self, Palette, on_sea, rgb};
use crate::gui::widgets::{
    GOLD, button_at, card_at, describe, headline, large_button, line_in, region, shade,
};
use crate::language::t;
use crate::view::Control;
use crate::words::{campaign_won, farewell, stars_in_all, voyage_offer};

/// From the top of the sky down to the horizon.
const DAWN: [Color32; 3] = [rgb(0x1f1d4c), rgb(0x9a4a7c), rgb(0xffb066)];
/// Left to right, with the trophy in the middle.
const COMPANY: [Option<Opponent>; 5] = [
    Some(Opponent::Cadet),
    Some(Opponent::Lieutenant),
    None,
    Some(Opponent::Captain),
    Some(Opponent::Commodore),
];

/// `cheer` runs from 0 to 1 while confetti falls. Returns whether the player asked for the chart.
pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>, room: Rect, cheer: Option<f32>) -> bool {
    let margin = if cx.is_small { 4.0 } else { 20.0 };
    let mut stage = room.shrink(margin);
    let sheet = if room.height() < 420.0 && room.width() > 600.0 {
        let sheet;
        (stage, sheet) = stage.split_left_right_at_fraction(0.42);
        sheet
    } else {
        let height = (room.height() * 0.62).min(260.0);
        let foot = take_foot(&mut stage, height, 0.0);
        Rect::from_center_size(foot.center(), foot.size().min(vec2(760.0, height)))
    };
    let painter = &ui.painter_at(room);
    paint_dawn(painter, room, stage);
    show_company(ui, painter, stage, cx.session.progress());
    cheer.into_iter().for_each(|age| paint_confetti(painter, room, age));
    paint_frame(ui, room);
    show_sheet(ui, cx, sheet)
}

fn paint_dawn(painter: &Painter, room: Rect, stage: Rect) {
    let sun = stage.lerp_inside(vec2(0.5, 0.68));
    let (sky, sea) = room.split_top_bottom_at_y(sun.y);
    let [night, glow, gold] = DAWN.map(|it| Color32::BLACK.lerp_to_gamma(it, brightness(painter)));
    let (high, low) = sky.split_top_bottom_at_fraction(0.6);
    shade(painter, high, [night, glow]);
    shade(painter, low, [glow, gold]);
    paint_rays(painter, sun, stage.width() * 0.6);
    let unit = stage.height().min(stage.width() * 0.4);
    painter.circle_filled(
        sun,
        unit * 0.24,
        gold.lerp_to_gamma(Color32::WHITE, 0.55 * brightness(painter)),
    );
    HOME_WATERS.paint_water(painter, sea, 0.0);
    shade(painter, sea, [glow.gamma_multiply(0.45), night.gamma_multiply(0.6)]);
    // On a narrow stage the officers would hide the sights.
    if stage.aspect_ratio() < 2.2 {
        return;
    }
    for (name, x, rise, size) in [("isle", 0.08, 0.04, 0.3), ("lighthouse", 0.89, 0.13, 0.4)] {
        let centre = pos2(stage.lerp_inside(Vec2::X * x).x, sun.y - rise * unit);
        paint_sight(painter, name, centre, size * unit);
    }
    for (name, place) in [("islet", vec2(0.08, 0.5)), ("coral", vec2(0.92, 0.7))] {
        paint_sight(painter, name, sea.lerp_inside(place), 0.24 * unit);
    }
}

fn show_company(ui: &Ui, painter: &Painter, mut stage: Rect, progress: &Progress) {
    let (height, title, stars) = (stage.height(), campaign_won(), stars_in_all(progress));
    describe(ui, stage, &t!(chart_won_spoken, title = &title, stars = &stars));
    take_top(&mut stage, height * 0.05, 0.0);
    let words = take_top(&mut stage, (height * 0.2).clamp(22.0, 60.0), 0.0).shrink2(vec2(8.0, 0.0));
    headline(painter, words, Align2::CENTER_CENTER, &title, GOLD);
    take_top(&mut stage, height * 0.02, 0.0);
    let tally = take_top(&mut stage, (height * 0.09).clamp(15.0, 28.0), 0.0);
    let font = theme::bold((tally.height() * 0.75).round().max(12.0));
    line_in(painter, tally, Align2::CENTER_CENTER, &stars, font, Color32::WHITE);

    let side = (stage.height() * 0.78).min(stage.width() / 5.8).min(124.0);
    let row = Rect::from_center_size(stage.lerp_inside(vec2(0.5, 0.56)), vec2(5.6, 1.0) * side);
    for (officer, place) in COMPANY.into_iter().zip(divide(row, COMPANY.len(), COMPANY.len(), 0.0))
    {
        let Some(officer) = officer else {
            Sprite::named("icon", "trophy").at(place.center(), side).paint(painter);
            continue;
        };
        painter.circle(place.center(), side / 2.0, on_sea::AIM, (1.0, on_sea::INK));
        Sprite::face(officer, Mood::Pleased).at(place.center(), side - 5.0).paint(painter);
    }
}

fn show_sheet(ui: &mut Ui, cx: &mut ViewContext<'_>, sheet: Rect) -> bool {
    card_at(ui, sheet);
    let mut inner = sheet.shrink(if cx.is_small { 8.0 } else { 16.0 });
    let foot = take_foot(&mut inner, if cx.is_small { FINGER } else { 50.0 }, 6.0);
    let (back, onward) = foot.split_left_right_at_fraction(0.38);
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    scrolled(area, &mut region(ui, "farewell", inner), |ui| {
        ui.spacing_mut().item_spacing.y = if cx.is_small { 6.0 } else { 10.0 };
        speech::show(ui, Opponent::Admiral, Mood::Pleased, &farewell(), cx.is_small);
        let font = theme::bold(if cx.is_small { 13.5 } else { 15.0 });
        entry::show(ui, ("voyage", 20.0), &voyage_offer(), font, Palette::of(ui).text);
    });
    let button = large_button(ui, &t!(chart_to_voyage), onward.size(), !cx.is_small);
    cx.offer(&mut region(ui, "voyage", onward), Control::Voyage, button);
    let label = t!(chart_to_chart);
    region(ui, "chart", back)
        .add(button_at(back.with_max_x(back.right() - 8.0), &label, false))
        .clicked()
}
