//! Where everything goes, for a window of any size and shape.

use egui::{Rect, Vec2, pos2, vec2};

/// The window is never smaller, and zoom never leaves less room.
pub const SMALLEST: Vec2 = vec2(450.0, 480.0);

/// The size that the measures are drawn for. Larger windows are zoomed.
pub const USUAL: Vec2 = vec2(1200.0, 820.0);

const ASIDE_WIDTH: f32 = 108.0;
const ROW_HEIGHT: f32 = 30.0;
const LOG_LINE: f32 = 19.0;

/// The zoom for a window of `size`, with the player's own `percent` on top.
pub fn zoom_for(size: Vec2, percent: u8) -> f32 {
    let usual = if size.y > size.x { USUAL.yx() } else { USUAL };
    // In steps, because each new zoom draws every letter again.
    let automatic = ((size / usual).min_elem() * 8.0).floor().max(8.0) / 8.0;
    // A phone can be smaller than the smallest window, and is then zoomed out.
    let most = ((size / SMALLEST).min_elem() * 20.0).floor().max(10.0) / 20.0;
    (automatic * f32::from(percent) / 100.0).min(most)
}

/// The three bands of the window.
pub struct Bands {
    pub top_bar: Rect,
    pub middle: Rect,
    pub margin: f32,
    pub is_compact: bool,
}

impl Bands {
    pub fn of(window: Rect) -> Self {
        let is_compact = window.width() < 1000.0 || window.height() < 680.0;
        let (bar, margin) = if is_compact { (34.0, 8.0) } else { (42.0, 18.0) };
        let (top_bar, rest) = window.split_top_bottom_at_y(window.top() + bar);
        Self {
            top_bar,
            middle: rest.shrink2(vec2(margin, 0.0)).with_max_y(rest.bottom() - margin),
            margin,
            is_compact,
        }
    }

    /// A console with room for this many lines of log.
    pub fn console(&self, lines: f32) -> Rect {
        let frame = if self.is_compact { 43.0 } else { 62.0 };
        self.middle.with_min_y(self.middle.bottom() - frame - lines * LOG_LINE)
    }
}

/// The places of one grid and what belongs to it.
#[derive(Clone, Copy, Debug)]
pub struct GridArea {
    /// The cells alone.
    pub grid: Rect,
    /// The room left of and above the cells, for their letters and numbers.
    pub gutter: f32,
    pub caption: Rect,
    pub roster: Rect,
}

impl GridArea {
    pub fn whole(&self) -> Rect {
        let labelled = Rect::from_min_max(self.grid.min - Vec2::splat(self.gutter), self.grid.max);
        labelled.union(self.caption).union(self.roster)
    }

    /// Whether the caption and roster are beside the grid, not above and below it.
    pub fn is_aside(&self) -> bool {
        self.caption.left() > self.grid.right()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Arrangement {
    pub banner: Rect,
    pub own: GridArea,
    /// The enemy's waters, or the dock.
    pub other: GridArea,
    /// A column at the right, or else a row below.
    pub panel: Rect,
    pub panel_is_column: bool,
    /// A band below the grids. A small window has its weapons in the panel instead.
    pub arsenal: Option<Rect>,
    pub console: Rect,
}

#[derive(Clone, Copy)]
struct Plan {
    stacked: bool,
    panel_is_column: bool,
    aside: bool,
    compact: bool,
    has_arsenal: bool,
}
impl Plan {
    const fn pick(self, compact: f32, roomy: f32) -> f32 {
        if self.compact { compact } else { roomy }
    }

    const fn gap(self) -> f32 {
        self.pick(6.0, 16.0)
    }

    const fn gutter(self) -> f32 {
        if self.aside { 14.0 } else { self.pick(17.0, 24.0) }
    }

    const fn caption(self) -> f32 {
        self.pick(20.0, 24.0)
    }

    const fn roster(self) -> f32 {
        self.pick(22.0, 32.0)
    }

    /// A area's size, less its grid's.
    fn trim(self) -> Vec2 {
        let extra = if self.aside {
            vec2(ASIDE_WIDTH, 0.0)
        } else {
            vec2(0.0, self.caption() + self.roster())
        };
        extra + Vec2::splat(self.gutter())
    }

    /// The step from the first area to the second, in areas.
    const fn flow(self) -> Vec2 {
        if self.stacked { Vec2::DOWN } else { Vec2::RIGHT }
    }

    /// The room that the panel takes, with its gap.
    fn panel(self, room: Vec2) -> Vec2 {
        let rows = if room.x < 620.0 { 2.0 } else { 1.0 };
        if self.panel_is_column {
            vec2(self.pick(132.0, 186.0) + self.gap(), 0.0)
        } else {
            vec2(0.0, rows * (ROW_HEIGHT + self.gap()))
        }
    }

    /// The room that the weapons' band takes, with its gap.
    fn band(self, room: Vec2) -> Vec2 {
        let height = match self.has_arsenal && !(self.compact && self.panel_is_column) {
            false => return Vec2::ZERO,
            true if self.stacked || room.x < 720.0 => 82.0,
            true => 46.0,
        };
        vec2(0.0, height + self.pick(6.0, 10.0))
    }

    fn grid_side(self, room: Vec2) -> f32 {
        let areas = room - self.panel(room) - self.band(room) - self.flow() * self.gap();
        (areas / (Vec2::ONE + self.flow()) - self.trim()).min_elem().max(60.0)
    }

    fn area(self, corner: egui::Pos2, side: f32) -> GridArea {
        let above = if self.aside { 0.0 } else { self.caption() };
        let grid = Rect::from_min_size(
            corner + vec2(self.gutter(), self.gutter() + above),
            Vec2::splat(side),
        );
        let (caption, roster) = if self.aside {
            let column = Rect::from_min_max(
                grid.right_top() + vec2(8.0, 0.0),
                grid.max + vec2(ASIDE_WIDTH, 0.0),
            );
            column.split_top_bottom_at_y(column.top() + 42.0)
        } else {
            let across =
                |top, height| Rect::from_min_size(pos2(grid.left(), top), vec2(side, height));
            (across(corner.y, above), across(grid.bottom() + 6.0, self.roster() - 6.0))
        };
        GridArea { grid, gutter: self.gutter(), caption, roster }
    }
}

impl Arrangement {
    /// The window's shape decides between side by side and stacked. The rest is whatever
    /// leaves the grids largest, and height that they cannot use goes to the log.
    pub fn of(bands: &Bands, has_arsenal: bool) -> Self {
        let (middle, compact) = (bands.middle, bands.is_compact);
        let stacked = middle.height() + bands.top_bar.height() > middle.width();
        let least_lines = if compact {
            1.0 + f32::from(middle.height() > 520.0)
        } else if has_arsenal {
            3.0
        } else {
            4.0
        };
        let (banner, below) =
            middle.split_top_bottom_at_y(middle.top() + if compact { 32.0 } else { 56.0 });
        let room = below.with_max_y(bands.console(least_lines).top() - bands.margin * 0.7);

        let plan =
            |panel_is_column, aside| Plan { stacked, panel_is_column, aside, compact, has_arsenal };
        // A column has room for the figures too, which is worth slightly smaller grids.
        let merit = |plan: &Plan| {
            plan.grid_side(room.size()) * if plan.panel_is_column { 1.12 } else { 1.0 }
        };
        let others = [plan(false, false), plan(true, stacked), plan(false, stacked)].into_iter();
        let plan =
            others.fold(
                plan(true, false),
                |best, other| if merit(&other) > merit(&best) { other } else { best },
            );

        let side = plan.grid_side(room.size()).floor();
        let (area, panel) = (plan.trim() + Vec2::splat(side), plan.panel(room.size()));
        let step = plan.flow() * (area + Vec2::splat(plan.gap()));
        let band = plan.band(room.size());
        let used = area + step + panel + band;
        let spare = (room.size() - used).max(Vec2::ZERO);
        // Spare width widens the panel a little, and the rest centres the grids.
        let widening = if plan.panel_is_column { spare.x.min(70.0) } else { 0.0 };
        let corner = room.min + vec2((spare.x - widening) / 2.0, 0.0);
        let stage = Rect::from_min_size(corner, used + vec2(widening, 0.0));
        let console = bands.console(least_lines);
        Self {
            banner: banner
                .with_min_x(corner.x.min(banner.left() + 200.0) + plan.pick(0.0, plan.gutter())),
            own: plan.area(corner, side),
            other: plan.area(corner + step, side),
            panel: if plan.panel_is_column {
                stage.with_min_x(corner.x + used.x - panel.x + plan.gap())
            } else {
                Rect::from_x_y_ranges(
                    room.x_range(),
                    stage.bottom() - panel.y + plan.gap()..=stage.bottom(),
                )
            },
            panel_is_column: plan.panel_is_column,
            arsenal: (band.y > 0.0).then(|| {
                let grids = Rect::from_min_size(corner, area + step);
                let across = if plan.panel_is_column {
                    grids.left() + plan.gutter()..=grids.right()
                } else {
                    room.left()..=room.right()
                };
                Rect::from_x_y_ranges(
                    across,
                    grids.bottom() + plan.pick(6.0, 10.0)..=grids.bottom() + band.y,
                )
            }),
            console: console.with_min_y(console.top() - spare.y),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_any_size_and_zoom_the_parts_fit_and_do_not_overlap() {
        for (width, height) in
            (450..4000).step_by(71).flat_map(|w| (480..2200).step_by(67).map(move |h| (w, h)))
        {
            for (percent, has_arsenal) in
                [75, 100, 200].into_iter().flat_map(|it| [(it, false), (it, true)])
            {
                let size = vec2(width as f32, height as f32);
                let window = Rect::from_min_size(egui::Pos2::ZERO, size / zoom_for(size, percent));
                let it = Arrangement::of(&Bands::of(window), has_arsenal);
                let mut parts =
                    vec![it.banner, it.own.whole(), it.other.whole(), it.panel, it.console];
                parts.extend(it.arsenal);
                for (place, part) in parts.iter().enumerate() {
                    assert!(window.contains_rect(*part), "{size}: part {place} is outside");
                    assert!(
                        parts[..place].iter().all(|other| !other.intersects(part.shrink(0.5))),
                        "{size}: part {place}"
                    );
                }
                assert!(it.own.grid.width() >= 150.0, "{size}: {}", it.own.grid.width());
            }
        }
    }
}
