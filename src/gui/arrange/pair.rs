//! Two grids of one size, side by side or stacked. A hunt has the one.

use egui::{Rect, Vec2, pos2, vec2};

use crate::gui::arrange::{
    Arrangement, Bands, GridArea, NOWHERE, Needs, shape_of, take_foot, take_top,
};

/// The least and the most width of the column that has a grid's owner and roster beside it.
const ASIDE: [f32; 2] = [170.0, 300.0];
const WEAPON_COLUMN: f32 = 164.0;
const GAP: f32 = 8.0;

struct Measures {
    /// The height of the banner, and of the people beside it.
    header: f32,
    gutter: f32,
    /// The width of the column of buttons.
    rail: f32,
    roster: f32,
}

const ROOMY: Measures = Measures { header: 88.0, gutter: 22.0, rail: 84.0, roster: 44.0 };
const COMPACT: Measures = Measures { header: 64.0, gutter: 17.0, rail: 70.0, roster: 30.0 };

/// The window's shape decides between side by side and stacked.
pub fn arrange(bands: &Bands, needs: Needs) -> Arrangement {
    let (shape, measures) = (shape_of(needs.size), if bands.is_compact { COMPACT } else { ROOMY });
    let (abreast, stacked) =
        (abreast(bands, needs, shape, &measures), stacked(bands, needs, shape, &measures));
    let is_larger = stacked.other.grid.width() > abreast.other.grid.width();
    if needs.is_one_sided || is_larger { stacked } else { abreast }
}

/// Cuts the weapons' room off `room`: a column or a band, whichever leaves `side_in` more.
fn take_weapons(room: &mut Rect, side_in: impl Fn(Vec2) -> f32) -> Rect {
    let band = if room.width() < 720.0 { 82.0 } else { 46.0 };
    let column = vec2(WEAPON_COLUMN + 2.0 * GAP, 0.0);
    if side_in(room.size() - column) < side_in(room.size() - Vec2::Y * (band + GAP)) {
        return take_foot(room, band, GAP);
    }
    room.max.x -= column.x;
    Rect::from_x_y_ranges(room.right() + 2.0 * GAP..=room.right() + column.x, room.y_range())
}

/// Moves the weapons up to the `stage`, which did not need all of its room.
fn close_up(weapons: Rect, stage: Rect, grid: Rect) -> Rect {
    match weapons.width() > WEAPON_COLUMN + 1.0 {
        true => weapons
            .translate(Vec2::Y * (stage.bottom() + GAP - weapons.top()))
            .shrink2(Vec2::X * ((weapons.width() - stage.width().max(720.0)) / 2.0).max(0.0)),
        false => Rect::from_min_size(
            pos2(stage.right() + 2.0 * GAP, grid.top()),
            vec2(WEAPON_COLUMN, weapons.bottom() - grid.top()),
        ),
    }
}

/// The people stand above their grids, and the buttons between them.
fn abreast(bands: &Bands, needs: Needs, shape: Vec2, it: &Measures) -> Arrangement {
    let mut room = bands.middle;
    let mut header = take_top(&mut room, it.header, 0.0);
    let trim = vec2(2.0 * it.gutter + it.rail, it.gutter + GAP + it.roster);
    let side_in =
        |room: Vec2| ((room - trim) / vec2(2.0, 1.0) / shape).min_elem().max(60.0).floor();
    let weapons = needs.has_arsenal.then(|| take_weapons(&mut room, side_in));
    let cells = shape * side_in(room.size());
    let used = trim + cells * vec2(2.0, 1.0);
    let spare = (room.size() - used).max(Vec2::ZERO);
    // Spare height goes first to the banner, which can use another line.
    header.max.y += spare.y.min(18.0);
    let drop = Vec2::Y * ((spare.y - 18.0) / 2.0).max(0.0);
    header = header.translate(drop);
    let stage = Rect::from_min_size(pos2(room.left() + spare.x / 2.0, header.bottom()), used);

    let own = Rect::from_min_size(stage.min + Vec2::splat(it.gutter), cells);
    let other = own.translate(Vec2::X * (cells.x + it.rail + it.gutter));
    // Narrow grids would leave the people no room.
    let wanted = (1000.0 - (other.right() - own.left())).max(0.0) / 2.0;
    let header = header.intersect(Rect::from_x_y_ranges(
        own.left() - wanted..=other.right() + wanted,
        header.y_range(),
    ));
    let person = (header.width() * 0.29).min(356.0);
    let people = header.with_min_y(header.top() + 6.0).with_max_y(header.top() + it.header);
    let area = |grid: Rect, caption| {
        let roster =
            Rect::from_min_size(grid.left_bottom() + Vec2::Y * GAP, vec2(cells.x, it.roster));
        GridArea { grid, gutter: it.gutter, caption, roster, dock: grid.union(roster) }
    };
    Arrangement {
        banner: header.shrink2(Vec2::X * (person + GAP)),
        own: area(own, people.with_max_x(people.left() + person)),
        other: area(other, people.with_min_x(people.right() - person)),
        panel: Rect::from_x_y_ranges(
            own.right() + 4.0..=other.left() - it.gutter,
            own.top()..=stage.bottom(),
        ),
        panel_is_column: true,
        arsenal: weapons.map(|weapons| close_up(weapons, stage, other)),
        console: bands.foot,
    }
}

/// The buttons stand left of the grids, and each grid has its owner and its roster on its right.
fn stacked(bands: &Bands, needs: Needs, shape: Vec2, it: &Measures) -> Arrangement {
    let (mut room, grids) = (bands.middle, if needs.is_one_sided { 1.0 } else { 2.0 });
    let banner = take_top(&mut room, it.header, 0.0);
    let trim = vec2(it.rail + it.gutter + 2.0 * GAP + ASIDE[0], grids * (it.gutter + GAP) - GAP);
    let side_in =
        |room: Vec2| ((room - trim) / vec2(1.0, grids) / shape).min_elem().max(60.0).floor();
    let weapons = needs.has_arsenal.then(|| take_weapons(&mut room, side_in));
    let cells = shape * side_in(room.size());
    let mut used = trim + cells * vec2(1.0, grids);
    used.x += (room.width() - used.x).clamp(0.0, ASIDE[1] - ASIDE[0]);
    let stage = Rect::from_min_size(room.min + Vec2::X * (room.width() - used.x) / 2.0, used);

    let first = Rect::from_min_size(stage.min + vec2(it.rail + it.gutter, it.gutter), cells);
    let area = |grid: Rect| {
        let mut aside =
            Rect::from_x_y_ranges(grid.right() + 2.0 * GAP..=stage.right(), grid.y_range());
        let caption = take_top(&mut aside, (cells.y * 0.45).min(130.0), GAP);
        GridArea { grid, gutter: it.gutter, caption, roster: aside, dock: grid }
    };
    let (mut own, mut other) =
        (area(first), area(first.translate(Vec2::Y * (cells.y + it.gutter + GAP))));
    if needs.is_one_sided {
        let mut aside = own.caption.union(own.roster);
        let caption = take_top(&mut aside, it.header - 18.0, 2.0 * GAP);
        let roster = take_top(&mut aside, (cells.y * 0.3).min(140.0), 2.0 * GAP);
        other = GridArea { caption, roster, ..own };
        own =
            GridArea { grid: NOWHERE, gutter: 0.0, caption: NOWHERE, roster: NOWHERE, dock: aside };
    }
    let centred = Rect::from_center_size(
        pos2(first.center().x, banner.center().y),
        vec2(cells.x + 2.0 * it.rail, banner.height()),
    );
    Arrangement {
        banner: if needs.is_one_sided { centred.intersect(banner) } else { banner },
        own,
        other,
        panel: Rect::from_x_y_ranges(
            stage.left()..=stage.left() + it.rail - 4.0,
            first.top()..=stage.bottom(),
        ),
        panel_is_column: true,
        arsenal: weapons.map(|weapons| close_up(weapons, stage, first)),
        console: bands.foot,
    }
}
