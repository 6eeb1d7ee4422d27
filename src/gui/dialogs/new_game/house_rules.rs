//! Every choice of the rules, and the fleet builder.

use egui::{Role, Sense, Ui, WidgetInfo, vec2};

use crate::core::{
    Armament, Choice, Fleet, FleetSpec, LONGEST_SHIP, Orientation, Rules, ShipKind, Size, Turns,
};
use crate::gui::sprites::Sprite;
use crate::gui::widgets::{choice, field, note, option, radio, strong};
use crate::language::{Meaning, Text, key, t};
use crate::words::{About, Explain as _, ship_list};

pub fn show(ui: &mut Ui, rules: &mut Rules) {
    field(ui, &t!(new_game_size), |ui| show_sizes(ui, rules));
    field(ui, &t!(new_game_fleet), |ui| show_fleets(ui, rules));
    // Salvo and the arsenal cannot go together, and the later choice wins.
    if explained(ui, &t!(new_game_turns), &mut rules.turns) && rules.checked().is_err() {
        rules.armament = Armament::Guns;
    }
    if explained(ui, &t!(new_game_weapons), &mut rules.armament) && rules.checked().is_err() {
        rules.turns = Turns::Alternate;
    }
    explained(ui, &t!(new_game_spacing), &mut rules.spacing);
    explained(ui, &t!(new_game_map), &mut rules.map);
    explained(ui, &t!(new_game_opening), &mut rules.opener);
}

/// Returns whether an option was clicked.
fn explained<T: Choice + About>(ui: &mut Ui, name: &str, chosen: &mut T) -> bool {
    let mut clicked = None;
    field(ui, name, |ui| {
        clicked = choice(ui, name, *chosen);
        *chosen = clicked.unwrap_or(*chosen);
        note(ui, chosen.about());
    });
    clicked.is_some()
}

fn show_sizes(ui: &mut Ui, rules: &mut Rules) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for size in Size::ALL {
            let (resized, is_chosen) = (rules.with_size(size), size == rules.size());
            let response = ui.add_enabled(resized.is_ok(), option(&size.to_string(), is_chosen));
            let name = || t!(new_game_grid, size);
            response.widget_info(|| {
                WidgetInfo::selected(Role::RadioButton, resized.is_ok(), is_chosen, name())
            });
            match resized {
                Ok(resized) if response.clicked() => *rules = resized,
                Ok(_) => {}
                Err(reason) => drop(response.on_disabled_hover_text(reason.sentence())),
            }
        }
    });
}

fn show_fleets(ui: &mut Ui, rules: &mut Rules) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for fleet in Fleet::ALL.iter().copied().map(Some).chain([None]) {
            let word = fleet.map_or_else(|| Meaning::from("own"), key);
            let response = radio(ui, &t!(new_game_fleet), word, fleet == rules.fleet());
            *rules = match fleet {
                _ if !response.clicked() => *rules,
                Some(fleet) => rules
                    .with_fleet(rules.size().max(fleet.smallest_size()), fleet)
                    .unwrap_or(*rules),
                None => {
                    let ships = rules.ships();
                    let by_length: Vec<_> = ships
                        .iter()
                        .filter_map(|kind| ShipKind::of_length(kind.length()))
                        .collect();
                    rules.with_own_fleet(rules.size(), FleetSpec::new(&by_length).unwrap_or(ships))
                }
            };
        }
    });
    if rules.fleet().is_some() {
        note(ui, t!(new_game_ships, ships = ship_list(&rules.ships())).raised());
        return;
    }
    for kind in (1..=LONGEST_SHIP as u8).rev().filter_map(ShipKind::of_length) {
        if let Some(ships) = ui.horizontal(|ui| show_count(ui, rules.ships(), kind)).inner {
            *rules = rules.with_own_fleet(rules.size(), ships);
        }
    }
}

/// One row of the builder. Returns the fleet, if a ship was added or taken away.
fn show_count(ui: &mut Ui, ships: FleetSpec, kind: ShipKind) -> Option<FleetSpec> {
    const UNIT: f32 = 22.0;
    let step = |ui: &mut Ui, sign, name: Text, changed: Option<FleetSpec>| {
        let response = ui.add_enabled(changed.is_some(), option(sign, false));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, changed.is_some(), &name));
        changed.filter(|_| response.clicked())
    };
    let count = ships.count_of(kind);
    ui.spacing_mut().item_spacing.x = 6.0;
    let without = FleetSpec::new(&ships.without([kind])).filter(|_| count > 0);
    let fewer = step(ui, "−", t!(new_game_remove_ship, ship = key(kind)), without);
    let centred = egui::Layout::centered_and_justified(egui::Direction::TopDown);
    ui.allocate_ui_with_layout(vec2(20.0, 28.0), centred, |ui| strong(ui, count.to_string()));
    let added = FleetSpec::new(&[&ships[..], &[kind]].concat());
    let more = step(ui, "+", t!(new_game_add_ship, ship = key(kind)), added);
    let (rect, response) =
        ui.allocate_exact_size(vec2(f32::from(kind.length()), 1.0) * UNIT, Sense::hover());
    Sprite::Ship(kind)
        .within(rect, Orientation::Horizontal)
        .faded(if count > 0 { 1.0 } else { 0.35 })
        .paint(ui.painter());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, t!(new_game_ship_count, ship = key(kind), count))
    });
    note(ui, t!(new_game_ship_length, length = kind.length()));
    fewer.or(more)
}
