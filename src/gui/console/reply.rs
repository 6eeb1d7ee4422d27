//! The last reply, in the room beside the command box.

use std::sync::Arc;

use egui::accesskit::Live;
use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, Color32, Galley, Id, Label, Rect, Role, Sense, Ui, Vec2, WidgetInfo};

use crate::gui::theme::{self, Palette};
use crate::gui::widgets::append_with_squares;
use crate::store::{Line, Tone};

/// No room holds more lines than this.
const MOST_LINES: usize = 6;
const LEAST_WIDTH: f32 = 120.0;

pub struct LaidOut {
    galley: Arc<Galley>,
    lines: usize,
}

impl LaidOut {
    /// Returns how many lines were shown.
    pub fn show(self, ui: &mut Ui, room: Rect) -> usize {
        let place = Align2::LEFT_CENTER.align_size_within_rect(self.galley.size(), room);
        ui.place(place, Label::new(self.galley));
        self.lines
    }
}

pub const fn ink(line: &Line, palette: &Palette) -> Color32 {
    match line.tone {
        Tone::Echo => palette.text,
        Tone::Plain => palette.muted,
        Tone::Good | Tone::Warning => palette.accent,
        Tone::Bad | Tone::Error => palette.bad,
    }
}

/// As many of the last `lines` as fit in `room`, none of them cut short.
pub fn lay_out(ui: &Ui, lines: &[&Line], room: Vec2) -> Option<LaidOut> {
    let fitting = |(count, size, most_rows): (usize, f32, usize)| {
        let mut job = LayoutJob::default();
        for line in &lines[lines.len() - count..] {
            let format = TextFormat::simple(theme::regular(size), ink(line, Palette::of(ui)));
            let is_after_sentence = job.text.ends_with(['.', '!', '?', '"', ':', '»', '”', '“']);
            let gap = match () {
                // A full-width mark has its space built in.
                () if job.is_empty() || job.text.ends_with(['。', '！', '？', '：']) => "",
                () if is_after_sentence => " ",
                () => " · ",
            };
            append_with_squares(&mut job, &[gap, line.text.trim()].concat(), format);
        }
        job.wrap.max_width = room.x;
        let galley = ui.painter().layout_job(job);
        (galley.size().y <= room.y && galley.rows.len() <= most_rows)
            .then_some(LaidOut { galley, lines: count })
    };
    // An indent marks a row of a table or a grid, which only the log can line up.
    let prose = lines.iter().rev().take_while(|line| !line.text.contains("  ")).count();
    let counts = (1..=prose.min(MOST_LINES)).rev().filter(|_| room.x >= LEAST_WIDTH);
    // One quiet row, unless that would leave out the last line or one that is urgent.
    let needed = |count: usize| count == 1 || lines[lines.len() - count].is_urgent;
    let tries =
        |count| {
            [(count, 13.0, 1), (count, 13.0, 3), (count, 11.5, 3)]
                .into_iter()
                .take(if needed(count) { 3 } else { 1 })
        };
    counts.flat_map(tries).find_map(fitting)
}

/// Has a screen reader speak the lines that have appeared since the last time.
pub fn announce(ui: &Ui, lines: &[&Line], rect: Rect) {
    let Some(last) = lines.last() else { return };
    let id = Id::unique("announcement");
    let since_command = lines.iter().rev().take_while(|line| line.tone != Tone::Echo);
    let mut news: Vec<&str> = since_command.take(24).map(|line| line.text.as_str()).collect();
    news.reverse();
    // While shots play one by one, each is spoken as it lands.
    let spoken = ui.data(|data| data.get_temp::<(u64, usize, bool)>(id));
    let (from, is_odd) = match spoken {
        Some((number, from, is_odd)) if number == last.number => (from, is_odd),
        Some((number, _, is_odd)) if number < last.number => {
            (news.len().saturating_sub((last.number - number) as usize), !is_odd)
        }
        _ => (0, false),
    };
    ui.data_mut(|data| data.insert_temp(id, (last.number, from, is_odd)));
    // Only a change is spoken, so the same words twice must differ, by a space that is not heard.
    let padding = if is_odd { "\u{a0}" } else { "" };
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Status,
            true,
            news.get(from..).unwrap_or_default().join(" ") + padding,
        )
    });
    ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Polite));
}
