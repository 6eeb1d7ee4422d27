//! The voyages that the player has ended: the best for each flagship and danger, and the latest.

use egui::{Align2, ScrollArea, Ui, vec2};

use crate::core::voyage::Logbook;
use crate::gui::arrange::divide;
use crate::gui::context::ViewContext;
use crate::gui::input::scrolled;
use crate::gui::screens::career::parts::{VOYAGES, invite, show_entry, show_figures};
use crate::gui::theme::{self, Palette, RADIUS};
use crate::gui::widgets::{card, describe, line_in, section};
use crate::language::{Text, t};
use crate::store::voyage_data;
use crate::view::Control;
use crate::words::{part_name, sailed_in_brief};

const LATEST: usize = 10;

pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>) {
    let logbook = &cx.session.progress().voyages;
    if logbook.count() == 0 {
        let start = (Control::Voyage, &*voyage_invitation(cx));
        return invite(ui, cx, VOYAGES, &t!(career_no_voyages), start);
    }
    scrolled(ScrollArea::vertical().auto_shrink(false), ui, |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        let figures =
            [(t!(career_figure_sailed), logbook.count()), (t!(career_figure_won), logbook.wins())];
        show_figures(ui, &figures);
        card(ui).show(ui, |ui| show_bests(ui, logbook));
        card(ui).show(ui, |ui| {
            ui.set_width(ui.available_width());
            section(ui, &t!(career_latest_voyages));
            for (_, sailed) in logbook.iter().rev().take(LATEST) {
                let code = Text::verbatim(sailed.charter.code.to_string());
                show_entry(ui, VOYAGES, &code, &sailed_in_brief(sailed));
            }
        });
    });
}

/// A row for each flagship, and a column for each danger.
fn show_bests(ui: &mut Ui, logbook: &Logbook) {
    let (palette, data, centre) = (Palette::of(ui), voyage_data(), Align2::CENTER_CENTER);
    section(ui, &t!(career_best_voyages));
    let row = |ui: &mut Ui, height: f32| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let (name, dangers) =
            rect.split_left_right_at_x(rect.left() + (rect.width() * 0.18).min(110.0));
        (name, (1_usize..).zip(divide(dangers, data.dangers.len(), data.dangers.len(), 5.0)))
    };
    for (danger, rect) in row(ui, 30.0).1 {
        let name = t!(voyage_danger, danger).raised();
        line_in(ui.painter(), rect, centre, &name, theme::bold(13.0), palette.muted);
    }
    for flagship in &data.flagships {
        let ((name, cells), painter) = (row(ui, 52.0), ui.painter());
        line_in(
            painter,
            name,
            Align2::LEFT_CENTER,
            &part_name(&flagship.name),
            theme::bold(14.0),
            palette.text,
        );
        for (danger, rect) in cells {
            let best = logbook.best(&flagship.name, danger);
            painter.rect_filled(
                rect,
                RADIUS,
                palette.control.gamma_multiply(if best.is_some() { 1.0 } else { 0.35 }),
            );
            let Some(best) = best else { continue };
            let (words, mut room) =
                (t!(career_voyage_best, won = best.is_won, stop = best.stop), rect.shrink(3.0));
            if best.is_won {
                let foot;
                (room, foot) = room.split_top_bottom_at_fraction(0.55);
                line_in(
                    painter,
                    foot,
                    centre,
                    &t!(voyage_hull, hull = best.hull),
                    theme::regular(12.0),
                    palette.muted,
                );
            }
            line_in(
                painter,
                room,
                centre,
                &words,
                theme::bold(16.0),
                if best.is_won { palette.accent } else { palette.text },
            );
            describe(ui, rect, &sailed_in_brief(best));
        }
    }
}

pub fn voyage_invitation(cx: &ViewContext<'_>) -> Text {
    match cx.session.games().iter().any(|card| card.voyage().is_some()) {
        true => t!(career_resume_voyage),
        false => t!(career_start_voyage),
    }
}
