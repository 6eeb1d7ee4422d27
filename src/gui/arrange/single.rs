//! For a small window: the grid in play takes the room, and the other is a small map.

use egui::{Rect, Vec2, vec2};

use crate::gui::arrange::{
    Arrangement, Bands, FINGER, GridArea, NOWHERE, Needs, shape_of, take_foot, take_top,
};

const GAP: f32 = 4.0;
const GUTTER: f32 = 15.0;
const BANNER: f32 = 34.0;
/// What the banner grows by, for a third row, where that costs the grid nothing.
const THIRD_ROW: f32 = 14.0;
/// What the banner grows by again, for the two people's faces and names.
pub const PEOPLE_ROW: f32 = 60.0;
const CAPTION: f32 = 18.0;
/// The least width of a column beside the grid, without and with the console in it.
const COLUMN: f32 = 122.0;
const WIDE_COLUMN: f32 = 300.0;
/// The least height of the small map, in a wide place.
const MAP: f32 = 64.0;

/// The height of the buttons, and of the weapons with their meters, in a column this wide.
fn controls(width: f32, needs: Needs) -> (f32, f32) {
    match width >= WIDE_COLUMN - 1.0 {
        true => (FINGER, if needs.has_arsenal { 76.0 } else { 0.0 }),
        false if needs.has_arsenal => (FINGER, 3.0 * FINGER + 2.0 * GAP),
        false => (2.0 * FINGER + GAP, 0.0),
    }
}

/// The rest goes below the grid, beside it, or beside it with the banner and the console:
/// whichever leaves it largest.
pub fn arrange(bands: &Bands, needs: Needs) -> Arrangement {
    let (mut room, mut console) = (bands.middle, bands.foot);
    let whole = room.with_max_y(console.bottom() - bands.margin);
    let mut banner = take_top(&mut room, BANNER, 0.0);
    let (buttons, weapons) = controls(room.width(), needs);
    let below = buttons + weapons + MAP + 3.0 * GAP;
    // Each is the longer side of the cells.
    let shape = shape_of(needs.size);
    let fitted = |width, height| ((vec2(width, height) - Vec2::splat(GUTTER)) / shape).min_elem();
    let upright = fitted(room.width(), room.height() - below);
    let beside = fitted(room.width() - COLUMN - GAP, room.height());
    let sideways = fitted(whole.width() - WIDE_COLUMN - GAP, whole.height());
    let side = upright.max(beside).max(sideways);
    let extent = shape * side + Vec2::splat(GUTTER);

    let (labelled, mut rest);
    if side == upright {
        for more in [THIRD_ROW, PEOPLE_ROW] {
            if room.height() - extent.y - below >= more {
                banner = banner.union(take_top(&mut room, more, 0.0));
            }
        }
        labelled = Rect::from_min_size(room.center_top() - Vec2::X * extent.x / 2.0, extent);
        rest = room.with_min_y(labelled.bottom() + 2.0 * GAP);
    } else if side == beside {
        labelled = Rect::from_min_size(room.min, extent);
        rest = room.with_min_x(labelled.right() + GAP);
    } else {
        labelled = Rect::from_min_size(whole.min, extent);
        rest = whole.with_min_x(labelled.right() + GAP);
        banner = take_top(&mut rest, BANNER + THIRD_ROW, 0.0);
        console = take_foot(&mut rest, console.height(), GAP);
    }
    let (buttons, weapons) = controls(rest.width(), needs);
    let panel = take_foot(&mut rest, buttons, GAP);
    let arsenal = needs.has_arsenal.then(|| take_foot(&mut rest, weapons, GAP));
    let (main, map) = areas(labelled, rest, needs);
    let (own, other) = if needs.is_own_in_play { (main, map) } else { (map, main) };
    Arrangement { banner, own, other, panel, panel_is_column: false, arsenal, console }
}

/// The large grid, and the small map. Their rosters share `rest` with that.
fn areas(
    labelled: Rect,
    rest: Rect,
    Needs { is_one_sided, size, .. }: Needs,
) -> (GridArea, GridArea) {
    let is_wide = rest.width() >= WIDE_COLUMN - 1.0;
    let room = match () {
        () if is_one_sided => Vec2::ZERO,
        () if is_wide => rest.size() * vec2(0.45, 1.0),
        () => rest.size() - Vec2::Y * 2.0 * CAPTION,
    };
    let extent = shape_of(size) * (room / shape_of(size)).min_elem().max(0.0);
    let indent = if is_wide { 0.0 } else { (rest.width() - extent.x) / 2.0 };
    let map = Rect::from_min_size(rest.min + Vec2::X * indent, extent);
    let lists = if is_wide {
        rest.with_min_x(map.right() + 2.0 * GAP)
    } else {
        rest.with_min_y(map.bottom())
    };
    let (of_map, of_main) = match is_wide && !is_one_sided {
        true => (
            lists.with_max_x(lists.center().x - GAP),
            lists.with_min_x(lists.center().x + GAP).shrink2(vec2(1.0, 0.0)),
        ),
        false => (NOWHERE, lists),
    };
    let area = |grid, gutter, mut roster: Rect| {
        let caption = take_top(&mut roster, CAPTION, 0.0);
        GridArea { grid, gutter, caption, roster, dock: rest }
    };
    let cells = Rect::from_min_max(labelled.min + Vec2::splat(GUTTER), labelled.max);
    (area(cells, GUTTER, of_main), area(map, 0.0, of_map))
}
