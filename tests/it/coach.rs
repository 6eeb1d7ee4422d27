//! The coach's commands. `odds.rs` and `review.rs` test its figures.

use battleship::core::{Phase, Seat};
use battleship::session::Focus;

use crate::support::Viewed as _;
use crate::support::{Player, assert_has};

#[test]
fn odds_are_a_line_a_row_and_mark_the_game_as_assisted() {
    let mut player = Player::new(1);
    player.is_refused("odds", "has not begun");
    player.run("init 6; quickStart");
    player.miss();
    assert!(!player.session.view().assisted);
    let answer = player.run("odds");
    assert_has(&answer, "It is exact.");
    assert_has(&answer, "assisted");
    assert!(player.session.view().assisted);

    let rows = ('a'..='f')
        .zip(answer.lines())
        .map(|(row, line)| line.strip_prefix(&format!("Odds {row}: ")).unwrap());
    let figures: Vec<&str> = rows.flat_map(|row| row.split(' ')).collect();
    assert_eq!((figures.len(), figures.iter().filter(|&&figure| figure == "-").count()), (36, 1));
    let ship_cells: f64 =
        figures.iter().filter_map(|figure| figure.parse::<f64>().ok()).sum::<f64>() / 100.0;
    assert!((ship_cells - 10.0).abs() < 0.02, "{ship_cells}");
}

#[test]
fn following_every_hint_is_never_a_mistake() {
    for rules in ["6", "6 salvo apart"] {
        let mut player = Player::new(1);
        player.run(&format!("init {rules}; opponent cadet; quickStart"));
        while player.session.view().phase() == Phase::Battle {
            let answer = player.run("hint");
            let cells = answer
                .lines()
                .find_map(|line| line.strip_prefix("Hint: "))
                .unwrap()
                .split(" - ")
                .next()
                .unwrap();
            player.run(cells);
        }
        let review = player.run("review");
        let own_rows: Vec<&str> =
            review.lines().filter(|line| line.starts_with("  You ")).collect();
        assert_eq!(own_rows.len(), player.game().seen_by(Seat::One).shots().len());
        assert!(own_rows.iter().all(|row| row.ends_with("best")), "{review}");
        assert_has(&review, "Your skill: 100 of 100");
        assert_has(&review, "The Admiral would have needed");
    }
}

#[test]
fn a_hint_for_an_earlier_position_is_dropped() {
    let mut player = Player::new(1);
    player.run("init 6; quickStart");
    player.session.submit("hint");
    player.session.submit("a1");
    assert_eq!(player.finish_work(), "");
    assert!(player.session.coach().hint().is_none());
}

#[test]
fn practice_counts_for_nothing_and_leaves_the_battle_intact() {
    let mut player = Player::new(1);
    player.is_refused("retry 1", "no finished game");
    player.run("init 6; quickStart; a1; b2; c3; surrender; init 7; quickStart; d4");
    let live = player.session.view();
    player.is_refused("retry 4", "you fired 3 shots");
    player.is_refused("review 2", "holds 1 game");

    player.run("retry 3");
    assert_has(&player.run("stats"), "Shots: 2\n");
    player.clock.pass(100);
    assert_has(&player.win(), "counts for nothing");
    player.is_refused("a2", "\"back\"");
    assert_has(&player.run("back; stats all"), "Games: 1\nWins: 0\n");
    assert_eq!(player.session.view(), live);
    player.run("retry 3; new; resume 1");
    assert_eq!(player.session.view(), live);
}

#[test]
fn skill_over_time_is_the_reviews_skill_and_is_worked_out_once() {
    let mut player = Player::new(1);
    player.run("init 6; quickStart; a1; a2; a3; a4; a5; a6; c1; c2; surrender");
    player.session.set_screen(Focus::Career { with_trend: true });
    player.finish_work();
    let skill = player.session.coach().trend().unwrap().skill[&0];
    assert_has(&player.run("review 1"), &format!("Your skill: {skill:.0} of 100"));

    player.session.set_screen(Focus::Menu);
    player.session.set_screen(Focus::Career { with_trend: true });
    assert!(player.session.queue().is_empty());
    assert!((player.session.coach().trend().unwrap().skill[&0] - skill).abs() < 1e-9);
}
