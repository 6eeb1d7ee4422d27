//! Ships in rows, and parts of a rectangle.

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::core::{ShipKind, Size};
use crate::language::Transpose as _;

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

/// A tile for each ship, as wide as its length asks, in as many full rows as let them be largest.
pub fn roster_tiles(ships: &[ShipKind], room: Rect) -> Vec<Rect> {
    const TALLEST: f32 = 44.0;
    const LOWEST: f32 = 9.0;
    let units = |row: &[ShipKind]| row.iter().map(|it| f32::from(it.length()) + 0.8).sum::<f32>();
    let height = |rows: usize| ((room.height() + 3.0) / rows as f32 - 3.0).min(TALLEST);
    let unit = |rows: usize| (room.width() * rows as f32 / units(ships)).min(height(rows) * 0.6);
    let possible = (1..=ships.len()).filter(|&rows| room.is_positive() && height(rows) >= LOWEST);
    let Some(rows) =
        possible.reduce(|best, it| if unit(it) > unit(best) * 1.15 { it } else { best })
    else {
        return Vec::new();
    };
    let (mut tiles, mut rest, gap) = (Vec::new(), ships, (unit(rows) / 4.0).clamp(2.0, 6.0));
    for row in 0..rows {
        let share = units(rest) / (rows - row) as f32;
        let off = |&count: &usize| ((units(&rest[..count]) - share).abs() * 10.0) as u32;
        let (these, others) = rest.split_at((1..=rest.len()).min_by_key(off).unwrap_or_default());
        let scale = (room.width() - gap * (these.len() as f32 - 1.0)) / units(these);
        let mut corner = room.min + Vec2::Y * row as f32 * (height(rows) + 3.0);
        for ship in these {
            let size = vec2(units(&[*ship]) * scale, height(rows));
            tiles.push(Rect::from_min_size(corner, size));
            corner.x += size.x + gap;
        }
        rest = others;
    }
    tiles
}

/// A grid's width and height, in cells.
pub fn cells_of(size: Size) -> Vec2 {
    let (height, width) = (size.rows(), size.columns()).as_drawn();
    vec2(width.into(), height.into())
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
