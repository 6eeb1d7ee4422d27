//! Heat maps. Each scale lightens all the way, so it reads the same with any kind of colour vision,
//! or none.

use egui::{Align2, Color32, Painter, Pos2, StrokeKind};

use crate::core::Cell;
use crate::core::coach::standouts;
use crate::core::odds::Odds;
use crate::gui::board::{Grid, marks};
use crate::gui::theme;
use crate::gui::theme::{on_sea, rgb};
use crate::language::{decimal, label, t};

const SCALE: [Color32; 4] = [rgb(0x0b1f45), rgb(0x354f7d), rgb(0x9a967c), rgb(0xffe945)];

/// For the cells that do not stand out, from no chance to the best.
const WASH: [Color32; 2] = [rgb(0x051226), rgb(0x58aee0)];

/// Below this width, a cell has no room for its figure.
const LEAST_FOR_FIGURES: f32 = 19.0;

/// `warmth` runs from 0 to 1.
pub fn paint_heat(painter: &Painter, grid: Grid, cell: Cell, warmth: f32) {
    let place = warmth.clamp(0.0, 1.0) * 2.999;
    let colour = SCALE[place as usize].lerp_to_gamma(SCALE[place as usize + 1], place.fract());
    painter.rect_filled(grid.cell_rect(cell).shrink(1.0), 0, colour);
}

/// The best few cells are gold, with their figures, and of the rest the lighter are likelier. The
/// cell under `pointer` gets its figure in full.
pub fn paint_odds(painter: &Painter, grid: Grid, odds: &Odds, pointer: Option<Pos2>) {
    let (best, top) = (standouts(odds), odds.best().max(f64::EPSILON));
    for (cell, chance) in odds.iter().filter(|it| grid.size.cells().contains(it.0)) {
        let (rect, warmth) = (grid.cell_rect(cell), (chance / top) as f32);
        let wash = WASH[0].lerp_to_gamma(WASH[1], warmth.powf(1.3) * 0.75);
        // The wash would otherwise hide the lines that cells are counted by.
        let line = (0.6, on_sea::FOAM.gamma_multiply(0.5));
        painter.rect(rect, 0, wash.gamma_multiply(0.88), line, StrokeKind::Inside);
        if best.contains(cell) {
            let (rect, corner) = (rect.shrink(grid.unit * 0.06), grid.unit * 0.16);
            let fill = rgb(0xd9a04a).lerp_to_gamma(rgb(0xffd873), warmth.powi(4));
            painter.rect(rect, corner, fill, (1.0, on_sea::INK), StrokeKind::Inside);
            paint_figure(painter, grid, cell, chance, on_sea::INK);
        }
    }
    let hovered = pointer.and_then(|at| grid.cell_at(at));
    if let Some((cell, chance)) = odds.iter().find(|it| Some(it.0) == hovered) {
        let (name, percent) = (label(cell), decimal(100.0 * chance, 1));
        let words = t!(grid_chance, cell = name, exact = odds.is_exact(), percent);
        let on_top = painter
            .ctx()
            .layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::unique("odds")));
        marks::caption(&on_top, grid.cell_rect(cell).center_top(), &words, on_sea::FOAM);
    }
}

/// The figures of those `cells` that [`paint_odds`] leaves without one.
pub fn paint_chances(painter: &Painter, grid: Grid, odds: &Odds, cells: &[Cell]) {
    let best = standouts(odds);
    for (cell, chance) in odds.iter().filter(|it| cells.contains(&it.0) && !best.contains(it.0)) {
        painter.circle_filled(grid.centre(cell), grid.unit * 0.42, on_sea::INK);
        paint_figure(painter, grid, cell, chance, Color32::WHITE);
    }
}

fn paint_figure(painter: &Painter, grid: Grid, cell: Cell, chance: f64, ink: Color32) {
    if grid.unit >= LEAST_FOR_FIGURES {
        let font = theme::bold((grid.unit * 0.34).clamp(10.0, 18.0).round());
        let figure = format!("{:.0}", 100.0 * chance);
        painter.text(grid.centre(cell), Align2::CENTER_CENTER, figure, font, ink);
    }
}
