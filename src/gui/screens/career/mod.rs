//! The career screen: an overview, the list of games, the high scores, the puzzles and the voyages.

mod games;
mod habits;
mod modes;
mod overview;
mod parts;
mod puzzles;
mod voyages;

use egui::Ui;

use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::widgets::{at_right, note, option, screen_heading};
use crate::language::t;
use crate::view::Control;
use crate::words::person_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CareerTab {
    Overview,
    Games,
    HighScores,
    Puzzles,
    Voyages,
}

#[derive(Clone, Copy, Debug)]
pub struct CareerScreen {
    pub tab: CareerTab,
}

impl CareerScreen {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let is_narrow = ui.available_width() < 760.0;
        let is_leaving = screen_heading(ui, &t!(career_title), |ui| {
            if !is_narrow {
                self.show_tabs(ui);
            }
            let player = option(&person_name(cx.session.player()), false).truncate();
            if ui.available_width() > 60.0 {
                at_right(ui, |ui| cx.offer(ui, Control::Players, player));
            }
        });
        cx.actions.extend(is_leaving.then_some(Action::LeaveScreen));
        if is_narrow {
            ui.horizontal_wrapped(|ui| self.show_tabs(ui));
        }
        let Some(career) = cx.session.career() else {
            note(ui, t!(career_reading));
            return;
        };
        match self.tab {
            CareerTab::Overview => overview::show(ui, cx, career),
            CareerTab::Games => games::show_all(ui, cx, career),
            CareerTab::HighScores => games::show_best(ui, cx, career),
            CareerTab::Puzzles => puzzles::show(ui, cx),
            CareerTab::Voyages => voyages::show(ui, cx),
        }
    }

    fn show_tabs(&mut self, ui: &mut Ui) {
        for (tab, name) in [
            (CareerTab::Overview, t!(career_tab_overview)),
            (CareerTab::Games, t!(career_tab_games)),
            (CareerTab::HighScores, t!(career_tab_high_scores)),
            (CareerTab::Puzzles, t!(career_tab_puzzles)),
            (CareerTab::Voyages, t!(career_tab_voyages)),
        ] {
            if ui.add(option(&name, tab == self.tab)).clicked() {
                self.tab = tab;
            }
        }
    }
}
