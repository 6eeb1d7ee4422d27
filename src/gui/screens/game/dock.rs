//! The ships that are still to be placed.

use egui::accesskit::Action;
use egui::{Align2, Pos2, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::core::{Deployment, Orientation, Rules, ShipKind};
use crate::gui::arrange::{FINGER, GridArea, ships_in_rows};
use crate::gui::board::Grid;
use crate::gui::sprites::Sprite;
use crate::gui::theme;
use crate::gui::theme::{Palette, RADIUS};
use crate::gui::widgets::{at_right, card_at, note, strip, strong};
use crate::language::t;
use crate::words::ship_key;

/// Between two ships of a row, in cells.
const GAP: f32 = 0.2;

struct DockSlot {
    kind: ShipKind,
    rect: Rect,
    is_taken: bool,
}

/// A row for each kind of ship. One that has left keeps its slot, as a shadow.
pub struct Dock {
    pub rect: Rect,
    rules: Rules,
    heading: Option<Rect>,
    slots: Vec<DockSlot>,
    /// Each row's kind, and the line that names it.
    names: Vec<(ShipKind, Rect)>,
}

impl Dock {
    /// `in_hand` is the place in the fleet of a ship that has just been lifted out.
    pub fn lay_out(
        area: &GridArea,
        grid: Grid,
        fleet: &Deployment,
        in_hand: Option<usize>,
    ) -> Self {
        let (rect, kinds, waiting) = (area.dock, fleet.sea().rules.ships(), fleet.left_to_place());
        let inner = rect.shrink((rect.size().min_elem() * 0.045).min(22.0));
        let heading =
            Some(area.caption).filter(|caption| !area.is_map() && caption.bottom() <= rect.top());
        let (places, names) = match area.is_map() {
            true => (Self::spread_rows(&kinds, inner), Vec::new()),
            false => Self::named_rows(&kinds, inner, grid),
        };
        let slot = |(place, (&kind, rect)): (usize, (&ShipKind, Rect))| {
            let count_in =
                |ships: &[ShipKind]| ships.iter().filter(|&&other| other == kind).count();
            DockSlot {
                kind,
                rect,
                is_taken: count_in(&kinds[..place]) < count_in(&waiting) && in_hand != Some(place),
            }
        };
        Self {
            rect,
            rules: fleet.sea().rules,
            heading,
            slots: kinds.iter().zip(places).enumerate().map(slot).collect(),
            names,
        }
    }

    /// Each ship's place, with the rows up to a finger apart.
    fn spread_rows(kinds: &[ShipKind], inner: Rect) -> Vec<Rect> {
        let places = ships_in_rows(kinds, inner, FINGER);
        let Some(last) = places.last() else { return places };
        let (unit, lowest) = (last.height(), (last.top() - inner.top()).max(1.0));
        let more = ((inner.height() - unit) / lowest).min(FINGER / unit).max(1.0) - 1.0;
        places.iter().map(|it| it.translate(Vec2::Y * more * (it.top() - inner.top()))).collect()
    }

    /// Each ship's place, and each kind's line.
    fn named_rows(
        kinds: &[ShipKind],
        inner: Rect,
        grid: Grid,
    ) -> (Vec<Rect>, Vec<(ShipKind, Rect)>) {
        let groups: Vec<&[ShipKind]> = kinds.chunk_by(|a, b| a == b).collect();
        let name_height = (inner.height() / 16.0).clamp(14.0, 26.0);

        let pitch = |kind: ShipKind| f32::from(kind.length()) + GAP;
        let abreast = |kind, unit: f32| ((inner.width() / unit + GAP) / pitch(kind)) as usize;
        let lines =
            |group: &[ShipKind], unit| group.len().div_ceil(abreast(group[0], unit).max(1)) as f32;
        let height = |unit: f32| {
            groups.iter().map(|group| name_height + unit * lines(group, unit)).sum::<f32>()
        };
        let fits = |&unit: &f32| abreast(groups[0][0], unit) > 0 && height(unit) <= inner.height();
        let unit = (8..=(grid.unit * 1.25) as u16).rev().map(f32::from).find(fits).unwrap_or(8.0);

        let space = (inner.height() - height(unit)) / groups.len() as f32;
        let (mut places, mut names) = (Vec::new(), Vec::new());
        let mut corner = inner.min + vec2(0.0, space / 2.0);
        for group in &groups {
            let (kind, abreast) = (group[0], abreast(group[0], unit).max(1));
            names.push((kind, Rect::from_min_size(corner, vec2(inner.width(), name_height))));
            corner.y += name_height;
            places.extend((0..group.len()).map(|place| {
                let offset = vec2((place % abreast) as f32 * pitch(kind), (place / abreast) as f32);
                Rect::from_min_size(corner + offset * unit, vec2(kind.length().into(), 1.0) * unit)
            }));
            corner.y += unit * lines(group, unit) + space;
        }
        (places, names)
    }

    /// Where the ship that has this place in the fleet lies.
    pub fn slot_rect(&self, place: usize) -> Option<Rect> {
        self.slots.get(place).map(|slot| slot.rect)
    }

    /// The ship at `at`, its place in the fleet, and which of its cells that is.
    pub fn ship_at(&self, at: Pos2) -> Option<(ShipKind, usize, i32)> {
        // A ship that is thinner than a finger is still as easy to pick up.
        let is_near = |slot: &DockSlot| {
            slot.rect
                .expand2((Vec2::splat(FINGER) - slot.rect.size()).max(Vec2::ZERO) / 2.0)
                .contains(at)
        };
        let near = self
            .slots
            .iter()
            .enumerate()
            .filter(|(_, slot)| slot.is_taken && is_near(slot) && self.rect.contains(at));
        let (place, slot) = near.min_by_key(|(_, slot)| slot.rect.distance_sq_to_pos(at) as u32)?;
        let grip = ((at.x - slot.rect.left()) / slot.rect.height()) as i32;
        Some((slot.kind, place, grip.clamp(0, i32::from(slot.kind.length()) - 1)))
    }

    /// Returns a ship that a screen reader picked.
    pub fn show(&self, ui: &mut Ui, pointer: Option<Pos2>, takes_a_drop: bool) -> Option<ShipKind> {
        let palette = Palette::of(ui);
        if let Some(heading) = self.heading {
            let mut ui = strip(ui, "dock", heading);
            strong(&mut ui, t!(dock_title));
            let waiting = self.slots.iter().filter(|slot| slot.is_taken).count();
            at_right(&mut ui, |ui| note(ui, t!(dock_waiting, count = waiting)));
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
            let length = t!(dock_length, count = kind.length());
            ui.painter().text(
                line.left_center(),
                Align2::LEFT_CENTER,
                t!(ship_title, ship = ship_key(kind, self.rules)),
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
        for (place, slot) in self.slots.iter().enumerate() {
            let stamp = Sprite::Ship(slot.kind).within(slot.rect, Orientation::Horizontal);
            if !slot.is_taken {
                stamp.faded(0.14).paint(ui.painter());
                continue;
            }
            stamp
                .stretched(Vec2::splat(if is_under_pointer(slot.rect) { 1.04 } else { 1.0 }))
                .paint(ui.painter());
            let response =
                ui.interact(slot.rect, ui.scope_id().with(("slot", place)), Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Button,
                    ui.is_enabled(),
                    t!(dock_ship, ship = ship_key(slot.kind, self.rules)),
                )
            });
            if ui.input(|input| input.has_accesskit_action_request(response.id, Action::Click)) {
                picked = Some(slot.kind);
            }
        }
        picked
    }
}
