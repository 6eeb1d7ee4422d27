//! Lists of past games, each one click from its review.

use egui::{Label, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::core::{Career, Choice as _, Ending, Measure, Summary};
use crate::gui::action::{Action, Question};
use crate::gui::context::ViewContext;
use crate::gui::controls::Control;
use crate::gui::input::scrolled_by_keys;
use crate::gui::theme::{Palette, RADIUS};
use crate::gui::widgets::{at_right, note, strip, text};
use crate::gui::{theme, widgets};
use crate::session::commands::{ClearHistory, ReviewGame};
use crate::words::{
    capitalised, count, date, describe_rules, exact_time, mode_title, name_of, rank,
};

fn row_height(ui: &Ui) -> f32 {
    widgets::button_height(ui).max(36.0)
}

pub fn show_all(ui: &mut Ui, cx: &mut ViewContext<'_>, career: &Career) {
    ui.horizontal(|ui| {
        ui.set_height(widgets::button_height(ui));
        at_right(ui, |ui| {
            if ui.add_enabled(!career.games.is_empty(), widgets::button("Clear history")).clicked() {
                cx.actions.push(Action::Ask(Question {
                    title: "Clear the history?",
                    detail: "Every finished game is forgotten, with your figures, high scores and what the Admiral has learnt. Your stars, hunts and rank stay. This cannot be undone.".to_owned(),
                    yes: "Forget them all",
                    actions: vec![Action::run(ClearHistory)],
 }));
            }
            cx.offer(ui, Control::Import, widgets::button("Import game"));
            let words = format!("{}. Click one to review it.", count(career.games.len(), "game"));
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                note(ui, if career.games.is_empty() { "No finished game yet." } else { &words });
            });
        });
    });
    ui.spacing_mut().item_spacing.y = 3.0;
    ScrollArea::vertical().id_salt("games").auto_shrink(false).show_rows(
        ui,
        row_height(ui),
        career.games.len(),
        |ui, range| {
            scrolled_by_keys(ui, |ui| {
                for game in &career.games[range] {
                    row(ui, cx, game, &capitalised(game.ending.word()), true);
                }
            });
        },
    );
}

pub fn show_best(ui: &mut Ui, cx: &mut ViewContext<'_>, career: &Career) {
    note(
        ui,
        if career.best_wins.is_empty() {
            "Beat the computer without a hint or the odds, and your best wins appear here."
        } else {
            "Your best wins on each rule set, against each opponent. A game with a hint or the odds does not count here."
        },
    );
    ui.spacing_mut().item_spacing.y = 3.0;
    ScrollArea::vertical().id_salt("best").auto_shrink(false).show(ui, |ui| {
        scrolled_by_keys(ui, |ui| {
            for (&(rules, opponent, measure), game) in &career.best_wins {
                if measure == Measure::ALL[0] {
                    ui.add_space(10.0);
                    widgets::strong(
                        ui,
                        format!("{}, against the {}", describe_rules(rules), rank(opponent)),
                    );
                }
                let title = match measure {
                    Measure::Time => "Fastest",
                    Measure::Accuracy => "Best aim",
                    Measure::Shots => "Fewest shots",
                };
                row(ui, cx, game, title, false);
            }
        });
    });
}

fn row(ui: &mut Ui, cx: &mut ViewContext<'_>, game: &Summary, title: &str, is_numbered: bool) {
    let palette = Palette::of(ui);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), row_height(ui)));
    let id = egui::Id::unique(("game", &game.id, title));
    let response =
        ui.interact(rect, id, Sense::click()).on_hover_cursor(egui::CursorIcon::PointingHand);
    let fill = if response.hovered() { palette.control } else { palette.panel };
    ui.painter().rect(rect, RADIUS, fill, (1.0, palette.edge), egui::StrokeKind::Inside);
    let colour = match game.ending {
        Ending::Won => palette.accent,
        Ending::Lost | Ending::Surrendered => palette.bad,
        Ending::Abandoned => palette.muted,
    };
    // In order of importance: a narrow window drops the last ones.
    let columns = [
        if is_numbered {
            (54.0, format!("#{}", game.number), palette.muted)
        } else {
            (0.0, String::new(), palette.muted)
        },
        (98.0, title.to_owned(), colour),
        (
            112.0,
            game.mode.hunt().map_or_else(
                || format!("vs {}", name_of(&game.rival)),
                |_| "Daily hunt".to_owned(),
            ),
            palette.text,
        ),
        (74.0, count(game.tally.shots, "shot"), palette.text),
        (58.0, exact_time(game.played), palette.text),
        (84.0, format!("{:.1}% hit", game.tally.accuracy()), palette.text),
        (134.0, date(game.ended.at), palette.muted),
        (
            130.0,
            format!(
                "{}{}",
                mode_title(game.mode).unwrap_or_else(|| describe_rules(game.rules)),
                if game.assisted { ", assisted" } else { "" }
            ),
            palette.muted,
        ),
    ];
    let mut left = rect.left() + 12.0;
    for (place, (width, words, colour)) in columns.iter().enumerate() {
        if words.is_empty() {
            continue;
        }
        if left + width > rect.right() {
            break;
        }
        let right = if place + 1 == columns.len() { rect.right() - 8.0 } else { left + width };
        let font = if place == 1 { theme::bold(13.5) } else { theme::regular(13.5) };
        let mut ui = strip(ui, words, Rect::from_x_y_ranges(left..=right, rect.y_range()));
        ui.add(Label::new(text(words, font, *colour)).truncate());
        left += width + (rect.width() - 800.0).max(0.0) / 16.0;
    }
    response.widget_info(|| {
        let words: Vec<&str> =
            columns.iter().map(|column| column.1.as_str()).filter(|it| !it.is_empty()).collect();
        WidgetInfo::labeled(Role::Button, true, format!("Review game {}", words.join(", ")))
    });
    if response.clicked() {
        cx.run(ReviewGame::WithId(game.id.clone()));
    }
}
