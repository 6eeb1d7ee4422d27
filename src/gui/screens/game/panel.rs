//! The action buttons and, where there is room, the figures.

use egui::{Align, Label, Layout, Rect, Role, Ui, WidgetInfo, vec2};

use crate::core::{BySeat, Phase, Seat, Turns};
use crate::gui::arrange::Arrangement;
use crate::gui::context::ViewContext;
use crate::gui::controls::Control;
use crate::gui::screens::game::arsenal;
use crate::gui::theme::Palette;
use crate::gui::widgets::{at_right, card_at, note, region, section, strip, text, text_size};
use crate::gui::{theme, widgets};
use crate::net::Presence;
use crate::words::{About as _, exact_time, name_of, score_sentence, seat_names};

/// The buttons for this moment, and the one to make stand out.
fn controls(cx: &ViewContext<'_>) -> (Vec<Control>, Option<Control>) {
    use Control::*;
    let (view, is_practice) = (cx.view, cx.session.is_practice());
    let new_game = match &cx.link {
        Some(link) if link.standing.presence == Presence::Here && !link.standing.is_kde => {
            AllowHints
        }
        Some(_) => Leave,
        None => NewGame,
    };
    let stats = if cx.link.is_some() { Chat } else { Stats };
    match cx.shown.phase() {
        Phase::Deployment if view.battle.seal(view.seat).is_some() => {
            (vec![Chat, NewGame, Leave], None)
        }
        Phase::Deployment => {
            let primary = if cx.obstacle(Begin).is_none() { Begin } else { QuickStart };
            (
                vec![Rotate, Random, Clear, Undo, Patterns, new_game, QuickStart, Begin],
                Some(primary),
            )
        }
        // As many as without a weapon, so that nothing round them moves.
        Phase::Battle if cx.weapon.is_some() => {
            let mut controls = if view.setup.coaching { vec![Hint, Odds] } else { Vec::new() };
            controls.extend([TurnWeapon, Launch, Disarm]);
            (controls, Some(Launch))
        }
        Phase::Battle => {
            let hint = if cx.obstacle(TakeHint).is_none() { TakeHint } else { Hint };
            let mut controls = if view.setup.coaching { vec![hint, Odds] } else { Vec::new() };
            let fire = (view.rules().turns == Turns::Salvo).then_some(FireVolley);
            let drill = cx.session.drill();
            controls.extend(match drill {
                Some(_) => [stats, EndPractice, Drill],
                None => [stats, Surrender, if is_practice { EndPractice } else { NewGame }],
            });
            controls.extend(fire);
            (controls, drill.and_then(|it| it.answer.as_ref()).map(|_| Drill).or(fire))
        }
        Phase::Over if cx.session.drill().is_some() => {
            (vec![Stats, EndPractice, Drill], Some(Drill))
        }
        Phase::Over if is_practice => (vec![Stats, EndPractice], Some(EndPractice)),
        Phase::Over if cx.obstacle(Accept).is_none() => {
            (vec![Review, Chat, Decline, Leave, Accept], Some(Accept))
        }
        Phase::Over if cx.link.is_some() => {
            let has_offered = cx.link.as_ref().is_some_and(|it| it.standing.wants_rematch.one);
            (vec![Review, Chat, NewGame, Leave, Rematch], (!has_offered).then_some(Rematch))
        }
        Phase::Over if view.setup.is_remote() => {
            (vec![Review, Career, Export, NewGame], Some(NewGame))
        }
        Phase::Over if view.setup.is_at_one_screen() => {
            (vec![Review, Career, Export, NewGame, Rematch], Some(Rematch))
        }
        Phase::Over => (vec![Review, Career, Export, NewGame, Rematch, PlayAgain], Some(PlayAgain)),
    }
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>, places: &Arrangement) {
    let (mut controls, primary) = controls(cx);
    let holds_weapons = cx.view.rules().has_arsenal()
        && places.arsenal.is_none()
        && cx.shown.phase() == Phase::Battle;
    // The weapons need the room, and the menus have what is left out.
    if holds_weapons && places.panel.height() < 460.0 && controls.len() == 5 {
        controls.drain(match cx.session.drill() {
            _ if cx.weapon.is_some() => 0..2,
            Some(_) => 1..3,
            None => 2..4,
        });
    }
    let (mut room, mut columns) = (places.panel, 1);
    if places.panel_is_column {
        card_at(ui, room);
        let inner = room.shrink(if room.width() < 170.0 { 8.0 } else { 12.0 });
        let pitch = (inner.height() / 11.0).clamp(30.0, 40.0);
        let (facts, buttons) =
            inner.split_top_bottom_at_y(inner.bottom() - pitch * controls.len() as f32 + 5.0);
        if holds_weapons {
            arsenal::show(ui, cx, facts.with_max_y(facts.bottom() - 8.0));
        } else {
            show_facts(&mut region(ui, "facts", facts), cx);
        }
        room = buttons;
    } else {
        columns = controls.len().div_ceil(if room.height() > 50.0 { 2 } else { 1 });
    }
    let gap = vec2(5.0, 5.0);
    let pitch = (room.size() + gap) / vec2(columns as f32, controls.len().div_ceil(columns) as f32);
    for (place, control) in controls.into_iter().enumerate() {
        let corner = room.min + pitch * vec2((place % columns) as f32, (place / columns) as f32);
        let is_primary = Some(control) == primary && cx.obstacle(control).is_none();
        show_button(ui, cx, control, Rect::from_min_size(corner, pitch - gap), is_primary);
    }
}

fn show_button(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    control: Control,
    rect: Rect,
    is_primary: bool,
) {
    let (info, palette) = (control.info(), Palette::of(ui));
    let label = match control {
        Control::Launch if let Some(attack) = cx.weapon.and_then(|aim| aim.attack()) => {
            &format!("Launch {}", attack.cell().to_string().to_uppercase())
        }
        Control::Begin if rect.width() < 96.0 => "Begin",
        Control::AllowHints
            if cx.link.as_ref().is_some_and(|it| it.standing.allows_coaching.one) =>
        {
            "No hints"
        }
        Control::Drill => "Next drill",
        Control::Odds if cx.shows_odds => "Hide odds",
        Control::Begin if cx.view.rival().computer().is_none() => "Fleet ready",
        _ => info.label,
    };
    let mut button = if is_primary { widgets::primary(ui, label) } else { widgets::button(label) };
    if rect.width() >= 150.0 {
        // Against the computer, Play again has the keys that it shares with Rematch.
        let has_keys = control != Control::Rematch || is_primary;
        let keys = info
            .shortcut
            .filter(|_| has_keys)
            .map(|keys| ui.ctx().format_shortcut(&keys).replace("Enter", "⏎"));
        let ink = if is_primary { palette.on_accent } else { palette.muted };
        button = button.right_text(text(keys.unwrap_or_default(), theme::regular(12.0), ink));
    }
    let layout = Layout::centered_and_justified(egui::Direction::TopDown);
    let mut ui =
        ui.new_child(egui::UiBuilder::new().id_salt(info.label).max_rect(rect).layout(layout));
    if rect.width() < 150.0 {
        ui.spacing_mut().button_padding = vec2(2.0, 2.0);
    }
    let response = cx.offer(&mut ui, control, button.min_size(rect.size()).truncate());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, response.enabled(), label));
}

fn show_facts(ui: &mut Ui, cx: &ViewContext<'_>) {
    ui.set_clip_rect(ui.max_rect().expand2(vec2(4.0, 0.0)));
    ui.spacing_mut().item_spacing.y = 3.0;
    let (session, room) = (cx.session, ui.available_size());
    let (view, is_shared) = (cx.view, cx.view.setup.is_at_one_screen());
    let score = (view.wins() != BySeat::default()
        && !cx.shown.is_behind
        && view.rival().computer().is_none())
    .then(|| score_sentence(view));
    if cx.shown.phase() == Phase::Deployment {
        section(ui, "Opponent");
        ui.add(
            Label::new(text(name_of(view.rival()), theme::bold(14.0), Palette::of(ui).text))
                .truncate(),
        );
        show_remarks(
            ui,
            match view.rival().computer() {
                Some(opponent) => vec![opponent.about().to_owned()],
                None if !is_shared && view.battle.opener() == view.seat => {
                    ["You fire first.".to_owned()].into_iter().chain(score).collect()
                }
                None => [format!(
                    "{} fires first.",
                    name_of(&view.setup.controllers[view.battle.opener()])
                )]
                .into_iter()
                .chain(score)
                .collect(),
            },
        );
        if ui.available_height() > 64.0 {
            ui.add_space(8.0);
            section(ui, "Rules");
            let rules = view.rules();
            show_remarks(ui, [rules.turns.about(), rules.spacing.about()].map(String::from));
        }
        return;
    }
    let is_wide = room.x >= 150.0;
    let tallies = Seat::BOTH.map(|seat| cx.shown.position.seen[seat].tally());
    let BySeat { one, two } = seat_names(view);
    figure_row(ui, "", [one, if is_wide || is_shared { two } else { "Foe".to_owned() }], true);
    for (name, figures) in [
        ("Shots", tallies.map(|tally| tally.shots.to_string())),
        ("Hits", tallies.map(|tally| tally.hits.to_string())),
        (
            if is_wide { "Accuracy" } else { "Aim" },
            tallies.map(|tally| format!("{:.0}%", tally.accuracy())),
        ),
        ("Sunk", tallies.map(|tally| tally.sunk.to_string())),
    ] {
        figure_row(ui, name, figures, false);
    }
    ui.add_space(4.0);
    let mut remarks: Vec<String> = score.into_iter().collect();
    if cx.shown.phase() == Phase::Over {
        remarks.push(format!("Time: {}", exact_time(view.played)));
        remarks.extend(session.previous_accuracy().map(|before| {
            format!("Your accuracy in the game before on these rules: {before:.0}%")
        }));
    }
    remarks.push(match cx.shown.phase() {
        _ if session.is_practice() => "Practice counts for nothing.".to_owned(),
        _ if view.rival().computer().is_none() => String::new(),
        _ if view.assisted => "Assisted: no high score.".to_owned(),
        Phase::Battle => "Hints and odds rule out a high score.".to_owned(),
        _ => String::new(),
    });
    show_remarks(ui, remarks);
}

/// As many as there is room for, and none cut short.
fn show_remarks(ui: &mut Ui, remarks: impl IntoIterator<Item = String>) {
    for remark in remarks {
        if text_size(ui, &remark, 13.0, ui.available_width()).y + 6.0 <= ui.available_height() {
            note(ui, remark);
        }
    }
}

fn figure_row(ui: &mut Ui, name: &str, figures: [String; 2], is_heading: bool) {
    let palette = Palette::of(ui);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 21.0), egui::Sense::hover());
    note(&mut strip(ui, name, rect), name);
    let column = (rect.width() * 0.33).min(56.0);
    for (place, figure) in [1.0, 0.0].into_iter().zip(figures) {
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
