//! The ships that are still to be placed.

use egui::accesskit::Action;
use egui::{Align2, Painter, Pos2, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::core::{Deployment, Orientation, Rules, ShipKind, Weapon};
use crate::gui::arrange::{FINGER, GridArea, ships_in_rows, take_foot};
use crate::gui::board::Grid;
use crate::gui::sprites::Sprite;
use crate::gui::theme;
use crate::gui::theme::{Palette, RADIUS};
use crate::gui::widgets::{
    at_right, card_at, line_in, note, region, strip, strong, text_size, weapon_icons,
};
use crate::language::{Text, key, t};
use crate::words::{About as _, about_answers, about_turns, ship_key};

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
    /// The rules, below the ships.
    foot: Option<(Rect, Text)>,
    slots: Vec<DockSlot>,
    /// Each row's kind, and the line that names it.
    names: Vec<(ShipKind, Rect)>,
}

impl Dock {
    /// `in_hand` is the place in the fleet of a ship that has just been lifted out.
    pub fn lay_out(
        ui: &Ui,
        area: &GridArea,
        grid: Grid,
        fleet: &Deployment,
        in_hand: Option<usize>,
    ) -> Self {
        let (rules, waiting) = (fleet.sea().rules, fleet.left_to_place());
        let (rect, kinds) = (if area.is_map() { area.dock } else { area.grid }, rules.ships());
        let mut inner = rect.shrink((rect.size().min_elem() * 0.045).min(22.0));
        let heading = (!area.is_map())
            .then(|| area.labelled().with_min_x(rect.left()).with_max_y(rect.top()));
        let words = rules_to_deploy_by(rules);
        let height = text_size(ui, &words, 13.0, inner.width()).y;
        let has_room = !area.is_map() && height < inner.height() * 0.25;
        let foot = has_room.then(|| (take_foot(&mut inner, height, 12.0), words));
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
            rules,
            foot,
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
        if let Some((foot, words)) = &self.foot {
            ui.painter().hline(foot.x_range(), foot.top() - 7.0, (1.0, palette.rule()));
            note(&mut region(ui, "rules", *foot), words);
        }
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
            paint_name(ui.painter(), line, kind, self.rules);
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

/// A ship's name, its length, and any weapon that it carries.
fn paint_name(painter: &Painter, mut line: Rect, kind: ShipKind, rules: Rules) {
    let (palette, size) =
        (Palette::of(painter.ctx()), (line.height() * 0.62).clamp(11.0, 14.0).round());
    let mut at_right = |words: &str, font, ink| {
        line.max.x = line_in(painter, line, Align2::RIGHT_CENTER, words, font, ink).left() - 14.0;
        line.right_center()
    };
    at_right(
        &t!(dock_length, count = kind.length()),
        theme::regular(size.min(13.0)),
        palette.muted,
    );
    if let Some(weapon) = Weapon::aboard(&[kind]).next().filter(|_| rules.has_arsenal()) {
        let end = at_right(
            &t!(weapon_title, weapon = key(weapon)),
            theme::bold(size.min(13.0)),
            palette.focus,
        );
        weapon_icons::weapon(painter, weapon, end + Vec2::X * 3.0, size / 2.0, palette.focus);
        line.max.x -= 8.0;
    }
    line_in(
        painter,
        line,
        Align2::LEFT_CENTER,
        &t!(ship_title, ship = ship_key(kind, rules)),
        theme::bold(size),
        palette.text,
    );
}

/// The weapons and the spacing come first, as they decide where ships are best placed.
fn rules_to_deploy_by(rules: Rules) -> Text {
    let weapons = rules.has_arsenal().then(|| t!(dock_weapons));
    let rest = [rules.spacing.about()].into_iter().chain(about_answers(rules));
    Text::sentences(weapons.into_iter().chain(rest).chain([about_turns(rules)]))
}
