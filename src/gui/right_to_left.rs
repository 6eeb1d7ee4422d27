//! Draws Hebrew, Arabic and the like in their own order, wherever they are shown.
//!
//! egui shapes each word the right way round, but places the words from the left. So once a frame
//! is painted, any text that has such words is laid out again, with the words as they are read.
//! Screen readers and the clipboard keep the order in which it was written.

use std::ops::Range;
use std::sync::Arc;

use egui::layers::ShapeIdx;
use egui::text::{ByteIndex, LayoutJob, LayoutSection};
use egui::{Context, Galley, LayerId, Shape, Ui};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// Words that are shaped apart may come out this much wider, and must not wrap anew for it.
const SLACK: f32 = 4.0;

/// Signs that point the other way in right-to-left text.
const MIRRORED: [[char; 2]; 5] = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»']];

pub struct RightToLeft;

impl egui::Plugin for RightToLeft {
    fn debug_name(&self) -> &'static str {
        "right to left"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let mut layers: Vec<LayerId> = ui.memory(|memory| memory.layer_ids().collect());
        if !layers.contains(&LayerId::background()) {
            layers.push(LayerId::background());
        }
        for layer in layers {
            for (place, galley) in texts_to_reorder(ui, layer) {
                let job = reordered(ui, &galley.job);
                let galley = ui.fonts_mut(|fonts| fonts.layout_job(job));
                ui.graphics_mut(|graphics| {
                    graphics.entry(layer).mutate_shape(place, |clipped| {
                        if let Shape::Text(text) = &mut clipped.shape {
                            text.galley = galley;
                        }
                    });
                });
            }
        }
    }
}

fn texts_to_reorder(ctx: &Context, layer: LayerId) -> Vec<(ShapeIdx, Arc<Galley>)> {
    ctx.graphics(|graphics| {
        let shapes = graphics.get(layer).into_iter().flat_map(|list| list.all_entries());
        let texts = shapes.enumerate().filter_map(|(place, clipped)| match &clipped.shape {
            Shape::Text(text) if needs_reordering(&text.galley) => {
                Some((ShapeIdx(place), Arc::clone(&text.galley)))
            }
            _ => None,
        });
        texts.collect()
    })
}

fn needs_reordering(galley: &Galley) -> bool {
    // A text box paints its selection into the galley, where a new layout would lose it.
    let has_selection = || {
        let mut rows = galley.rows.iter().map(|row| &row.visuals);
        rows.any(|row| row.mesh.vertices.len() > row.glyph_vertex_range.end)
    };
    !galley.text().is_ascii() && galley.text().contains(is_right_to_left) && !has_selection()
}

fn is_right_to_left(letter: char) -> bool {
    matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

/// `job` with each row's words in the order that they stand in, from the left.
fn reordered(ctx: &Context, job: &LayoutJob) -> LayoutJob {
    // The game's own sentences are English, even those that begin with a name.
    let is_all_rtl = !job.text.contains(|letter| bidi_class(letter) == BidiClass::L);
    // The dot parts a name from a figure beside it. A letter of the same length keeps them apart.
    let parted = job.text.replace('·', "ª");
    let bidi =
        ParagraphBidiInfo::new(&parted, Some(if is_all_rtl { Level::rtl() } else { Level::ltr() }));
    let mut visual = LayoutJob { text: String::new(), sections: Vec::new(), ..job.clone() };
    visual.wrap.max_width += SLACK;
    for (number, (row, is_cut)) in rows(ctx, job).into_iter().enumerate() {
        let mut pieces = Vec::new();
        if !row.is_empty() {
            let (levels, runs) = bidi.visual_runs(row.clone());
            for run in runs {
                pieces.extend(pieces_of(job, levels[run.start].is_rtl(), run));
            }
        }
        if is_cut {
            pieces.insert(if is_all_rtl { 0 } else { pieces.len() }, (row.end, "…".to_owned()));
        }
        if number > 0 {
            pieces.insert(0, (row.start, "\n".to_owned()));
        }
        pieces.iter().for_each(|(source, piece)| append(&mut visual, job, *source, piece));
    }
    visual
}

/// Adds `piece` as a section of its own, which egui shapes apart. `source` is its place in `job`.
fn append(to: &mut LayoutJob, job: &LayoutJob, source: usize, piece: &str) {
    let start = ByteIndex(to.text.len());
    to.text += piece;
    let format = job.format_at_byte(ByteIndex(source)).clone();
    to.sections.push(LayoutSection::new(start..ByteIndex(to.text.len()), format));
}

/// The pieces of `run`, from the left, each with its place in `job`. A right-to-left word stays
/// whole, for egui to turn round.
fn pieces_of(job: &LayoutJob, is_rtl: bool, run: Range<usize>) -> Vec<(usize, String)> {
    let mut pieces: Vec<(usize, String)> = Vec::new();
    for (offset, letter) in job.text[run.clone()].char_indices() {
        let place = run.start + offset;
        let starts_section = job.sections.iter().any(|it| it.byte_range.start.0 == place);
        let is_mark = matches!(bidi_class(letter), BidiClass::NSM | BidiClass::BN);
        let joins = |piece: &str| {
            !is_rtl || is_mark || (is_right_to_left(letter) && piece.starts_with(is_right_to_left))
        };
        match pieces.last_mut() {
            Some((_, piece)) if !starts_section && joins(piece) => piece.push(letter),
            _ => pieces.push((place, if is_rtl { mirrored(letter) } else { letter }.to_string())),
        }
    }
    if is_rtl {
        pieces.reverse();
    }
    pieces
}

fn mirrored(letter: char) -> char {
    let mut pairs = MIRRORED.into_iter().flat_map(|[left, right]| [(left, right), (right, left)]);
    pairs.find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)
}

/// The bytes of each row, and whether it is cut short. A galley's own rows cannot tell, as they
/// have spare glyphs for right-to-left words.
fn rows(ctx: &Context, job: &LayoutJob) -> Vec<(Range<usize>, bool)> {
    let (text, mut rows, mut start) = (job.text.as_str(), Vec::new(), 0);
    let fits = |row: Range<usize>, ending: &str| {
        let font = job.format_at_byte(ByteIndex(row.start)).font_id.clone();
        let words = format!("{}{ending}", text[row].trim_end());
        let galley = ctx.fonts_mut(|fonts| fonts.layout_no_wrap(words, font, egui::Color32::WHITE));
        galley.size().x <= job.wrap.max_width + SLACK / 2.0
    };
    while start < text.len() && rows.len() < job.wrap.max_rows {
        let line_end = text[start..].find('\n').map_or(text.len(), |end| start + end);
        let line = text[start..line_end].char_indices();
        let breaks = line.map(|(offset, letter)| (start + offset + letter.len_utf8(), letter));
        let longest = |ending, at_spaces: bool| {
            let ends = breaks.clone().filter(|it| !at_spaces || it.1 == ' ').map(|it| it.0);
            ends.take_while(|&end| fits(start..end, ending)).last()
        };
        let is_whole = fits(start..line_end, "");
        let is_cut = !is_whole && rows.len() + 1 == job.wrap.max_rows;
        let end = match () {
            () if is_whole => line_end,
            () if is_cut => longest("…", false).unwrap_or(start),
            () => longest("", true).or_else(|| longest("", false)).unwrap_or(line_end),
        };
        let kept = if is_whole { end } else { start + text[start..end].trim_end().len() };
        rows.push((start..kept, is_cut));
        start = end + usize::from(end == line_end);
    }
    rows
}
