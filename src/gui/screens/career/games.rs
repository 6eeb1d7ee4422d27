//! Lists of past games, each one click from its review.

use egui::{Align2, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::core::{Career, Choice as _, Ending, Measure, Summary};
use crate::gui::action::{Action, Question};
use crate::gui::context::ViewContext;
use crate::gui::input::{scrolled, scrolled_by_keys};
use crate::gui::screens::career::parts::{BATTLES, MISSIONS, invite};
use crate::gui::theme::{Palette, RADIUS};
use crate::gui::widgets::{at_right, line_in, note};
use crate::gui::{theme, widgets};
use crate::language::{Punctuation, Text, decimal, key, t};
use crate::session::commands::{ClearHistory, ReviewGame};
use crate::view::Control;
use crate::words::{as_played, date, exact_time, kind_of_game, rival_of_game, rules_by_play};

fn row_height(ui: &Ui) -> f32 {
    widgets::button_height(ui).max(36.0)
}

pub fn show_all(ui: &mut Ui, cx: &mut ViewContext<'_>, career: &Career) {
    ui.horizontal(|ui| {
        ui.set_height(widgets::button_height(ui));
        at_right(ui, |ui| {
            let clear = widgets::button(&t!(career_clear));
            if ui.add_enabled(!career.games.is_empty(), clear).clicked() {
                cx.actions.push(Action::Ask(Box::new(Question {
                    title: t!(career_clear_title),
                    detail: t!(career_clear_detail),
                    yes: t!(career_clear_yes),
                    actions: vec![Action::run(ClearHistory)],
                })));
            }
            cx.offer(ui, Control::Import, widgets::button(&t!(career_import)));
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                note(ui, t!(career_game_count, games = career.games.len()));
            });
        });
    });
    if career.games.is_empty() {
        let start = (Control::NewGame, &*t!(career_start_battle));
        return invite(ui, cx, MISSIONS, &t!(career_no_games), start);
    }
    ui.spacing_mut().item_spacing.y = 3.0;
    let area = ScrollArea::vertical().id_salt("games").auto_shrink(false);
    area.show_rows(ui, row_height(ui), career.games.len(), |ui, range| {
        scrolled_by_keys(ui, |ui| {
            for game in &career.games[range] {
                row(ui, cx, game, None);
            }
        });
    });
}

pub fn show_best(ui: &mut Ui, cx: &mut ViewContext<'_>, career: &Career) {
    if career.best_wins.is_empty() {
        let start = (Control::NewGame, &*t!(career_start_battle));
        return invite(ui, cx, BATTLES, &t!(career_best_none), start);
    }
    note(ui, t!(career_best_about));
    ui.spacing_mut().item_spacing.y = 3.0;
    scrolled(ScrollArea::vertical().id_salt("best").auto_shrink(false), ui, |ui| {
        for (&(rules, opponent, measure), game) in &career.best_wins {
            if measure == Measure::ALL[0] {
                ui.add_space(10.0);
                let rules = rules_by_play(rules);
                widgets::strong(ui, t!(career_best_heading, rules, rank = key(opponent)));
            }
            row(ui, cx, game, Some(measure));
        }
    });
}

/// A game of the history, or the best win by a `measure`.
fn row(ui: &mut Ui, cx: &mut ViewContext<'_>, game: &Summary, measure: Option<Measure>) {
    let palette = Palette::of(ui);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), row_height(ui)));
    let id = egui::Id::unique(("game", &game.id, measure));
    let response =
        ui.interact(rect, id, Sense::click()).on_hover_cursor(egui::CursorIcon::PointingHand);
    let fill = if response.hovered() { palette.control } else { palette.panel };
    ui.painter().rect(rect, RADIUS, fill, (1.0, palette.edge), egui::StrokeKind::Inside);
    let colour = match game.ending {
        Ending::Won => palette.accent,
        Ending::Lost | Ending::Surrendered => palette.bad,
        Ending::Abandoned => palette.muted,
    };
    let (number, title) = match measure {
        None => (
            t!(career_row_number, number = game.number),
            t!(career_row_ending, ending = key(game.ending)),
        ),
        Some(measure) => (Text::default(), t!(career_best, measure = key(measure))),
    };
    let kind = as_played(kind_of_game(game));
    let kind = if game.assisted { t!(career_row_assisted, game = kind) } else { kind };
    // In order of importance: a narrow window drops the last ones.
    let columns = [
        (54.0, number, palette.muted),
        (98.0, title, colour),
        (112.0, rival_of_game(game), palette.text),
        (74.0, t!(career_row_shots, shots = game.tally.shots), palette.text),
        (58.0, Text::verbatim(exact_time(game.played)), palette.text),
        (84.0, t!(career_row_accuracy, percent = decimal(game.tally.accuracy(), 1)), palette.text),
        (134.0, date(game.ended.at), palette.muted),
        (130.0, kind, palette.muted),
    ];
    let mut left = rect.left() + 12.0;
    for (place, (width, words, colour)) in columns.iter().enumerate() {
        if words.is_empty() {
            continue;
        }
        if left + width > rect.right() {
            break;
        }
        let next = left + width + (rect.width() - 800.0).max(0.0) / 12.0;
        let right = if place + 1 == columns.len() { rect.right() - 8.0 } else { next };
        let font = if place == 1 { theme::bold(13.5) } else { theme::regular(13.5) };
        let room = Rect::from_x_y_ranges(left..=right - 4.0, rect.y_range());
        line_in(ui.painter(), room, Align2::LEFT_CENTER, words, font, *colour);
        left = next;
    }
    response.widget_info(|| {
        let columns =
            Text::punctuated(columns.iter().map(|column| column.1.clone()), Punctuation::Comma);
        WidgetInfo::labeled(Role::Button, true, t!(career_row, columns))
    });
    if response.clicked() {
        cx.run(ReviewGame::WithId(game.id.clone()));
    }
}
