//! The New game dialog's house rules.

use battleship::core::Preset;
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Window;

impl Window {
    /// For a control that may be scrolled out of view, or behind More.
    pub(super) fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            if self.harness.query_all_by_label(label).next().is_none() {
                self.press("More");
            }
            self.harness.get_all_by_label(label).last().unwrap().click_accesskit();
            self.breathe();
        }
    }
}

#[test]
fn it_leads_with_presets_and_folds_the_rest() {
    let mut window = Window::after("init 10");
    window.press("New game");
    assert!(!window.shows("Turns: salvo"));
    window.press("Arsenal rules");
    window.press("Start");
    assert_eq!(window.view().rules(), Preset::Arsenal.rules());
}

#[test]
fn a_fleet_is_built_kept_by_name_and_played() {
    let mut window = Window::after("init 10 classic alternate");
    window.choose(&["New game", "House rules", "Fleet: own", "6 × 6", "Spacing: apart"]);
    assert!(window.shows("cannot be fitted"));
    assert!(window.harness.get_by_label("Start").accesskit_node().is_disabled());
    window.choose(&[
        "Remove one aircraft carrier",
        "Remove one battleship",
        "Add one patrol boat",
        "Opening: toss",
    ]);
    assert!(window.shows("Preview: 6 × 6, fleet 3-3-2-1"));
    window.harness.get_by_label("A name for these rules").focus();
    window.breathe();
    window.enter("Tiny");
    window.choose(&["Salvo rules", "Tiny rules", "Start"]);
    assert_eq!(window.view().rules().to_string(), "6 fleet/3-3-2-1 alternate apart toss");
}

#[test]
fn of_salvo_and_the_arsenal_the_later_choice_wins() {
    let mut window = Window::after("init 10 classic salvo");
    window.choose(&["New game", "House rules", "Weapons: arsenal", "Start"]);
    assert_eq!(window.view().rules(), Preset::Arsenal.rules());
}
