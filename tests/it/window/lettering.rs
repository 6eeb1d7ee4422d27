//! The letters over the columns, and in Cyrillic. A cell keeps its name whichever way it is drawn.

use battleship::core::puzzle::Level;
use battleship::core::{Cell, Choice as _};
use egui::{Key, Rect};

use super::Window;
use crate::support::assert_has;

fn is_right_of(one: Rect, other: Rect) -> bool {
    one.top() == other.top() && one.left() > other.left()
}

#[test]
fn the_letters_run_over_the_columns_where_that_is_the_custom_or_the_setting() {
    for (settings, are_over_columns) in [
        ("set language en", false),
        ("set language de", false),
        ("set language fr", true),
        ("set language it", true),
        ("set language pl", true),
        ("set language fr; set letters rows", false),
        ("set letters columns", true),
    ] {
        let window = Window::after(&format!("init 6x9; quickStart; {settings}"));
        let label = |name: &str| {
            let texts = window.texts().into_iter().filter(|it| it.0.galley.text() == name);
            texts.map(|it| it.0.visual_bounding_rect().center()).next_back().unwrap()
        };
        let step = label("F") - label("E");
        assert_eq!(step.x > step.y, are_over_columns, "{settings}");
    }
}

#[test]
fn a_click_and_the_arrows_reach_the_cell_that_is_drawn_there() {
    let mut window = Window::after("init 6x9 alternate; quickStart; set speed instant");
    window.enter("set letters columns");
    assert!(is_right_of(window.cell("Enemy B1"), window.cell("Enemy A1")));
    assert!(window.cell("Enemy A9").top() > window.cell("Enemy A8").top());
    window.keys(&[Key::F6, Key::ArrowRight, Key::ArrowRight, Key::ArrowDown, Key::Enter]);
    window.wait(1.0);
    window.click(window.enemy(Cell::parse("f9").unwrap()));
    assert_eq!(window.shots(), ["c2", "f9"]);
}

#[test]
fn a_typed_or_dragged_ship_lies_as_the_screen_shows_it() {
    let mut window = Window::after("init 10 classic; set letters columns");
    window.enter("put carrier a1 h");
    assert!(window.shows("Your E1, aircraft carrier"));
    assert_has(&window.log(), "aircraft carrier at a1 horizontal");
    window.drag(window.docked("battleship"), window.cell("Your C4").center());
    assert!(window.shows("Your F4, battleship"));
    assert_has(&window.log(), "put battleship c4 h\n");
    assert_eq!(window.fleet(), "a1v5 c4v4");

    window.enter("set letters rows");
    assert_has(&window.log(), "aircraft carrier at a1 vertical");
    assert_has(&window.log(), "put battleship c4 v\n");
}

#[test]
fn a_torpedo_heads_the_way_that_is_typed() {
    let mut window = Window::armed();
    for line in ["set letters columns", "torpedo a1 e"] {
        window.enter(line);
    }
    assert_eq!(window.weapons_used(), ["torpedo a1 s"]);
}

#[test]
fn a_puzzle_calls_a_line_what_it_is_on_the_screen() {
    let mut window = Window::after("set letters columns");
    window.enter(&format!("puzzle 6 {}", Level::Easy.word()));
    window.finish_work();
    assert!(window.shows("Column B, total") && window.shows("Row 2, total"));
    window.enter("fill column b");
    assert!(!window.has_logged_an_error(), "{}", window.log());
    window.enter("fill row b");
    assert!(window.has_logged_an_error());
}

#[test]
fn russian_has_cyrillic_letters_that_can_be_typed() {
    let mut window = Window::after("init 10 classic alternate; quickStart; set speed instant");
    window.enter("set language ru");
    assert!(["А", "Б", "И", "К"].iter().all(|&letter| window.paints(letter)));
    for line in ["б4", "В 5", "shoot к10", "d1"] {
        window.enter(line);
    }
    assert_eq!(window.shots(), ["b4", "c5", "j10", "d1"]);
    assert_has(&window.log(), "Г1");
    for line in ["й1", "л1"] {
        window.enter(line);
    }
    assert_eq!(window.shots().len(), 4);

    window.enter("set language en");
    window.enter("е2");
    assert_has(&window.log(), "is not a Latin one");
    assert_has(&window.log(), "You fire at j10");
}
