//! Where the parts of a voyage's two screens go: the hunt and the chart.

use egui::{Align2, Rect, Vec2, vec2};

use crate::gui::arrange::{FINGER, NOWHERE, take_foot, take_top};

/// The least room in which every part has a card of its own.
const ROOMY: Vec2 = vec2(860.0, 560.0);

fn is_roomy(room: Rect) -> bool {
    room.width() >= ROOMY.x && room.height() >= ROOMY.y
}

/// How much a hunt has to show.
#[derive(Clone, Copy, Debug, Default)]
pub struct HuntNeeds {
    pub has_hazard: bool,
    pub has_message: bool,
    /// Refits and kinds of store.
    pub items: usize,
}

/// A hunt's places. A review has `panel` in place of the parts after it.
#[derive(Clone, Copy, Debug)]
pub struct HuntPlaces {
    /// The cells, with `gutter` above and to the left for labels, and below and to the right for totals.
    pub grid: Rect,
    pub gutter: f32,
    pub is_roomy: bool,
    pub panel: Rect,
    pub hull: Rect,
    pub terms: Rect,
    pub fleet: Rect,
    pub kit: Rect,
    pub message: Rect,
    pub buttons: Rect,
}

impl HuntPlaces {
    pub fn new(room: Rect, needs: HuntNeeds) -> Self {
        if is_roomy(room) { Self::roomy(room, needs) } else { Self::compact(room, needs) }
    }

    fn roomy(mut room: Rect, needs: HuntNeeds) -> Self {
        let (gutter, gap) = (26.0, 10.0);
        room.min.y += gap;
        let side = room.height().min(room.width() - 380.0);
        let width = (room.width() - side - gap).min(520.0);
        let both = Rect::from_center_size(room.center(), vec2(side + gap + width, room.height()));
        let board = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), both);
        let panel = both.with_min_x(both.right() - width);
        let mut rest = panel;
        let buttons = take_foot(&mut rest, 34.0, gap);
        let message = take_foot(&mut rest, 56.0, gap);
        // The flagship's picture and a larger fleet take what the kit can spare.
        let terms_height = if needs.has_hazard { 140.0 } else { 98.0 };
        let kit_height = 40.0 + 58.0 * needs.items.div_ceil(2).min(3) as f32;
        let spare = rest.height() - (66.0 + terms_height + 74.0 + kit_height + 2.0 * gap);
        let picture = if spare >= 50.0 { spare.min(130.0) } else { 0.0 };
        let hull = take_top(&mut rest, 66.0 + picture, gap);
        let terms = take_top(&mut rest, terms_height, 0.0);
        let fleet = take_top(&mut rest, 74.0 + (spare - picture).clamp(0.0, 20.0), gap);
        Self {
            grid: board.shrink(gutter),
            gutter,
            is_roomy: true,
            panel,
            hull,
            terms,
            fleet,
            kit: rest,
            message,
            buttons,
        }
    }

    fn compact(mut room: Rect, needs: HuntNeeds) -> Self {
        let (gutter, gap) = (16.0, 4.0);
        room.min.y += gap;
        let (is_flat, terms_height) =
            (room.width() > 1.6 * room.height(), if needs.has_hazard { 62.0 } else { 32.0 });
        let mut heading = (!is_flat).then(|| take_top(&mut room, 24.0 + gap + terms_height, gap));
        let is_upright = room.height() > room.width();
        let side = match is_upright {
            true => room.width().min(room.height() - 124.0),
            false => room.height().min(room.width() - 136.0),
        };
        let corner = if is_upright { Align2::CENTER_TOP } else { Align2::LEFT_CENTER };
        let board = corner.align_size_within_rect(Vec2::splat(side), room);
        let panel = match is_upright {
            true => room.with_min_y(board.bottom() + gap),
            false => room.with_min_x(board.right() + gap),
        };
        let mut rest = panel;
        let heading = heading.as_mut().unwrap_or(&mut rest);
        let hull = take_top(heading, 24.0, gap);
        let terms = take_top(heading, terms_height, gap);
        let buttons = take_foot(&mut rest, FINGER, gap);
        let fleet = take_top(&mut rest, if panel.width() < 240.0 { 50.0 } else { 26.0 }, gap);
        let (kit, message) = match rest.height() - FINGER - gap {
            spare if !needs.has_message || spare < 0.0 => (rest, NOWHERE),
            ..24.0 => rest.split_left_right_at_fraction(0.4),
            spare => {
                let message =
                    take_foot(&mut rest, spare.min(12_000.0 / panel.width()).max(24.0), gap);
                (rest, message)
            }
        };
        Self {
            grid: board.shrink(gutter),
            gutter,
            is_roomy: false,
            panel,
            hull,
            terms,
            fleet,
            kit,
            message,
            buttons,
        }
    }
}

/// The places of the chart, and of the sheet that tells of a stop, a reward or the end.
#[derive(Clone, Copy, Debug)]
pub struct ChartPlaces {
    /// The water, which runs on behind the sheet where there is room.
    pub sea: Rect,
    /// The part of the water that has the stops.
    pub stops: Rect,
    pub sheet: Rect,
    pub legend: Option<Rect>,
    pub is_roomy: bool,
}

impl ChartPlaces {
    pub fn new(room: Rect) -> Self {
        if is_roomy(room) {
            let height = (room.height() * 0.5).min(326.0);
            let foot = room.shrink(8.0).with_min_y(room.bottom() - height);
            let has_legend = foot.width() >= 1100.0;
            let free = foot.with_min_x(foot.left() + if has_legend { 170.0 } else { 0.0 });
            let sheet = Align2::CENTER_CENTER
                .align_size_within_rect(vec2(900.0, foot.height()).min(free.size()), foot);
            let sheet = sheet.translate(Vec2::X * (free.left() - sheet.left()).max(0.0));
            let legend = Align2::LEFT_BOTTOM.align_size_within_rect(vec2(158.0, 136.0), foot);
            let stops = room.with_max_y(sheet.top());
            return Self {
                sea: room,
                stops,
                sheet,
                legend: has_legend.then_some(legend),
                is_roomy: true,
            };
        }
        let (sea, sheet) = match room.width() > 1.6 * room.height() {
            true => room.split_left_right_at_fraction(0.42),
            false => room.split_top_bottom_at_y(
                room.top() + (room.height() * 0.36).clamp(3.0 * FINGER, 260.0),
            ),
        };
        let sheet = Rect::from_min_max(
            sheet.min + vec2(if sea.right() < room.right() { 4.0 } else { 0.0 }, 4.0),
            sheet.max,
        );
        Self { sea, stops: sea, sheet, legend: None, is_roomy: false }
    }
}
