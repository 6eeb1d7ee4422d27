//! The harbour's sheet: the flagship, the danger and the code, which can be changed until it sails.

use egui::{Response, Ui};

use crate::core::voyage::{Reward, Voyage};
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::input::was_entered;
use crate::gui::screens::voyage::parts::{effect_entry, reward_entry};
use crate::gui::theme::Palette;
use crate::gui::widgets::{button, form_box, note, option, section, strong, text_box};
use crate::language::{Text, t};
use crate::session::Sailing;
use crate::session::commands::{AskVoyage, StartVoyage};
use crate::words::{danger_sentences, part_name};

/// More than any code, with the words that are shared round it.
const LONGEST_CODE: usize = 40;

pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    sailing: &Sailing,
    code: &mut String,
    is_wide: bool,
) {
    let voyage = sailing.voyage();
    let mut part = |ui: &mut Ui, number| match number {
        0 => show_flagship(ui, cx, voyage),
        1 => show_danger(ui, cx, voyage),
        _ => show_code(ui, cx, sailing, code),
    };
    match is_wide {
        true => ui.columns(3, |columns| {
            (0..).zip(columns).for_each(|(number, ui)| drop(ui.vertical(|ui| part(ui, number))))
        }),
        false => (0..3).for_each(|number| part(ui, number)),
    }
}

/// One that is locked can be pressed, so that its refusal tells what opens it.
fn offer(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    label: &str,
    is_chosen: bool,
    start: StartVoyage,
) -> Response {
    let refusal = cx.refusal(&start);
    let response = ui.scope(|ui| {
        ui.multiply_opacity(if refusal.is_some() { 0.5 } else { 1.0 });
        ui.add(option(label, is_chosen))
    });
    if response.inner.clicked() && !is_chosen {
        cx.run(start);
    }
    match refusal {
        Some(refusal) => response.inner.on_hover_text(refusal),
        None => response.inner,
    }
}

fn show_flagship(ui: &mut Ui, cx: &mut ViewContext<'_>, voyage: &Voyage) {
    section(ui, &t!(sailing_flagship));
    if voyage.deeds().is_empty() {
        ui.horizontal_wrapped(|ui| {
            for flagship in &voyage.data().flagships {
                let start =
                    StartVoyage { flagship: Some(flagship.name.clone()), ..Default::default() };
                offer(ui, cx, &part_name(&flagship.name), flagship == voyage.flagship(), start);
            }
        });
    } else {
        strong(ui, part_name(&voyage.flagship().name));
    }
    voyage.refits().iter().for_each(|refit| effect_entry(ui, refit, Palette::of(ui).text));
    voyage.supplies().for_each(|supply| reward_entry(ui, &Reward::Stores(supply)));
}

fn show_danger(ui: &mut Ui, cx: &mut ViewContext<'_>, voyage: &Voyage) {
    let chosen = voyage.charter().danger;
    section(ui, &t!(voyage_danger, danger = chosen));
    if voyage.deeds().is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for danger in 1..=voyage.data().dangers.len() {
                let start = StartVoyage { danger: Some(danger), ..Default::default() };
                let response = offer(ui, cx, &danger.to_string(), danger == chosen, start);
                let name = t!(voyage_danger, danger).raised();
                ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name.as_str()));
            }
        });
    }
    danger_sentences(voyage).for_each(|sentence| drop(note(ui, sentence)));
}

fn show_code(ui: &mut Ui, cx: &mut ViewContext<'_>, sailing: &Sailing, typed: &mut String) {
    section(ui, &t!(sailing_code));
    ui.horizontal_wrapped(|ui| {
        strong(ui, Text::verbatim(sailing.voyage().charter().code.to_string()));
        if ui.add(button(&t!(sailing_copy_code))).clicked() {
            cx.run(AskVoyage::Share);
        }
    });
    note(ui, if sailing.saved().is_repeat { t!(voyage_repeat) } else { t!(sailing_code_about) });
    ui.horizontal_wrapped(|ui| {
        let name = t!(sailing_friends_code);
        let edit = form_box(ui, typed, &name, 150.0).char_limit(LONGEST_CODE);
        let is_entered = was_entered(&text_box(ui, &name, edit).response);
        let words = typed.trim().trim_start_matches("voyage").trim();
        let use_it = ui.add_enabled(!words.is_empty(), button(&t!(sailing_use_code)));
        if use_it.clicked() || (is_entered && use_it.enabled()) {
            cx.actions.push(Action::Submit(format!("voyage {words}")));
        }
    });
}
