//! The coloured squares of a shared result, for which the fonts have no glyphs.

use egui::Color32;
use egui::text::{LayoutJob, TextFormat};

use crate::gui::theme::rgb;
use crate::words::Square;

/// Each shows on a dark ground and on a light one.
pub const fn square_colour(square: Square) -> Color32 {
    rgb(match square {
        Square::Blue => 0x3f9be0,
        Square::Yellow => 0xf5bd30,
        Square::Red => 0xdd3b40,
        Square::Green => 0x4caf58,
        Square::Purple => 0xa070dc,
        Square::White => 0xb4c0cc,
    })
}

/// Adds `words` to `job`, with a plain square of the right colour in place of each emoji square.
pub fn append_with_squares(job: &mut LayoutJob, words: &str, format: TextFormat) {
    let square_of = |sign| Square::ALL.into_iter().find(|square| square.sign() == sign);
    let mut rest = words;
    while let Some((at, square)) = rest.char_indices().find_map(|it| Some((it.0, square_of(it.1)?)))
    {
        job.append(&rest[..at], 0.0, format.clone());
        let mut coloured = TextFormat { color: square_colour(square), ..format.clone() };
        coloured.font_id.family = egui::FontFamily::Proportional;
        job.append("■", 0.0, coloured);
        rest = &rest[at + square.sign().len_utf8()..];
    }
    job.append(rest, 0.0, format);
}
