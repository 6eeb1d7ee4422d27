//! Random clicks, drags, keys and resizes.

use battleship::core::{Mark, Phase, Rng, Seat, Seed};
use battleship::session::commands::{DoDeed, Peek, Save, StartPuzzle, StartVoyage};
use battleship::session::shared;
use battleship::words::name_of;
use egui::{Key, Modifiers, Pos2, Role, vec2};
use egui_kittest::kittest::Queryable as _;
use rand::RngExt as _;
use rand::seq::IndexedRandom as _;

use super::Window;
use super::friend::Friend;
use crate::support::Player;
use crate::voyage::sure_deed;

const LINES: [&str; 53] = [
    "puzzles",
    "puzzle",
    "puzzle 6 expert",
    "puzzle daily",
    "check",
    "pause",
    "games",
    "resume 1",
    "home",
    "home",
    "campaign",
    "calendar",
    "daily",
    "daily 2026-03-06",
    "share",
    "mission 2",
    "mission 6",
    "mission 13",
    "mission 14",
    "init 8 classic arsenal",
    "init 6 fleet/5-4-3-2 arsenal toss",
    "rules save a",
    "hint",
    "init 6",
    "init 6 salvo islands",
    "init 7 apart",
    "init 10 russian apart",
    "quickStart",
    "quickStart",
    "random",
    "surrender",
    "review",
    "retry 1",
    "retry 2 fresh",
    "drill",
    "habits",
    "note b2",
    "back",
    "history",
    "set zoom 150",
    "pattern save a",
    "versus Bo",
    "ready",
    "rematch",
    "peek",
    "avatar fox",
    "set log closed",
    "help",
    "player Cy",
    "opponent admiral",
    "coach on",
    "set",
    "player",
];

/// None that opens the system's file dialog.
const KEYS: [Key; 21] = {
    use Key::*;
    [
        Tab, Tab, Escape, Escape, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, R, Delete, Home, End,
        PageDown, F1, F2, F3, F4, F6, F7, F9, Menu,
    ]
};

impl Window {
    /// Anywhere, but more often on a control or a cell.
    fn somewhere(&self, rng: &mut Rng) -> Pos2 {
        let role = *[Role::Button, Role::Button, Role::GridCell, Role::GridCell, Role::TextInput]
            .choose(rng)
            .unwrap();
        let targets: Vec<Pos2> =
            self.harness.query_all_by_role(role).map(|node| node.rect().center()).collect();
        let anywhere =
            self.harness.ctx.content_rect().lerp_inside(vec2(rng.random(), rng.random()));
        let at = targets.choose(rng).copied().filter(|_| rng.random_bool(0.8)).unwrap_or(anywhere);
        let mut file_buttons = ["Export", "Import", "Back up", "Restore"]
            .into_iter()
            .flat_map(|word| self.harness.query_all_by_label_contains(word));
        if file_buttons.any(|node| node.rect().expand(12.0).contains(at)) { Pos2::ZERO } else { at }
    }

    pub(super) fn do_something(&mut self, rng: &mut Rng) {
        let (at, to) = (self.somewhere(rng), self.somewhere(rng));
        match rng.random_range(0..20) {
            0..=6 => self.click(at),
            7..=9 => self.drag(at, to),
            10 => self.right_click(at),
            19 if rng.random() => self.tap(at),
            11..=14 => self.keys(&[*KEYS.choose(rng).unwrap()]),
            15 => self.key_with(
                Modifiers::COMMAND,
                *[Key::N, Key::R, Key::D, Key::Z, Key::P, Key::Num4, Key::Num5]
                    .choose(rng)
                    .unwrap(),
            ),
            16..=18 => {
                self.keys(&[Key::Escape, Key::Escape]);
                if self.focused() == "Command" {
                    self.enter(LINES.choose(rng).unwrap());
                }
            }
            _ => {
                let any = vec2(rng.random_range(450.0..2000.0), rng.random_range(480.0..1400.0));
                self.harness.set_size(
                    *[any, any, vec2(390.0, 844.0), vec2(844.0, 390.0), vec2(450.0, 480.0)]
                        .choose(rng)
                        .unwrap(),
                );
                self.breathe();
            }
        }
    }

    /// Whatever has been shown of the enemy's waters is true, and once caught up, it is all there.
    fn assert_agrees_with_the_game(&self) -> bool {
        let Some(game) = self.session().battle().map(|view| view.battle) else { return false };
        let tree = self.tree();
        if game.phase() == Phase::Deployment || !tree.iter().any(|name| name == "Enemy grid") {
            return false;
        }
        let seen = game.seen_by(Seat::One);
        for cell in game.sea().water() {
            let name = format!("Enemy {}, ", cell.to_string().to_uppercase());
            let state = tree.iter().find_map(|label| label.strip_prefix(&name)).unwrap();
            assert_eq!(state.starts_with("miss"), seen.misses().contains(cell), "{name}{state}");
            assert_eq!(
                state.ends_with("hit") || state.ends_with("sunk"),
                seen.hits().contains(cell),
                "{name}{state}"
            );
            if self.view().phase() == Phase::Battle && seen.targets().contains(cell) {
                let note = self.session().notes().at(cell).map(|note| match note {
                    Mark::Water => ", noted as water",
                    Mark::Ship => ", noted as a ship",
                });
                let is_heard = seen.contact_areas().any(|area| area.contains(cell));
                let clue = match seen.rings_at(cell).count() {
                    0 if is_heard => ", in a sonar contact".to_owned(),
                    0 => String::new(),
                    1 => ", on a ring".to_owned(),
                    rings => format!(", on {rings} rings"),
                };
                assert_eq!(state, format!("not fired at{clue}{}", note.unwrap_or_default()));
            }
        }
        true
    }
}

#[test]
fn the_window_never_panics_or_disagrees_with_the_game() {
    let mut comparisons = 0;
    let mut unvisited = vec![
        "Today's hunt",
        "The Strait",
        "Earlier",
        "Skill ",
        "Paste",
        "A new puzzle",
        "Lesson 1",
    ];
    // Any change to a screen sends it another way, so it goes on until it has been everywhere.
    for seed in 0..12 {
        if seed >= 4 && unvisited.is_empty() {
            break;
        }
        let mut rng = Seed::from_number(seed).stream("monkey", 0);
        let mut player = Player::new(1);
        player.win_missions(1..=13);
        player.run("history clear confirm; init 6");
        let mut window = Window::as_it_opens(player, vec2(1200.0, 820.0), 1.0);
        window.set_clipboard("b2");
        for step in 0..250 {
            window.do_something(&mut rng);
            let tree = window.tree();
            unvisited.retain(|words| !tree.iter().any(|name| name.contains(words)));
            if step % 10 == 0 {
                // Any command shows the shots that are still to come.
                window.harness.state_mut().enqueue(shared(Save));
                window.finish_work();
                comparisons += usize::from(window.assert_agrees_with_the_game());
            }
        }
    }
    assert!(comparisons > 10, "{comparisons}");
    assert!(unvisited.is_empty(), "{unvisited:?}");
}

#[test]
fn a_puzzle_never_panics_or_shows_other_marks_than_it_has() {
    let mut comparisons = 0;
    for (seed, script) in (0..).zip(["puzzle", "puzzle 6 expert", "puzzle 15 hard"]) {
        let mut rng = Seed::from_number(seed).stream("monkey", 1);
        let mut window = Window::after(script);
        for step in 0..200 {
            window.do_something(&mut rng);
            window.finish_work();
            let (tree, solving) = (window.tree(), window.session().puzzle());
            match solving.filter(|it| it.outcome().is_none() && window.shows("The puzzle's grid")) {
                Some(solving) => {
                    let marks = solving.attempt().own_marks();
                    let count = |end: &str| {
                        tree.iter().filter(|it| it.len() < 12 && it.ends_with(end)).count()
                    };
                    assert_eq!(
                        [count(", ship"), count(", water")],
                        [marks.ship.len(), marks.water.len()]
                    );
                    comparisons += 1;
                }
                None if step % 3 == 0 => {
                    window.harness.state_mut().enqueue(shared(StartPuzzle::NEXT));
                    window.breathe();
                }
                None => {}
            }
        }
    }
    assert!(comparisons > 200, "{comparisons}");
}

#[test]
fn a_voyage_never_panics_or_shows_another_hull_than_it_has() {
    let mut comparisons = 0;
    for seed in 0..3 {
        let (mut rng, mut window) =
            (Seed::from_number(seed).stream("monkey", 2), Window::after("voyage"));
        for step in 0..250 {
            window.do_something(&mut rng);
            window.finish_work();
            let voyage = window.session().sailing().map(|it| it.voyage().clone());
            let shown =
                window.tree().into_iter().find(|it| it.starts_with("Hull ") && it.contains(" of "));
            if let Some((voyage, shown)) = voyage.as_ref().zip(shown) {
                assert!(shown.starts_with(&format!("Hull {} of", voyage.hull())), "{shown}");
                comparisons += 1;
            }
            // Chance alone would seldom get past the first hunt.
            let onward = match voyage.as_ref().and_then(sure_deed) {
                Some(deed) => shared(DoDeed(deed)),
                None => shared(StartVoyage::default()),
            };
            if step % 2 == 0 {
                window.harness.state_mut().enqueue(onward);
                window.breathe();
            }
        }
    }
    assert!(comparisons > 150, "{comparisons}");
}

#[test]
fn chat_and_the_lobby_never_panic_and_a_peek_shows_one_fleet_at_most() {
    let (mut rng, mut chats) = (Seed::from_number(0).stream("monkey", 3), 0);
    for round in 0..8 {
        let (mut friend, mut window) = Friend::in_battle(vec2(1200.0, 820.0));
        match round % 4 {
            0 => window.enter("host"),
            _ => window.press("Chat"),
        }
        for _ in 0..25 {
            window.do_something(&mut rng);
            friend.run(&mut window, "wait");
            chats += usize::from(window.shows("Say something"));
        }
    }
    assert!(chats > 10, "{chats}");

    let mut peeks = 0;
    for _ in 0..6 {
        let mut window = Window::after(
            "set speed instant; rename Ann; init 6; versus Bo; quickStart; quickStart",
        );
        for _ in 0..25 {
            window.do_something(&mut rng);
            window.harness.state_mut().enqueue(shared(Peek));
            window.breathe();
            let Some(view) = window
                .session()
                .battle()
                .filter(|it| it.phase() == Phase::Battle && it.setup.is_at_one_screen())
            else {
                break;
            };
            let tree = window.tree();
            let shows_ships = |seat| {
                let start = format!("{}'s ", name_of(&view.setup.controllers[seat]));
                tree.iter().any(|it| it.starts_with(&start) && it.ends_with(", aircraft carrier"))
            };
            assert!(!shows_ships(view.seat.other()));
            peeks += usize::from(shows_ships(view.seat));
        }
    }
    assert!(peeks > 10, "{peeks}");
}
