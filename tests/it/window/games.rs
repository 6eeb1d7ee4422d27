//! Your games, on the first screen and in their list.

use battleship::core::Phase;
use egui::{Key, Modifiers, vec2};

use super::Window;
use crate::support::Player;

const SIZES: [(f32, f32); 4] = [(1280.0, 800.0), (450.0, 480.0), (390.0, 844.0), (844.0, 390.0)];

fn at_home(script: &str, (width, height): (f32, f32)) -> Window {
    let mut player = Player::new(1);
    player.run(script);
    let mut window = Window::as_it_opens(player, vec2(width, height), 1.0);
    window.enter("home");
    window
}

#[test]
fn quick_battle_is_always_there_and_the_card_leads_back() {
    for size in SIZES {
        let mut window = at_home("init 6; quickStart; a1", size);
        window.press("Quick battle");
        assert!(window.shows("Dock, cruiser") && window.shots().is_empty());
        window.enter("home");
        let (card, play) = (window.rect("Resume game 1, vs Captain"), window.rect("Quick battle"));
        assert!(!card.intersects(play) && play.height() >= 44.0, "{size:?}: {card} {play}");
        window.press("Resume game 1, vs Captain");
        assert!(window.shows("Enemy grid") && window.shots() == ["a1"]);
    }
}

#[test]
fn new_typed_on_the_first_screen_ends_no_game() {
    let mut window = at_home("init 6; quickStart; a1", SIZES[0]);
    window.enter("new");
    assert!(window.shots().is_empty());
    window.enter("resume 1");
    assert_eq!(window.shots(), ["a1"]);
}

#[test]
fn no_button_that_starts_a_game_ends_another() {
    let ways: [&[&str]; 5] = [
        &["Quick battle"],
        &["Custom battle", "Start"],
        &["With a friend", "Start"],
        &["Today's hunt"],
        &["Campaign", "Set sail"],
    ];
    let games =
        ["put carrier a1 h", "quickStart; a1", "versus Sam; quickStart", "daily 2026-01-01; a1"];
    for (presses, game) in ways.into_iter().flat_map(|way| games.map(|game| (way, game))) {
        let mut window = at_home(game, SIZES[0]);
        let id = window.view().id;
        presses.iter().for_each(|label| window.press(label));
        assert!(window.view().id != id && !window.has_logged_an_error(), "{presses:?}, {game}");
        window.enter("resume 1");
        assert_eq!(window.view().id, id, "{presses:?}, {game}");
    }
}

#[test]
fn discarding_asks_first_and_stays_on_the_first_screen() {
    for size in SIZES {
        let mut window = at_home("quickStart; a1", size);
        for (answer, left) in [("Cancel", 1), ("Discard it", 0)] {
            window.press("Discard game 1, vs Captain");
            assert!(window.shows("kept in your history as abandoned"));
            window.press(answer);
            assert!(window.shows("Quick battle"));
            assert_eq!(
                (window.session().games().len(), window.shows("Your games")),
                (left, left > 0)
            );
        }
    }
}

#[test]
fn games_that_do_not_fit_are_in_a_list_that_keys_can_go_through() {
    for size in SIZES {
        let mut window = at_home(&["quickStart; pause"; 12].join("; "), size);
        window.press("All 12 games");
        window.tab_to("Discard game 2, vs Captain");
        window.keys(&[Key::Enter]);
        window.press("Discard it");
        assert_eq!(window.session().games().len(), 11);
        window.tab_to("Resume game 1, vs Captain");
        window.keys(&[Key::Enter]);
        assert!(window.shows("Enemy grid") && window.session().games()[0].is_in_play);
    }
}

#[test]
fn a_double_click_on_a_cross_discards_nothing() {
    let mut window = at_home("quickStart; a1", SIZES[1]);
    window.wait(0.6);
    let cross = window.rect("Discard game 1, vs Captain").center();
    (0..2).for_each(|_| window.click(cross));
    window.keys(&[Key::Enter]);
    assert_eq!(window.session().games().len(), 1);
}

#[test]
fn the_first_screens_keys_start_a_quick_battle_beside_any_game() {
    let mut window = at_home("versus Sam; random", SIZES[0]);
    window.key_with(Modifiers::COMMAND, Key::Enter);
    assert!(
        window.view().rival().computer().is_some() && window.view().phase() == Phase::Deployment
    );
    assert!(window.fleet().is_empty() && window.session().games().len() == 1);
}

#[test]
fn the_arrows_go_from_card_to_card_and_only_sideways_to_a_cross() {
    let mut window = at_home(&["quickStart; pause"; 4].join("; "), SIZES[0]);
    window.enter("games");
    window.tab_to("Resume game 1, vs Captain");
    let (resume, discard) = ("Resume game", "Discard game");
    for (key, kind, number) in [
        (Key::ArrowDown, resume, 2),
        (Key::ArrowDown, resume, 3),
        (Key::ArrowUp, resume, 2),
        (Key::ArrowRight, discard, 2),
    ] {
        window.keys(&[key]);
        assert_eq!(window.focused(), format!("{kind} {number}, vs Captain"));
    }
}
