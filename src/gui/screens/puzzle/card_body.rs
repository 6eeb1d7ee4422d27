//! The sentences on the Lieutenant's card, with their cells picked out, and the line that they are about.

use egui::accesskit::Live;
use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, Label, Rect, ScrollArea, Ui, vec2};

use crate::core::{Cell, Line, Mark};
use crate::gui::arrange::divide;
use crate::gui::screens::puzzle::cells::{STEEL, UNKNOWN, WATER, WAVES, paint_waves};
use crate::gui::screens::puzzle::lights::Lights;
use crate::gui::theme::{self, Palette, on_sea};
use crate::language::{in_latin, label};
use crate::session::Solving;
use crate::words::line_name;

pub fn show_body(ui: &mut Ui, body: &str, solving: &Solving, lights: &Lights<'_>, is_roomy: bool) {
    let room = ui.max_rect();
    let job = |size| highlighted(body, lights.line(), size, room.width() - 10.0, Palette::of(ui));
    let sizes: &[f32] = if is_roomy { &[15.0, 14.0, 13.0] } else { &[14.0, 13.0, 12.0] };
    let mut galleys = sizes.iter().map(|&size| ui.painter().layout_job(job(size)));
    let galley = galleys
        .find(|it| it.size().y <= room.height())
        .unwrap_or_else(|| ui.painter().layout_job(job(12.0)));
    let below = room.with_min_y(room.top() + galley.size().y + 8.0);
    ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
        let label = ui.add(Label::new(galley));
        // The log speaks all else that the card says.
        if lights.supposing.is_some() {
            ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
        }
    });
    if let Some(line) = lights.line().filter(|_| below.height() >= 30.0) {
        paint_line(ui, below, line, solving, lights);
    }
}

/// `text`, with its cells and its `line` picked out, and in capitals as the grid has them.
fn highlighted(
    text: &str,
    line: Option<Line>,
    size: f32,
    width: f32,
    palette: &Palette,
) -> LayoutJob {
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    let name = line.map(line_name).map(|it| it.to_lowercase()).unwrap_or_default();
    let mut rest = text;
    while let Some(word) = rest.split_inclusive(|it: char| !it.is_alphanumeric()).next() {
        let starts_line =
            rest.get(..name.len()).is_some_and(|it| !name.is_empty() && it.to_lowercase() == name);
        let bare = if starts_line {
            &rest[..name.len()]
        } else {
            word.trim_end_matches(|it: char| !it.is_alphanumeric())
        };
        if starts_line || Cell::parse(&in_latin(bare)).is_some() {
            let (start, label) = bare.split_at(bare.rfind(' ').unwrap_or(0));
            job.append(
                &format!("{start}{}", label.to_uppercase()),
                0.0,
                TextFormat::simple(theme::bold(size), palette.accent),
            );
            rest = &rest[bare.len()..];
        } else {
            job.append(word, 0.0, TextFormat::simple(theme::regular(size), palette.text));
            rest = &rest[word.len()..];
        }
    }
    job
}

/// The hint's line by itself, laid flat.
fn paint_line(ui: &Ui, room: Rect, line: Line, solving: &Solving, lights: &Lights<'_>) {
    let (painter, cells) = (ui.painter(), line.cells(solving.clues().size()));
    let side = (room.width() / cells.len() as f32).min(32.0).min(room.height());
    if side < 16.0 {
        return;
    }
    let strip = Rect::from_min_size(room.min, vec2(side * cells.len() as f32, side - 3.0));
    let marks = lights.supposing.unwrap_or(solving.attempt().marks());
    for (cell, rect) in cells.iter().zip(divide(strip, cells.len(), cells.len(), 3.0)) {
        let is_target = lights.targets.cells().contains(cell);
        painter.rect_filled(
            rect,
            4,
            if is_target {
                on_sea::AIM
            } else if marks.at(cell).is_some() {
                WATER
            } else {
                UNKNOWN.lerp_to_gamma(WATER, 0.15)
            },
        );
        match marks.at(cell) {
            Some(Mark::Ship) => drop(painter.rect_filled(rect.shrink(side * 0.2), 3, STEEL)),
            Some(Mark::Water) => paint_waves(painter, rect, WAVES),
            None if is_target => {
                let label = label(Line::through(cell, line.way.turned()));
                painter.text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    label,
                    theme::bold(side * 0.42),
                    on_sea::INK,
                );
            }
            None => {}
        }
    }
}
