//! The result between the two fleets, or below them.

use egui::{Rect, Vec2, pos2, vec2};

use crate::gui::arrange::{Arrangement, Bands, GridArea, NOWHERE, Needs, shape_of};

pub fn arrange(bands: &Bands, needs: Needs) -> Arrangement {
    let room = bands.middle.with_min_y(bands.middle.top() + bands.margin * 0.7);
    let (gap, grids) = (bands.margin.max(10.0), if needs.is_one_sided { 1.0 } else { 2.0 });
    let (caption, gutter) = match () {
        () if bands.is_small => (18.0, 0.0),
        () if bands.is_compact => (22.0, 17.0),
        () => (52.0, 22.0),
    };
    let shape = shape_of(needs.size);
    let area = |left: f32, side: f32, bottom: f32| {
        let grid =
            Rect::from_min_size(pos2(left + gutter, room.top() + caption + gutter), shape * side);
        let across = |top, bottom| Rect::from_x_y_ranges(grid.x_range(), top..=bottom);
        let roster = across(grid.bottom() + 10.0, bottom.min(grid.bottom() + 260.0));
        let caption = across(room.top(), room.top() + caption);
        GridArea { grid, gutter, caption, roster, dock: NOWHERE }
    };

    let (own, other, panel);
    if room.width() >= 640.0 && room.width() > room.height() {
        let width = (room.width() * 0.3).clamp(320.0, 380.0);
        let side = (((room.width() - width) / grids - gap - gutter) / shape.x)
            .min((room.height() - caption - gutter) / shape.y)
            .floor();
        let step = side * shape.x + gutter + gap;
        let left = room.center().x - (width + grids * step) / 2.0;
        let corner = pos2(left + (grids - 1.0) * step, room.top());
        panel = Rect::from_min_size(corner, vec2(width, room.height().min(720.0)));
        (own, other) =
            (area(left, side, panel.bottom()), area(panel.right() + gap, side, panel.bottom()));
    } else {
        let side = (((room.width() + gap) / grids - gap - gutter) / shape.x)
            .min(room.height() * 0.31 / shape.y)
            .floor();
        let step = side * shape.x + gutter + gap;
        let left = room.center().x - (grids * step - gap) / 2.0;
        (own, other) = (area(left, side, 0.0), area(left + (grids - 1.0) * step, side, 0.0));
        let below = room.with_min_y(other.grid.bottom() + gap);
        panel = below
            .shrink2(Vec2::X * (below.width() - 560.0).max(0.0) / 2.0)
            .with_max_y(below.bottom().min(below.top() + 720.0));
    }
    Arrangement {
        banner: NOWHERE,
        own,
        other,
        panel,
        panel_is_column: true,
        arsenal: None,
        console: bands.foot,
    }
}
