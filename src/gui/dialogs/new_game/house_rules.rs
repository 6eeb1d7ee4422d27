//! Every choice of the rules, and the fleet builder.

use egui::{Id, Response, Role, Sense, Ui, WidgetInfo, vec2};

use crate::core::{
    Armament, Choice, FIXED_VOLLEYS, Fleet, FleetSpec, Hits, LONGEST_SHIP, Orientation, Rules,
    ShipKind, Size, Turns,
};
use crate::gui::sprites::Sprite;
use crate::gui::widgets::{choice, field, note, option, radio, strong};
use crate::language::{Meaning, Text, key, t};
use crate::words::{About, Explain as _, about_turns, fleet_list};

pub fn show(ui: &mut Ui, rules: &mut Rules) {
    show_size(ui, rules);
    field(ui, &t!(new_game_fleet), |ui| show_fleets(ui, rules));
    // The arsenal goes with neither salvo nor hidden wrecks, and the later choice wins.
    field(ui, &t!(new_game_turns), |ui| show_turns(ui, rules));
    explained(ui, &t!(new_game_hits), &mut rules.hits);
    if rules.checked().is_err() {
        rules.armament = Armament::Guns;
    }
    explained(ui, &t!(new_game_misses), &mut rules.misses);
    explained(ui, &t!(new_game_weapons), &mut rules.armament);
    if rules.has_arsenal() && rules.turns == Turns::Salvo {
        (rules.turns, rules.fixed_volley) = (Turns::Alternate, None);
    }
    if rules.has_arsenal() && rules.hits == Hits::Hidden {
        rules.hits = Hits::Shown;
    }
    explained(ui, &t!(new_game_spacing), &mut rules.spacing);
    explained(ui, &t!(new_game_map), &mut rules.map);
    explained(ui, &t!(new_game_opening), &mut rules.opener);
}

fn explained<T: Choice + About>(ui: &mut Ui, name: &str, chosen: &mut T) {
    field(ui, name, |ui| {
        *chosen = choice(ui, name, *chosen).unwrap_or(*chosen);
        note(ui, chosen.about());
    });
}

fn show_turns(ui: &mut Ui, rules: &mut Rules) {
    if let Some(turns) = choice(ui, &t!(new_game_turns), rules.turns) {
        (rules.turns, rules.fixed_volley) = (turns, None);
    }
    if rules.turns == Turns::Salvo {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            if ui.add(option(&t!(new_game_volley_afloat), rules.fixed_volley.is_none())).clicked() {
                rules.fixed_volley = None;
            }
            for shots in FIXED_VOLLEYS {
                let is_chosen = rules.fixed_volley == Some(shots);
                if number(ui, shots, &t!(new_game_volley_fixed, shots), is_chosen, true).clicked() {
                    rules.fixed_volley = Some(shots);
                }
            }
        });
    }
    note(ui, about_turns(*rules));
}

/// A square's side, or the rows of an oblong grid and then its columns.
fn show_size(ui: &mut Ui, rules: &mut Rules) {
    // The form stays oblong while the columns pass through the number of the rows.
    let (id, size) = (Id::unique("oblong"), rules.size());
    let mut is_oblong = !size.is_square() || ui.data(|it| it.get_temp(id)) == Some(size);
    field(ui, &t!(new_game_size), |ui| {
        let with_rows = |rows| Size::new(rows, if is_oblong { size.columns() } else { rows });
        let wants_other_shape = ui.horizontal_wrapped(|ui| {
            show_sides(ui, rules, with_rows, |size| t!(new_game_grid, size));
            ui.add(option(&t!(new_game_oblong), is_oblong)).clicked()
        });
        if wants_other_shape.inner {
            is_oblong ^= true;
            let square = Size::square(size.longer_side());
            *rules = square.and_then(|it| rules.with_size(it).ok()).unwrap_or(*rules);
        }
    });
    if is_oblong {
        let (rows, name) =
            (rules.size().rows(), |it: Size| t!(new_game_column_count, columns = it.columns()));
        field(ui, &t!(new_game_columns), |ui| {
            ui.horizontal_wrapped(|ui| show_sides(ui, rules, |it| Size::new(rows, it), name));
        });
        ui.data_mut(|it| it.insert_temp(id, rules.size()));
    } else {
        ui.data_mut(|it| it.remove::<Size>(id));
    }
}

fn show_sides(
    ui: &mut Ui,
    rules: &mut Rules,
    sized: impl Fn(u8) -> Option<Size>,
    name: impl Fn(Size) -> Text,
) {
    ui.spacing_mut().item_spacing.x = 4.0;
    for (side, size) in Size::SIDES.filter_map(|side| Some((side, sized(side)?))) {
        let resized = rules.with_size(size);
        let response = number(ui, side, &name(size), size == rules.size(), resized.is_ok());
        match resized {
            Ok(resized) if response.clicked() => *rules = resized,
            Ok(_) => {}
            Err(reason) => drop(response.on_disabled_hover_text(reason.sentence())),
        }
    }
}

/// An option that shows a bare number, and has a `name` for screen readers.
fn number(ui: &mut Ui, number: u8, name: &str, is_chosen: bool, is_enabled: bool) -> Response {
    let response = ui.add_enabled(is_enabled, option(&number.to_string(), is_chosen));
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, is_enabled, is_chosen, name));
    response
}

fn show_fleets(ui: &mut Ui, rules: &mut Rules) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for fleet in Fleet::ALL.iter().copied().map(Some).chain([None]) {
            let word = fleet.map_or_else(|| Meaning::from("own"), key);
            let response = radio(ui, &t!(new_game_fleet), word, fleet == rules.fleet());
            *rules = match fleet {
                _ if !response.clicked() => *rules,
                Some(fleet) => {
                    let nearest = if fleet == Fleet::Original {
                        Some(Size::USUAL)
                    } else {
                        Size::square(fleet.least_side())
                    };
                    let mut sizes = [rules.size()].into_iter().chain(nearest);
                    sizes.find_map(|size| rules.with_fleet(size, fleet).ok()).unwrap_or(*rules)
                }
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
        note(ui, t!(new_game_ships, ships = fleet_list(*rules)).raised());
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
