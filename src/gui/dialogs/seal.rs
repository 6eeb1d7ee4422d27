//! The seal on the enemy's fleet, and how to check it.

use egui::{FontId, Label, Ui};

use crate::core::{Digest, Phase, RevealedFleet, Verdict};
use crate::gui::context::{BattleView, ViewContext};
use crate::gui::theme::Palette;
use crate::gui::widgets::{note, section, text};
use crate::gui::{theme, widgets};
use crate::language::t;
use crate::session::Sailing;
use crate::words::verdict_sentence;

pub fn show(ui: &mut Ui, cx: &ViewContext<'_>) {
    if let Some(BattleView { view, shown, .. }) = cx.battle
        && let Some(digest) = view.battle.seal(view.seat.other())
    {
        let revealed = view.battle.revealed_fleet(view.seat.other());
        show_seal(ui, digest, (shown.phase() == Phase::Over).then(|| (view.verdict(), revealed)));
        note(ui, t!(seal_own_ships));
    } else if let Some(voyage) = cx.session.sailing().map(Sailing::voyage)
        && let Some(visit) = voyage.visit()
    {
        // A voyage's one fleet is both sealed and fired at.
        let revealed = voyage.revealed(voyage.visits().len() - 1);
        show_seal(ui, &visit.encounter.seal(), revealed.map(|it| (Verdict::Verified, Some(it))));
    }
}

/// `end` is `None` while the fleet is still under fire.
fn show_seal(ui: &mut Ui, digest: &Digest, end: Option<(Verdict, Option<&RevealedFleet>)>) {
    let palette = Palette::of(ui);
    ui.label(t!(seal_about));
    code(ui, &t!(seal_fingerprint), &digest.to_string());
    let Some((verdict, revealed)) = end else { return drop(note(ui, t!(seal_later))) };
    let colour = if verdict.is_cheating() { palette.bad } else { palette.focus };
    ui.label(text(verdict_sentence(verdict), theme::bold(14.0), colour));
    if let Some(revealed) = revealed {
        code(ui, &t!(seal_fleet_and_salt), &revealed.text());
        code(ui, &t!(seal_check), &format!("printf %s '{}' | sha256sum", revealed.text()));
    }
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
