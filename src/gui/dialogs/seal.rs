//! The seal on the enemy's fleet, and how to check it.

use egui::{FontId, Label, Ui};

use crate::core::Phase;
use crate::gui::context::BattleContext;
use crate::gui::theme::Palette;
use crate::gui::widgets::{note, section, text};
use crate::gui::{theme, widgets};
use crate::language::t;
use crate::words::verdict_sentence;

pub fn show(ui: &mut Ui, cx: &BattleContext<'_>) {
    let (battle, enemy) = (&cx.view.battle, cx.view.seat.other());
    let Some(digest) = battle.seal(enemy) else { return };
    let palette = Palette::of(ui);
    ui.label(t!(seal_about));
    code(ui, &t!(seal_fingerprint), &digest.to_string());
    if cx.shown.phase() == Phase::Over {
        let verdict = cx.view.verdict();
        let colour = if verdict.is_cheating() { palette.bad } else { palette.focus };
        ui.label(text(verdict_sentence(verdict), theme::bold(14.0), colour));
    }
    if let Some(revealed) = battle.revealed_fleet(enemy).filter(|_| cx.shown.phase() == Phase::Over)
    {
        code(ui, &t!(seal_fleet_and_salt), &revealed.text());

        code(ui, &t!(seal_check), &format!("printf %s '{}' | sha256sum", revealed.text()));
    } else if cx.shown.phase() != Phase::Over {
        note(ui, t!(seal_later));
    }
    note(ui, t!(seal_own_ships));
}

fn code(ui: &mut Ui, title: &str, code: &str) {
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.set_height(widgets::button_height(ui));
        section(ui, title);
        if widgets::at_right(ui, |ui| ui.add(widgets::button(&t!(seal_copy)))).clicked() {
            ui.ctx().copy_text(code.to_owned());
        }
    });
    ui.add(Label::new(text(code, FontId::monospace(13.0), Palette::of(ui).accent)).wrap());
    ui.add_space(4.0);
}
