//! Text in a room of a fixed size, which must hold it in any language.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Galley, Painter, Rect, Response, Ui, Vec2, vec2};

const LEAST_SIZE: f32 = 9.0;
/// How far text shrinks, as a share of its font's size.
const LEAST_SHARE: f32 = 0.65;

/// `words` in as many rows as `room` has, and at least one. They shrink until they fit with no word
/// broken, and are cut short only at the least size.
pub fn fitted(
    painter: &Painter,
    room: Vec2,
    words: &str,
    mut font: FontId,
    colour: Color32,
) -> Arc<Galley> {
    let (least, width) = ((font.size * LEAST_SHARE).max(LEAST_SIZE), room.x.max(1.0) + 0.5);
    loop {
        let line = |words: &str| painter.layout_no_wrap(words.to_owned(), font.clone(), colour);
        let whole = line(words);
        if whole.size().x <= width {
            return whole;
        }
        let rows = (room.y / whole.size().y).max(1.0) as usize;
        let is_least = font.size - 0.5 < least;
        if is_least
            || (rows > 1 && words.split(can_wrap_at).all(|word| line(word).size().x <= width))
        {
            let mut job = LayoutJob::simple(words.to_owned(), font.clone(), colour, width);
            (job.wrap.max_rows, job.wrap.break_anywhere) = (rows, rows == 1);
            let galley = painter.layout_job(job);
            if is_least || !galley.elided {
                return galley;
            }
        }
        font.size -= 0.5;
    }
}

/// Chinese has no spaces, and wraps at any character.
fn can_wrap_at(letter: char) -> bool {
    matches!(letter, ' ' | '\u{3000}'..='\u{9fff}')
}

/// With each row in the middle of the longest.
pub fn centred(mut galley: Arc<Galley>) -> Arc<Galley> {
    if galley.rows.len() > 1 {
        let width = galley.size().x;
        for row in &mut Arc::make_mut(&mut galley).rows {
            row.pos.x = ((width - row.size.x) / 2.0).round();
        }
    }
    galley
}

/// Paints `words` in `room`, [`fitted`] to one line if they can be. Returns where they went.
pub fn line_in(
    painter: &Painter,
    room: Rect,
    align: Align2,
    words: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    let mut galley = fitted(painter, vec2(room.width(), 0.0), words, font.clone(), colour);
    if galley.elided {
        galley = fitted(painter, room.size(), words, font, colour);
    }
    if align.x() == Align::Center {
        galley = centred(galley);
    }
    let rect = align.align_size_within_rect(galley.size(), room);
    painter.galley(rect.min, galley, colour);
    rect
}

/// A label on one line, [`fitted`] to the width that is left in `ui`.
pub fn fitted_label(ui: &mut Ui, words: &str, font: FontId, colour: Color32) -> Response {
    ui.label(fitted(ui.painter(), vec2(ui.available_width(), 0.0), words, font, colour))
}

/// `font` at the size at which `words` are [`fitted`] to one line, for a widget that lays out its own text.
pub fn fitted_font(painter: &Painter, width: f32, words: &str, font: FontId) -> FontId {
    let galley = fitted(painter, vec2(width, 0.0), words, font.clone(), Color32::PLACEHOLDER);
    galley.job.sections.first().map_or(font, |section| section.format.font_id.clone())
}
