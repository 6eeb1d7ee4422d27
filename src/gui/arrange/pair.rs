//! Two grids of one size, side by side or stacked. A hunt has the one.

use egui::{Rect, Vec2, pos2, vec2};

use crate::gui::arrange::{Arrangement, Bands, GridArea, Needs, shape_of};

const ASIDE_WIDTH: f32 = 108.0;
const ROW_HEIGHT: f32 = 30.0;

#[derive(Clone, Copy)]
struct Plan {
    stacked: bool,
    panel_is_column: bool,
    aside: bool,
    compact: bool,
    has_arsenal: bool,
    is_one_sided: bool,
    shape: Vec2,
}

impl Plan {
    const fn pick(self, compact: f32, roomy: f32) -> f32 {
        if self.compact { compact } else { roomy }
    }

    const fn gap(self) -> f32 {
        self.pick(6.0, 16.0)
    }

    const fn gutter(self) -> f32 {
        if self.aside { 14.0 } else { self.pick(17.0, 22.0) }
    }

    const fn caption(self) -> f32 {
        self.pick(20.0, 22.0)
    }

    const fn roster(self) -> f32 {
        self.pick(22.0, 30.0)
    }

    /// An area's size, less its grid's.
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
        match self {
            Self { is_one_sided: true, .. } => Vec2::ZERO,
            Self { stacked: true, .. } => Vec2::DOWN,
            _ => Vec2::RIGHT,
        }
    }

    /// The room that the panel takes, with its gap.
    fn panel(self, room: Vec2) -> Vec2 {
        let rows = if room.x < 620.0 { 2.0 } else { 1.0 };
        if self.panel_is_column {
            vec2(self.pick(150.0, 186.0) + self.gap(), 0.0)
        } else {
            vec2(0.0, rows * (ROW_HEIGHT + self.gap()))
        }
    }

    /// The room that the weapons' band takes, with its gap.
    fn band(self, room: Vec2) -> Vec2 {
        let suits_column = self.compact || self.is_one_sided || room.x > 1.95 * room.y;
        if !self.has_arsenal || (self.panel_is_column && suits_column) {
            return Vec2::ZERO;
        }
        let height = if self.stacked || room.x < 720.0 { 82.0 } else { 46.0 };
        vec2(0.0, height + self.pick(6.0, 10.0))
    }

    /// The longer side.
    fn grid_side(self, room: Vec2) -> f32 {
        let areas = room - self.panel(room) - self.band(room) - self.flow() * self.gap();
        ((areas / (Vec2::ONE + self.flow()) - self.trim()) / self.shape).min_elem().max(60.0)
    }

    fn area(self, corner: egui::Pos2, side: f32) -> GridArea {
        let above = if self.aside { 0.0 } else { self.caption() };
        let grid = Rect::from_min_size(
            corner + vec2(self.gutter(), self.gutter() + above),
            self.shape * side,
        );
        let (caption, roster) = if self.aside {
            let column = grid.with_min_x(grid.right() + 8.0).with_max_x(grid.right() + ASIDE_WIDTH);
            column.split_top_bottom_at_y(column.top() + 42.0)
        } else {
            let across = |top, height| {
                Rect::from_min_size(pos2(grid.left(), top), vec2(grid.width(), height))
            };
            (across(corner.y, above), across(grid.bottom() + 6.0, self.roster() - 6.0))
        };
        GridArea { grid, gutter: self.gutter(), caption, roster, dock: grid.union(roster) }
    }
}

/// The window's shape decides between side by side and stacked. The rest is whatever
/// leaves the grids largest, and height that they cannot use goes to the log.
pub fn arrange(bands: &Bands, Needs { has_arsenal, is_one_sided, size, .. }: Needs) -> Arrangement {
    let (middle, compact) = (bands.middle, bands.is_compact);
    let shape = shape_of(size);
    let stacked = (middle.height() + bands.top_bar.height()) / shape.y > middle.width() / shape.x;

    let (banner, below) =
        middle.split_top_bottom_at_y(middle.top() + if compact { 36.0 } else { 48.0 });
    let console = bands.console(1.0);
    let room = bands.above(console).with_min_y(below.top());

    let first = Plan {
        stacked,
        panel_is_column: true,
        aside: false,
        compact,
        has_arsenal,
        is_one_sided,
        shape,
    };
    let plan = |panel_is_column, aside| Plan { panel_is_column, aside, ..first };
    // A column has room for the figures too, which is worth slightly smaller grids.
    let merit =
        |plan: &Plan| plan.grid_side(room.size()) * if plan.panel_is_column { 1.2 } else { 1.0 };
    let others = [plan(false, false), plan(true, stacked), plan(false, stacked)].into_iter();
    let plan = others.fold(first, |best, it| if merit(&it) > merit(&best) { it } else { best });

    let side = plan.grid_side(room.size()).floor();
    let (area, panel) = (plan.trim() + shape * side, plan.panel(room.size()));
    let step = plan.flow() * (area + Vec2::splat(plan.gap()));
    let band = plan.band(room.size());
    let used = area + step + panel + band;
    let spare = (room.size() - used).max(Vec2::ZERO);
    // Spare width widens the panel a little, and the rest centres the grids.
    let most = if is_one_sided { 110.0 } else { 70.0 };
    let widening = if plan.panel_is_column { spare.x.min(most) } else { 0.0 };
    let corner = room.min + vec2((spare.x - widening) / 2.0, 0.0);
    let stage = Rect::from_min_size(corner, used + vec2(widening, 0.0));
    Arrangement {
        banner: banner.with_min_x(corner.x + plan.pick(0.0, plan.gutter())),
        own: plan.area(corner, side),
        other: plan.area(corner + step, side),
        panel: if plan.panel_is_column {
            stage.with_min_x(corner.x + used.x - panel.x + plan.gap())
        } else {
            let top = stage.bottom() - panel.y + plan.gap();
            Rect::from_x_y_ranges(room.x_range(), top..=stage.bottom())
        },
        panel_is_column: plan.panel_is_column,
        arsenal: (band.y > 0.0).then(|| {
            let grids = Rect::from_min_size(corner, area + step);
            let across = if plan.panel_is_column {
                grids.left() + plan.gutter()..=grids.right()
            } else {
                room.left()..=room.right()
            };
            let top = grids.bottom() + plan.pick(6.0, 10.0);
            Rect::from_x_y_ranges(across, top..=grids.bottom() + band.y)
        }),
        console: console.with_min_y(console.top() - spare.y),
    }
}
