//! What hits and misses tell.

use std::sync::Arc;

use battleship::core::notation::spaced;
use battleship::core::{Cell, Seat};
use battleship::store::Memory;

use crate::support::{Player, Viewed as _, assert_has, further_rules};

/// Ann is to fire at Bo. Both have the same fleet.
pub fn at_one_screen(rules: &str, ships: &str) -> Player {
    let mut player = Player::new(1);
    player.run(&format!("rename Ann; init {rules}; versus Bo; {ships}; begin; {ships}; begin"));
    player
}

pub const SHIPS: &str = "put carrier a1 h; put destroyer c1 h; put cruiser e1 v";

/// The answers to `shots`, whoever fires them.
fn answers(rules: &str, shots: &str) -> Vec<String> {
    let said = at_one_screen(rules, SHIPS).run(shots);
    let lines = said.lines().filter(|line| line.starts_with("Shot by Ann"));
    lines.map(|line| line.split_once(": ").unwrap().1.to_owned()).collect()
}

#[test]
fn each_rule_has_its_fixed_line() {
    assert_eq!(
        answers("6 named", "c1; e1; f1"),
        ["hit destroyer.", "hit cruiser.", "sunk cruiser at e1 vertical."]
    );
    assert_eq!(answers("6 hidden", "e1; f1"), ["hit.", "sunk cruiser."]);
    assert_eq!(answers("6 near", "c4; f6; d4"), ["miss, near.", "miss."]);
    assert_eq!(answers("6 range", "f6"), ["miss, range 5."]);
    let mut player = Player::new(1);
    player.run("init 10 classic alternate range; opponent cadet; quickStart");
    let said = player.miss();
    assert!(said.starts_with("You fire at ") && said.contains(": miss, range "), "{said}");
}

#[test]
fn a_range_leaves_out_the_cells_that_were_hit_before_its_volley() {
    assert_eq!(answers("6 range", "a5; a6"), ["hit.", "miss, range 2."]);
    assert_eq!(answers("6 near", "a5; a6"), ["hit.", "miss."]);
    assert_eq!(answers("6 salvo/2 range", "a5 a6"), ["hit.", "miss, range 1."]);
    let mut player = at_one_screen("6 salvo/2 range", SHIPS);
    player.run("a5 a6");
    assert_eq!(player.session.view().battle.seen_by(Seat::One).rings().count(), 0);
}

#[test]
fn nearer_water_is_marked_and_a_ring_lasts_until_a_hit_explains_it() {
    let mut player = at_one_screen("6 range", SHIPS);
    player.run("e4; f6");
    let rings = |player: &Player| {
        let battle = player.session.view().battle;
        battle.seen_by(Seat::One).rings().map(|ring| spaced(ring.cells)).collect::<Vec<_>>()
    };
    assert_eq!(rings(&player), ["b4 c3 c5 d2 d6 e1 f2 f6"]);
    player.is_refused("d3", "known to be empty");
    assert_has(&player.run("board"), " e ? - - 3 - -\n");
    player.run("c3");
    assert_eq!(rings(&player), [""; 0]);
}

#[test]
fn a_miss_that_is_not_near_clears_its_neighbours_and_a_weapons_miss_tells_nothing() {
    let mut player = at_one_screen("6 alternate near arsenal", SHIPS);
    player.run("f6; f6; e4; e4; a6; a6");
    let empty =
        |player: &Player| spaced(player.session.view().battle.seen_by(Seat::One).marked_empty());
    assert_eq!(empty(&player), "d4 e3 e5 e6 f4 f5");
    let said = player.run("broadside c5 h");
    assert_has(&said, "at c4: miss.\n");
    assert_eq!(empty(&player), "d4 e3 e5 e6 f4 f5");
}

#[test]
fn the_water_round_an_unseen_wreck_is_not_marked() {
    let mut player = at_one_screen("6 hidden apart", SHIPS);
    player.run("e1; f1");
    let battle = player.session.view().battle;
    assert!(battle.seen_by(Seat::One).targets().contains(Cell::parse("e2").unwrap()));
    assert_eq!(battle.seen_by(Seat::One).afloat_count(), 2);
}

#[test]
fn two_fleets_that_gave_the_same_answers_under_hidden_get_the_same_words() {
    let [one, other] =
        ["put cruiser c2 h; put destroyer c4 h", "put cruiser c3 h; put destroyer c2 v"].map(
            |ships| {
                let mut player = Player::new(1);
                let fleet = format!("put carrier a1 h; {ships}; begin");
                player.run(&format!("init 6 hidden; versus Bo; coach on; {fleet}; {fleet}"));
                player.run("c2; c4; c3; board; odds; hint; stats")
            },
        );
    assert_has(&one, "at c3: sunk cruiser.");
    assert_eq!(one, other);
    assert_has(&one, "whose ship may still be afloat");
}

#[test]
fn a_mix_that_cannot_be_played_is_refused_with_the_reason() {
    let mut player = Player::new(1);
    for (rules, cause) in [
        ("10 hidden arsenal", "arsenal and hidden"),
        ("10 salvo/3 arsenal", "arsenal and salvo/3"),
        ("10 named hidden", "named and hidden"),
        ("10 near range", "near and range"),
        ("10 salvo/3 alternate", "salvo and alternate"),
        ("10 salvo/3 salvo/4", "salvo/3 and salvo/4"),
        ("10 salvo/1", "2 to 9"),
        ("10 salvo/10", "2 to 9"),
        ("10 salvo/", "2 to 9"),
        ("16", "6 to 15"),
        ("10x5", "6 to 15"),
        ("12 original", "up to 10 × 10"),
        ("7x9 classic", "8 × 8"),
        ("6 fleet/4-4-4-4-4-4-4-4-4", "cannot be fitted on 6 × 6"),
        (&format!("15 fleet/{}", ["1"; 21].join("-")), "at most 20"),
    ] {
        player.is_refused(&format!("init {rules}"), cause);
    }
}

#[test]
fn a_game_on_any_rules_is_saved_move_by_move_reviewed_and_retried() {
    for rules in further_rules() {
        let storage = Arc::new(Memory::default());
        let mut player = Player::with(storage.clone(), 1);
        player.run(&format!("init {rules}; opponent cadet; quickStart"));
        for _ in 0..2 {
            let hint = player.run("hint");
            let advice = hint.lines().find_map(|line| line.strip_prefix("Hint: ")).unwrap();
            player.run(advice.split_once(" - ").unwrap().0);
        }
        let before = player.session.view().battle;
        drop(player);
        let mut player = Player::with(storage, 2);
        assert_eq!(player.session.view().battle, before, "{rules}");
        let shots = before.seen_by(Seat::One).shots().len();
        assert_has(&player.run(&format!("surrender; retry {shots} fresh")), "against a new fleet");
    }
    let mut player = Player::new(1);
    player.run("init 7 hidden range; opponent admiral; quickStart");
    player.miss();
    player.win();
    assert_has(&player.run("review"), "kill");
}
