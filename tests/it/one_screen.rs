//! Two people at one screen, and people who share a computer.

use std::fs;

use battleship::core::ai::{Habits, Opponent};
use battleship::core::notation::spaced;
use battleship::core::{Phase, Rules, Seat, SeatView, Seed};
use tempfile::tempdir;

use crate::support::Viewed as _;
use crate::support::{Player, assert_has};

pub const ANNS_FLEET: &str = "put carrier a1 h t/secret; put destroyer c1 h; put cruiser e1 v";
pub const BOBS_FLEET: &str = "put carrier f2 h t/secret; put destroyer b6 v; put cruiser b2 v";

/// What only someone who had seen a fleet deployed could know.
pub const CLUES: [&str; 7] = ["a1 h", "c1 h", "e1 v", "f2 h", "b6 v", "b2 v", "secret"];

/// As a front end does: remembers each line, and then submits it.
fn type_in(player: &mut Player, script: &str) -> String {
    let typed = |line: &str| {
        player.session.remember_typed(line);
        player.run(line)
    };
    script.split(';').map(typed).collect()
}

#[track_caller]
fn assert_nothing_shows(player: &Player) {
    let (session, view) = (&player.session, player.session.view());
    assert_eq!((view.own_fleet, view.revealed, session.patterns()), (None, None, vec![]));
    let log = session.log().lines().map(|line| line.text.as_str());
    for text in log.chain(session.preferences().typed_lines()).chain([player.greeting.as_str()]) {
        assert!(!CLUES.iter().any(|clue| text.contains(clue)), "{text}");
    }
}

#[test]
fn two_people_play_to_the_end_on_every_rule_set() {
    for (number, rules) in (0..).zip(Rules::all()) {
        let mut player = Player::new(number);
        let mut said = player.run(&format!("init {rules}; versus Bob; quickStart; quickStart"));
        let mut rng = Seed::from_number(number).stream("two people", 0);
        while let SeatView { seat, battle, .. } = player.session.view()
            && battle.phase() == Phase::Battle
        {
            assert!(
                !player
                    .run("board")
                    .lines()
                    .any(|line| line.contains('#') && !line.contains("# ship"))
            );
            let cells = Opponent::Captain.volley(
                battle.seen_by(seat),
                battle.volley_size(seat),
                &Habits::default(),
                &mut rng,
            );
            let answer = player.run(&spaced(&cells));
            let name = ["Player 1", "Bob"][seat as usize];
            assert!(answer.starts_with(&format!("Shot by {name} at {}: ", cells[0])), "{answer}");
            said += &answer;
        }
        let view = player.session.view();
        assert_has(
            &said,
            &format!("\nWinner: {}\n", ["Player 1", "Bob"][view.battle.winner().unwrap() as usize]),
        );
        assert!(
            !said.contains("You fire") && !said.contains("You win") && !said.contains("Enemy"),
            "{said}"
        );
        assert!(Seat::BOTH.iter().all(|&seat| view.fleet(seat).is_some()));
    }
}

#[test]
fn neither_the_log_the_history_undo_patterns_nor_a_restart_gives_a_fleet_away() {
    let folder = tempdir().unwrap();
    let restarted = |mut player: Player| {
        player.session.leave();
        drop(player);
        Player::at(folder.path())
    };
    let mut player = Player::at(folder.path());
    type_in(&mut player, &format!("init 6; versus Bob; {ANNS_FLEET}; pattern save secret"));
    assert_has(&player.run("list"), "at a1 horizontal [secret]");
    assert!(player.session.preferences().typed_lines().contains(&"put cruiser e1 v"));

    player = restarted(player);
    assert_nothing_shows(&player);
    type_in(&mut player, "ready; begin");
    assert_nothing_shows(&player);
    player.is_refused("undo", "nothing to undo");
    player.is_refused("pattern load secret", "no pattern");
    player.is_refused("player Bob", "cannot change");
    assert_has(
        &player.run("list; listTags; pattern list"),
        "No ship is placed yet.\nNo tag is in use.\nNo pattern is saved",
    );

    type_in(&mut player, &format!("{BOBS_FLEET}; pattern save secret; begin"));
    for _ in 0..2 {
        assert_nothing_shows(&player);
        for line in ["list", "listTags", "pattern list", "pattern save x"] {
            player.is_refused(line, "stay hidden");
        }
        player.is_refused("undo", "battle has begun");
        player.is_refused("export x.json", "no finished game");
        player.miss();
        player = restarted(player);
    }
    assert!(!fs::read_to_string(folder.path().join("settings.json")).unwrap().contains("put "));
    let revealed = player.run("surrender; board");
    assert_has(&revealed, "\n a # # # # # o ");
    assert_has(&revealed, " f . # # # # #\n");
}

#[test]
fn a_new_game_does_not_bring_the_other_persons_fleet_back() {
    for line in ["new", "init 6 keep", "opponent cadet", "versus Cy"] {
        let mut player = Player::new(1);
        player.run(&format!("init 6; versus Bob; {ANNS_FLEET}; begin; {BOBS_FLEET}; {line}"));
        player.is_refused("undo", "nothing to undo");
        assert_has(&player.run("list"), "No ship is placed");
    }
}

#[test]
fn hints_and_odds_are_off_unless_chosen_at_the_start() {
    let mut player = Player::new(1);
    player.is_refused("coach on", "two people");
    player.run("init 6; versus Bob; quickStart");
    player.is_refused("coach on", "before the first fleet");
    player.run("quickStart");
    ["hint", "odds"].into_iter().for_each(|line| player.is_refused(line, "without hints"));

    player.run("new; coach on; quickStart; quickStart");
    let opening_hint = player.run("hint");

    player.miss();
    assert_eq!(player.run("hint"), opening_hint, "Bob has fired no shot yet");
}

#[test]
fn a_rematch_keeps_the_score_and_layouts_and_the_other_one_opens_even_after_a_restart() {
    let folder = tempdir().unwrap();
    let mut player = Player::at(folder.path());
    player.is_refused("rematch", "no finished game");
    player
        .run(&format!("rename Ann; init 6; versus Bob; {ANNS_FLEET}; begin; {BOBS_FLEET}; begin"));
    player.is_refused("rematch", "under way");
    assert_has(&player.win(), "Ann leads 1–0.");

    assert_has(&player.run("rematch; list"), "at a1 horizontal");
    assert_has(&player.run("begin; list"), "at f2 horizontal");
    assert_has(&player.run("begin"), "Bob fires first");
    assert_has(&player.win(), "Winner: Bob\n");
    drop(player);

    let mut player = Player::at(folder.path());
    assert_has(&player.run("player Bob; rematch; begin; begin"), "Ann fires first");
    assert_has(&player.run("surrender"), "Bob leads 2–1.");
    assert_has(&player.run("opponent cadet; new; quickStart"), "with the Cadet");
}

#[test]
fn a_rematch_with_the_computer_starts_from_the_last_layout() {
    let mut player = Player::new(1);
    let fleet = player.run("init 7; opponent cadet; random; list");
    player.run("begin; surrender; init 9; rematch");
    assert_has(&fleet, &player.run("list"));
    assert_has(&player.run("begin"), "with the Cadet begins, and you fire first");
}

#[test]
fn the_review_grades_both_and_the_game_is_listed_for_both_but_rated_for_neither() {
    let mut player = Player::new(1);
    player.run(&format!(
        "rename Ann; init 6; versus Bob; {ANNS_FLEET}; begin; {BOBS_FLEET}; begin; a1; f6"
    ));
    (0..14).for_each(|_| drop(player.miss()));
    player.win();
    let review = player.run("review");
    for part in
        ["won by Ann", "Skill of Ann: ", "Skill of Bob: ", "  Bob   1  f6", "The layout of Bob"]
    {
        assert_has(&review, part);
    }
    for (name, score, row) in [
        ("Ann", "Bob: 1 won, 0 lost", "won          Bob"),
        ("Bob", "Ann: 0 won, 1 lost", "lost         Ann"),
    ] {
        let said = player.run(&format!(
            "player {name}; stats all; history; stats highscore; opponent admiral; new; quickStart"
        ));
        for part in ["Games: 0\n", score, row, "No unassisted win", "studied 0 finished games"] {
            assert_has(&said, part);
        }
    }
    player.run("history clear confirm; player Ann");
    assert_has(&player.run("stats all"), "Bob: 1 won");
}

#[test]
fn killed_as_it_ends_the_game_still_reaches_both_histories_once() {
    for writes in 0..4 {
        let storage = crate::faults::Failing::after(usize::MAX);
        let mut victim = Player::with(storage.clone(), 1);
        victim.run("init 6; versus Bob; quickStart; quickStart");
        storage.allow(writes);
        victim.ask("surrender");
        let mut heir = Player::with(storage.disk.clone(), 1);
        heir.ask("surrender");
        assert_has(&heir.run("stats all"), "Bob: 0 won, 1 lost");
        assert_has(&heir.run("player Bob; stats all"), "Player 1: 1 won, 0 lost");
    }
}

#[test]
fn each_player_has_a_game_a_career_and_habits_of_their_own() {
    let folder = tempdir().unwrap();
    let mut player = Player::at(folder.path());
    player.run("init 7; opponent admiral; quickStart; surrender; new; quickStart; a1");
    let parents = player.game();
    assert_has(&player.run("player Kid; stats all"), "Games: 0\n");
    player.run("init 6; opponent cadet; quickStart; surrender; new; quickStart; surrender");
    drop(player);

    let mut player = Player::at(folder.path());
    assert_has(&player.run("player"), "  Player 1\n* Kid\n");
    assert_has(&player.run("board; stats all"), "6 × 6, Original rules, against the Cadet");
    player.is_refused("rename player 1", "another player");
    player.is_refused("versus KID", "other person");
    assert_has(&player.run("player PLAYER 1"), "Resumed your game");
    assert_eq!(player.game(), parents);
    assert_has(&player.run("rename Mum; stats all"), "Games: 1\n");
    assert_has(&player.run("new; quickStart"), "studied 1 finished game.");
}

#[test]
fn names_are_data_and_never_paths_or_fixed_lines() {
    let parent = tempdir().unwrap();
    let mut player = Player::at(&parent.path().join("data"));
    for name in
        ["../../x", "CON", "a/b", "You win", "Winner: me", "Games: 9", "Shot by X at a1: hit."]
    {
        let script = format!(
            "player {name}; player; init 6; versus {name}2; quickStart; quickStart; a1; board; stats; surrender; review; history; stats all; rematch"
        );
        let said = player.run(&script);
        let starts = |start| said.lines().filter(|line| line.starts_with(start)).count();
        assert_eq!(
            ["You win", "Winner: ", "Games: ", "Shot by "].map(starts),
            [0, 1, 1, 1],
            "{said}"
        );
    }
    assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 1);
    for name in ["\u{202e}Bob", "\u{3164}", "a\u{1b}[2J", &"x".repeat(41)] {
        player.is_refused(&format!("versus {name}"), "characters");
    }
}

#[test]
fn quick_start_shuffles_a_layout_that_the_other_has_seen() {
    let mut player = Player::new(1);
    player.run("init 6; versus Bo; quickStart; quickStart; surrender");
    let before = player.game();
    player.run("rematch; quickStart; begin");
    assert_ne!(player.game().layout(Seat::One), before.layout(Seat::One));
    assert_eq!(player.game().layout(Seat::Two), before.layout(Seat::Two));
}

#[test]
fn a_mistyped_player_can_be_deleted_but_none_with_games() {
    let mut player = Player::new(1);
    player.run("player Bbo; player Bo; quickStart; surrender; player Cy; player delete bbo");
    assert_eq!(player.run("player list"), "Players:\n  Player 1\n  Bo\n* Cy\n");
    for name in ["Bo", "Cy", "Player 1"] {
        player.is_refused(&format!("player delete {name}"), "stays");
    }
}

#[test]
fn leaving_the_screen_while_deploying_draws_the_curtain_and_wipes_the_log() {
    for away in ["home", "campaign", "calendar", "history", "stats all"] {
        let mut player = Player::new(1);
        player.run(&format!("init 6; versus Bob; quickStart; ready; put carrier b1 h; {away}"));
        assert_eq!(player.session.view().own_fleet, None, "{away}");
        assert!(player.session.log().lines().all(|line| !line.text.contains("b1")), "{away}");
        assert_has(&player.run("ready; list"), "at b1 horizontal");
    }
}

#[test]
fn a_rematch_among_new_islands_starts_behind_the_curtain_and_shuffles_every_ship() {
    let mut player = Player::new(3);
    player.run("init 6 islands; versus Bob; quickStart; quickStart; surrender; rematch");
    assert_eq!(player.session.view().own_fleet, None);
    player.run("ready");
    assert!(!player.session.view().own_fleet.unwrap().left_to_place().is_empty());
    assert_has(&player.run("random"), "Placed 3 ships");
}

#[test]
fn a_game_with_one_fleet_sealed_waits_behind_a_hunt() {
    let mut player = Player::new(1);
    player.run("init 6; versus Bob; quickStart; ready");
    assert!(!player.session.has_last_layout());
    let id = player.session.view().id;
    player.run("home; daily; a1; resume");
    assert_eq!((player.session.view().id, player.session.view().own_fleet), (id, None));
}
