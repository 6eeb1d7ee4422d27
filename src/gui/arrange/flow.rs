//! Ships in rows, and parts of a rectangle.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::core::{ShipKind, Size};

/// Between two ships, in cells.
const GAP: f32 = 0.2;

/// A place for each ship, in as many rows as let them be largest, up to `most` points a cell.
pub fn ships_in_rows(ships: &[ShipKind], room: Rect, most: f32) -> Vec<Rect> {
    let lay_out = |unit: f32| {
        let mut corner = room.min;
        let place = |kind: &ShipKind| {
            let size = vec2(kind.length().into(), 1.0) * unit;
            if corner.x + size.x > room.right() {
                corner = pos2(room.left(), corner.y + unit * (1.0 + GAP / 2.0));
            }
            let rect = Rect::from_min_size(corner, size);
            corner.x += size.x + GAP * unit;
            rect
        };
        ships.iter().map(place).collect::<Vec<_>>()
    };
    let largest = most.min(room.height()).max(4.0) as u16;
    let fits =
        |places: &Vec<Rect>| places.iter().all(|&place| room.expand(0.1).contains_rect(place));
    (4..=largest).rev().map(|unit| lay_out(unit.into())).find(fits).unwrap_or_default()
}

/// A grid's width and height, in cells.
pub fn cells_of(size: Size) -> Vec2 {
    vec2(size.columns().into(), size.rows().into())
}

/// A grid's width and height, where the longer is 1.
pub fn shape_of(size: Size) -> Vec2 {
    cells_of(size) / f32::from(size.longer_side())
}

/// Equal parts in rows of `columns`, with a `gap` between.
pub fn divide(room: Rect, parts: usize, columns: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (room.size() + Vec2::splat(gap))
        / vec2(columns as f32, parts.div_ceil(columns.max(1)) as f32);
    (0..parts).map(move |part| {
        let corner = room.min + pitch * vec2((part % columns) as f32, (part / columns) as f32);
        Rect::from_min_size(corner, pitch - Vec2::splat(gap))
    })
}

/// Cuts `height` off the top of `room`.
pub fn take_top(room: &mut Rect, height: f32, gap: f32) -> Rect {
    let top = room.with_max_y(room.top() + height);
    room.min.y = top.bottom() + gap;
    top
}

/// Cuts `height` off the foot of `room`.
pub fn take_foot(room: &mut Rect, height: f32, gap: f32) -> Rect {
    let foot = room.with_min_y(room.bottom() - height);
    room.max.y = foot.top() - gap;
    foot
}

/// Cuts `width` off the left of `room`, and returns the middle of what was cut.
pub fn take_left(room: &mut Rect, width: f32) -> Pos2 {
    room.min.x += width;
    room.left_center() - Vec2::X * width / 2.0
}
