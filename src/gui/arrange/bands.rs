//! The zoom, and the bands that every screen has.

use egui::{Rect, Vec2, vec2};

use crate::gui::arrange::{take_foot, take_top};

/// The window is never smaller, and zoom never leaves less room.
pub const SMALLEST: Vec2 = vec2(450.0, 480.0);

/// The size that the measures are drawn for. Larger windows are zoomed.
pub const USUAL: Vec2 = vec2(1200.0, 820.0);

/// The least room on a phone, upright and on its side. A smaller one is zoomed out.
const PHONES: [Vec2; 2] = [vec2(390.0, 480.0), vec2(660.0, 360.0)];

/// The least side of anything to be pressed in a small window.
pub const FINGER: f32 = 44.0;
pub const LOG_LINE: f32 = 19.0;

/// The zoom for a window of `size`, with the player's own `percent` on top.
pub fn zoom_for(size: Vec2, percent: u8) -> f32 {
    let usual = if size.y > size.x { USUAL.yx() } else { USUAL };
    // In steps, because each new zoom draws every letter again.
    let automatic = ((size / usual).min_elem() * 8.0).floor().max(8.0) / 8.0;
    let fit = |least: Vec2| ((size / least).min_elem() * 20.0).floor().max(10.0) / 20.0;
    let most = fit(SMALLEST).max(fit(PHONES[0]).max(fit(PHONES[1])).min(1.0));
    (automatic * f32::from(percent) / 100.0).min(most)
}

/// The least height that a log leaves the window, and the most rows that it shows.
const LEAST_ABOVE_LOG: f32 = 560.0;
const MOST_LOG_ROWS: f32 = 5.0;
const LOG_PADDING: f32 = 8.0;

/// The three bands of the window.
#[derive(Clone, Copy)]
pub struct Bands {
    pub top_bar: Rect,
    pub middle: Rect,
    /// The command line, with the log above it where that is open.
    pub foot: Rect,
    pub margin: f32,
    pub is_compact: bool,
    /// Whether there is room for only one full grid. Such a window is laid out for fingers.
    pub is_small: bool,
}

impl Bands {
    pub fn of(window: Rect) -> Self {
        let is_compact = window.width() < 1000.0 || window.height() < 680.0;
        let (short, long) = (window.size().min_elem(), window.size().max_elem());
        let is_small = short < 520.0
            || long < 800.0
            || (window.height() > window.width()
                && (short < 640.0 || (short < 700.0 && long < 860.0)));
        let (bar, margin) = match () {
            () if is_small => (FINGER, 4.0),
            () if is_compact => (34.0, 8.0),
            () => (36.0, 14.0),
        };
        let mut rest = window;
        let top_bar = take_top(&mut rest, bar, 0.0);
        let foot = take_foot(&mut rest, line_height(is_small), margin * 0.6);
        let middle = rest.shrink2(vec2(margin, 0.0));
        Self { top_bar, middle, foot, margin, is_compact, is_small }
    }

    /// The rows of log that fit below the screen. With none, the log opens over the screen.
    pub fn log_rows(&self) -> usize {
        let spare = self.foot.bottom() - self.top_bar.top() - LEAST_ABOVE_LOG;
        let rows = (spare / LOG_LINE).min(MOST_LOG_ROWS) as usize;
        if self.is_small || rows < 2 { 0 } else { rows }
    }

    #[must_use]
    pub fn with_log(mut self) -> Self {
        if let rows @ 1.. = self.log_rows() {
            let height = rows as f32 * LOG_LINE + LOG_PADDING;
            self.foot.min.y -= height;
            self.middle.max.y -= height;
        }
        self
    }
}

/// Of the command line.
pub const fn line_height(is_small: bool) -> f32 {
    if is_small { FINGER + 4.0 } else { 36.0 }
}
