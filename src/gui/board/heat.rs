//! Heat maps. The scale runs from dark blue to bright yellow and lightens all the way, so it
//! reads the same with any kind of colour vision, or none.

use egui::{Align2, Color32, Painter, Pos2};

use crate::core::Cell;
use crate::core::odds::Odds;
use crate::gui::board::{Grid, marks};
use crate::gui::theme;
use crate::gui::theme::on_sea;
use crate::language::{decimal, t};

const SCALE: [Color32; 4] = [
    Color32::from_rgb(0x0b, 0x1f, 0x45),
    Color32::from_rgb(0x35, 0x4f, 0x7d),
    Color32::from_rgb(0x9a, 0x96, 0x7c),
    Color32::from_rgb(0xff, 0xe9, 0x45),
];

/// Below this width, a cell has no room for its figure.
const LEAST_FOR_FIGURES: f32 = 21.0;

fn colour(warmth: f32) -> Color32 {
    let place = warmth.clamp(0.0, 1.0) * 2.999;
    SCALE[place as usize].lerp_to_gamma(SCALE[place as usize + 1], place.fract())
}

/// `warmth` runs from 0 to 1.
pub fn paint_heat(painter: &Painter, grid: Grid, cell: Cell, warmth: f32) {
    painter.rect_filled(grid.cell_rect(cell).shrink(1.0), 0, colour(warmth));
}

/// The brightest cell is the likeliest. The cell under `pointer` gets its figure in full.
pub fn paint_odds(painter: &Painter, grid: Grid, odds: &Odds, pointer: Option<Pos2>) {
    for (cell, chance) in
        grid.size.cells().iter().filter_map(|cell| Some((cell, odds.chance(cell)?)))
    {
        let warmth = (chance / odds.best().max(f64::EPSILON)) as f32;
        paint_heat(painter, grid, cell, warmth);
        if grid.unit >= LEAST_FOR_FIGURES {
            let ink = if egui::Rgba::from(colour(warmth)).intensity() > 0.18 {
                Color32::BLACK
            } else {
                Color32::WHITE
            };
            let font = theme::regular((grid.unit * 0.3).clamp(11.0, 15.0).round());
            painter.text(
                grid.centre(cell),
                Align2::CENTER_CENTER,
                format!("{:.0}", 100.0 * chance),
                font,
                ink,
            );
        }
    }
    let hovered = pointer.and_then(|at| grid.cell_at(at));
    if let Some((cell, chance)) = hovered.and_then(|cell| Some((cell, odds.chance(cell)?))) {
        let (name, percent) = (cell.to_string().to_uppercase(), decimal(100.0 * chance, 1));
        let words = t!(grid_chance, cell = name, exact = odds.is_exact(), percent);
        let on_top = painter
            .ctx()
            .layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::unique("odds")));
        marks::caption(&on_top, grid.cell_rect(cell).center_top(), &words, on_sea::FOAM);
    }
}
