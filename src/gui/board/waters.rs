//! The picture of one seat's waters.

use egui::{Align2, Id, Painter, Pos2, Stroke, StrokeKind, Vec2, vec2};

use crate::core::{Cell, Observation, Seat, Ship};
use crate::gui::animation::{Effects, ShownBattle, damage};
use crate::gui::board::{CORNER, Grid, islands, marks, sea};
use crate::gui::sprites::Sprite;
use crate::gui::theme;
use crate::gui::theme::Palette;
use crate::language::Text;

/// One side's waters, with no ship that the player may not see, so that none can leak.
pub struct Board<'a> {
    pub grid: Grid,
    pub owner: Seat,
    /// As [`who_and_name`](crate::words::who_and_name) gives it.
    pub whose: (&'static str, Text),
    /// The shots at these waters.
    pub seen: &'a Observation,
    /// `None` where the ships are hidden.
    pub ships: Option<&'a [Ship]>,
}

impl Board<'_> {
    pub fn id(owner: Seat) -> Id {
        Id::unique(("grid", owner))
    }

    /// Whose grid has the keyboard, if either has.
    pub fn focused(ctx: &egui::Context) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&owner| ctx.memory(|memory| memory.has_focus(Self::id(owner))))
    }

    pub fn paint_sea(&self, painter: &Painter, effects: &Effects) {
        sea::paint(painter, self.grid, self.owner, effects.swell);
        islands::paint(painter, self.grid, self.seen.sea().land, effects.swell);
    }

    /// Ships, wrecks, fires and misses.
    pub fn paint_fleet(&self, painter: &Painter, effects: &Effects) {
        let grid = self.grid;
        for cell in self.seen.misses() {
            marks::miss(painter, grid.cell_rect(cell));
        }
        for cell in self.seen.marked_empty() {
            marks::known_empty(painter, grid.cell_rect(cell));
        }
        for centre in self.seen.contacts() {
            marks::contact(painter, grid.area_round(centre));
        }
        let stamp =
            |sprite: Sprite, ship: Ship| sprite.within(grid.ship_rect(ship), ship.orientation);
        for &ship in self.seen.sunk() {
            match effects.sinking(self.owner, ship) {
                Some(progress) => damage::sinking(painter, grid, ship, progress),
                None => stamp(Sprite::Wreck(ship.kind), ship).paint(painter),
            }
            for cell in ship.cells().iter().filter(|_| effects.sinking(self.owner, ship).is_none())
            {
                marks::wrecked(painter, grid.cell_rect(cell));
            }
        }
        let mut on_water = self.seen.open_hits();
        for &ship in
            self.ships.unwrap_or_default().iter().filter(|ship| !self.seen.sunk().contains(ship))
        {
            // Long ships ride the swell more slowly.
            let (length, lift) = (f32::from(ship.kind.length()), effects.lift(self.owner, ship));
            let phase = effects.swell * (1.5 - 0.1 * length)
                + 0.7 * (ship.head.row() + ship.head.column()) as f32;
            let riding = |sprite| {
                let rolled = stamp(sprite, ship)
                    .turned(0.035 / length * (0.8 * phase).cos())
                    .shifted(vec2(0.012, 0.025) * grid.unit * phase.sin());
                rolled
                    .stretched(Vec2::ONE + vec2(0.05, 0.22) * lift + Vec2::Y * 0.025 * phase.cos())
            };
            riding(Sprite::Ship(ship.kind)).paint(painter);
            for (place, _) in
                ship.cells().iter().enumerate().filter(|&(_, cell)| on_water.contains(cell))
            {
                damage::scar(painter, riding(Sprite::Wreck(ship.kind)), ship, place);
            }
            on_water -= ship.cells();
        }
        on_water.iter().for_each(|cell| damage::slick(painter, grid.centre(cell), grid.unit));
        for cell in self.seen.open_hits() {
            damage::fire(painter, grid.centre(cell), grid.unit, cell, effects.swell, 1.0);
        }
    }

    /// The border, which is `active` on the grid in play, and the letters and numbers with those of `lit` picked out.
    pub fn paint_frame(
        &self,
        painter: &Painter,
        gutter: f32,
        active: Option<Stroke>,
        lit: Option<Cell>,
    ) {
        let (grid, palette) = (self.grid, Palette::of(painter.ctx()));
        let border = active.unwrap_or(Stroke::new(1.0, palette.outline));
        painter.rect_stroke(grid.rect, CORNER, border, StrokeKind::Outside);
        if gutter == 0.0 {
            return;
        }
        let size = (grid.unit * 0.42).clamp(11.0, 14.0);
        let label = |at: Pos2, text: String, is_lit: bool| {
            let (font, colour) = if is_lit {
                (theme::bold(size), palette.accent)
            } else {
                (theme::regular(size), palette.muted)
            };
            painter.text(at, Align2::CENTER_CENTER, text, font, colour);
        };
        for cell in grid.size.cells().iter().filter(|cell| cell.row() == cell.column()) {
            let (centre, corner) =
                (grid.centre(cell), grid.rect.min - Vec2::splat(gutter / 2.0 + 1.0));
            let letter = cell.row_letter().to_ascii_uppercase().to_string();
            label(
                Pos2::new(corner.x, centre.y),
                letter,
                lit.is_some_and(|lit| lit.row() == cell.row()),
            );
            let number = (cell.column() + 1).to_string();
            label(
                Pos2::new(centre.x, corner.y),
                number,
                lit.is_some_and(|lit| lit.column() == cell.column()),
            );
        }
    }
}

/// For the border of the grid in play.
pub fn active_frame(ctx: &egui::Context) -> Stroke {
    Stroke::new(2.0, Palette::of(ctx).accent_fill)
}

impl ShownBattle {
    pub fn board<'a>(&'a self, grid: Grid, owner: Seat, whose: (&'static str, Text)) -> Board<'a> {
        Board {
            grid,
            owner,
            whose,
            seen: &self.position.seen[owner.other()],
            ships: self.ships[owner].as_deref(),
        }
    }
}
