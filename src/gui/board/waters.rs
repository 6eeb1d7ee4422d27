//! The picture of one seat's waters.

use egui::{Color32, Id, Painter, Stroke, StrokeKind, Vec2, vec2};

use crate::core::{Cell, Line, Marks, Misses, Observation, Orientation, Outcome, Seat, Ship, Shot};
use crate::gui::animation::{Effects, ShownBattle, damage};
use crate::gui::board::{CORNER, Grid, islands, marks, rings, sea};
use crate::gui::sprites::Sprite;
use crate::gui::theme::{Palette, on_sea, rgb};
use crate::language::{Text, Transpose as _, t};
use crate::words::ship_key;

/// The water of a cell that burns.
const EMBER: Color32 = rgb(0x7a2418);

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
        // Cleared water is dark, and needs the lighter of the two seas round it.
        let owner = if self.seen.telling() == Misses::Blind { self.owner } else { Seat::One };
        self.paint_sea_in(painter, Palette::of(painter.ctx()).sea[owner], effects);
    }

    pub fn paint_sea_in(&self, painter: &Painter, colour: Color32, effects: &Effects) {
        let (grid, seen) = (self.grid, self.seen);
        let (palette, is_told) = (Palette::of(painter.ctx()), seen.telling() != Misses::Blind);
        sea::paint(painter, grid, self.owner, colour, effects.swell);
        if is_told {
            rings::paint_cleared(painter, grid, seen.marked_empty() | seen.misses());
        }
        grid.paint_lines(painter, Stroke::new(1.0, palette.sea_lines));
        islands::paint(painter, grid, seen.sea().land, effects.swell);
    }

    /// The ships that were shown to sink, and any others that are in sight and hit all over.
    pub(super) fn wrecks(&self) -> Vec<Ship> {
        let in_sight = self.ships.unwrap_or_default().iter();
        let unshown = in_sight.filter(|it| (self.seen.open_hits()).contains_all(it.cells()));
        self.seen.shown_wrecks().iter().chain(unshown).copied().collect()
    }

    /// The rings, over the fleet. Waters whose ships are in sight have no use for them.
    pub fn paint_rings(&self, painter: &Painter, beside_figures: bool) {
        if self.ships.is_none() {
            rings::paint_rings(painter, self.grid, self.seen, beside_figures);
        }
    }

    /// Ships, wrecks, fires and misses.
    pub fn paint_fleet(&self, painter: &Painter, effects: &Effects) {
        let (grid, wrecks) = (self.grid, self.wrecks());
        for shot in self.seen.shots().iter().filter(|shot| shot.outcome == Outcome::Miss) {
            marks::miss(painter, grid.cell_rect(shot.cell));
        }
        let needs_dashes =
            self.seen.telling() == Misses::Blind || Palette::of(painter.ctx()).is_sea_dark;
        for cell in self.seen.marked_empty().iter().filter(|_| needs_dashes) {
            marks::known_empty(painter, grid.cell_rect(cell));
        }
        for centre in self.seen.contacts() {
            marks::contact(painter, grid.area_round(centre));
        }
        let stamp = |sprite: Sprite, ship: Ship| {
            sprite.within(grid.ship_rect(ship), ship.orientation.as_drawn())
        };
        for &ship in &wrecks {
            painter.rect_filled(
                grid.ship_rect(ship).shrink(0.5),
                0,
                on_sea::INK.gamma_multiply(0.25),
            );
            match effects.sinking(self.owner, ship) {
                Some(progress) => damage::sinking(painter, grid, ship, progress),
                None => stamp(Sprite::Wreck(ship.kind), ship).paint(painter),
            }
            for cell in ship.cells().iter().filter(|_| effects.sinking(self.owner, ship).is_none())
            {
                marks::wrecked(painter, grid.cell_rect(cell));
            }
        }
        let burning = self.seen.hits() - wrecks.iter().map(|ship| ship.cells()).collect();
        let mut on_water = burning;
        let glow = EMBER.gamma_multiply(if self.ships.is_some() { 0.45 } else { 0.75 });
        for cell in burning {
            painter.rect_filled(grid.cell_rect(cell).shrink(0.5), 0, glow);
        }
        for &ship in self.ships.unwrap_or_default().iter().filter(|ship| !wrecks.contains(ship)) {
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
        for shot in self.seen.shots().iter().filter(|shot| burning.contains(shot.cell)) {
            self.paint_hit(painter, *shot, effects);
        }
        rings::paint_ranges(painter, grid, self.seen);
    }

    fn paint_hit(&self, painter: &Painter, Shot { cell, outcome }: Shot, effects: &Effects) {
        let (grid, rect) = (self.grid, self.grid.cell_rect(cell));
        let initial = |kind| t!(ship_initial, ship = ship_key(kind, self.seen.rules()));
        if let Outcome::SunkUnseen(kind) = outcome {
            marks::wrecked(painter, rect);
            return marks::initial(painter, rect, &initial(kind), on_sea::ILLEGAL);
        }
        damage::fire(painter, rect.center(), grid.unit, cell, effects.swell, 1.0);
        if let (Outcome::Named(kind), None) = (outcome, self.ships) {
            marks::initial(painter, rect, &initial(kind), on_sea::AIM);
        }
    }

    /// Lights the row and the column of `cell`.
    pub fn paint_cross(&self, painter: &Painter, cell: Cell) {
        for line in Orientation::BOTH.map(|way| Line::through(cell, way)) {
            painter.rect_filled(self.grid.line_rect(line), 0, on_sea::FOAM.gamma_multiply(0.1));
        }
    }

    /// A crosshair where the player `can_fire` and the cell is open, and else an outline.
    pub fn paint_cursor(&self, painter: &Painter, cell: Cell, can_fire: bool) {
        let rect = self.grid.cell_rect(cell);
        if can_fire && self.seen.targets().contains(cell) {
            marks::crosshair(painter, rect, on_sea::AIM);
        } else {
            painter.rect_stroke(rect, 4, (1.5, on_sea::AIM), StrokeKind::Inside);
        }
    }

    pub fn paint_notes(&self, painter: &Painter, notes: Marks) {
        for (cell, note) in notes.cells().iter().filter_map(|cell| Some((cell, notes.at(cell)?))) {
            marks::note(painter, self.grid.cell_rect(cell), note);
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
        let border = active.unwrap_or(Stroke::new(1.5, palette.outline));
        if let Some(active) = active {
            let glow = Stroke::new(2.5, active.color.gamma_multiply(0.16));
            painter.rect_stroke(
                grid.rect.expand(active.width + 0.5),
                CORNER + 4,
                glow,
                StrokeKind::Outside,
            );
        }
        painter.rect_stroke(grid.rect, CORNER, border, StrokeKind::Outside);
        if gutter > 0.0 {
            grid.paint_labels(painter, gutter, |line| {
                lit.is_some_and(|it| Line::through(it, line.way) == line)
            });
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
