//! The route across the chart, with a stop for each mission.

use egui::epaint::CubicBezierShape;
use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::core::campaign::{Mission, Progress};
use crate::core::{ShipKind, star_count};
use crate::gui::arrange::FINGER;
use crate::gui::board::marks;
use crate::gui::screens::campaign::scenery;
use crate::gui::sprites::Sprite;
use crate::gui::theme;
use crate::gui::theme::{DARK, on_sea};
use crate::gui::widgets::{icons, line_in, pressable};
use crate::language::t;
use crate::store::missions;
use crate::words::{mission_chapter, mission_title};

/// Returns the number of a mission that was pressed.
pub fn show(ui: &Ui, chart: Rect, progress: &Progress, chosen: usize) -> Option<usize> {
    let painter = &ui.painter_at(chart);
    scenery::paint(painter, chart);
    let is_roomy = chart.size().min_elem() > 420.0;
    let stops: Vec<Pos2> =
        missions().iter().map(|it| chart.lerp_inside(Vec2::from(it.place))).collect();
    paint_route(painter, &stops, progress.next_mission(), is_roomy);

    let (radius, mut pressed) = (if is_roomy { 20.0 } else { 14.0 }, None);
    for (mission, &stop) in missions().iter().zip(&stops) {
        let (number, title) = (mission.number, &mission_title(mission));
        let name = match star_count(progress.stars_of(number)) {
            0 if number > progress.next_mission() => t!(chart_stop_locked, number, title),
            stars => t!(chart_stop, number, title, stars),
        };
        let target = Rect::from_center_size(stop, Vec2::splat(FINGER));
        let response = pressable(ui, target, &name, &mission_chapter(mission));
        pressed = pressed.or(response.clicked().then_some(mission.number));
        let growth = if response.hovered() { 2.0 } else { 0.0 };
        paint_stop(painter, stop, radius + growth, mission, progress);
        if mission.number == chosen {
            painter.circle_stroke(stop, radius + 6.0, (2.5, on_sea::LEGAL));
        }
    }
    for (number, chapter) in
        (1..).zip(missions().chunk_by(|a, b| a.chapter == b.chapter)).filter(|_| is_roomy)
    {
        paint_chapter(painter, chart, number, chapter, progress);
    }
    if let Some((mission, &stop)) = missions().iter().zip(&stops).find(|it| it.0.number == chosen) {
        let half = 14.0 + 3.8 * mission_title(mission).chars().count() as f32;
        let x = stop.x.max(chart.left() + half).min(chart.right() - half);
        let at = Pos2::new(x, stop.y - radius - 4.0);
        marks::caption(painter, at, &mission_title(mission), on_sea::AIM);
    }
    pressed
}

fn plaque_fill() -> Color32 {
    on_sea::INK.gamma_multiply(0.85)
}

/// Solid as far as the player has come, with their ship on the last leg.
fn paint_route(painter: &Painter, stops: &[Pos2], reached: usize, has_ship: bool) {
    let tangent = |stop: usize| {
        (stops[(stop + 1).min(stops.len() - 1)] - stops[stop.saturating_sub(1)]) / 6.0
    };
    for (leg, ends) in stops.windows(2).enumerate() {
        let points = [ends[0], ends[0] + tangent(leg), ends[1] - tangent(leg + 1), ends[1]];
        let stroke = Stroke::new(3.0, on_sea::AIM);
        let curve =
            CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, stroke);
        if leg + 2 > reached {
            let colour = on_sea::FOAM.gamma_multiply(0.7);
            painter.extend(Shape::dotted_line(&curve.flatten(Some(0.5)), colour, 10.0, 1.4));
            continue;
        }
        let (at, heading) = (curve.sample(0.5), curve.sample(0.55) - curve.sample(0.45));
        painter.add(curve);
        if has_ship && leg + 2 == reached {
            Sprite::Ship(ShipKind::Destroyer).at(at, 24.0).turned(heading.angle()).paint(painter);
        }
    }
}

fn paint_stop(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    mission: &Mission,
    progress: &Progress,
) {
    let (stars, next) = (progress.stars_of(mission.number), progress.next_mission());
    let (fill, edge, ink) = match mission.number.cmp(&next) {
        std::cmp::Ordering::Less => (DARK.panel, on_sea::AIM, DARK.text),
        std::cmp::Ordering::Equal => (on_sea::AIM, on_sea::AIM, on_sea::INK),
        std::cmp::Ordering::Greater => (DARK.panel, DARK.outline, DARK.muted),
    };
    painter.circle(centre, radius, fill, (2.0, edge));
    let font = theme::bold(if radius >= 20.0 { 17.0 } else { 13.0 });
    painter.text(centre, Align2::CENTER_CENTER, mission.number, font, ink);
    if mission.number > next {
        let badge = centre + Vec2::splat(radius * 0.85);
        painter.circle_filled(badge, 9.5, on_sea::INK);
        icons::padlock(painter, badge, DARK.muted);
    } else if mission.number < next {
        let (size, below) = (radius * 0.36, centre + Vec2::Y * radius * 1.7);
        painter.rect_filled(
            Rect::from_center_size(below, vec2(8.0, 2.9) * size),
            10,
            plaque_fill(),
        );
        for (offset, is_earned) in [-2.3, 0.0, 2.3].into_iter().zip(stars) {
            let ink = if is_earned { on_sea::AIM } else { DARK.muted };
            icons::star(painter, below + Vec2::X * offset * size, size, ink, is_earned);
        }
    }
}

/// A plaque at the left edge, above a chapter's stops. The last chapter has its final opponent's insignia too.
fn paint_chapter(
    painter: &Painter,
    chart: Rect,
    number: usize,
    chapter: &[Mission],
    progress: &Progress,
) {
    let [Some(first), Some(last)] = [chapter.first(), chapter.last()] else { return };
    let stop = |mission: &Mission| chart.lerp_inside(Vec2::from(mission.place));
    let leftmost = if first.place[0] < last.place[0] { first } else { last };
    // Clear of the route, where that climbs the left edge to the next chapter.
    let indent = if leftmost.number == last.number { chart.width() * 0.16 } else { 18.0 };
    let corner = Pos2::new(chart.left() + indent, stop(leftmost).y - 104.0);
    let stars: usize = chapter.iter().map(|it| star_count(progress.stars_of(it.number))).sum();
    let is_open = first.number <= progress.next_mission();
    let (heading, ink) =
        (t!(chart_chapter, number), if is_open { on_sea::AIM } else { DARK.muted });
    let heading = painter.layout_no_wrap(heading.into(), theme::bold(10.5), ink);
    let stars = t!(chart_chapter_stars, stars, most = 3 * chapter.len());
    let stars = painter.layout_no_wrap(stars.into(), theme::regular(10.5), DARK.muted);
    let width = (heading.size().x + stars.size().x + 26.0).max(152.0);
    let plaque = Rect::from_min_size(corner, vec2(width, 44.0));
    painter.rect(plaque, 8, plaque_fill(), (1.0, DARK.outline), StrokeKind::Inside);
    let inner = plaque.shrink2(vec2(10.0, 6.0));
    painter.galley(inner.left_top(), heading, ink);
    painter.galley(inner.right_top() - Vec2::X * stars.size().x, stars, DARK.muted);
    let title = mission_chapter(first);
    line_in(painter, inner, Align2::LEFT_BOTTOM, &title, theme::bold(15.0), DARK.text);
    if last.number == missions().len() {
        Sprite::Insignia(last.opponent).at(stop(last) + Vec2::X * 52.0, 48.0).paint(painter);
    }
}
