//! Choosing which of two people has a handicap, and what it gives.

use egui::Ui;

use crate::core::{Aid, BySeat, Choice as _, Handicap, Seat};
use crate::gui::widgets::{field, note, option, radio};
use crate::language::{Text, key, t};
use crate::words::{About as _, printable, shortened};

pub fn show(ui: &mut Ui, handicaps: &mut BySeat<Handicap>, names: &BySeat<String>) {
    let title = t!(new_game_handicap);
    field(ui, &title, |ui| {
        let holder = |handicaps: &BySeat<Handicap>| {
            Seat::BOTH.into_iter().rfind(|&it| !handicaps[it].is_none())
        };
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let before = holder(handicaps);
            if ui.add(option(&t!(new_game_no_handicap), before.is_none())).clicked() {
                *handicaps = BySeat::default();
            }
            for seat in Seat::BOTH {
                let label =
                    t!(new_game_handicap_for, name = shortened(&printable(&names[seat]), 12));
                if ui.add(option(&label, !handicaps[seat].is_none())).clicked() {
                    let aids = before.map_or(Handicap::from_iter([Aid::Shot]), |it| handicaps[it]);
                    *handicaps = BySeat::default();
                    handicaps[seat] = aids;
                }
            }
        });
        let Some(seat) = holder(handicaps) else {
            note(ui, t!(new_game_handicap_about));
            return;
        };
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for &aid in Aid::ALL {
                if radio(ui, &title, key(aid), handicaps[seat].has(aid))
                    .on_hover_text(aid.about())
                    .clicked()
                {
                    handicaps[seat] = handicaps[seat].toggled(aid);
                }
            }
        });
        note(ui, Text::sentences(handicaps[seat].aids().map(Aid::about)));
    });
}
