//! The career screen: charts, the list of games, and the high scores.

mod games;
mod overview;

use egui::Ui;

use super::Scene;
use super::widgets::{note, option, screen_heading};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Overview,
    Games,
    HighScores,
}

#[derive(Clone, Copy, Debug)]
pub struct CareerScreen {
    pub tab: Tab,
}

impl CareerScreen {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let is_leaving = screen_heading(ui, "Career", |ui| {
            for (tab, name) in [
                (Tab::Overview, "Overview"),
                (Tab::Games, "Games"),
                (Tab::HighScores, "High scores"),
            ] {
                if ui.add(option(name, tab == self.tab)).clicked() {
                    self.tab = tab;
                }
            }
        });
        scene.actions.extend(is_leaving.then_some(super::Action::LeaveScreen));
        let Some(career) = scene.session.career() else {
            note(ui, "Reading your games…");
            return;
        };
        match self.tab {
            Tab::Overview => overview::show(ui, scene, career),
            Tab::Games => games::show_all(ui, scene, career),
            Tab::HighScores => games::show_best(ui, scene, career),
        }
    }
}
