//! A career belongs to a person, whatever they are called and wherever it is copied.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use battleship::core::Seed;
use battleship::store::{Memory, Storage as _};
use rand::RngExt as _;
use rand::seq::IndexedRandom as _;
use tempfile::tempdir;

use crate::fixtures::copy_of;
use crate::support::Viewed as _;
use crate::support::{Player, assert_has, project_path};

/// The ids of each player's games, by the player's name.
fn careers(player: &mut Player) -> BTreeMap<String, Vec<String>> {
    let (current, mut careers) = (player.session.player().name.clone(), BTreeMap::new());
    for person in player.session.players() {
        player.run(&format!("player {}; history", person.name));
        let games = player.session.career().unwrap().games.iter().map(|game| game.id.clone());
        careers.insert(person.name, games.collect());
    }
    player.run(&format!("player {current}"));
    careers
}

fn counts(player: &mut Player) -> Vec<(String, usize)> {
    careers(player).into_iter().map(|(name, games)| (name, games.len())).collect()
}

fn named<const N: usize>(counts: [(&str, usize); N]) -> Vec<(String, usize)> {
    counts.map(|(name, games)| (name.to_owned(), games)).to_vec()
}

fn restore(player: &mut Player, file: &Path) -> String {
    player.run(&format!("restore {}", file.display()))
}

const GAME: &str = "opponent cadet; init 6; quickStart; surrender";

#[test]
fn two_people_stay_two_whatever_their_names_and_the_reply_says_who_is_who() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("all.json");
    Player::new(1)
        .run(&format!("{GAME}; player Kid; rename Tom; {GAME}; backup {}", file.display()));
    let mut other = Player::new(1);
    other.run(&format!("{GAME}; player Kid; rename Sue; {GAME}"));
    assert_has(&restore(&mut other, &file), "Players added: Player 1 as Player 1 (2); Tom.");
    assert_eq!(
        counts(&mut other),
        named([("Player 1", 1), ("Player 1 (2)", 1), ("Sue", 1), ("Tom", 1)])
    );

    other.run("player Tom; rename Thomas");
    let said = restore(&mut other, &file);
    assert_has(&said, "already");
    assert_has(&said, "Players matched: Player 1 as Player 1 (2); Tom as Thomas.");
}

#[test]
fn people_of_version_3_who_had_the_same_key_stay_two_and_come_back_as_themselves() {
    let folder = tempdir().unwrap();
    let [(_, toms), (_, sues)] = ["v3-players/tom", "v3-players/sue"].map(copy_of);
    let (mut tom, mut sue) = (Player::at(toms.path()), Player::at(sues.path()));
    let old = project_path("tests/fixtures/v3-players/tom/backup.json");
    let all = named([("Player 1", 1), ("Player 1 (2)", 1), ("Sue", 1), ("Tom", 1)]);
    assert_has(&restore(&mut tom, &old), "already");
    restore(&mut sue, &old);
    assert_eq!(counts(&mut sue), all);
    assert_has(&sue.run("player Tom; rules"), "mine");

    sue.run("rename Thomas; history clear confirm");
    assert_has(&restore(&mut sue, &old), "Restored 1 game,");
    let file = folder.path().join("all.json");
    sue.run(&format!("backup {}", file.display()));
    restore(&mut tom, &file);
    assert_eq!(counts(&mut tom), all);
}

#[test]
fn a_player_who_has_only_typed_their_name_becomes_the_one_in_the_backup() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("all.json");
    Player::new(1).run(&format!("rename Ann; {GAME}; backup {}", file.display()));
    for first_line in ["help", "rename ann", "random"] {
        let mut player = Player::new(1);
        player.run(first_line);
        restore(&mut player, &file);
        assert_eq!(player.session.player().name, "Ann");
        assert_eq!(counts(&mut player), named([("Ann", 1)]));
    }
}

#[test]
fn two_copies_that_start_on_an_empty_folder_share_one_player() {
    let folder = tempdir().unwrap();
    let mut copies = [(); 2].map(|()| Player::at(folder.path()));
    copies.iter_mut().for_each(|copy| drop(copy.run(GAME)));
    assert_eq!(counts(&mut Player::at(folder.path())), named([("Player 1", 2)]));
}

#[test]
fn a_player_with_a_game_under_way_or_in_use_elsewhere_is_not_deleted() {
    let folder = tempdir().unwrap();
    let mut player = Player::at(folder.path());
    player.run("player Cy; daily; a1; player Di; player Ed; player Player 1");
    player.is_refused("player delete Cy", "has games");
    let mut other = Player::at(folder.path());
    other.run("player Di");
    player.is_refused("player delete Di", "is playing");
    player.run("player delete Ed");
    drop(other);
    player.run("player delete Di");
}

#[test]
fn a_name_that_player_would_take_for_a_command_is_refused() {
    let mut player = Player::new(1);
    for line in ["rename list", "rename LIST", "rename delete me", "versus list", "player \"list\""]
    {
        player.is_refused(line, "cannot be a name");
    }
    player.run("rename list of one; player Bo; player list of one");
}

/// As a sync service would: each folder gets the other's files, and one of two that differ gets a longer name.
fn sync(folders: [&Memory; 2]) {
    let names: BTreeSet<String> = folders.iter().flat_map(|it| it.list("").unwrap()).collect();
    for name in names {
        let mut versions: Vec<Vec<u8>> =
            folders.iter().filter_map(|it| it.read(&name).unwrap()).collect();
        versions.dedup();
        for (bytes, name) in
            versions.iter().zip([name.clone(), name.replace(".json", "-laptop.json")])
        {
            folders.iter().for_each(|folder| folder.write(&name, bytes).unwrap());
        }
    }
}

#[test]
fn any_order_of_play_rename_backup_restore_and_sync_keeps_each_game_once_with_its_owner() {
    let scratch = tempdir().unwrap();
    for seed in 0..60 {
        let rng = &mut Seed::from_number(seed).stream("identity", 0);
        let folders = [(); 3].map(|()| Arc::new(Memory::default()));
        // Who has played each game, by key; the games that each folder and each backup should hold.
        let mut owners: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        let (mut held, mut backups) = (<[BTreeSet<String>; 3]>::default(), Vec::new());
        for step in 0..30 {
            let (here, name) = (rng.random_range(0..3), ["Ann", "Bob", "Kid"].choose(rng).unwrap());
            let mut player = Player::with(folders[here].clone(), 1);
            let someone = player.session.players().choose(rng).unwrap().name.clone();
            match rng.random_range(0..9) {
                0 => drop(player.ask(&format!("rename {name}"))),
                1 => drop(player.run(&format!("player {name}"))),
                2 => drop(player.run(&format!("player {someone}"))),
                kind @ (3 | 4) => {
                    let is_shared = kind == 4 && someone != player.session.player().name;
                    let versus =
                        format!("init 6; versus {someone}; quickStart; quickStart; surrender");
                    player.run(if is_shared { &versus } else { GAME });
                    let view = player.session.view();
                    let people =
                        [view.setup.controllers.one.person(), view.setup.controllers.two.person()];
                    owners.insert(
                        view.id.clone(),
                        people.iter().flatten().map(|it| it.key.clone()).collect(),
                    );
                    held[here].insert(view.id);
                }
                5 => {
                    let file = scratch.path().join(format!("{seed}-{step}.json"));
                    player.run(&format!("backup {}", file.display()));
                    backups.push((file, held[here].clone()));
                }
                6 | 7 => {
                    let Some((file, games)) = backups.choose(rng) else { continue };
                    restore(&mut player, file);
                    held[here].extend(games.iter().cloned());
                }
                _ => {
                    let there = (here + rng.random_range(1..3)) % 3;
                    sync([&folders[here], &folders[there]]);
                    let both = &held[here] | &held[there];
                    (held[here], held[there]) = (both.clone(), both);
                }
            }
        }
        for (folder, held) in folders.into_iter().zip(held) {
            let mut player = Player::with(folder, 1);
            let keys: BTreeMap<_, _> =
                player.session.players().into_iter().map(|it| (it.name, it.key)).collect();
            let mut found: Vec<(String, String)> = Vec::new();
            for (name, games) in careers(&mut player) {
                found.extend(games.into_iter().map(|id| (id, keys[&name].clone())));
            }
            found.sort();
            let expected =
                held.iter().flat_map(|id| owners[id].iter().map(|key| (id.clone(), key.clone())));
            assert_eq!(found, expected.collect::<Vec<_>>(), "seed {seed}");
        }
    }
}

#[test]
fn two_first_players_in_one_folder_keep_their_own_patterns_stars_and_history() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("all.json");
    let mut ann = Player::new(1);
    ann.run("rename Ann; random; pattern save hers");
    ann.win_missions([1]);
    ann.run(&format!("backup {}", file.display()));
    let mut bob = Player::at(&folder.path().join("data"));
    bob.run(&format!("rename Bob; {GAME}; restore {0}; backup {0} overwrite", file.display()));
    let mut new = Player::new(1);
    restore(&mut new, &file);
    assert_eq!(new.session.player().name, "Bob");
    bob.run(
        "versus Ann; quickStart; quickStart; surrender; history clear confirm; opponent cadet; new",
    );
    assert_eq!((bob.session.patterns().len(), bob.session.progress().star_count()), (0, 0));
    assert_eq!(counts(&mut bob), named([("Ann", 2), ("Bob", 0)]));
    bob.run("player Ann");
    assert!(bob.session.patterns().len() == 1 && bob.session.progress().star_count() > 0);
}
