//! The zoom, and the bands that every screen has.

use egui::{Rect, Vec2, vec2};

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

/// The three bands of the window.
pub struct Bands {
    pub top_bar: Rect,
    pub middle: Rect,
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
            || (short < 640.0 && window.height() > window.width() && long < 960.0);
        let (bar, margin) = match () {
            () if is_small => (FINGER, 4.0),
            () if is_compact => (34.0, 8.0),
            () => (40.0, 14.0),
        };
        let (top_bar, rest) = window.split_top_bottom_at_y(window.top() + bar);
        Self {
            top_bar,
            middle: rest.shrink2(vec2(margin, 0.0)).with_max_y(rest.bottom() - margin),
            margin,
            is_compact,
            is_small,
        }
    }

    /// A console with room for this many lines of log.
    pub fn console(&self, lines: f32) -> Rect {
        let (padding, box_height) = self.console_measures();
        let log = if lines > 0.0 { lines * LOG_LINE + padding / 2.0 } else { 0.0 };
        self.middle.with_min_y(self.middle.bottom() - 2.0 * padding - box_height - log)
    }

    /// The console's padding, and the height of its command box.
    pub const fn console_measures(&self) -> (f32, f32) {
        match () {
            () if self.is_small => (2.0, FINGER),
            () if self.is_compact => (4.0, 30.0),
            () => (7.0, 34.0),
        }
    }

    /// All that is between the top bar and `console`.
    pub fn above(&self, console: Rect) -> Rect {
        self.middle.with_max_y(console.top() - self.margin * 0.7)
    }
}
