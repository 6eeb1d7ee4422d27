//! The figures and remarks in the panel.

use egui::{Align2, Label, Ui, vec2};

use crate::core::{Phase, Seat, Tally};
use crate::gui::context::BattleContext;
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{
    describe, fitted_label, goal_row, line_in, note, section, strong, text, text_size,
};
use crate::language::{Text, decimal, t};
use crate::view::{GoalView, Objective};
use crate::words::{About as _, about_answers, about_turns, name_of, seat_names};

pub fn show(ui: &mut Ui, cx: &BattleContext<'_>) {
    ui.set_clip_rect(ui.max_rect().expand2(vec2(4.0, 0.0)));
    ui.spacing_mut().item_spacing.y = 3.0;
    let (view, palette, is_deploying) =
        (cx.view, Palette::of(ui), cx.shown.phase() == Phase::Deployment);
    if !view.battle.is_one_sided() && (is_deploying || ui.available_height() > 200.0) {
        show_rival(ui, cx);
    }
    if let Some(Objective { aim, turns_left, goals }) = &cx.mode.objective {
        ui.add(Label::new(text(aim, theme::bold(13.0), palette.text)).wrap());
        turns_left
            .iter()
            .for_each(|left| drop(ui.label(text(left, theme::bold(17.0), palette.accent))));
        return show_goals(ui, goals);
    }
    if !is_deploying {
        cx.mode.par.into_iter().for_each(|par| drop(strong(ui, t!(battle_par, par))));
        show_tallies(ui, cx);
        ui.add_space(4.0);
    }
    show_notes(ui, &cx.mode.notes);
    if is_deploying && ui.available_height() > 64.0 {
        ui.add_space(8.0);
        section(ui, &t!(battle_rules));
        // Spacing is the rule that matters while ships are placed.
        let rules = view.rules();
        let notes = [rules.spacing.about()].into_iter().chain(about_answers(rules));
        show_notes(ui, &notes.chain([about_turns(rules)]).collect::<Vec<_>>());
    }
}

/// A computer has its insignia and its latest remark.
fn show_rival(ui: &mut Ui, cx: &BattleContext<'_>) {
    let rival = cx.view.rival();
    if rival.computer().is_none() && cx.shown.phase() != Phase::Deployment {
        return;
    }
    ui.horizontal(|ui| {
        if let Some(opponent) = rival.computer() {
            let (_, rect) = ui.allocate_space(vec2(34.0, 36.0));
            Sprite::Insignia(opponent).at(rect.center(), 36.0).paint(ui.painter());
        }
        fitted_label(ui, &name_of(rival), theme::bold(15.0), Palette::of(ui).text);
    });
    if let Some(words) = &cx.mode.remark {
        // Of one height, so that a new remark moves nothing below it.
        ui.allocate_ui(vec2(ui.available_width(), 34.0), |ui| {
            ui.set_min_height(34.0);
            note(ui, words);
        });
    }
    ui.add_space(4.0);
}

pub fn show_goals(ui: &mut Ui, goals: &[GoalView]) {
    for GoalView { name, figure, is_earned } in goals {
        goal_row(ui, name, figure.as_deref(), *is_earned);
    }
}

pub fn show_tallies(ui: &mut Ui, cx: &BattleContext<'_>) {
    let is_wide = ui.available_width() >= 150.0;
    let seats = &Seat::BOTH[..if cx.view.battle.is_one_sided() { 1 } else { 2 }];
    let tallies: Vec<_> = seats.iter().map(|&seat| cx.shown_tally(seat)).collect();
    if seats.len() == 2 {
        let names = seat_names(cx.view);
        let other = if is_wide || cx.mode.is_shared { names.two } else { t!(battle_enemy_short) };
        figure_row(ui, "", vec![names.one, other], true);
    }
    let counts = |count: fn(&Tally) -> usize| {
        tallies.iter().map(|it| Text::verbatim(count(it).to_string())).collect()
    };
    let shares =
        tallies.iter().map(|it| t!(battle_per_cent, share = decimal(it.accuracy(), 0))).collect();
    figure_row(ui, &t!(battle_shots), counts(|tally| tally.shots), false);
    figure_row(ui, &t!(battle_hits), counts(|tally| tally.hits), false);
    figure_row(
        ui,
        &if is_wide { t!(battle_accuracy) } else { t!(battle_accuracy_short) },
        shares,
        false,
    );
    figure_row(ui, &t!(battle_sunk), counts(|tally| tally.sunk), false);
}

/// As many as there is room for, and none cut short.
fn show_notes(ui: &mut Ui, notes: &[Text]) {
    for words in notes {
        if text_size(ui, words, 13.0, ui.available_width()).y + 6.0 <= ui.available_height() {
            note(ui, words);
        }
    }
}

fn figure_row(ui: &mut Ui, name: &str, figures: Vec<Text>, is_heading: bool) {
    let (palette, (_, rect)) =
        (Palette::of(ui), ui.allocate_space(vec2(ui.available_width(), 21.0)));
    let column = (rect.width() * 0.33).min(if rect.width() > 270.0 { 100.0 } else { 56.0 });
    let (font, colour) = match is_heading {
        true => (theme::bold(12.0), palette.muted),
        false => (theme::bold(if column < 45.0 { 12.5 } else { 14.0 }), palette.text),
    };
    let cell = |words: &str, room, align, font, colour| {
        describe(ui, line_in(ui.painter(), room, align, words, font, colour), words);
    };
    if !is_heading {
        let room = rect.with_max_x(rect.right() - column * figures.len() as f32 + 12.0);
        cell(name, room, Align2::LEFT_CENTER, theme::regular(13.0), palette.muted);
    }
    for (figure, to_the_right) in figures.iter().zip((0..figures.len()).rev()) {
        let room = rect.with_max_x(rect.right() - column * to_the_right as f32);
        cell(
            figure,
            room.with_min_x(room.right() - column + 3.0),
            Align2::RIGHT_CENTER,
            font.clone(),
            colour,
        );
    }
}
