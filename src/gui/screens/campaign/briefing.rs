//! A mission's story, map, fleets and goals.

use egui::{Align2, Label, Rect, ScrollArea, Ui, Vec2, vec2};

use crate::core::campaign::Mission;
use crate::core::{Battle, Orientation, Seat};
use crate::gui::arrange::{FINGER, ships_in_rows, take_foot};
use crate::gui::context::ViewContext;
use crate::gui::input::scrolled;
use crate::gui::sample::paint_sample;
use crate::gui::sprites::Sprite;
use crate::gui::theme;
use crate::gui::theme::{Palette, RADIUS};
use crate::gui::widgets::{
    card_at, describe, goal_row, large_button, line_in, note, region, section, text,
};
use crate::language::t;
use crate::words::{
    aim_of, fleet_list, goal_name, mission_briefing, mission_chapter, mission_rival, mission_title,
};

/// Returns whether the briefing's button was pressed.
pub fn show(
    ui: &mut Ui,
    cx: &ViewContext<'_>,
    rect: Rect,
    mission: &Mission,
    is_in_play: bool,
) -> bool {
    card_at(ui, rect);
    let mut inner = rect.shrink(if cx.is_small { 8.0 } else { 16.0 });
    let foot = take_foot(&mut inner, if cx.is_small { FINGER } else { 52.0 }, 8.0);
    let next = cx.session.progress().next_mission();
    let label = match () {
        () if is_in_play => t!(chart_resume),
        () if mission.number > next => t!(chart_win_first, number = next),
        () => t!(chart_set_sail),
    };
    let button = large_button(ui, &label, foot.size(), !cx.is_small && mission.number <= next);
    let is_pressed = region(ui, "sail", foot).add_enabled(mission.number <= next, button).clicked();
    let area =
        ScrollArea::vertical().id_salt(mission.number).auto_shrink(false).min_scrolled_height(0.0);
    scrolled(area, &mut region(ui, "briefing", inner), |ui| show_terms(ui, cx, mission));
    is_pressed
}

fn show_terms(ui: &mut Ui, cx: &ViewContext<'_>, mission: &Mission) {
    let palette = Palette::of(ui);
    let battle = Battle::under(mission.conditions, mission.sea, Seat::One, mission.prices);
    ui.spacing_mut().item_spacing.y = if ui.available_height() > 540.0 { 7.0 } else { 4.0 };
    let heading = t!(chart_mission, chapter = mission_chapter(mission), number = mission.number)
        .to_uppercase();
    ui.label(text(heading, theme::bold(11.5), palette.accent).extra_letter_spacing(0.6));
    let font = theme::bold(if cx.is_small { 19.0 } else { 23.0 });
    ui.label(text(mission_title(mission), font, palette.text));
    note(ui, mission_briefing(mission));
    ui.add(Label::new(text(aim_of(&battle), theme::bold(13.5), palette.text)).wrap());
    ui.add_space(2.0);
    let stars = cx.session.progress().stars_of(mission.number);
    for (goal, is_earned) in mission.goals.into_iter().zip(stars) {
        goal_row(ui, &goal_name(goal, mission.sea.rules), None, is_earned);
    }
    ui.add_space(2.0);
    show_map_and_rival(ui, mission);
    for (seat, title) in [(Seat::One, t!(chart_own_fleet)), (Seat::Two, t!(chart_enemy_fleet))] {
        if seat == Seat::One && mission.conditions.is_one_sided() {
            continue;
        }
        section(ui, &title);
        let rules = battle.sea_of(seat).rules;
        let ships = rules.ships();
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 32.0));
        ui.painter().rect_filled(rect, RADIUS, palette.sea[seat]);
        let places = ships_in_rows(&ships, rect.shrink(5.0), 22.0);
        let used = places.iter().fold(Rect::NOTHING, |all, &place| all.union(place));
        for (&kind, place) in ships.iter().zip(places) {
            Sprite::Ship(kind)
                .within(place, Orientation::Horizontal)
                .shifted(rect.center() - used.center())
                .paint(ui.painter());
        }
        describe(ui, rect, &t!(chart_fleet, fleet = title, ships = fleet_list(rules)))
            .on_hover_text(fleet_list(rules));
    }
}

fn show_map_and_rival(ui: &mut Ui, mission: &Mission) {
    let (palette, rules) = (Palette::of(ui), mission.sea.rules);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 130.0));
    let grid = paint_sample(ui, rect, mission.sea, None);

    let card = rect.with_min_x(grid.rect.right() + 8.0).with_max_y(grid.rect.bottom());
    ui.painter().rect_filled(card, RADIUS, palette.control);
    Sprite::Insignia(mission.opponent)
        .at(card.center_top() + Vec2::Y * 40.0, 62.0)
        .paint(ui.painter());
    let (rival, size) = (mission_rival(mission), rules.size());
    for (words, top, font, colour) in [
        (&rival, 78.0, theme::bold(15.0), palette.text),
        (&t!(chart_grid, size), 99.0, theme::regular(13.0), palette.muted),
    ] {
        let room = card.with_min_y(card.top() + top);
        line_in(ui.painter(), room, Align2::CENTER_TOP, words, font, colour);
    }
    describe(ui, rect, &t!(chart_map, size, rival));
}
