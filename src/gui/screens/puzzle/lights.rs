//! What a hint lights on the grid: the cells that it marks, and those that it rests on.

use egui::{Align2, Color32, Painter, Rect, Shape, Stroke, StrokeKind, vec2};

use crate::core::puzzle::{Grounds, Hint, Thought, pieces};
use crate::core::{Cell, CellSet, Line, Mark, Marks};
use crate::gui::board::Grid;
use crate::gui::screens::puzzle::cells::paint_waves;
use crate::gui::screens::puzzle::talk::Talk;
use crate::gui::theme::{self, on_sea, rgb};
use crate::session::Solving;

/// For marks that are only supposed.
const SUPPOSED: Color32 = rgb(0xb79bff);
/// More places than this would only be a tangle.
pub const MOST_PLACES: usize = 12;

#[derive(Default)]
pub struct Lights<'a> {
    /// The cells to mark.
    pub targets: Marks,
    grounds: Option<&'a Grounds>,
    /// The marks that a what-if has come to, which the grid shows in place of the player's.
    pub supposing: Option<Marks>,
    supposed: CellSet,
    /// The cells that the what-ifs start from.
    premises: CellSet,
    /// Whether the grounds are of a contradiction.
    is_fault: bool,
    wrong: Option<Cell>,
}

impl<'a> Lights<'a> {
    pub fn of(solving: &Solving, talk: &Talk<'a>) -> Self {
        let Talk::Hint(hint, stage) = *talk else { return Self::default() };
        let to_do = solving
            .hinted_move()
            .and_then(|it| Some(Marks::of(it.mark?, it.cells)))
            .unwrap_or_default();
        let mut lights = match (hint, stage.map(|it| &it.thought)) {
            (Hint::Wrong(cell, _), _) => Self { wrong: Some(*cell), ..Self::default() },
            (Hint::Step(step), _) => {
                Self { targets: to_do, grounds: Some(&step.grounds), ..Self::default() }
            }
            (_, None) => Self { targets: to_do, ..Self::default() },
            (_, Some(Thought::Suppose(..))) => Self::default(),
            (_, Some(Thought::Step(step))) => Self {
                targets: Marks::of(step.mark(), step.cells),
                grounds: Some(&step.grounds),
                ..Self::default()
            },
            (_, Some(Thought::Contradiction(_, grounds))) => {
                Self { grounds: Some(grounds), is_fault: true, ..Self::default() }
            }
            (_, Some(&Thought::Hence(cell, mark))) => {
                Self { targets: Marks::of(mark, cell), ..Self::default() }
            }
        };
        if let Some(stage) = stage {
            // A stage's own cells show as lit tiles, and take their marks in the next.
            let marks = stage.marks.changed(lights.targets.cells(), None);
            (lights.supposing, lights.supposed) =
                (Some(marks), marks.cells() - solving.attempt().marks().cells());
            let mut open = Vec::new();
            for earlier in hint.stages() {
                match earlier.thought {
                    Thought::Suppose(cell, _) => open.push(cell),
                    Thought::Hence(..) => drop(open.pop()),
                    _ => {}
                }
                if std::ptr::eq(earlier, stage) {
                    break;
                }
            }
            lights.premises = open.into_iter().collect();
        }
        lights
    }

    pub fn line(&self) -> Option<Line> {
        self.grounds?.line
    }

    /// The length of the ships that the hint is about.
    pub fn length(&self) -> Option<u8> {
        self.grounds?.length
    }

    pub const fn colour(&self) -> Color32 {
        if self.is_fault { on_sea::ILLEGAL } else { on_sea::AIM }
    }

    /// Over the marks. `line` is where the lit line lies, with its total.
    pub fn paint(&self, painter: &Painter, grid: Grid, line: Option<Rect>) {
        let (unit, width) = (grid.unit, (grid.unit * 0.05).clamp(1.5, 3.0));
        for cell in self.supposed {
            painter.rect(
                grid.cell_rect(cell).shrink(1.0),
                3,
                SUPPOSED.gamma_multiply(0.38),
                (1.5, SUPPOSED),
                StrokeKind::Inside,
            );
        }
        for cell in self.premises {
            let radius = (unit * 0.19).max(6.0);
            let at = grid.cell_rect(cell).right_top() + radius * vec2(-0.8, 0.8);
            painter.circle(at, radius, SUPPOSED, (1.5, on_sea::INK));
            painter.text(at, Align2::CENTER_CENTER, "?", theme::heavy(radius * 1.4), on_sea::INK);
        }
        for cell in self.targets.cells() {
            paint_target(painter, grid.cell_rect(cell), self.targets.at(cell) == Some(Mark::Ship));
        }
        let ring = |rect: Rect, radius: f32, colour: Color32| {
            painter.rect_stroke(
                rect,
                radius,
                (width + 2.0, on_sea::INK.gamma_multiply(0.6)),
                StrokeKind::Middle,
            );
            painter.rect_stroke(rect, radius, (width, colour), StrokeKind::Middle);
        };
        let colour = if self.is_fault { on_sea::ILLEGAL } else { on_sea::LEGAL };
        if let Some(grounds) = self.grounds {
            pieces(grounds.cells)
                .for_each(|piece| ring(grid.bounds(piece).shrink(width), unit * 0.12, colour));
            // Places that overlap differ in their inset, so that each can be told from the next.
            for (number, place) in
                (0..).zip(&grounds.places).filter(|_| grounds.places.len() <= MOST_PLACES)
            {
                ring(
                    grid.bounds(place.cells())
                        .shrink(unit * (0.14 + 0.07 * f32::from(number % 3_u8))),
                    unit,
                    colour,
                );
            }
        }
        self.wrong
            .into_iter()
            .for_each(|cell| ring(grid.cell_rect(cell), unit * 0.12, on_sea::ILLEGAL));
        line.into_iter().for_each(|line| ring(line, 8.0, self.colour()));
    }
}

/// A ship's tile is solid and water's is an outline, so that colour alone need not tell them apart.
fn paint_target(painter: &Painter, cell: Rect, is_ship: bool) {
    let (tile, unit) = (cell.shrink(cell.width() * 0.07), cell.width());
    if is_ship {
        painter.rect_filled(tile, unit * 0.1, on_sea::AIM);
        let inner = cell.shrink(unit * 0.26);
        let corners = [
            inner.left_top(),
            inner.right_top(),
            inner.right_bottom(),
            inner.left_bottom(),
            inner.left_top(),
        ];
        let stroke = Stroke::new((unit * 0.03).max(1.2), rgb(0x5c3a06));
        painter.extend(Shape::dashed_line(&corners, stroke, unit * 0.08, unit * 0.06));
    } else {
        let edge = Stroke::new((unit * 0.035).max(1.5), on_sea::AIM);
        painter.rect(tile, unit * 0.1, on_sea::AIM.gamma_multiply(0.16), edge, StrokeKind::Inside);
        paint_waves(painter, cell, on_sea::AIM);
    }
}
