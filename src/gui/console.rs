//! The log, above the command box.

use egui::accesskit::Live;
use egui::{
    Align2, Area, CornerRadius, FontId, Id, Label, Order, Rect, Role, ScrollArea, Sense, Ui, Vec2,
    WidgetInfo,
};

use crate::gui::arrange::LOG_LINE as ROW;
use crate::gui::command_box::CommandBox;
use crate::gui::context::ViewContext;
use crate::gui::input::scrolled_by_keys;
use crate::gui::theme;
use crate::gui::theme::{Palette, RADIUS};
use crate::gui::widgets::{card_at, icon_button, icons, region, strip, text};
use crate::store::{Line, Tone};
use crate::words::wrap;

const PROMPT: &str = "› ";

#[derive(Default)]
pub struct Console {
    pub command_box: CommandBox,
    /// Whether the log may rise over the grids, to show the whole of the last answer.
    pub is_unfolded: bool,
    /// Whether it has been opened by its button, and then shows the earlier lines too.
    pub is_open: bool,
}

#[derive(Clone, Copy)]
pub struct ConsoleSetting {
    /// Its padding, and the height of the command box.
    pub measures: (f32, f32),
    /// Whether the screen is one that games are chosen on.
    pub is_menu: bool,
    pub is_reviewing: bool,
    /// Nothing else on screen scrolls.
    pub has_page_keys: bool,
}

impl Console {
    /// Apart from the rest, so that it is not the first tab stop after the command box.
    pub fn show_handle(&mut self, ui: &mut Ui, console: Rect, setting: ConsoleSetting) {
        let (padding, side) = setting.measures;
        let rect =
            Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(side), console.shrink(padding));
        let (name, way) =
            if self.is_open { ("Fold the log", 1.0) } else { ("Unfold the log", -1.0) };
        let icon = |painter: &egui::Painter, at, ink| icons::fold(painter, at, ink, way);
        if icon_button(&mut strip(ui, "fold", rect), name, icon).clicked() {
            self.is_open = !self.is_open;
            ui.ctx().request_repaint();
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext<'_>,
        rect: Rect,
        setting: ConsoleSetting,
    ) {
        let ConsoleSetting {
            measures: (padding, box_height),
            is_menu,
            is_reviewing,
            has_page_keys,
        } = setting;
        card_at(ui, rect);

        let inner = rect.shrink(padding);
        let (mut log, entry) = inner.split_top_bottom_at_y(inner.bottom() - box_height);
        self.command_box.show(
            ui,
            cx,
            entry.with_max_x(entry.right() - box_height),
            is_reviewing,
            is_menu,
        );

        log = log.shrink2(Vec2::X * 7.0).with_max_y(log.bottom() - padding / 2.0);
        let is_shown = |line: &&Line| line.after_steps <= cx.shown.landed;
        let lines: Vec<&Line> = cx.session.log().lines().take_while(is_shown).collect();
        announce(ui, &lines, log);
        let font = FontId::monospace(if log.width() < 600.0 { 12.0 } else { 13.0 });
        let rows = rows(ui, &lines, &font, log.width());
        // Whole rows only: half a line at the top looks like a fault.
        let last_rows = |count: f32| log.with_min_y(log.bottom() - count.floor() * ROW);

        let answer =
            rows.iter().rev().take_while(|row| self.is_open || row.tone != Tone::Echo).count()
                as f32;
        let unfolded = last_rows(answer.min(log.bottom() * 0.7 / ROW));
        let sheet = rect.with_min_y(unfolded.top() - 8.0).with_max_y(log.bottom());
        let pressed = ui.input(|input| input.pointer.press_origin());
        let is_left = pressed.is_some_and(|at| !sheet.union(rect).contains(at))
            || ui.input(|input| input.key_pressed(egui::Key::Escape));
        (self.is_unfolded, self.is_open) = (self.is_unfolded && !is_left, self.is_open && !is_left);
        // A short answer has been read by the time that the hand is back on the mouse.
        self.is_unfolded &= answer > 4.0 || ui.input(|input| input.pointer.delta() == Vec2::ZERO);
        if (self.is_unfolded || self.is_open) && unfolded.height() > log.height().max(0.0) {
            let area = Area::new(Id::unique("answer"))
                .order(Order::Middle)
                .fixed_pos(sheet.min)
                .constrain(false);
            area.sense(Sense::CLICK).fade_in(false).show(ui, |ui| {
                ui.allocate_rect(sheet, Sense::hover());
                ui.painter().add(
                    ui.visuals()
                        .popup_shadow
                        .as_shape(sheet.with_max_y(sheet.bottom() - 16.0), RADIUS),
                );
                let corners = CornerRadius { sw: 0, se: 0, ..CornerRadius::same(RADIUS + 2) };
                ui.painter().rect_filled(sheet, corners, Palette::of(ui).panel);
                ui.painter().hline(
                    sheet.x_range().shrink(8.0),
                    sheet.top(),
                    (1.0, Palette::of(ui).outline),
                );
                show_rows(&mut region(ui, "answer", unfolded), &rows, &font, has_page_keys);
            });
        } else if log.height() >= ROW - 1.0 {
            show_rows(
                &mut region(ui, "log", last_rows((log.height() + 1.0) / ROW)),
                &rows,
                &font,
                has_page_keys,
            );
        }
    }
}

/// Has a screen reader speak the lines that have appeared since the last time.
fn announce(ui: &Ui, lines: &[&Line], rect: Rect) {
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

struct Row<'a> {
    text: &'a str,
    tone: Tone,
    starts_line: bool,
    line_number: u64,
}

/// The font is monospaced, so lines can be wrapped by counting, and only those in view laid out.
fn rows<'a>(ui: &Ui, lines: &[&'a Line], font: &FontId, width: f32) -> Vec<Row<'a>> {
    let letter = ui.fonts_mut(|fonts| fonts.glyph_width(font, 'm'));
    let columns = ((width - 14.0) / letter).max(20.0) as usize;
    let rows_of = |line: &&'a Line| {
        let (tone, line_number) = (line.tone, line.number);
        let pieces =
            wrap(&line.text, columns - if tone == Tone::Echo { PROMPT.chars().count() } else { 0 });
        pieces.enumerate().map(move |(place, text)| Row {
            text,
            tone,
            starts_line: place == 0,
            line_number,
        })
    };
    lines.iter().flat_map(rows_of).collect()
}

fn show_rows(ui: &mut Ui, rows: &[Row<'_>], font: &FontId, has_page_keys: bool) {
    let palette = Palette::of(ui);
    let Some(last) = rows.last() else {
        let welcome = "Play by mouse, or type below. Each click shows here as its command.";
        ui.add(Label::new(text(welcome, theme::regular(font.size), palette.muted)).truncate());
        return;
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    // A new line, or a new size, brings the end into view, but never loses the last line's start.
    let (id, height) = (ui.scope_id(), ui.available_height());
    let state = (last.line_number, rows.len(), height.to_bits());
    let is_new =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), state)) != state;
    let last_start = rows.iter().rposition(|row| row.starts_line).unwrap_or(0);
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
        for row in &rows[range] {
            let colour = match row.tone {
                Tone::Echo => palette.text,
                Tone::Plain => palette.muted,
                Tone::Good | Tone::Warning => palette.accent,
                Tone::Bad | Tone::Error => palette.bad,
            };
            let prompt = if row.tone == Tone::Echo && row.starts_line { PROMPT } else { "" };
            let words = text(format!("{prompt}{}", row.text), font.clone(), colour);
            ui.add(Label::new(words.line_height(Some(ROW))).extend());
        }
    });
}
