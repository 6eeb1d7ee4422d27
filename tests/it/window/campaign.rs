//! The campaign's chart, its briefings and its ending.

use battleship::core::Seed;
use battleship::session::commands::Visit;
use battleship::session::shared;
use battleship::store::missions;
use battleship::words::{mission_briefing, mission_title, terms_of};
use egui::{Key, Modifiers, Role, Vec2, vec2};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Window;
use super::made_up::{Untranslatable, made_up_language, stretched};
use super::small::PHONE;
use crate::support::{Player, unhit_enemy_cells};

const SMALL: [Vec2; 3] = [vec2(450.0, 480.0), PHONE, vec2(PHONE.y, PHONE.x)];
const LARGE: [Vec2; 3] = [vec2(800.0, 600.0), vec2(1280.0, 800.0), vec2(820.0, 1180.0)];
const SETTINGS: &str = "set speed instant; set motion reduced";

/// On the chart, with so many missions `won` and none on view.
fn chart(size: Vec2, won: usize) -> Window {
    let mut player = Player::new(1);
    player.run(SETTINGS);
    player.win_missions(1..=won);
    player.run("new");
    let mut window = Window::as_it_opens(player, size, 1.0);
    window.open_chart();
    window
}

impl Window {
    fn open_chart(&mut self) {
        self.harness.state_mut().enqueue(shared(Visit::Campaign));
        self.breathe();
    }

    /// As a screen reader would.
    #[track_caller]
    fn press_named(&mut self, part_of_label: &str) {
        let has_part = |label: String| label.contains(part_of_label);
        let mut buttons = self.harness.query_all_by_role(Role::Button);
        let button = buttons.find(|it| it.accesskit_node().label().is_some_and(has_part));
        button.unwrap().click_accesskit();
        drop(buttons);
        self.breathe();
    }

    /// Calls `look` on the chart, each briefing and the ending.
    fn tour(&mut self, see_ending: &str, mut look: impl FnMut(&mut Self, &str)) {
        look(self, "the chart");
        for mission in missions() {
            self.press_named(&format!(" {}, {}", mission.number, mission_title(mission)));
            look(self, &mission_title(mission));
            self.open_chart();
        }
        self.press_named(see_ending);
        look(self, "the ending");
    }
}

#[test]
fn an_officer_briefs_each_mission_with_its_rules() {
    let mut window = chart(LARGE[1], 0);
    for mission in missions() {
        window.press_named(&format!("Mission {},", mission.number));
        assert!(window.shows(&format!("{:?}: {}", mission.briefer, mission_briefing(mission))));
        assert!(terms_of(&mission.battle()).iter().all(|(_, words)| window.paints(words)));
    }
    for rule in ["One shot each", "The enemy fires first", "the steps", "two diagonals", "weapon"] {
        assert!(window.paints(rule), "{rule}");
    }
    assert!(window.shows("Win mission 1 first") && !window.shows("See the ending"));
}

#[test]
fn the_last_win_leads_to_the_ending_and_on_to_the_voyage() {
    for size in [LARGE[1], SMALL[0]] {
        let mut player = Player::new(1);
        player.win_missions(1..=15);
        let mut window = Window::as_it_opens(player, size, 1.0);
        window.open_chart();
        assert!(window.shows("Admiral: Forty years at sea") && window.shows("of 45 stars"));
        window.press("Back to the chart");
        assert!(window.shows("Mission 15, The Admiral") && !window.shows("Forty years"));
        window.press("See the ending");
        window.press("On to the voyage");
        assert!(window.session().sailing().is_some(), "{size}");
    }
}

#[test]
fn the_result_of_the_last_mission_offers_the_ending_and_keys_alone_go_on() {
    let mut window = chart(LARGE[1], 14);
    window.enter("mission 15");
    window.enter("quickStart");
    while window.view().battle.winner().is_none() {
        window.enter(&unhit_enemy_cells(&window.game())[0].to_string());
    }
    window.wait(1.0);
    assert!(window.shows("See the ending"));
    window.key_with(Modifiers::COMMAND, Key::Enter);
    assert!(window.paints("Forty years at sea"));
    window.key_with(Modifiers::COMMAND, Key::Enter);
    assert!(window.session().sailing().is_some());
}

#[test]
fn confetti_falls_for_a_while_and_not_with_reduced_motion() {
    for (motion, falls) in [("full", true), ("reduced", false)] {
        let mut window = chart(LARGE[1], 15);
        window.enter(&format!("set motion {motion}"));
        window.press_named("See the ending");
        let mut moves = |after| {
            window.wait(after);
            let before = window.picture();
            window.wait(0.2);
            before != window.picture()
        };
        assert_eq!([moves(1.0), moves(3.0)], [falls, false], "{motion}");
    }
}

#[test]
fn in_a_small_window_every_button_is_as_large_as_a_finger_and_clear_of_the_others() {
    for size in SMALL {
        chart(size, 15).tour("See the ending", |window, scene| {
            let buttons: Vec<_> =
                window.harness.query_all_by_role(Role::Button).map(|it| it.rect()).collect();
            for (place, button) in buttons.iter().enumerate() {
                assert!(button.size().min_elem() >= 43.5, "{size}, {scene}: {button}");
                let overlaps = buttons[..place].iter().any(|it| it.intersects(button.shrink(0.5)));
                assert!(!overlaps, "{size}, {scene}: {button}");
            }
        });
    }
}

#[test]
fn a_longer_language_is_neither_cut_nor_left_in_english() {
    made_up_language().choose();
    let mut faults = Vec::new();
    for size in SMALL.into_iter().chain(LARGE) {
        let mut window = chart(size, 15);
        let exceptions = Untranslatable::new(&window.harness.ctx, &[SETTINGS.to_owned()]);
        window.tour(&stretched("See the ending"), |window, scene| {
            let found = window.cut().into_iter().chain(window.untranslated(&exceptions));
            faults.extend(found.map(|fault| format!("{size}, {scene}: {fault}")));
        });
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn random_input_never_panics_or_costs_a_star() {
    let mut unvisited = vec!["Forty years at sea", "Enemy doctrine", "Chapter 3, The Deep"];
    for seed in 0..2 {
        let (mut rng, mut window) =
            (Seed::from_number(seed).stream("monkey", 3), chart(LARGE[1], 15));
        let session = window.session();
        let (winner, stars) = (session.player().key.clone(), session.progress().star_count());
        for step in 0..200 {
            // Chance alone would soon leave the campaign for good.
            if step % 5 == 0 {
                window.open_chart();
            }
            if step % 20 == 0 && window.shows("See the ending") {
                window.press_named("See the ending");
            }
            window.do_something(&mut rng);
            unvisited.retain(|words| !window.shows(words));
            // The stars are one player's, and chance may choose another.
            let session = window.session();
            assert!(session.player().key != winner || session.progress().star_count() >= stars);
        }
    }
    assert!(unvisited.is_empty(), "{unvisited:?}");
}
