//! The log, above the command box.

use egui::accesskit::Live;
use egui::{FontId, Id, Label, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo};

use super::Scene;
use super::command_box::CommandBox;
use super::theme::{self, Palette};
use super::widgets::{card_at, region, strip, text};
use crate::log::{Line, Tone};

const ROW: f32 = 19.0;

pub fn show(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    rect: Rect,
    command_box: &mut CommandBox,
    lends_arrows: bool,
) {
    card_at(ui, rect);
    let is_roomy = rect.width() > 900.0;
    let (padding, box_height) = if is_roomy { (9.0, 36.0) } else { (4.0, 30.0) };
    let inner = rect.shrink(padding);
    let (mut log, entry) = inner.split_top_bottom_at_y(inner.bottom() - box_height);
    command_box.show(ui, scene, entry, lends_arrows);

    log = log.shrink2(Vec2::X * 7.0).with_max_y(log.bottom() - padding / 2.0);
    if let Some(trouble) = scene.session.save_trouble() {
        let warning;
        (warning, log) = log.split_top_bottom_at_y(log.top() + ROW);
        let words = text(format!("Not saved: {trouble}."), theme::bold(13.0), Palette::of(ui).bad);
        strip(ui, "trouble", warning).add(Label::new(words).truncate());
    }
    let lines: Vec<&Line> = scene
        .session
        .log()
        .lines()
        .take_while(|line| line.after_shots <= scene.shown.landed)
        .collect();
    announce(ui, &lines, log);
    // Whole rows only: half a line at the top looks like a fault.
    let rows = (log.height() / ROW).floor();
    if rows >= 1.0 {
        show_lines(&mut region(ui, "log", log.with_min_y(log.bottom() - rows * ROW)), &lines);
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
    let spoken = ui.data(|data| data.get_temp::<(u64, usize)>(id));
    let from = match spoken {
        Some((number, from)) if number == last.number => from,
        Some((number, ..)) => {
            news.len().saturating_sub(last.number.saturating_sub(number) as usize)
        }
        None => 0,
    };
    ui.data_mut(|data| data.insert_temp(id, (last.number, from)));
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Status, true, news.get(from..).unwrap_or_default().join(" "))
    });
    ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Polite));
}

fn show_lines(ui: &mut Ui, lines: &[&Line]) {
    let palette = Palette::of(ui);
    let font = FontId::monospace(if ui.available_width() < 600.0 { 12.0 } else { 13.0 });
    if lines.is_empty() {
        let welcome = "Play by mouse, or type below. Each click shows here as the command that does the same.";
        ui.add(Label::new(text(welcome, theme::regular(13.0), palette.muted)).truncate());
        return;
    }
    // The font is monospaced, so lines can be wrapped by counting, and only those in view laid out.
    let letter = ui.fonts_mut(|fonts| fonts.glyph_width(&font, 'm'));
    let columns = ((ui.available_width() - 14.0) / letter).max(20.0) as usize;
    let rows: Vec<(Tone, bool, &str)> = lines
        .iter()
        .flat_map(|line| {
            let columns = columns - if line.tone == Tone::Echo { 2 } else { 0 };
            wrap(&line.text, columns).enumerate().map(|(place, row)| (line.tone, place == 0, row))
        })
        .collect();

    ui.spacing_mut().item_spacing.y = 0.0;
    let mut area =
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).stick_to_bottom(true);
    // A new line, or a new height, brings the end back into view.
    let state = (lines.last().map(|line| line.number), rows.len(), ui.available_height().to_bits());
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.scope_id()), state)) != state
    {
        area =
            area.vertical_scroll_offset((rows.len() as f32 * ROW - ui.available_height()).max(0.0));
    }
    area.show_rows(ui, ROW, rows.len(), |ui, range| {
        for &(tone, is_first, row) in &rows[range] {
            let colour = match tone {
                Tone::Echo => palette.text,
                Tone::Plain => palette.muted,
                Tone::Good | Tone::Warning => palette.accent,
                Tone::Bad | Tone::Error => palette.bad,
            };
            let prompt = if tone == Tone::Echo && is_first { "› " } else { "" };
            ui.add(
                Label::new(
                    text(format!("{prompt}{row}"), font.clone(), colour).line_height(Some(ROW)),
                )
                .extend(),
            );
        }
    });
}

/// Rows of at most `columns` characters, broken at spaces where there are any.
fn wrap(line: &str, columns: usize) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let overflow = (text.len() > columns).then(|| text.char_indices().nth(columns)).flatten();
        let Some((limit, _)) = overflow else { return Some(text) };
        let (row, tail) = text.split_at(text[..limit].rfind(' ').map_or(limit, |space| space + 1));
        rest = Some(tail);
        Some(row)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_wrap_at_spaces_and_long_words_anywhere() {
        assert_eq!(wrap("ab cd éééééééé", 6).collect::<Vec<_>>(), ["ab cd ", "éééééé", "éé"]);
        assert_eq!(wrap("", 6).collect::<Vec<_>>(), [""]);
    }
}
