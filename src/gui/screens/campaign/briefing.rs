//! A mission's story, rules, forces and goals.

use egui::{Rect, ScrollArea, Ui, vec2};

use crate::core::Choice as _;
use crate::core::campaign::Mission;
use crate::gui::arrange::{FINGER, take_foot};
use crate::gui::context::ViewContext;
use crate::gui::input::scrolled;
use crate::gui::screens::campaign::{entry, forces, speech};
use crate::gui::sprites::Mood;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{card_at, goal_row, large_button, region, text};
use crate::language::t;
use crate::store;
use crate::words::{
    Term, aim_of, goal_name, mission_briefing, mission_chapter, mission_title, terms_of,
};

/// A wider briefing has two columns.
const ONE_COLUMN: f32 = 620.0;

/// Returns whether the briefing's button was pressed.
pub fn show(
    ui: &mut Ui,
    cx: &ViewContext<'_>,
    rect: Rect,
    mission: &Mission,
    is_in_play: bool,
) -> bool {
    card_at(ui, rect);
    let mut inner = rect.shrink(if cx.is_small { 8.0 } else { 14.0 });
    let foot = take_foot(&mut inner, if cx.is_small { FINGER } else { 50.0 }, 6.0);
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
    scrolled(area, &mut region(ui, "briefing", inner), |ui| {
        let gap = ((inner.height() - 520.0) / 14.0).round().clamp(3.0, 10.0);
        ui.spacing_mut().item_spacing = vec2(16.0, gap);
        if inner.width() <= ONE_COLUMN {
            show_story(ui, cx, mission);
            show_terms(ui, mission);
            show_goals(ui, cx, mission);
        } else {
            ui.columns_const(|[left, right]| {
                show_story(left, cx, mission);
                show_goals(left, cx, mission);
                right.add_space(4.0);
                show_terms(right, mission);
            });
        }
    });
    is_pressed
}

fn show_story(ui: &mut Ui, cx: &ViewContext<'_>, mission: &Mission) {
    let palette = Palette::of(ui);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let heading =
            t!(chart_mission, chapter = mission_chapter(mission), number = mission.number);
        let heading = text(heading.to_uppercase(), theme::bold(11.5), palette.accent);
        ui.label(heading.extra_letter_spacing(0.6));
        let font = theme::heavy(if cx.is_small { 19.0 } else { 24.0 });
        ui.label(text(mission_title(mission), font, palette.text));
    });
    let is_won = cx.session.progress().stars_of(mission.number)[0];
    let mood = if is_won { Mood::Pleased } else { Mood::Calm };
    speech::show(ui, mission.briefer, mood, &mission_briefing(mission), cx.is_small);
    entry::show(
        ui,
        ("standoff", 12.0),
        &aim_of(&mission.battle()),
        theme::bold(14.5),
        palette.text,
    );
}

fn show_terms(ui: &mut Ui, mission: &Mission) {
    let (palette, battle) = (Palette::of(ui), mission.battle());
    let [first, before] = [1, (mission.number - 1).max(1)]
        .map(|number| store::mission(number).map(|it| terms_of(&it.battle())).unwrap_or_default());
    for term in terms_of(&battle) {
        // A new rule stands out. Of a return to the first mission's rules, only the turns do.
        let is_new = !before.contains(&term) && (term.0 == Term::Turns || !first.contains(&term));
        let (font, ink) = match is_new {
            true => (theme::bold(13.5), palette.accent),
            false => (theme::regular(13.5), palette.text),
        };
        entry::show(ui, (icon_of(term.0), 12.0), &term.1, font, ink);
    }
    ui.add_space(2.0);
    forces::show(ui, mission, &battle);
}

fn show_goals(ui: &mut Ui, cx: &ViewContext<'_>, mission: &Mission) {
    ui.add_space(2.0);
    let stars = cx.session.progress().stars_of(mission.number);
    for (goal, is_earned) in mission.goals.into_iter().zip(stars) {
        goal_row(ui, &goal_name(goal, mission.sea.rules), None, is_earned);
    }
}

fn icon_of(term: Term) -> &'static str {
    match term {
        Term::Turns => "magazine",
        Term::Misses => "leadline",
        Term::Hits => "spotter",
        Term::Spacing => "plotter",
        Term::Weapon(weapon) => weapon.word(),
        Term::Doctrine => "doctrine",
    }
}
