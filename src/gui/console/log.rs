//! The log's rows: below the screen, or on a sheet over it.

use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{Area, FontId, Galley, Id, Label, Order, Rangef, Rect, ScrollArea, Sense, Ui, Vec2};

use crate::gui::arrange::LOG_LINE as ROW;
use crate::gui::console::reply::ink;
use crate::gui::input::scrolled_by_keys;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{append_with_squares, fitted_label, region};
use crate::language::t;
use crate::store::{Line, Tone};

const PROMPT: &str = "› ";
const SCROLL_BAR: f32 = 14.0;
/// Of the height above the command line.
const MOST_RISEN: f32 = 0.7;

struct Row<'a> {
    line: &'a Line,
    /// The whole line, wrapped.
    galley: Arc<Galley>,
    /// Which row of the line this is.
    place: usize,
}

pub struct Rows<'a>(Vec<Row<'a>>);

/// What became of a sheet in this frame.
pub struct Risen {
    pub rows: usize,
    pub is_pressed: bool,
    pub is_pressed_beside: bool,
}

impl<'a> Rows<'a> {
    /// egui keeps each galley from frame to frame, so only a new line or a new width is laid out.
    pub fn of(ui: &Ui, lines: &[&'a Line], width: f32) -> Self {
        let (palette, scale) = (Palette::of(ui), ui.pixels_per_point());
        let font = FontId::monospace(if width < 600.0 { 12.0 } else { 13.0 });
        // egui rounds a row to whole pixels. Rounded up, a long line would run into the next.
        let line_height = Some((ROW * scale).floor() / scale);
        let rows_of = |&line: &&'a Line| {
            let prompt = if line.tone == Tone::Echo { PROMPT } else { "" };
            let format =
                TextFormat { line_height, ..TextFormat::simple(font.clone(), ink(line, palette)) };
            let mut job = LayoutJob::default();
            append_with_squares(&mut job, &[prompt, &line.text].concat(), format);
            job.wrap.max_width = width - SCROLL_BAR;
            let galley = ui.fonts_mut(|fonts| fonts.layout_job(job));
            (0..galley.rows.len()).map(move |place| Row {
                line,
                galley: Arc::clone(&galley),
                place,
            })
        };
        Self(lines.iter().flat_map(rows_of).collect())
    }

    /// The number of rows after the last command.
    pub fn since_command(&self) -> usize {
        self.0.iter().rev().take_while(|row| row.line.tone != Tone::Echo).count()
    }

    /// At the foot of `room`, in whole rows: half a line at the top looks like a fault.
    pub fn show(&self, ui: &mut Ui, room: Rect, has_page_keys: bool) {
        let height = ((room.height() + 1.0) / ROW).floor() * ROW;
        let place = room.with_min_y(room.bottom() - height);
        show_rows(&mut region(ui, "log", place), &self.0, has_page_keys);
    }

    /// Up to the last `count` rows, on a sheet that stands on `bar`.
    pub fn show_risen(
        &self,
        ui: &Ui,
        bar: Rect,
        across: Rangef,
        count: usize,
        has_page_keys: bool,
        is_over_dialog: bool,
    ) -> Risen {
        let rows = count.min(self.0.len()).min((bar.top() * MOST_RISEN / ROW) as usize).max(1);
        let room = Rect::from_x_y_ranges(across, bar.top() - rows as f32 * ROW..=bar.top());
        let sheet = Rect::from_x_y_ranges(bar.x_range(), room.top() - 8.0..=bar.top());
        let area = Area::new(Id::unique("answer").with(is_over_dialog))
            .order(if is_over_dialog { Order::Tooltip } else { Order::Middle })
            .fixed_pos(sheet.min)
            .constrain(false);
        let area = area.sense(Sense::CLICK).fade_in(false).show(ui, |ui| {
            ui.allocate_rect(sheet, Sense::hover());
            let (painter, palette) = (ui.painter(), Palette::of(ui));
            let shadow = ui.visuals().popup_shadow;
            painter.add(shadow.as_shape(sheet.with_max_y(sheet.bottom() - 16.0), 0));
            painter.rect_filled(sheet, 0, palette.panel);
            painter.hline(sheet.x_range(), sheet.top(), (1.0, palette.outline));
            self.show(ui, room, has_page_keys);
        });
        let is_pressed_beside = ui.input(|input| {
            let pressed = input.pointer.press_origin().filter(|_| input.pointer.any_pressed());
            pressed.is_some_and(|at| !sheet.union(bar).contains(at))
        });
        Risen { rows, is_pressed: area.response.clicked(), is_pressed_beside }
    }
}

fn show_rows(ui: &mut Ui, rows: &[Row<'_>], has_page_keys: bool) {
    let Some(last) = rows.last() else {
        fitted_label(ui, &t!(console_empty), theme::regular(13.0), Palette::of(ui).muted);
        return;
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    // A new line, or a new size, brings the end into view, but never loses the last line's start.
    let (id, height) = (ui.scope_id(), ui.available_height());
    let state = (last.line.number, rows.len(), height.to_bits());
    let is_new =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), state)) != state;
    let last_start = rows.len().saturating_sub(last.place + 1);
    let top_row = rows.len().saturating_sub((height / ROW).round() as usize).min(last_start);

    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
    area.show_rows(ui, ROW, rows.len(), |ui, range| {
        if is_new {
            let shift = Vec2::Y * ROW * (top_row as f32 - range.start as f32);
            ui.scroll_to_rect(ui.max_rect().translate(shift), Some(egui::Align::TOP));
        }
        if has_page_keys {
            scrolled_by_keys(ui, |_| ());
        }
        let corner = ui.max_rect().min;
        // The first line in view may begin above it.
        ui.shrink_clip_rect(Rect::everything_below(corner.y));
        for (number, row) in rows[range].iter().enumerate() {
            if number == 0 || row.place == 0 {
                let top = corner + Vec2::Y * ROW * (number as f32 - row.place as f32);
                let label = Label::new(Arc::clone(&row.galley));
                ui.place(Rect::from_min_size(top, row.galley.size()), label);
            }
        }
    });
}
