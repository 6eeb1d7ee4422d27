//! Where the parts of a puzzle's screen go. The grid stays put whatever the others show.

use egui::{Rect, Vec2, vec2};

use crate::core::Size;
use crate::gui::arrange::{FINGER, cells_of, take_foot, take_top};

/// The least room that has a column on each side of the grid.
const ROOMY: Vec2 = vec2(960.0, 540.0);
const LARGEST_CELL: f32 = 84.0;
/// The least room for a hint: its width beside the grid, and its height under it.
const LEAST_PANEL: Vec2 = vec2(160.0, 136.0);

pub struct PuzzlePlaces {
    /// The cells, with room for labels above and to the left, and for totals on the other sides.
    pub grid: Rect,
    pub gutter: f32,
    pub heading: Rect,
    pub fleet: Rect,
    pub card: Rect,
    /// Where the card takes the fleet's place when it has something to say: what is then left for the fleet, if anything.
    pub fleet_by_card: Option<Rect>,
    /// Empty where there is no room for them.
    pub rules: Rect,
    pub tools: Rect,
    pub buttons: Rect,
    pub is_roomy: bool,
}

impl PuzzlePlaces {
    pub fn new(room: Rect, size: Size) -> Self {
        match room.width() >= ROOMY.x && room.height() >= ROOMY.y {
            true => Self::roomy(room.with_min_y(room.top() + 14.0), size),
            false => Self::compact(room.with_min_y(room.top() + 4.0), size),
        }
    }

    /// The grid with its labels and totals.
    pub fn board(&self, size: Size) -> Rect {
        let unit = self.grid.width() / cells_of(size).x;
        Rect::from_min_max(
            self.grid.min - Vec2::splat(self.gutter),
            self.grid.max + Vec2::splat(unit),
        )
    }

    fn roomy(room: Rect, size: Size) -> Self {
        let (gap, gutter) = (12.0, 24.0);
        let sides = vec2(
            (room.width() * 0.2).clamp(210.0, 250.0),
            (room.width() * 0.235).clamp(260.0, 290.0),
        );
        let board =
            board_size(room.size() - vec2(sides.x + sides.y + 2.0 * gap, 0.0), size, gutter);
        let width = (board.x + sides.x + sides.y + 8.0 * gap).min(room.width());
        let room = Rect::from_center_size(
            room.center(),
            vec2(width, room.height().min(board.y.max(700.0))),
        );
        let (mut left, mut right) =
            (room.with_max_x(room.left() + sides.x), room.with_min_x(room.right() - sides.y));
        let middle = room.with_min_x(left.right()).with_max_x(right.left());
        let is_tall = room.height() >= 620.0;
        let heading = take_top(&mut left, 128.0, gap);
        let rules = if is_tall { take_foot(&mut left, 186.0, gap) } else { Rect::NOTHING };
        let buttons = take_foot(&mut right, if is_tall { 100.0 } else { 88.0 }, gap);
        let tools = take_foot(&mut right, if is_tall { 150.0 } else { 96.0 }, gap);
        let grid = grid_in(Rect::from_center_size(middle.center(), board), size, gutter);
        Self {
            grid,
            gutter,
            heading,
            fleet: left,
            card: right,
            fleet_by_card: None,
            rules,
            tools,
            buttons,
            is_roomy: true,
        }
    }

    fn compact(mut room: Rect, size: Size) -> Self {
        let (gap, gutter) = (6.0, 15.0);
        let beside =
            |room: Rect, width: f32| board_size(room.size() - vec2(width + gap, 0.0), size, gutter);
        // On its side, a phone has room for the buttons next to the grid.
        let is_wide = beside(room, 6.0 * (FINGER + gap)).x >= beside(room, 0.0).x * 0.9;
        let mut bar = if is_wide { Rect::NOTHING } else { take_foot(&mut room, FINGER, gap) };
        let at_side = beside(room, if is_wide { 6.0 * (FINGER + gap) } else { LEAST_PANEL.x });
        let on_top =
            board_size(room.size() - vec2(0.0, LEAST_PANEL.y + 26.0 + 2.0 * gap), size, gutter);
        let (board, mut panel, heading);
        if is_wide || at_side.x > on_top.x {
            let spare = (room.width() - at_side.x - gap - 400.0).max(0.0);
            let (left, right) = room
                .shrink2(vec2(spare / 2.0, 0.0))
                .split_left_right_at_x(room.left() + spare / 2.0 + at_side.x);
            (board, panel) = (
                Rect::from_center_size(left.center(), at_side),
                right.with_min_x(right.left() + gap),
            );
            let height = if panel.width() < 300.0 { 40.0 } else { 26.0 };
            heading = take_top(&mut panel, height, gap);
        } else {
            heading = take_top(&mut room, 26.0, gap);
            (board, panel) =
                (Rect::from_center_size(take_top(&mut room, on_top.y, gap).center(), on_top), room);
        }
        if is_wide {
            bar = take_foot(&mut panel, FINGER, gap);
        }
        let has_both = panel.width() >= 240.0 && panel.height() >= LEAST_PANEL.y + 62.0;
        let fleet_height = (panel.height() - LEAST_PANEL.y - gap).min(72.0);
        let fleet = if has_both { take_top(&mut panel, fleet_height, gap) } else { panel };
        let strip = |panel: &mut Rect| {
            if panel.height() >= 260.0 { take_top(panel, 52.0, gap) } else { Rect::NOTHING }
        };
        let fleet_by_card = (!has_both).then(|| strip(&mut panel));
        let (tools, buttons) =
            bar.split_left_right_at_x(bar.left() + (bar.width() - 2.0 * gap) / 3.0);
        let (grid, buttons) =
            (grid_in(board, size, gutter), buttons.with_min_x(buttons.left() + gap));
        Self {
            grid,
            gutter,
            heading,
            fleet,
            card: panel,
            fleet_by_card,
            rules: Rect::NOTHING,
            tools,
            buttons,
            is_roomy: false,
        }
    }
}

/// The totals take one more row and column.
fn board_size(room: Vec2, size: Size, gutter: f32) -> Vec2 {
    let cells = cells_of(size) + Vec2::ONE;
    cells * ((room - Vec2::splat(gutter)) / cells).min_elem().clamp(1.0, LARGEST_CELL)
        + Vec2::splat(gutter)
}

fn grid_in(board: Rect, size: Size, gutter: f32) -> Rect {
    let unit = (board.width() - gutter) / (cells_of(size).x + 1.0);
    Rect::from_min_size(board.min + Vec2::splat(gutter), cells_of(size) * unit)
}

#[cfg(test)]
mod tests {
    use egui::Pos2;

    use super::*;
    use crate::gui::arrange::{Bands, zoom_for};

    #[test]
    fn at_any_size_the_parts_fit_and_do_not_overlap() {
        let windows =
            (450..4000).step_by(71).flat_map(|w| (480..2200).step_by(67).map(move |h| (w, h)));
        for (width, height) in
            windows.chain([(390, 844), (844, 390), (390, 664), (360, 640), (667, 340)])
        {
            for (rows, columns) in [(6, 6), (15, 15), (6, 15), (15, 6)] {
                let (size, window) =
                    (Size::new(rows, columns).unwrap(), vec2(width as f32, height as f32));
                let bands =
                    Bands::of(Rect::from_min_size(Pos2::ZERO, window / zoom_for(window, 100)));
                let room = bands.middle;
                let it = PuzzlePlaces::new(room, size);
                let parts =
                    [it.board(size), it.heading, it.fleet.union(it.card), it.tools, it.buttons];
                let parts = if it.is_roomy {
                    vec![it.board(size), it.heading, it.fleet, it.card, it.tools, it.buttons]
                } else {
                    parts.to_vec()
                };
                for (place, part) in parts.iter().enumerate() {
                    let is_apart =
                        parts[..place].iter().all(|other| !other.intersects(part.shrink(0.5)));
                    assert!(
                        room.expand(0.5).contains_rect(*part) && is_apart,
                        "{window} {size}: {place}"
                    );
                }
                assert!(it.card.width() >= 155.0 && it.card.height() >= 130.0, "{window} {size}");
            }
        }
    }
}
