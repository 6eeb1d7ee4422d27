//! Text in a room of a fixed size, which must hold it in any language.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Galley, Painter, Rect, Response, Ui, Vec2, vec2};

const LEAST_SIZE: f32 = 9.0;
/// How far text shrinks, as a share of its font's size.
const LEAST_SHARE: f32 = 0.65;

/// `words` on one line, in smaller letters if need be. Failing that they take as many rows as
/// `room` has, and only then are they cut short.
pub fn fitted(
    painter: &Painter,
    room: Vec2,
    words: &str,
    mut font: FontId,
    colour: Color32,
) -> Arc<Galley> {
    let least = (font.size * LEAST_SHARE).max(LEAST_SIZE);
    loop {
        let line = painter.layout_no_wrap(words.to_owned(), font.clone(), colour);
        if line.size().x <= room.x + 0.5 {
            return line;
        }
        if font.size - 0.5 < least {
            let mut job = LayoutJob::simple(words.to_owned(), font, colour, room.x.max(1.0));
            job.wrap.max_rows = ((room.y / line.size().y) as usize).max(1);
            job.wrap.break_anywhere = job.wrap.max_rows == 1;
            return painter.layout_job(job);
        }
        font.size -= 0.5;
    }
}

/// Paints `words`, [`fitted`] to `room`. Returns where they went.
pub fn line_in(
    painter: &Painter,
    room: Rect,
    align: Align2,
    words: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    let galley = fitted(painter, room.size(), words, font, colour);
    let rect = align.align_size_within_rect(galley.size(), room);
    painter.galley(rect.min, galley, colour);
    rect
}

/// A label on one line, [`fitted`] to the width that is left in `ui`.
pub fn fitted_label(ui: &mut Ui, words: &str, font: FontId, colour: Color32) -> Response {
    ui.label(fitted(ui.painter(), vec2(ui.available_width(), 0.0), words, font, colour))
}
