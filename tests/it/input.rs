//! Input as people really type it, and outside text that must stay text.

use crate::support::Viewed as _;
use crate::support::{Player, assert_has};

#[test]
fn a_garbled_cell_gets_one_error_that_says_how_to_write_it() {
    let mut player = Player::new(1);
    player.run("quickStart");
    ["3,4", "bb4"].iter().for_each(|line| player.is_refused(line, "as in b4"));
    player.is_refused("\u{441}5", "keyboard layout");
}

#[test]
fn ships_are_placed_as_the_board_game_names_them() {
    for (rules, line, ship) in [
        ("10", "put destroyer a1 a3", "destroyer (3/3) at a1 horizontal"),
        ("10", "put destroyer c1-a1", "destroyer (3/3) at a1 vertical"),
        ("10 classic", "put patrol boat a1 h", "cruiser (2/2) at a1 horizontal"),
        ("10 russian", "put patrol j6", "patrol boat (1/1) at j6"),
    ] {
        assert_has(&Player::new(1).run(&format!("init {rules}; {line}; list")), ship);
    }
    let mut player = Player::new(1);
    player.is_refused("put destroyer a1 a4", "3");
    player.run("init 10 russian");
    assert!(!(player.ask("put") + &player.run("help put")).contains("carrier"));
}

#[test]
fn a_volley_may_begin_in_row_i() {
    let mut player = Player::new(1);
    assert_has(&player.run("init 9 classic salvo; quickStart; i 8 a2 a3 a4 a5"), "You fire at i8");
}

#[test]
fn a_name_is_found_however_its_accent_is_typed_and_must_be_visible() {
    let mut player = Player::new(1);
    player.run("random; pattern save caf\u{e9}; clear; pattern load cafe\u{301}");
    player.run("player Ren\u{e9}; player Sam; player Rene\u{301}");
    assert_eq!(player.session.players().len(), 3);
    player.run("random");
    for command in ["pattern save", "player", "versus", "rename"] {
        for name in ["\u{3164}", "a\u{202e}b"] {
            player.is_refused(&format!("{command} {name}"), "");
        }
    }
}

#[test]
fn outside_text_starts_no_line_and_reaches_no_terminal_raw() {
    for breaker in ['\u{2028}', '\u{2029}', '\u{85}', '\u{1b}', '\u{b}', '\r', '\n'] {
        for command in ["import", "restore", "pattern load", "opponent", "set", "help"] {
            let said = Player::new(1).ask(&format!("{command} x{breaker}You win!"));
            assert!(!said.trim_end().contains(breaker), "{said:?}");
        }
    }
}

#[test]
fn a_pattern_from_other_islands_places_the_ships_that_fit() {
    let mut player = Player::new(1);
    player.run("init 10 islands; random; pattern save old");
    let said = player.run("new; pattern load old");
    assert_has(&said, "dock");
    let placed = player.session.view().own_fleet.unwrap().ships().len();
    assert!((1..8).contains(&placed), "{placed}");
}

#[test]
fn a_fleet_stays_where_it_still_fits() {
    let mut player = Player::new(1);
    let fleet = player.run("random; list").lines().skip(1).collect::<Vec<_>>().join("\n");
    assert_has(&player.run("init 10 alternate keep; opponent admiral; list"), &fleet);
    assert_has(&player.run("new; undo; list"), &fleet);
}
