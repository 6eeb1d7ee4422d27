//! A puzzle's id, however it is pasted, and all that can be wrong with one.

use battleship::core::puzzle::{Clues, Given};
use battleship::core::{Cell, Line, Orientation};
use battleship::syntax::find_puzzle_id;
use proptest::prelude::*;

use super::SMALL;
use crate::properties::seeded;
use crate::support::{Player, assert_has};

#[test]
fn an_id_has_the_columns_before_the_rows() {
    let clues: Clues = "7x6f3,3,0,1:1,2,-,0,0,0,3,3,1,1,1,-,0,gWzV".parse().unwrap();
    assert_eq!(
        (clues.size().to_string(), clues.fleet().to_string()),
        ("6x7".into(), "3-1-1-1".into())
    );
    let total = |way, index| clues.total(Line { way, index });
    assert_eq!([1, 2, 6].map(|it| total(Orientation::Vertical, it)), [Some(2), None, Some(3)]);
    assert_eq!([0, 4].map(|it| total(Orientation::Horizontal, it)), [Some(3), None]);
    let cell = |name| Cell::parse(name).unwrap();
    assert_eq!(
        Vec::from_iter(clues.givens()),
        [(cell("b1"), Given::Water), (cell("e7"), Given::AnyPart)]
    );
}

#[test]
fn an_id_opens_however_it_was_pasted() {
    let pasted = [
        format!("puzzle {SMALL}"),
        SMALL.to_owned(),
        format!("Puzzle: {SMALL}"),
        format!("puzzle Puzzle: {SMALL}"),
        format!("puzzle \"{SMALL}\""),
        format!("puzzle `{SMALL}`."),
        format!("puzzle “{SMALL}”, thanks"),
        format!("Try this 6x6, easy: {SMALL} Well worth it!"),
        format!("puzzle https://example.org/boats.html#{SMALL}"),
        format!(
            "puzzle <https://example.org/boats.html#{}>",
            SMALL.replace(':', "%3A").replace(',', "%2C")
        ),
        format!("puzzle {}", SMALL.replace(',', ", ").replace(':', ": ")),
        format!("puzzle {}", SMALL.replace('x', "×").replace(':', "：").replace(',', "，")),
        format!("puzzle {}", SMALL.replace("Ck", "C\r\n k").replace("2,3", "2,\u{200b}3")),
        format!("puzzle {}", SMALL.replace("f3", "f3dnS")),
        format!("puzzle {}", SMALL.replace("f3,3,2,1", "f3")),
        format!("puzzle {SMALL}g"),
        format!("puzzle {SMALL}\t70\ta1h3"),
    ];
    for line in pasted {
        assert_has(&Player::new(1).ask(&line), &format!("Puzzle: {SMALL}\n"));
    }
}

#[test]
fn a_bad_id_is_refused_with_its_cause_and_the_game_stays() {
    let totals = "1,3,0,2,3,1,1,2,3,1,2,1,";
    let mut player = Player::new(1);
    player.run("init 6; quickStart");
    for (id, cause) in [
        ("boats:1,2".to_owned(), "not a puzzle's id"),
        ("6x6f3dn,3,2,1#84721".to_owned(), "random seed"),
        ("6x6f3,3,2,1".to_owned(), "the totals must follow"),
        (format!("16x6f3,3,2,1:{totals}"), "16 columns and 6 rows"),
        (format!("6x99999999999999999999999f3,3,2,1:{totals}"), "from 6 to 15"),
        (format!("6x6f6,1,0,0,0,0,1:{totals}"), "a ship of 6"),
        (format!("6x6f4000000000:{totals}"), "the longest that can be played has 5"),
        (format!("6x6f3,3,2:{totals}"), "it has 2"),
        (format!("6x6f3,0,0,0:{totals}"), "no ship"),
        (format!("6x6f3,99999999999999999999999,2,1:{totals}"), "over 20 ships"),
        (format!("6x6f3,3,two,1:{totals}"), "\"two\" where a number"),
        ("6x6f3,3,2,1:1,3,O,2,3,1,1,2,3,1,2,1,".to_owned(), "\"O\" where a number"),
        (
            "6x6f3,3,2,1:1,3,0,2".to_owned(),
            "needs 12 totals, one for each column and row, and has 4",
        ),
        (format!("6x6f3,3,2,1:1,{totals}"), "has 13"),
        ("6x6f3,3,2,1:1,3,0,2,3,1,1,2,7,1,2,1,".to_owned(), "total for row c"),
        (format!("6x6f3,3,2,1:{totals}pCkX"), "\"X\" among its cells"),
        (format!("6x6f3,3,2,1:{totals}pC.kR"), "\".\" among its cells"),
        (format!("6x6f3,3,2,1:{totals}zzS"), "more cells than its grid"),
        ("6x6f3,3,2,1:1,2,2,2,0,3,3,1,1,1,4,0,".to_owned(), "several solutions"),
        (format!("6x6f3,3,2,1:{totals}bS"), "no solution"),
        (format!("6x6f3,3,2,1:{totals}B"), "no solution"),
        (format!("6x6f3,4,2,1:{totals}pCkR"), "no solution"),
        ("6x6f1,1:1,0,0,0,0,0,1,0,0,0,0,0,S".to_owned(), "nothing to solve"),
        (format!("15x15f5,4,4,4,4,4:{}", "-,".repeat(30)), "several solutions"),
    ] {
        player.is_refused(&format!("puzzle {id}"), cause);
    }
}

/// No rule shows that the fleet cannot fit, and there are too many ways to try.
#[test]
fn a_hostile_id_is_searched_in_short_steps_and_another_game_ends_the_search() {
    let mut player = Player::new(1);
    player.session.submit(&format!("puzzle 11x11f4,0,0,4,12:{}", "-,".repeat(22)));
    assert!((0..20).all(|_| player.session.queue().run_one()) && player.session.is_puzzle_coming());
    player.run("init 6");
    assert!(!player.session.is_working() && player.session.puzzle().is_none());
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn a_damaged_id_never_panics_and_reads_back_if_it_is_read(at in 0..SMALL.len(), cut in 0..3_usize, slip in "[-0-9a-zA-Z,:#% é×]{0,3}") {
        let text = format!("{}{slip}{}", &SMALL[..at], &SMALL[(at + cut).min(SMALL.len())..]);
        if let Some(Ok(clues)) = find_puzzle_id(&text) {
            prop_assert_eq!(find_puzzle_id(&clues.to_string()), Some(Ok(clues)));
        }
    }
}
