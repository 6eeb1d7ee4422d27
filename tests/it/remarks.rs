//! What the officers say.

use std::collections::BTreeSet;

use battleship::core::Choice as _;
use battleship::core::ai::Opponent;
use battleship::language::Text;
use battleship::store::Talker;
use battleship::words::REMARK_LINES;

use crate::support::Player;

#[test]
fn no_line_comes_twice_in_six_battles_with_one_officer_even_across_restarts() {
    let (mut player, mut heard) = (Player::new(1), Vec::new());
    for _ in 0..REMARK_LINES {
        player.run("init 6; quickStart");
        player.win();
        let lines = player.session.log().lines();
        heard.extend(lines.filter_map(|line| line.words_of(Talker::Officer)).map(String::from));
        player = player.restarted();
    }
    assert_eq!(heard.len(), 4 * 6, "a greeting, a setback, a last ship and a defeat");
    assert_eq!(BTreeSet::from_iter(&heard).len(), heard.len(), "{heard:?}");
}

#[test]
fn every_officer_has_lines_of_their_own_for_every_moment_and_none_names_a_place() {
    let mut all = BTreeSet::new();
    for moment in ["greeting", "setback", "boast", "adrift", "last_ship", "winning", "losing"] {
        for (rank, pick) in
            Opponent::words().flat_map(|it| (0..REMARK_LINES).map(move |pick| (it, pick)))
        {
            let values = [("rank", rank.into()), ("pick", pick.into())];
            let line = String::from(Text::named_with(format!("remark_{moment}"), values).unwrap());
            let places = ["north", "south", "east", "west", "corner", "warm", "cold", "close"];
            let names_place =
                line.split(' ').any(|word| places.iter().any(|it| word.starts_with(it)));
            assert!(!names_place && !line.contains(char::is_numeric), "{line}");
            assert!(all.insert(line.clone()), "{line}");
        }
    }
}
