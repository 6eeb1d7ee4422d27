//! The cells that a weapon is aimed at.

use egui::{Color32, Painter, Stroke, StrokeKind};

use crate::core::Attack;
use crate::gui::board::{Board, marks, toward};
use crate::gui::theme::on_sea;
use crate::gui::widgets::weapon_icons;

/// The cells that it would skip are only outlined.
pub fn paint_footprint(painter: &Painter, board: &Board<'_>, attack: Attack) {
    let (grid, reach) = (board.grid, board.seen.reach(attack));
    let colour = if reach.is_empty() { on_sea::ILLEGAL } else { on_sea::AIM };
    for cell in board.seen.path(attack) {
        let rect = grid.cell_rect(cell).shrink(grid.unit * 0.07);
        let fill =
            if reach.contains(&cell) { colour.gamma_multiply(0.5) } else { Color32::TRANSPARENT };
        painter.rect(rect, grid.unit * 0.12, fill, Stroke::new(1.5, colour), StrokeKind::Inside);
        match attack {
            _ if cell == attack.cell() || !reach.contains(&cell) => {}
            Attack::Torpedo(_, heading) => {
                let (tip, way) = (rect.center(), toward(heading) * grid.unit * 0.13);
                let arms =
                    vec![tip - way + way.rot90() * 1.5, tip + way, tip - way - way.rot90() * 1.5];
                painter.line(arms, Stroke::new(2.0, on_sea::INK));
            }
            Attack::Sonar(_) => {}
            _ => marks::target(painter, rect),
        }
    }
    let (centre, radius) = (grid.centre(attack.cell()), grid.unit * 0.4);
    painter.circle(centre, radius, colour, Stroke::new(1.5, on_sea::INK));
    match attack {
        Attack::Torpedo(_, heading) => {
            weapon_icons::torpedo(painter, centre, toward(heading) * radius * 0.8, on_sea::INK)
        }
        _ => weapon_icons::weapon(painter, attack.weapon(), centre, radius * 0.65, on_sea::INK),
    }
}
