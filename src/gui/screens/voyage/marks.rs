//! What a voyage adds to the picture of a grid: zones, prices, totals and what refits have shown.

use egui::{Align2, Color32, Painter, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2};

use crate::core::voyage::{Aim, Exchange, Pursuit, Stop};
use crate::core::{CellSet, Doctrine, Misses, Orientation, Shot};
use crate::gui::board::{Grid, along};
use crate::gui::screens::voyage::parts::{NAVY, pill};
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, on_sea, rgb};
use crate::gui::widgets::describe;
use crate::language::{Transpose as _, t};
use crate::words::total_sentence;

const SHALLOWS: Color32 = rgb(0x8ff0ec);

/// Tints those of `cells` that the stop's doctrine names.
pub fn paint_zone(painter: &Painter, grid: Grid, stop: &Stop, cells: CellSet) {
    let (zone, tint) = match stop.doctrine.rule {
        Doctrine::Touches(zone) => (zone, SHALLOWS.gamma_multiply(0.36)),
        Doctrine::Avoids(zone) => (zone, on_sea::INK.gamma_multiply(0.62)),
        _ => return,
    };
    for cell in zone.cells(stop.sea) & cells {
        painter.rect_filled(grid.cell_rect(cell).shrink(0.5), 0, tint);
    }
}

/// In a corner of each cell where a miss would cost more, cost less or tell less than elsewhere.
pub fn paint_prices(painter: &Painter, grid: Grid, pursuit: &Pursuit) {
    let terms: Vec<_> = pursuit
        .seen()
        .targets()
        .iter()
        .map(|it| (it, pursuit.price(it), pursuit.telling(it)))
        .collect();
    let usual = terms.iter().map(|it| it.1).filter(|&price| price > 0).min();
    let fullest = terms.iter().map(|it| it.2).max().unwrap_or(Misses::Range);
    for (cell, price, telling) in terms {
        let icon = match () {
            () if price == 0 && usual.is_some() => "hull",
            () if usual.is_some_and(|usual| price > usual) => "minefield",
            () if telling < fullest => "deeps",
            () => continue,
        };
        let corner = grid.cell_rect(cell).lerp_inside(Vec2::new(0.19, 0.81));
        Sprite::named("icon", icon).at(corner, (grid.unit * 0.32).max(11.0)).paint(painter);
    }
}

/// The cells that are known to hold a ship, and the way that wounded ships lie.
pub fn paint_sightings(painter: &Painter, grid: Grid, pursuit: &Pursuit) {
    let (seen, unit) = (pursuit.seen(), grid.unit);
    for cell in seen.sighted() {
        let rect = grid.cell_rect(cell).shrink(unit * 0.2);
        painter.rect(rect, unit * 0.14, on_sea::AIM, (1.5, on_sea::INK), StrokeKind::Outside);
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            "!",
            theme::heavy((unit * 0.42).round()),
            on_sea::INK,
        );
    }
    for way in Orientation::BOTH {
        for (cell, side) in
            (seen.lying(way) & seen.open_hits()).iter().flat_map(|it| [(it, -1.0), (it, 1.0)])
        {
            let (out, centre) = (along(way) * side * unit, grid.centre(cell));
            let base = centre + out * 0.33;
            let corners =
                vec![centre + out * 0.5, base + out.rot90() * 0.15, base - out.rot90() * 0.15];
            painter.add(Shape::convex_polygon(
                corners,
                on_sea::FOAM,
                Stroke::new(1.0, on_sea::INK),
            ));
        }
    }
}

/// At the end of each line that has been counted: its ship cells that are still to be hit.
pub fn show_totals(ui: &Ui, grid: Grid, gutter: f32, pursuit: &Pursuit) {
    for (line, cells) in pursuit.seen().totals().filter(|&(_, cells)| cells > 0) {
        let (strip, painter) = (grid.line_rect(line), ui.painter());
        let centre = match line.way.as_drawn() {
            Orientation::Horizontal => pos2(strip.right() + gutter / 2.0 + 1.0, strip.center().y),
            Orientation::Vertical => pos2(strip.center().x, strip.bottom() + gutter / 2.0 + 1.0),
        };
        let tag = Rect::from_center_size(centre, Vec2::splat(gutter - 3.0));
        painter.rect_stroke(
            strip.shrink(1.5),
            4,
            (1.2, on_sea::LEGAL.gamma_multiply(0.7)),
            StrokeKind::Inside,
        );
        painter.rect(tag, 5, NAVY, (1.2, on_sea::LEGAL), StrokeKind::Inside);
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            cells,
            theme::bold((gutter * 0.6).round()),
            on_sea::LEGAL,
        );
        let words = total_sentence((line, cells));
        describe(ui, tag, &words).on_hover_text(words);
    }
}

/// On the latest shot: the hull that it cost, less what refits `mended`.
pub fn paint_price_paid(painter: &Painter, grid: Grid, exchange: &Exchange, mended: u8) {
    let is_meant = |shot: &Shot| shot.is_hit() || matches!(exchange.aim, Aim::Shot(_));
    let Some(shot) = exchange.shots().find(is_meant) else { return };
    // In a small cell the word would hide the neighbours.
    let short = grid.unit < 56.0;
    let (words, fill) = match i32::from(mended) - i32::from(exchange.price) {
        0 if shot.is_hit() => return,
        0 => (t!(sailing_free, short), on_sea::LEGAL),
        hull @ 1.. => (t!(sailing_gained, hull, short), on_sea::LEGAL),
        change => (t!(sailing_paid, hull = -change, short), on_sea::ILLEGAL),
    };
    let cell = grid.cell_rect(shot.cell);
    let centre = if short { cell.right_bottom() } else { cell.center_bottom() };
    pill(painter, centre, grid.rect.expand(12.0), &words, [fill, on_sea::INK]);
}
