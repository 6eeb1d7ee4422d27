//! The missions: their files, their stars, and what becomes of a game of one.

mod doctrines;
mod ideas;

use std::collections::BTreeSet;

use battleship::arena::play_mission;
use battleship::core::Choice as _;
use battleship::core::ai::Opponent;
use battleship::core::campaign::{Mission, Moment};
use battleship::core::{Goal, Phase, Record, Seat, Seed, Setup};
use battleship::store::{MISSION_FILES, missions, read_ended_game, read_mission};
use battleship::words::{mission_briefing, mission_tip, mission_title};
use tempfile::tempdir;

use crate::support::Viewed as _;
use crate::support::{Player, assert_has, json_files, project_path};

fn games_of(mission: &Mission, player: Opponent, games: u64) -> Vec<Record> {
    (0..games).map(|seed| play_mission(mission, player, Seed::from_number(seed)).unwrap()).collect()
}

fn wins(games: &[Record]) -> usize {
    games.iter().filter(|game| game.battle.winner() == Some(Seat::One)).count()
}

#[test]
fn every_mission_file_is_read_and_makes_sense() {
    assert_eq!(json_files(&project_path("assets/missions")).len(), MISSION_FILES.len());
    for (number, bytes) in (1..).zip(MISSION_FILES) {
        let mission =
            read_mission(number, bytes).unwrap_or_else(|error| panic!("{number}: {error:?}"));
        let rules = mission.sea.rules;
        assert!(
            (1..=23).contains(&mission_title(&mission).len()),
            "{number}: the title must fit the list"
        );
        assert!(
            (40..=240).contains(&mission_briefing(&mission).len()),
            "{number}: a briefing is short"
        );
        assert!(mission.place.iter().all(|share| (0.05..=0.95).contains(share)), "{number}");
        assert_eq!(mission.goals[0], Goal::Win, "{number}");
        for &moment in Moment::ALL {
            let tip = mission_tip(&mission, moment).unwrap_or_default();
            assert!(moment == Moment::Deploying || tip.len() <= 56, "{tip}: a phone has one line");
        }
        for goal in mission.goals {
            let can_be_met = match goal {
                Goal::Win => true,
                Goal::Turns(most) => {
                    mission.conditions.sides.one.turn_limit.is_none_or(|limit| most < limit)
                }
                Goal::Afloat(least) => least <= rules.ships().len(),
                Goal::Keep(kind) => rules.ships().contains(&kind),
                Goal::Hits(..) => rules.has_arsenal(),
                Goal::Skill(least) => least <= 100,
            };
            assert!(can_be_met, "{number}: {goal:?}");
        }
    }
}

#[test]
fn no_two_missions_are_alike_or_crowd_each_other_on_the_chart() {
    for (at, one) in missions().iter().enumerate() {
        for other in &missions()[..at] {
            assert!(
                (one.sea, one.conditions) != (other.sea, other.conditions),
                "{}",
                mission_title(one)
            );
            let apart = (one.place[0] - other.place[0]).hypot(one.place[1] - other.place[1]);
            let is_clear = apart > 0.15 || one.chapter != other.chapter;
            assert!(is_clear, "{} and {}", mission_title(one), mission_title(other));
        }
    }
}

#[test]
fn every_mission_can_be_won_and_none_is_decided_before_the_player_joins() {
    for mission in missions() {
        let games = games_of(mission, Opponent::Captain, 30);
        assert!(wins(&games) > 0, "{}", mission_title(mission));
        let is_played = |game: &Record| game.battle.turns().len() > mission.conditions.joined_at;
        assert!(games.iter().all(is_played), "{}", mission_title(mission));
    }
}

#[test]
fn the_lieutenant_wins_the_tutorial_nine_times_in_ten_and_seldom_the_last() {
    for mission in &missions()[..3] {
        assert!(
            wins(&games_of(mission, Opponent::Lieutenant, 50)) >= 45,
            "{}",
            mission_title(mission)
        );
    }
    assert!(wins(&games_of(missions().last().unwrap(), Opponent::Lieutenant, 30)) <= 10);
}

#[test]
fn the_whole_campaign_is_played_in_order_and_every_game_is_kept_and_reviewed() {
    let folder = tempdir().unwrap();
    let mut player = Player::at(folder.path());
    player.is_refused("mission 2", "mission 1");
    player.is_refused("mission 16", "15");
    for number in 1..=missions().len() {
        let said = player.win_missions([number]);
        assert_has(&said, &format!("Briefing for mission {number},"));
        assert_has(&said, &format!("\nMission {number}: won, "));
        let listed = player.run("campaign");
        for ending in ["The campaign is won!", "The Admiral: “Forty", "\"voyage\" sets sail"] {
            assert_eq!(said.contains(ending), number == missions().len());
            assert_eq!(listed.contains(ending), number == missions().len());
        }
        let ended = player.session.view();
        let file = folder.path().join(format!("games/{}.json", ended.id));
        let stored = read_ended_game(&std::fs::read(file).unwrap()).unwrap();
        assert_eq!((&stored.battle, &stored.setup), (&ended.battle, &ended.setup));
        assert_has(&player.run("review; back"), "Skill");
    }
    let listed = Player::at(folder.path()).run("campaign");
    assert!(!listed.contains("locked") && !listed.contains("open"), "{listed}");
}

#[test]
fn a_briefing_tells_the_rules_and_whose_flagship_counts() {
    let mut player = Player::new(1);
    let said = player.win_missions(1..=14);
    for words in [
        "A hit earns another shot.",
        "One shot for each of your ships afloat, all fired at once. The enemy fires first.",
        "Ships never touch",
        "Torpedo costs 1 charge. You start with 9",
        "Sink the enemy's flagship, its battleship.",
        "Enemy doctrine: Every shorter ship comes within 2 steps of the longest.",
    ] {
        assert_has(&said, words);
    }
}

#[test]
fn a_try_from_an_earlier_release_is_played_out_on_its_own_terms() {
    let mut player = Player::new(1);
    player.run(&format!("restore {}", project_path("tests/fixtures/v3/backup.json").display()));
    let (battle, stars) = (player.session.view().battle, player.session.progress().star_count());
    assert!(!missions()[6].sets_terms_of(&battle));
    let said = player.win();
    assert_has(&said, "Mission 7: won");
    assert!(!said.contains("rings"), "{said}");
    assert!(player.session.progress().star_count() > stars);
    assert_has(&player.run("rematch; begin"), "Follow your rings");
    assert!(missions()[6].sets_terms_of(&player.session.view().battle));
}

#[test]
fn a_lost_mission_opens_nothing_and_is_tried_again_against_a_new_fleet() {
    let mut player = Player::new(1);
    player.run("mission 1; quickStart");
    let first = player.game();
    assert_has(&player.run("surrender"), "Mission 1: lost\n");
    player.is_refused("mission 2", "mission 1");
    player.run("rematch; begin");
    assert_eq!(player.game().layout(Seat::One), first.layout(Seat::One));
    assert_ne!(player.game().layout(Seat::Two), first.layout(Seat::Two));
}

#[test]
fn a_hint_costs_the_star_for_skill_and_a_worse_try_costs_nothing() {
    let mut player = Player::new(1);
    player.run("mission 1; quickStart; hint");
    assert_has(&player.win(), "Mission 1: won, 2 stars\n");
    player.run("rematch; begin; surrender");
    assert_eq!(player.session.progress().stars_of(1), [true, true, false]);
}

#[test]
fn following_the_marks_of_the_tutorial_earns_the_star_for_skill() {
    let mut stars = 0;
    for seed in 0..10 {
        let mut player = Player::new(seed);
        player.win_missions(1..=2);
        player.run("mission 3; quickStart");
        let mut moments = BTreeSet::new();
        while player.session.view().phase() == Phase::Battle {
            let battle = player.session.view().battle;
            let (seen, rng) = (
                battle.seen_by(Seat::One),
                &mut Seed::from_number(seed).stream("child", battle.turns().len() as u64),
            );
            moments.insert(Moment::of(seen).0);
            player.run(&missions()[2].marked(seen).choose(rng).unwrap().to_string());
        }
        assert_eq!(moments.len(), 3);
        stars += usize::from(player.session.progress().stars_of(3)[2]);
    }
    assert!(stars >= 7, "{stars}");
}

#[test]
fn running_out_of_shells_loses() {
    let mut player = Player::new(1);
    player.win_missions(1..=5);
    player.run("mission 6");
    let mut said = String::new();
    while player.session.view().phase() == Phase::Battle {
        said += &player.miss();
    }
    assert_eq!(player.session.view().battle.turns_by(Seat::One), 18);
    assert_has(&said, "Mission 6: lost\n");
    assert!(!said.contains("Enemy fires"), "{said}");
}

#[test]
fn a_mission_that_is_stopped_at_every_move_goes_on_as_if_it_never_was() {
    let folder = tempdir().unwrap();
    let (mut stopping, mut steady) = (Player::at(folder.path()), Player::new(1));
    for line in "mission 1; random; begin; a1; b2; c3; stats; board".split(';') {
        assert_eq!(stopping.run(line), steady.run(line));
        drop(stopping);
        stopping = Player::at(folder.path());
    }
    let [stopped, steady] = [stopping, steady].map(|player| player.session.view().setup);
    // Each store draws its own player's key.
    assert_eq!(Setup { controllers: steady.controllers.clone(), ..stopped }, steady);
}

#[test]
fn a_mission_leaves_the_last_rules_and_the_career_alone() {
    let mut player = Player::new(1);
    player.run("init 7 apart; opponent commodore");
    let before = player.session.view();
    player.win_missions([1]);
    assert_has(&player.run("stats all; new"), "Games: 0\n");
    assert_eq!(
        (player.session.view().rules(), player.session.view().rival()),
        (before.rules(), before.rival())
    );
}

#[test]
fn a_mission_waits_while_another_is_played() {
    let mut player = Player::new(1);
    player.win_missions([1]);
    player.run("mission 2");
    player.miss();
    let left = player.session.view().battle;
    assert!(!player.run("mission 1; quickStart; a1").contains("abandoned"));
    player.run("mission 2");
    assert_eq!(player.session.view().battle, left);
    assert_has(&player.run("mission 2"), "abandoned");
}
