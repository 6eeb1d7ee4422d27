//! The rules, the keys and the commands.

mod pictures;

use egui::{FontId, Label, Ui, vec2};

use crate::core::{Misses, Rules};

use crate::gui::context::ViewContext;
use crate::gui::dialogs::parts::scrolling;
use crate::gui::theme;
use crate::gui::theme::Palette;
use crate::gui::widgets::{button_height, fitted, keys_name, note, option, section, text};
use crate::language::{Text, t};
use crate::session::commands::Topic;
use crate::view::Control;
use crate::words::{
    RuleTopic, as_on_the_box, bare_rules_in_brief, one_of, puzzle_rules, rules_in_brief,
    topic_title, voyage_rules,
};

const TERM_WIDTH: f32 = 96.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HelpTab {
    Rules,
    Keys,
    Commands,
}

impl HelpTab {
    pub fn show(&mut self, ui: &mut Ui, cx: &ViewContext<'_>, height: f32) {
        ui.horizontal(|ui| {
            for (page, name) in [
                (Self::Rules, t!(guide_tab_rules)),
                (Self::Commands, t!(guide_tab_commands)),
                (Self::Keys, t!(guide_tab_keys)),
            ] {
                if ui.add(option(&name, page == *self)).clicked() {
                    *self = page;
                }
            }
        });
        let height = (height - button_height(ui) - ui.spacing().item_spacing.y).min(520.0);
        ui.push_id(*self as u8, |ui| {
            scrolling(ui, height, |ui| {
                // Every page is as tall, so that the tabs stay under the pointer.
                ui.set_min_height(height);
                match self {
                    Self::Rules => rules(ui, cx),
                    Self::Keys => keys(ui),
                    Self::Commands => commands(ui),
                }
            });
        });
    }
}

fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    section(ui, title);
}

fn entry(ui: &mut Ui, term: Text, meaning: Text) {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(TERM_WIDTH);
            let (font, colour) = (theme::bold(13.5), Palette::of(ui).accent);
            ui.label(fitted(ui.painter(), vec2(TERM_WIDTH, f32::INFINITY), &term, font, colour));
        });
        ui.add(Label::new(meaning).wrap());
    });
}

fn rules(ui: &mut Ui, cx: &ViewContext<'_>) {
    heading(ui, &t!(guide_this_game));
    if cx.session.puzzle().is_some() {
        return puzzle_help(ui);
    }
    if cx.session.sailing().is_some() {
        return voyage_help(ui);
    }
    let of_battle = cx.battle.map(|battle| rules_in_brief(battle.view));
    let rules = cx.session.rules();
    illustrated(ui, of_battle.unwrap_or_else(|| bare_rules_in_brief(rules)), rules);
    heading(ui, &t!(guide_mouse));
    entry(ui, t!(guide_place), t!(guide_place_how));
    entry(ui, t!(guide_move), t!(guide_move_how));
    entry(ui, t!(guide_rotate), t!(guide_rotate_how));
    entry(ui, t!(guide_fire), t!(guide_fire_how));
    entry(ui, t!(guide_salvo), t!(guide_salvo_how));
    entry(ui, t!(guide_note), t!(guide_note_how));
    entry(ui, t!(guide_weapon), t!(guide_weapon_how));
    heading(ui, &t!(guide_command));
    entry(ui, t!(guide_deploy), t!(guide_deploy_how));
    entry(ui, t!(guide_shoot), t!(guide_shoot_how));
    heading(ui, &t!(guide_two_players));
    ui.label(t!(guide_two_players_how));
    heading(ui, &t!(guide_network));
    ui.label(t!(guide_network_how));
    heading(ui, &t!(guide_saving));
    ui.label(t!(guide_saving_how));
}

/// Each point beside its picture, in two columns where there is room.
fn illustrated(ui: &mut Ui, points: Vec<(RuleTopic, Text)>, rules: Rules) {
    let columns = if ui.available_width() >= 620.0 { 2 } else { 1 };
    for row in points.chunks(columns) {
        ui.columns(columns, |columns| {
            for ((topic, words), ui) in row.iter().zip(columns) {
                ui.horizontal_top(|ui| {
                    let (_, rect) = ui.allocate_space(pictures::CELLS * 26.0);
                    let weapon =
                        if let RuleTopic::Weapon(weapon) = *topic { Some(weapon) } else { None };
                    pictures::paint(
                        &ui.painter_at(rect),
                        rect,
                        pictures::plan_of(*topic, rules),
                        weapon,
                        rules,
                    );
                    ui.add(Label::new(as_on_the_box(words.clone(), rules)).wrap());
                });
            }
        });
        ui.add_space(4.0);
    }
}

fn voyage_help(ui: &mut Ui) {
    let [goal, range, rest @ ..] = voyage_rules();
    illustrated(
        ui,
        vec![(RuleTopic::Aim, goal), (RuleTopic::Misses(Misses::Range), range)],
        Rules::default(),
    );
    rest.into_iter().for_each(|rule| drop(ui.label(rule)));
    heading(ui, &t!(guide_mouse));
    entry(ui, t!(guide_fire), t!(guide_fire_how));
    entry(ui, t!(guide_note), t!(guide_note_how));
    entry(ui, t!(guide_weapon), t!(guide_weapon_how));
}

fn puzzle_help(ui: &mut Ui) {
    puzzle_rules().into_iter().for_each(|rule| drop(ui.label(rule)));
    heading(ui, &t!(guide_grid));
    entry(ui, t!(guide_puzzle_mark), t!(guide_puzzle_mark_how));
    entry(ui, t!(guide_puzzle_fill), t!(guide_puzzle_fill_how));
    entry(ui, t!(guide_puzzle_keys), t!(guide_puzzle_keys_how));
    entry(ui, t!(guide_puzzle_type), t!(puzzle_rule_commands));
}

fn keys(ui: &mut Ui) {
    heading(ui, &t!(guide_grid));
    entry(ui, t!(guide_arrows), t!(guide_arrows_how));
    entry(ui, t!(guide_enter), t!(guide_enter_how));
    entry(ui, t!(guide_shift_enter), t!(guide_shift_enter_how));
    entry(ui, t!(guide_space), t!(guide_space_how));
    entry(ui, t!(guide_delete), t!(guide_delete_how));
    entry(ui, t!(guide_grid_escape), t!(guide_grid_escape_how));
    heading(ui, &t!(guide_box));
    entry(ui, t!(guide_up_down), t!(guide_up_down_how));
    entry(ui, t!(guide_tab), t!(guide_tab_how));
    entry(ui, t!(guide_box_escape), t!(guide_box_escape_how));
    heading(ui, &t!(guide_lists));
    entry(ui, t!(guide_left_right), t!(guide_left_right_how));
    entry(ui, t!(guide_shift_left_right), t!(guide_shift_left_right_how));
    entry(ui, t!(guide_home_end), t!(guide_home_end_how));
    entry(ui, t!(guide_pages), t!(guide_pages_how));
    heading(ui, &t!(guide_anywhere));
    for control in Control::ALL {
        if let Some(shortcut) = control.shortcut() {
            let meaning = t!(guide_shortcut, control = control.label(), tip = control.tip());
            entry(ui, Text::verbatim(keys_name(ui, shortcut)), meaning);
        }
    }
}

fn commands(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 1.0;
    for topic in Topic::ALL {
        heading(ui, &topic_title(topic));
        for spec in topic.commands() {
            ui.add_space(5.0);
            ui.label(text(spec.in_full(), FontId::monospace(13.0), Palette::of(ui).accent));
            let aliases = (!spec.aliases.is_empty())
                .then(|| t!(guide_aliases, aliases = one_of(spec.aliases.iter().copied())));
            note(ui, Text::sentences([(spec.summary)()].into_iter().chain(aliases)));
        }
    }
}
