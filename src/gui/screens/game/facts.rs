//! The figures and remarks in the panel.

use egui::{Align, Label, Layout, Ui, vec2};

use crate::core::{BySeat, Goal, Phase, Remark, Seat, Tally};
use crate::gui::context::ViewContext;
use crate::gui::sprites::Sprite;
use crate::gui::theme;
use crate::gui::theme::Palette;
use crate::gui::widgets::{at_right, goal_row, note, section, strip, strong, text, text_size};
use crate::words::{
    About as _, aim_of, goal_figure, goal_name, name_of, remark_words, score_sentence, seat_names,
    turns_left,
};

pub fn show(ui: &mut Ui, cx: &ViewContext<'_>) {
    ui.set_clip_rect(ui.max_rect().expand2(vec2(4.0, 0.0)));
    ui.spacing_mut().item_spacing.y = 3.0;
    let (view, is_deploying) = (cx.view, cx.shown.phase() == Phase::Deployment);
    let is_scored = view.wins() != BySeat::default()
        && !cx.shown.is_behind
        && view.rival().computer().is_none();
    let mut remarks: Vec<String> =
        is_scored.then(|| score_sentence(view).into()).into_iter().collect();
    if !view.battle.is_one_sided() && (is_deploying || ui.available_height() > 200.0) {
        show_rival(ui, cx);
    }
    if view.setup.mode.mission().is_some() {
        ui.add(
            Label::new(text(aim_of(&view.battle), theme::bold(13.0), Palette::of(ui).text)).wrap(),
        );
        turns_left(&cx.shown_battle())
            .into_iter()
            .for_each(|left| drop(ui.label(text(left, theme::bold(17.0), Palette::of(ui).accent))));
        return show_goals(ui, cx);
    }
    if is_deploying {
        remarks.insert(
            0,
            match view.rival().computer() {
                Some(opponent) => opponent.about().into(),
                None if !view.setup.is_at_one_screen() && view.battle.opener() == view.seat => {
                    "You fire first.".to_owned()
                }
                None => format!(
                    "{} fires first.",
                    name_of(&view.setup.controllers[view.battle.opener()])
                ),
            },
        );
        show_remarks(ui, remarks);
        if ui.available_height() > 64.0 {
            ui.add_space(8.0);
            section(ui, "Rules");
            show_remarks(
                ui,
                [view.rules().turns.about(), view.rules().spacing.about()].map(String::from),
            );
        }
        return;
    }
    if let Some(hunt) = view.setup.mode.hunt() {
        strong(ui, format!("Par {}", hunt.par));
    }
    show_tallies(ui, cx);
    ui.add_space(4.0);
    remarks.push(
        match view.setup.mode.hunt() {
            _ if cx.session.is_practice() => "Practice counts for nothing.",
            _ if view.rival().computer().is_none() => "",
            Some(hunt) if !hunt.counts => "This try is practice.",
            Some(_) if view.assisted => "This try counts, as assisted.",
            Some(_) => "This try counts. A hint or the odds mark it as assisted.",
            None if view.assisted => "Assisted: no high score.",
            None => "Hints and odds rule out a high score.",
        }
        .to_owned(),
    );
    show_remarks(ui, remarks);
}

/// With its insignia and its latest remark, if it is a computer.
fn show_rival(ui: &mut Ui, cx: &ViewContext<'_>) {
    let view = cx.view;
    if view.rival().computer().is_none() && cx.shown.phase() != Phase::Deployment {
        return;
    }
    ui.horizontal(|ui| {
        if let Some(opponent) = view.rival().computer() {
            let (_, rect) = ui.allocate_space(vec2(34.0, 36.0));
            Sprite::Insignia(opponent).at(rect.center(), 36.0).paint(ui.painter());
        }
        ui.add(
            Label::new(text(name_of(view.rival()), theme::bold(15.0), Palette::of(ui).text))
                .truncate(),
        );
    });
    let has_voice = cx.session.settings().remarks && !cx.session.is_practice();
    let remark =
        Remark::all(&view.battle).into_iter().rfind(|&(at, _)| has_voice && at <= cx.shown.landed);
    if let Some(words) = remark.and_then(|(_, remark)| remark_words(remark, view)) {
        // Of one height, so that a new remark moves nothing below it.
        ui.allocate_ui(vec2(ui.available_width(), 34.0), |ui| {
            ui.set_min_height(34.0);
            note(ui, format!("“{words}”"));
        });
    }
    ui.add_space(4.0);
}

/// A star is lit once it is earned, at the end. Until then each goal has its figure so far.
pub fn show_goals(ui: &mut Ui, cx: &ViewContext<'_>) {
    let (view, battle) = (cx.view, cx.shown_battle());
    let Some(attempt) = view.setup.mode.mission() else { return };
    for (goal, is_earned) in attempt.goals.into_iter().zip(attempt.stars(&battle, view.assisted)) {
        if goal != Goal::Win || cx.shown.has_result {
            let figure = goal_figure(goal, &attempt, &battle, view.assisted)
                .filter(|_| battle.phase() != Phase::Deployment);
            goal_row(ui, &goal_name(goal, view.rules()), figure.as_deref(), is_earned);
        }
    }
}

pub fn show_tallies(ui: &mut Ui, cx: &ViewContext<'_>) {
    let (view, is_wide) = (cx.view, ui.available_width() >= 150.0);
    let seats = &Seat::BOTH[..if view.battle.is_one_sided() { 1 } else { 2 }];
    let tallies: Vec<_> = seats.iter().map(|&seat| cx.shown_tally(seat)).collect();
    if seats.len() == 2 {
        let BySeat { one, two } = seat_names(view);
        figure_row(
            ui,
            "",
            vec![
                one.into(),
                if is_wide || view.setup.is_at_one_screen() {
                    two.into()
                } else {
                    "Foe".to_owned()
                },
            ],
            true,
        );
    }
    let figures = |figure: fn(&Tally) -> String| tallies.iter().map(figure).collect();
    figure_row(ui, "Shots", figures(|tally| tally.shots.to_string()), false);
    figure_row(ui, "Hits", figures(|tally| tally.hits.to_string()), false);
    figure_row(
        ui,
        if is_wide { "Accuracy" } else { "Aim" },
        figures(|tally| format!("{:.0}%", tally.accuracy())),
        false,
    );
    figure_row(ui, "Sunk", figures(|tally| tally.sunk.to_string()), false);
}

/// As many as there is room for, and none cut short.
fn show_remarks(ui: &mut Ui, remarks: impl IntoIterator<Item = String>) {
    for remark in remarks {
        if text_size(ui, &remark, 13.0, ui.available_width()).y + 6.0 <= ui.available_height() {
            note(ui, remark);
        }
    }
}

fn figure_row(ui: &mut Ui, name: &str, figures: Vec<String>, is_heading: bool) {
    let palette = Palette::of(ui);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 21.0), egui::Sense::hover());
    note(&mut strip(ui, name, rect), name);
    let column = (rect.width() * 0.33).min(if rect.width() > 270.0 { 100.0 } else { 56.0 });
    for (place, figure) in [0.0, 1.0].into_iter().zip(figures.into_iter().rev()) {
        let mut ui = ui.new_child(
            egui::UiBuilder::new()
                .max_rect(
                    rect.with_max_x(rect.right() - place * column)
                        .with_min_x(rect.right() - (place + 1.0) * column + 3.0),
                )
                .layout(Layout::left_to_right(Align::Center)),
        );
        let (font, colour) = if is_heading {
            (theme::bold(12.0), palette.muted)
        } else {
            (theme::bold(if column < 45.0 { 12.5 } else { 14.0 }), palette.text)
        };
        at_right(&mut ui, |ui| ui.add(Label::new(text(figure, font, colour)).truncate()));
    }
}
