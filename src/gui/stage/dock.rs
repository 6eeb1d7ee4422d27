//! The ships that are still to be placed.

use egui::accesskit::Action;
use egui::{Align2, Pos2, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::core::wording::{capitalised, count};
use crate::core::{Deployment, Orientation, ShipKind};
use crate::gui::arrange::Slot;
use crate::gui::board::Grid;
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette, RADIUS};
use crate::gui::widgets::{at_right, card_at, note, strip, strong};

/// Between two ships of a row, in cells.
const GAP: f32 = 0.2;

struct Berth {
    kind: ShipKind,
    rect: Rect,
    is_taken: bool,
}

/// A row for each kind of ship. One that has left keeps its berth, as a shadow.
pub struct Dock {
    pub rect: Rect,
    heading: Option<Rect>,
    berths: Vec<Berth>,
    /// Each row's kind, and the line that names it.
    names: Vec<(ShipKind, Rect)>,
}

impl Dock {
    pub fn lay_out(slot: &Slot, grid: Grid, fleet: &Deployment, in_hand: Option<ShipKind>) -> Self {
        let (rect, heading) = if slot.is_aside() {
            (slot.whole().with_min_x(slot.grid.left()).with_min_y(slot.grid.top() - 10.0), None)
        } else {
            (
                Rect::from_min_size(slot.grid.min, grid.rect.size()),
                Some(slot.caption.with_max_x(slot.grid.left() + grid.rect.width())),
            )
        };
        let inner = rect.shrink((rect.height() * 0.05).min(22.0));
        let rows: Vec<&[ShipKind]> = fleet.sea().rules.ships().chunk_by(|a, b| a == b).collect();
        let row_height = inner.height() / rows.len() as f32;
        let name_height = (row_height * 0.3).clamp(14.0, 26.0);
        let mut left = fleet.left_to_place();
        if let Some(place) = left.iter().position(|&kind| Some(kind) == in_hand) {
            left.remove(place);
        }

        let cells = |row: &[ShipKind]| row.len() as f32 * (f32::from(row[0].length()) + GAP) - GAP;
        let widest = rows.iter().map(|row| cells(row)).fold(0.0, f32::max);
        let unit = (inner.width() / widest).min(row_height - name_height).min(grid.unit * 1.35);
        let mut dock = Self { rect, heading, berths: Vec::new(), names: Vec::new() };
        for (number, row) in rows.into_iter().enumerate() {
            let (kind, length) = (row[0], f32::from(row[0].length()));
            let top =
                inner.top() + number as f32 * row_height + (row_height - name_height - unit) / 2.0;
            dock.names.push((
                kind,
                Rect::from_min_size(pos2(inner.left(), top), vec2(inner.width(), name_height)),
            ));
            let waiting = left.iter().filter(|&&other| other == kind).count();
            dock.berths.extend((0..row.len()).map(|place| {
                let corner =
                    pos2(inner.left() + place as f32 * (length + GAP) * unit, top + name_height);
                Berth {
                    kind,
                    rect: Rect::from_min_size(corner, vec2(length, 1.0) * unit),
                    is_taken: place < waiting,
                }
            }));
        }
        dock
    }

    /// The ship at `at`, and which of its cells that is.
    pub fn ship_at(&self, at: Pos2) -> Option<(ShipKind, i32)> {
        let berth = self.berths.iter().find(|berth| berth.is_taken && berth.rect.contains(at))?;
        let grip = ((at.x - berth.rect.left()) / berth.rect.height()) as i32;
        Some((berth.kind, grip.min(i32::from(berth.kind.length()) - 1)))
    }

    /// Returns a ship that a screen reader picked.
    pub fn show(&self, ui: &mut Ui, pointer: Option<Pos2>, takes_a_drop: bool) -> Option<ShipKind> {
        let palette = Palette::of(ui);
        if let Some(heading) = self.heading {
            let mut ui = strip(ui, "dock", heading);
            strong(&mut ui, "Dock");
            let waiting = self.berths.iter().filter(|berth| berth.is_taken).count();
            at_right(&mut ui, |ui| {
                note(
                    ui,
                    if waiting == 0 { "empty".to_owned() } else { format!("{waiting} to place") },
                )
            });
        }
        card_at(ui, self.rect);
        let is_under_pointer = |rect: Rect| pointer.is_some_and(|at| rect.contains(at));
        if takes_a_drop && is_under_pointer(self.rect) {
            ui.painter().rect_stroke(
                self.rect,
                RADIUS + 2,
                (2.0, palette.focus),
                StrokeKind::Inside,
            );
        }
        for &(kind, line) in &self.names {
            let size = (line.height() * 0.62).clamp(11.0, 14.0).round();
            let length = count(kind.length().into(), "cell");
            ui.painter().text(
                line.left_center(),
                Align2::LEFT_CENTER,
                capitalised(kind.name()),
                theme::bold(size),
                palette.text,
            );
            ui.painter().text(
                line.right_center(),
                Align2::RIGHT_CENTER,
                length,
                theme::regular(size.min(13.0)),
                palette.muted,
            );
        }
        let mut picked = None;
        for (place, berth) in self.berths.iter().enumerate() {
            let stamp = Sprite::Ship(berth.kind).within(berth.rect, Orientation::Horizontal);
            if !berth.is_taken {
                stamp.faded(0.14).paint(ui.painter());
                continue;
            }
            stamp
                .stretched(Vec2::splat(if is_under_pointer(berth.rect) { 1.04 } else { 1.0 }))
                .paint(ui.painter());
            let response = ui.interact(berth.rect, ui.scope_id().with(("berth", place)), Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, ui.is_enabled(), format!("Dock, {}", berth.kind))
            });
            if ui.input(|input| input.has_accesskit_action_request(response.id, Action::Click)) {
                picked = Some(berth.kind);
            }
        }
        picked
    }
}
