//! Ranges, names, unseen wrecks, large seas and the handicap, in the window.

use battleship::core::notation::spaced;
use battleship::core::{Aid, Preset, Seat};
use egui::vec2;

use super::Window;
use crate::answers::{SHIPS, at_one_screen};
use crate::support::{Player, assert_has};

#[test]
fn two_fleets_that_gave_the_same_answers_under_hidden_look_and_sound_the_same() {
    let fleets = ["put cruiser c2 h; put destroyer c4 h", "put cruiser c3 h; put destroyer c2 v"];
    let [one, other] = fleets.map(|ships| {
        let mut player = Player::new(1);
        let fleet = format!("put carrier a1 h; {ships}; begin");
        player
            .run(&format!("set shading on; init 6 hidden; versus Bo; coach on; {fleet}; {fleet}"));
        let (mut window, mut frames) = (Window::of(player, vec2(1200.0, 820.0), 1.0), Vec::new());
        for line in ["c2", "c4", "c3", "hint", "odds"] {
            window.enter(line);
            window.finish_work();
            for _ in 0..12 {
                window.wait(0.2);
                // The coach's work takes any number of frames, which shifts the waves.
                let painted = match line {
                    "hint" | "odds" => spaced(window.texts().iter().map(|it| it.0.galley.text())),
                    _ => format!("{:?}", window.harness.output().shapes),
                };
                frames.push((painted, spaced(window.tree()).replace('\u{a0}', ""), window.heard()));
            }
        }
        assert!(window.shows("Bo's C3, cruiser, sunk") && window.shows("Bo's C2, hit"));
        frames
    });
    assert!(one.iter().any(|frame| frame.2.contains(&battleship::platform::Sound::Sinking)));
    for (number, (one, other)) in one.iter().zip(&other).enumerate() {
        assert_eq!((&one.1, &one.2), (&other.1, &other.2), "frame {number}");
        assert!(one.0 == other.0, "frame {number} is painted differently");
    }
}

#[test]
fn a_range_its_water_and_its_ring_are_shown_and_spoken() {
    let mut player = at_one_screen("6 range named", SHIPS);
    player.run("set speed instant; e4; f6; b4; a1; b1");
    let mut window = Window::of(player, vec2(1200.0, 820.0), 1.0);
    for cell in [
        "E4, miss, range 3",
        "D3, empty",
        "C3, not fired at, on a ring",
        "A4, not fired at, on a ring",
    ] {
        assert!(window.shows(&format!("Bo's {cell}")), "{cell}");
    }
    let is_on = |window: &Window, words: &str, cell: &str| {
        let rect = window.cell(cell);
        window.texts().iter().any(|(text, _)| {
            text.galley.text() == words && rect.contains(text.visual_bounding_rect().center())
        })
    };
    assert!(is_on(&window, "3", "Bo's E4"));
    window.click(window.cell("Bo's C3").center());
    window.wait(1.0);
    assert!(window.shows("Bo's C3, destroyer, hit") && is_on(&window, "D", "Bo's C3"));
    assert!(window.tree().iter().any(|name| name == "Bo's E1, not fired at"));
}

#[test]
fn the_window_calls_the_classic_ship_of_two_the_patrol_boat_and_scripts_do_not() {
    let mut player = Player::new(1);
    assert_has(&player.run("init 10 classic arsenal; put patrol boat a1 h"), "cruiser");
    let mut window = Window::of(player, vec2(1200.0, 820.0), 1.0);
    window.enter("remove a1");
    assert!(window.shows("Dock, patrol boat") && window.paints("Patrol boat"));
    window.drag(window.docked("patrol boat"), window.cell("Your C3").center());
    window.enter("quickStart");
    assert!(window.shows("Your C3, patrol boat") && window.shows("Enemy patrol boat, 2 long"));
    let said = [window.log(), window.tree().join("\n")].concat();
    assert!(!said.to_lowercase().contains("cruiser"), "{said}");
    assert!(Window::after("init 10").shows("Dock, cruiser"));
}

#[test]
fn every_cell_of_a_large_sea_can_be_pressed_in_the_smallest_window_and_on_a_phone() {
    for (rules, last) in [("15", "O15"), ("6x15", "F15"), ("15x6", "O6")] {
        for size in [vec2(450.0, 480.0), vec2(390.0, 844.0), vec2(844.0, 390.0)] {
            let mut player = Player::new(1);
            player.run(&format!("set speed instant; init {rules} alternate; quickStart"));
            let mut window = Window::of(player, size, 1.0);
            let cell = window.cell(&format!("Enemy {last}"));
            assert!(
                cell.width() >= 18.0 && cell.max.x <= size.x && cell.max.y <= size.y,
                "{rules} at {size}: {cell}"
            );
            window.click(cell.center());
            assert_eq!(window.shots(), [last.to_lowercase()]);
        }
    }
}

#[test]
fn the_dialog_has_every_new_choice() {
    let mut window = Window::after("init 10 classic alternate arsenal");
    window.choose(&["New game", "House rules", "12 × 12", "Oblong", "7 columns", "Hits: hidden"]);
    window.choose(&["Misses: near", "Turns: salvo", "Salvos of 4", "Start"]);
    assert_eq!(window.view().rules().to_string(), "12x7 classic salvo/4 hidden near");
    for (card, preset) in [
        ("Board game rules", Preset::BoardGame),
        ("Ranging rules", Preset::Ranging),
        ("Crowded sea rules", Preset::German),
        ("Large sea rules", Preset::LargeSea),
    ] {
        window.choose(&["New game", card, "Start"]);
        assert_eq!(window.view().rules(), preset.rules());
    }
}

#[test]
fn a_handicap_is_chosen_in_the_dialog_and_its_marks_are_for_its_holder_alone() {
    let mut window = Window::after("set speed instant; set motion reduced; init 6 alternate");
    window.choose(&[
        "New game",
        "A friend",
        "For Player 2",
        "Handicap: marks",
        "Handicap: shot",
        "Start",
    ]);
    let handicaps = window.view().battle.handicaps();
    assert!(handicaps.one.is_none() && handicaps.two.aids().eq([Aid::Marks]));
    ["quickStart", "quickStart"].into_iter().for_each(|line| window.enter(line));
    let marks = |window: &Window, name: &str| {
        let mark = window.cell(name).shrink(window.cell(name).width() * 0.14).size();
        window.picture().iter().filter(|it| (it.size() - mark).length() < 0.5).count()
    };
    window.wait(1.0);
    assert_eq!(marks(&window, "Player 2's A1"), 0);
    window.enter("a1");
    window.wait(1.0);
    assert_eq!(window.view().seat, Seat::Two);
    assert_eq!(marks(&window, "Player 1's A1"), 18);
}
