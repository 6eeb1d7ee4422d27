//! The log, above the command box.

use std::sync::Arc;

use egui::accesskit::Live;
use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align2, Area, CornerRadius, FontId, Galley, Id, Label, Order, Rect, Role, ScrollArea, Sense,
    Ui, Vec2, WidgetInfo,
};

use crate::gui::arrange::LOG_LINE as ROW;
use crate::gui::command_box::CommandBox;
use crate::gui::context::ViewContext;
use crate::gui::input::{Intent, scrolled_by_keys};
use crate::gui::theme;
use crate::gui::theme::{Palette, RADIUS};
use crate::gui::widgets::{card_at, fitted_label, icon_button, icons, region, strip};
use crate::language::t;
use crate::session::Reply;
use crate::store::{Line, Tone};

const PROMPT: &str = "› ";
const SCROLL_BAR: f32 = 14.0;

/// An answer of more rows than this takes a while to read.
const SHORT_ANSWER: usize = 4;
const MOST_UNREAD: usize = 12;

#[derive(Default)]
pub struct Console {
    pub command_box: CommandBox,
    /// Whether the log may rise over the grids, to show the whole of the last answer.
    pub is_unfolded: bool,
    /// Whether the log has been opened by its button, and then shows the earlier lines too.
    pub is_open: bool,
    /// Refusals, warnings and chat since the player last acted. The log rises to keep them whole.
    pub unread: Vec<Line>,
    /// Whether the log was over the screen in the last frame, so that a press there only folds it.
    pub takes_next_press: bool,
}

#[derive(Clone, Copy)]
pub struct ConsoleSetting {
    /// The console's padding, and the height of the command box.
    pub measures: (f32, f32),
    /// Whether the screen is one that games are chosen on.
    pub is_menu: bool,
    pub is_reviewing: bool,
    /// Nothing else on screen scrolls.
    pub has_page_keys: bool,
    pub has_dialog_over: bool,
}

impl Console {
    /// Keeps in view the lines of `reply` that the player must not miss.
    pub fn keep_in_view(&mut self, reply: &Reply) {
        let matters = |line: &&Line| match line.tone {
            Tone::Warning | Tone::Error => true,
            Tone::Good => line.is_chat,
            Tone::Echo | Tone::Plain | Tone::Bad => false,
        };
        self.unread.extend(reply.window_lines().filter(matters).cloned());
        self.unread.drain(..self.unread.len().saturating_sub(MOST_UNREAD));
    }

    /// The button that unfolds the log is shown apart, so that it is not the first tab stop after the command box.
    pub fn show_handle(&mut self, ui: &mut Ui, console: Rect, setting: ConsoleSetting) {
        let (padding, side) = setting.measures;
        let rect =
            Align2::RIGHT_BOTTOM.align_size_within_rect(Vec2::splat(side), console.shrink(padding));
        let (name, way) =
            if self.is_open { (t!(console_fold), 1.0) } else { (t!(console_unfold), -1.0) };
        let icon = |painter: &egui::Painter, at, ink| icons::fold(painter, at, ink, way);
        if icon_button(&mut strip(ui, "fold", rect), &name, icon).clicked() {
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
            has_dialog_over,
        } = setting;
        self.is_unfolded &=
            !has_dialog_over && !Intent::Back.is_pressed(ui) && !Intent::Next.is_pressed(ui);
        // Escape would otherwise also empty the command box of an answer to the chat.
        let has_chat = self.unread.iter().any(|line| line.tone == Tone::Good);
        if has_chat && !cx.menu_was_open && Intent::Back.take(ui) {
            self.unread.clear();
        }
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
        let is_shown =
            |line: &&Line| cx.battle.is_none_or(|battle| line.after_steps <= battle.shown.landed);
        let lines: Vec<&Line> = cx.session.log().lines().take_while(is_shown).collect();
        announce(ui, &lines, log);
        let font = FontId::monospace(if log.width() < 600.0 { 12.0 } else { 13.0 });
        let rows = rows(ui, &lines, &font, log.width());
        // Whole rows only: half a line at the top looks like a fault.
        let last_rows = |count: usize| log.with_min_y(log.bottom() - count as f32 * ROW);
        let room = if has_dialog_over { 0 } else { ((log.height() + 1.0) / ROW) as usize };
        let most = (log.bottom() * 0.7 / ROW) as usize;

        let answer =
            rows.iter().rev().take_while(|row| self.is_open || row.line.tone != Tone::Echo).count();
        // A short answer has been read by the time that the hand is back on the mouse.
        self.is_open &= !has_dialog_over;
        self.is_unfolded &= answer > SHORT_ANSWER
            || ui.input(|input| input.any_touches() || input.pointer.delta() == Vec2::ZERO);
        let mut height = if self.is_unfolded || self.is_open { answer.max(room) } else { room };
        let unread: Vec<&Line> = self.unread.iter().collect();
        let with_unread = with_unread(&rows, height, &self::rows(ui, &unread, &font, log.width()));
        height = with_unread.as_ref().map_or(height, |rows| rows.len().max(room)).min(most);
        let shown = with_unread.as_ref().unwrap_or(&rows);

        let is_raised = height > room;
        let sheet = rect.with_min_y(last_rows(height).top() - 8.0).with_max_y(log.bottom());
        let mut is_left = ui.input(|input| {
            let pressed = input.pointer.press_origin().filter(|_| input.pointer.any_pressed());
            pressed.is_some_and(|at| !sheet.union(rect).contains(at))
        }) || Intent::Back.is_pressed(ui);
        // A mouse can be seen to be on a cell. A finger may be aimed at nothing.
        self.takes_next_press =
            is_raised && (cx.has_touch || self.is_open || height > SHORT_ANSWER);
        if is_raised {
            let area = Area::new(Id::unique("answer").with(has_dialog_over))
                .order(if has_dialog_over { Order::Tooltip } else { Order::Middle })
                .fixed_pos(sheet.min)
                .constrain(false);
            let area = area.sense(Sense::CLICK).fade_in(false).show(ui, |ui| {
                paint_sheet(ui, sheet);
                let rows_ui = &mut region(ui, "answer", last_rows(height));
                show_rows(rows_ui, shown, &font, has_page_keys);
            });
            // The sheet may hide a button, which a tap on the sheet then uncovers.
            is_left |= area.response.clicked() && with_unread.is_some();
        } else if log.height() >= ROW - 1.0 {
            let place = last_rows(((log.height() + 1.0) / ROW) as usize);
            show_rows(&mut region(ui, "log", place), shown, &font, has_page_keys);
        }
        if is_left {
            (self.is_unfolded, self.is_open) = (false, false);
            self.unread.clear();
            ui.ctx().request_repaint();
        }
    }
}

/// `None` if every unread line is whole in the log's last `height` rows. Otherwise the rows of
/// those that are not, and then the lines that are whole there.
fn with_unread<'a>(rows: &[Row<'a>], height: usize, unread: &[Row<'a>]) -> Option<Vec<Row<'a>>> {
    let last = &rows[rows.len().saturating_sub(height)..];
    let whole = &last[last.iter().position(|row| row.place == 0).unwrap_or(last.len())..];
    let is_hidden = |row: &&Row<'_>| whole.iter().all(|other| other.line.text != row.line.text);
    let hidden: Vec<Row<'a>> = unread.iter().filter(is_hidden).cloned().collect();
    (!hidden.is_empty()).then(|| [&hidden, whole].concat())
}

fn paint_sheet(ui: &mut Ui, sheet: Rect) {
    ui.allocate_rect(sheet, Sense::hover());
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let shadow = ui.visuals().popup_shadow;
    painter.add(shadow.as_shape(sheet.with_max_y(sheet.bottom() - 16.0), RADIUS));
    let corners = CornerRadius { sw: 0, se: 0, ..CornerRadius::same(RADIUS + 2) };
    painter.rect_filled(sheet, corners, palette.panel);
    painter.hline(sheet.x_range().shrink(8.0), sheet.top(), (1.0, palette.outline));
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

#[derive(Clone)]
struct Row<'a> {
    line: &'a Line,
    /// The whole line, wrapped.
    galley: Arc<Galley>,
    /// Which row of the line this is.
    place: usize,
}

/// egui keeps each galley from frame to frame, so only a new line or a new width is laid out.
fn rows<'a>(ui: &Ui, lines: &[&'a Line], font: &FontId, width: f32) -> Vec<Row<'a>> {
    let (palette, scale) = (Palette::of(ui), ui.pixels_per_point());
    // egui rounds a row to whole pixels. Rounded up, a long line would run into the next.
    let line_height = Some((ROW * scale).floor() / scale);
    let rows_of = |&line: &&'a Line| {
        let (prompt, color) = match line.tone {
            Tone::Echo => (PROMPT, palette.text),
            Tone::Plain => ("", palette.muted),
            Tone::Good | Tone::Warning => ("", palette.accent),
            Tone::Bad | Tone::Error => ("", palette.bad),
        };
        let format = TextFormat { line_height, ..TextFormat::simple(font.clone(), color) };
        let mut job = LayoutJob::single_section([prompt, &line.text].concat(), format);
        job.wrap.max_width = width - SCROLL_BAR;
        let galley = ui.fonts_mut(|fonts| fonts.layout_job(job));
        (0..galley.rows.len()).map(move |place| Row { line, galley: Arc::clone(&galley), place })
    };
    lines.iter().flat_map(rows_of).collect()
}

fn show_rows(ui: &mut Ui, rows: &[Row<'_>], font: &FontId, has_page_keys: bool) {
    let Some(last) = rows.last() else {
        fitted_label(ui, &t!(console_welcome), theme::regular(font.size), Palette::of(ui).muted);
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
