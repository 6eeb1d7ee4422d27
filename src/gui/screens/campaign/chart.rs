//! The route across three seas, with a stop for each mission.

use std::cmp::Ordering;

use egui::epaint::CubicBezierShape;
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::core::campaign::{Mission, Progress};
use crate::core::{ShipKind, Stars, star_count};
use crate::gui::arrange::{FINGER, divide, take_top};
use crate::gui::screens::campaign::scenery::waters;
use crate::gui::sprites::{Mood, Sprite};
use crate::gui::theme::{self, DARK, Palette, RADIUS, on_sea};
use crate::gui::widgets::{describe, fitted, icons, line_in, pressable};
use crate::language::t;
use crate::store::missions;
use crate::words::{mission_chapter, mission_title};

/// A lower sea has small stops, and its name on one line.
const ROOMY_SEA: f32 = 150.0;
/// A narrower chart has no room for the names of its missions.
const WIDE_CHART: f32 = 600.0;

struct Stop {
    mission: &'static Mission,
    centre: Pos2,
    radius: f32,
}

impl Stop {
    fn is_last(&self) -> bool {
        self.mission.number == missions().len()
    }
}

/// Returns the number of a mission that was pressed.
pub fn show(ui: &Ui, chart: Rect, progress: &Progress, chosen: usize) -> Option<usize> {
    let painter = &ui.painter_at(chart);
    // The route climbs, so the last chapter is at the top.
    let chapters: Vec<&[Mission]> =
        missions().chunk_by(|a, b| a.chapter == b.chapter).rev().collect();
    let seas = chapters.iter().copied().zip(divide(chart, chapters.len(), 1, 0.0));
    let seas: Vec<(&[Mission], Rect)> = seas.collect();
    let is_roomy = chart.height() / seas.len() as f32 >= ROOMY_SEA;
    for &(chapter, sea) in &seas {
        let swell = if sea.top() > chart.top() { (sea.height() / 30.0).min(7.0) } else { 0.0 };
        waters(chapter[0].chapter).paint_water(painter, sea, swell);
    }
    seas.iter().for_each(|&(chapter, sea)| waters(chapter[0].chapter).paint_sights(painter, sea));

    let stops = seas.iter().rev().flat_map(|&(chapter, sea)| {
        let radius = (sea.height() * 0.15).min(sea.width() * 0.05).clamp(14.0, 23.0);
        chapter.iter().map(move |mission| Stop {
            mission,
            centre: sea.lerp_inside(Vec2::from(mission.place)),
            radius: if mission.number == missions().len() { 1.65 * radius } else { radius },
        })
    });
    let stops: Vec<Stop> = stops.collect();
    paint_route(painter, &stops, progress.next_mission());
    seas.iter().rev().for_each(|&(chapter, sea)| show_plaque(ui, sea, chapter, progress, is_roomy));

    let mut pressed = None;
    for stop in &stops {
        let is_chosen = stop.mission.number == chosen;
        if show_stop(ui, painter, stop, progress, is_chosen) {
            pressed = Some(stop.mission.number);
        }
        if is_roomy && chart.width() >= WIDE_CHART {
            paint_name(painter, chart, stop, is_chosen);
        }
    }
    paint_frame(ui, chart);
    pressed
}

/// Rounds the corners of a picture that fills `rect`.
pub fn paint_frame(ui: &Ui, rect: Rect) {
    let (palette, painter) = (Palette::of(ui), ui.painter_at(rect));
    painter.rect_stroke(rect, RADIUS + 2, (8.0, palette.background), StrokeKind::Outside);
    painter.rect_stroke(rect, RADIUS + 2, (1.0, palette.outline), StrokeKind::Inside);
}

fn label_fill() -> Color32 {
    on_sea::INK.gamma_multiply(0.88)
}

/// Solid as far as the player has come, with their ship on the last leg.
fn paint_route(painter: &Painter, stops: &[Stop], reached: usize) {
    let tangent = |stop: usize| {
        (stops[(stop + 1).min(stops.len() - 1)].centre - stops[stop.saturating_sub(1)].centre) / 5.0
    };
    for (leg, ends) in stops.windows(2).enumerate() {
        let (from, to) = (ends[0].centre, ends[1].centre);
        let points = [from, from + tangent(leg), to - tangent(leg + 1), to];
        let curve =
            CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, Stroke::NONE);
        let path = curve.flatten(Some(0.2));
        if leg + 2 > reached {
            painter.extend(Shape::dotted_line(&path, on_sea::FOAM.gamma_multiply(0.8), 10.0, 1.6));
            continue;
        }
        painter.line(path.clone(), (6.5, on_sea::INK.gamma_multiply(0.5)));
        painter.line(path, (3.5, on_sea::AIM));
        if leg + 2 == reached {
            let (heading, gap) = (curve.sample(0.55) - curve.sample(0.45), from.distance(to));
            let ship =
                Sprite::Ship(ShipKind::Destroyer).at(curve.sample(0.5), (gap / 6.0).min(26.0));
            ship.turned(heading.angle()).paint(painter);
        }
    }
}

/// Returns whether the stop was pressed.
fn show_stop(
    ui: &Ui,
    painter: &Painter,
    stop: &Stop,
    progress: &Progress,
    is_chosen: bool,
) -> bool {
    let Stop { mission, centre, radius } = *stop;
    let (number, title) = (mission.number, &mission_title(mission));
    let (stars, standing) = (progress.stars_of(number), number.cmp(&progress.next_mission()));
    let name = match standing {
        Ordering::Greater => t!(chart_stop_locked, number, title),
        _ => t!(chart_stop, number, title, stars = star_count(stars)),
    };
    let target = Rect::from_center_size(centre, Vec2::splat(FINGER.max(2.0 * radius)));
    let response = pressable(ui, target, &name, &mission_chapter(mission));
    if is_chosen || response.hovered() {
        let ring = if is_chosen { Stroke::new(2.0, Color32::WHITE) } else { Stroke::NONE };
        painter.circle(centre, radius + 6.0, on_sea::FOAM.gamma_multiply(0.3), ring);
    }
    let (fill, edge, ink) = match standing {
        Ordering::Less => (DARK.panel, on_sea::AIM, DARK.text),
        Ordering::Equal => (on_sea::AIM, on_sea::INK, on_sea::INK),
        Ordering::Greater => (DARK.panel, DARK.muted, DARK.muted),
    };
    painter.circle(centre, radius, fill, (2.0, edge));
    if stop.is_last() {
        let mood = if standing.is_lt() { Mood::Dismayed } else { Mood::Calm };
        Sprite::face(mission.opponent, mood).at(centre, 2.0 * radius - 4.0).paint(painter);
    } else {
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            number,
            theme::heavy((0.85 * radius).round()),
            ink,
        );
    }
    match standing {
        Ordering::Less => paint_stars(painter, centre, radius, stars),
        Ordering::Equal => {}
        Ordering::Greater => {
            let badge = centre + vec2(1.0, -1.0) * (0.7 * radius + 4.0);
            painter.circle_filled(badge, 9.5, on_sea::INK);
            icons::padlock(painter, badge, DARK.muted);
        }
    }
    response.clicked()
}

/// In an arc over a stop.
fn paint_stars(painter: &Painter, centre: Pos2, radius: f32, stars: Stars) {
    let size = (radius * 0.4).clamp(6.0, 9.0);
    let (reach, up) = (radius + 0.6 * size, -std::f32::consts::FRAC_PI_2);
    for (place, is_earned) in [-1.0, 0.0, 1.0].into_iter().zip(stars) {
        let at = centre + Vec2::angled(up + place * 2.1 * size / reach) * reach;
        icons::star(painter, at, size + 2.5, on_sea::INK, true);
        icons::star(painter, at, size, if is_earned { on_sea::AIM } else { DARK.outline }, true);
    }
}

fn paint_name(painter: &Painter, chart: Rect, stop: &Stop, is_chosen: bool) {
    let (fill, ink) =
        if is_chosen { (on_sea::AIM, on_sea::INK) } else { (label_fill(), DARK.text) };
    let (width, title) = (chart.width() * 0.2, mission_title(stop.mission));
    let within = |height| fitted(painter, vec2(width, height), &title, theme::bold(12.0), ink);
    let name = Some(within(0.0)).filter(|line| !line.elided).unwrap_or_else(|| within(34.0));
    let top = stop.centre + Vec2::Y * (stop.radius + 4.0);
    let label = Align2::CENTER_TOP.anchor_size(top, name.size() + vec2(14.0, 6.0));
    let inside = chart.shrink(3.0);
    let label = label
        .translate(inside.clamp(label.min) - label.min + (inside.clamp(label.max) - label.max));
    painter.rect(label, 10, fill, (1.0, on_sea::INK), StrokeKind::Outside);
    painter.galley(label.center() - name.size() / 2.0, name, ink);
}

/// A chapter's name and stars, in the corner over its first stop, where the route does not pass.
fn show_plaque(ui: &Ui, sea: Rect, chapter: &[Mission], progress: &Progress, is_roomy: bool) {
    let (painter, first) = (ui.painter(), &chapter[0]);
    let corner = if first.place[0] < 0.5 { Align2::LEFT_TOP } else { Align2::RIGHT_TOP };
    let (size, margin) =
        if is_roomy { (vec2(172.0, 48.0), 12.0) } else { (vec2(104.0, 19.0), 3.0) };
    let plaque = corner.align_size_within_rect(size, sea.shrink(margin));
    painter.rect_filled(plaque, RADIUS, label_fill());
    let stars: usize = chapter.iter().map(|it| star_count(progress.stars_of(it.number))).sum();
    let (number, title, most) = (first.chapter, mission_chapter(first), 3 * chapter.len());
    let mut inner = plaque.shrink2(if is_roomy { vec2(11.0, 5.0) } else { vec2(7.0, 0.0) });
    if is_roomy {
        let (left, right) = take_top(&mut inner, 16.0, 0.0).split_left_right_at_fraction(0.55);
        let (heading, tally) = (t!(chart_chapter, number), t!(chart_chapter_stars, stars, most));
        line_in(
            painter,
            left,
            Align2::LEFT_CENTER,
            &heading,
            theme::bold(11.0),
            waters(number).ink,
        );
        line_in(painter, right, Align2::RIGHT_CENTER, &tally, theme::bold(11.0), on_sea::AIM);
    }
    let font = theme::bold(if is_roomy { 17.0 } else { 12.0 });
    line_in(painter, inner, Align2::LEFT_CENTER, &title, font, DARK.text);
    describe(ui, plaque, &t!(chart_chapter_spoken, number, title, stars, most));
}
