//! A briefing's picture of the map, the opponent and both fleets.

use egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::core::campaign::Mission;
use crate::core::{Battle, Doctrine, Orientation, Seat};
use crate::gui::arrange::{divide, ships_in_rows, take_left, take_top};
use crate::gui::board::marks;
use crate::gui::sample::paint_sample;
use crate::gui::sprites::{Mood, Sprite};
use crate::gui::theme::{self, Palette, RADIUS, on_sea};
use crate::gui::widgets::{describe, line_in, paint_section};
use crate::language::t;
use crate::words::{fleet_list, mission_rival};

const HEIGHT: f32 = 112.0;

pub fn show(ui: &mut Ui, mission: &Mission, battle: &Battle) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let grid = paint_sample(ui, rect, mission.sea, None);
    if let Some(Doctrine::Touches(zone)) = mission.conditions.sides.two.doctrine {
        for cell in zone.cells(mission.sea) {
            ui.painter().rect_filled(grid.cell_rect(cell), 0, on_sea::LEGAL.gamma_multiply(0.45));
        }
    }
    describe(
        ui,
        grid.rect,
        &t!(chart_map, size = mission.sea.rules.size(), rival = mission_rival(mission)),
    );
    let owners: Vec<Seat> =
        Seat::BOTH.into_iter().filter(|&it| mission.conditions.has_fleet(it)).collect();
    let rows = divide(rect.with_min_x(rect.left() + HEIGHT + 10.0), owners.len(), 1, 4.0);
    for (owner, mut row) in owners.into_iter().zip(rows) {
        let (heading, rival) = take_top(&mut row, 20.0, 2.0).split_left_right_at_fraction(0.43);
        let title = if owner == Seat::One { t!(chart_own_fleet) } else { t!(chart_enemy_fleet) };
        paint_section(ui.painter(), heading, &title);
        if owner == Seat::Two {
            paint_rival(ui, rival, mission);
        }
        paint_fleet(ui, row, battle, owner);
        let ships = fleet_list(battle.sea_of(owner).rules);
        describe(ui, row, &t!(chart_fleet, fleet = title, ships = &ships)).on_hover_text(ships);
    }
}

fn paint_rival(ui: &Ui, mut room: Rect, mission: &Mission) {
    let (painter, ink) = (ui.painter(), Palette::of(ui).text);
    take_left(&mut room, 24.0);
    let words = line_in(
        painter,
        room,
        Align2::RIGHT_CENTER,
        &mission_rival(mission),
        theme::bold(12.5),
        ink,
    );
    if !mission.conditions.is_one_sided() {
        let face = words.left_center() - Vec2::X * 14.0;
        Sprite::face(mission.opponent, Mood::Calm).at(face, 22.0).paint(painter);
    }
}

fn paint_fleet(ui: &Ui, rect: Rect, battle: &Battle, owner: Seat) {
    let (painter, ships) = (ui.painter(), battle.sea_of(owner).rules.ships());
    painter.rect_filled(rect, RADIUS - 2, Palette::of(ui).sea[owner]);
    let places = ships_in_rows(&ships, rect.shrink2(vec2(5.0, 2.0)), 24.0);
    let used = places.iter().fold(Rect::NOTHING, |all, &place| all.union(place));
    for (&kind, place) in ships.iter().zip(places) {
        let place = place.translate(rect.center() - used.center());
        Sprite::Ship(kind).within(place, Orientation::Horizontal).paint(painter);
        if battle.conditions().sides[owner].flagship == Some(kind) {
            marks::pennant(painter, place.expand(4.0));
        }
    }
}
