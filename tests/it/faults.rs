//! Kills, damaged files and full disks.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

use battleship::core::Phase;
use battleship::store::{Claim, Memory, Storage};
use tempfile::tempdir;

use crate::support::Viewed as _;
use crate::support::{Player, assert_has, json_files, printed};

/// Takes a set number of changes, and fails all after them.
pub struct Failing {
    pub disk: Arc<Memory>,
    changes_left: AtomicUsize,
}

impl Failing {
    pub fn after(changes: usize) -> Arc<Self> {
        Arc::new(Self { disk: Arc::default(), changes_left: changes.into() })
    }

    pub fn allow(&self, changes: usize) {
        self.changes_left.store(changes, Ordering::Relaxed);
    }

    fn spend(&self) -> io::Result<()> {
        let spent = self
            .changes_left
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(1));
        spent.map(drop).map_err(|_| io::ErrorKind::StorageFull.into())
    }
}

impl Storage for Failing {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.disk.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.spend().and_then(|()| self.disk.write(name, bytes))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.spend().and_then(|()| self.disk.remove(name))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.disk.list(folder)
    }

    fn claim(&self, name: &str) -> io::Result<Option<Claim>> {
        self.disk.claim(name)
    }

    fn location(&self, name: &str) -> Option<String> {
        Some(format!("disk/{name}"))
    }
}

/// Each write is whole or absent, so stopping between any two is every way to be killed.
#[test]
fn killed_between_any_two_writes_no_announced_shot_is_lost_and_no_game_counts_twice() {
    let mut rehearsal = Player::new(1);
    rehearsal.run("init 6; quickStart");
    let shots = crate::support::unhit_enemy_cells(&rehearsal.game());
    let script = ["init 6".to_owned(), "quickStart".to_owned()]
        .into_iter()
        .chain(shots.iter().map(ToString::to_string));

    let mut was_killed = true;
    for writes in 0..20 {
        let storage = Failing::after(writes);
        let mut victim = Player::with(storage.clone(), 1);
        let answers = script.clone().map(|line| victim.ask(&line));
        let announced: String =
            answers.take_while(|answer| !answer.contains("cannot save")).collect();
        was_killed = victim.session.save_trouble().is_some();

        let mut heir = Player::with(storage.disk.clone(), 1);
        let is_counted = heir.run("stats all").contains("Games: 1\n");
        assert!(is_counted || !announced.contains("You win"), "{writes}");
        if !is_counted && announced.contains("sealed") {
            assert!(
                heir.game().shots().count() >= announced.matches("You fire").count(),
                "{writes}"
            );
            heir.win();
        }
        if announced.contains("sealed") {
            assert_ne!(heir.session.view().phase(), Phase::Battle, "{writes}");
            assert_has(&Player::with(storage.disk.clone(), 1).run("stats all"), "Games: 1\n");
        }
    }
    assert!(!was_killed, "the last run should get to the end");
}

#[test]
fn with_a_full_disk_play_goes_on_and_all_is_saved_later() {
    let storage = Failing::after(0);
    let mut player = Player::with(storage.clone(), 1);
    assert_has(&player.run("init 6"), "warning: cannot save in disk/");
    let said = player.run("quickStart; pattern save mine; set volume 5")
        + &player.win()
        + &player.run("new; quickStart; a1");
    assert!(!said.contains("warning"), "once is enough: {said}");
    assert!(player.session.save_trouble().is_some());
    assert_has(&player.run("stats all"), "Wins: 1\n");
    player.is_refused("save", "cannot save");

    storage.allow(usize::MAX);
    player.session.checkpoint(true);
    assert!(player.session.save_trouble().is_none());
    let mut later = Player::with(storage.disk.clone(), 2);
    assert_eq!(later.game(), player.game());
    assert_eq!((later.session.settings().volume.get(), later.session.patterns().len()), (5, 1));
    assert_has(&later.run("stats all"), "Games: 1\n");
}

#[test]
fn a_data_folder_that_cannot_be_made_is_a_warning_until_it_can() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "a file is in the way").unwrap();
    let mut player = Player::at(&folder);
    assert_has(&player.run("quickStart"), "warning: cannot save");
    fs::remove_file(&folder).unwrap();
    assert_has(&player.miss(), "Saving works again");
    assert_eq!(
        Player::at(&folder).session.view().phase(),
        Phase::Deployment,
        "it is claimed by now"
    );
    let game = player.game();
    drop(player);
    assert_eq!(Player::at(&folder).game(), game);
}

#[test]
fn a_file_that_cannot_be_read_is_named_kept_and_costs_one_game_at_most() {
    let damages: [(&dyn Fn(String) -> String, &str); 4] = [
        (&|_| String::new(), "is damaged"),
        (&|text| text[..text.len() / 2].to_owned(), "is damaged"),
        (&|text| text.replace("\"version\": ", "\"version\": 9"), "newer Battleship"),
        (&|text| text + &" ".repeat(1 << 20), "over 1 MiB"),
    ];
    for (subfolder, games_left) in [("live", 2), ("games", 1), ("patterns", 2), ("", 2)] {
        for (damage, cause) in damages {
            let folder = tempdir().unwrap();
            Player::at(folder.path()).run("init 6; quickStart; surrender; new; quickStart; surrender; new; quickStart; pattern save a");
            let file = json_files(&folder.path().join(subfolder)).remove(0);
            let damaged = damage(fs::read_to_string(&file).unwrap());
            fs::write(&file, &damaged).unwrap();

            let mut player = Player::at(folder.path());
            let said = player.greeting.clone() + &player.run("stats all; pattern list");
            let warning = said.lines().find(|line| line.starts_with("warning: ")).unwrap();
            assert_has(warning, file.file_name().unwrap().to_str().unwrap());
            assert_has(warning, cause);
            assert_has(&said, &format!("Games: {games_left}\n"));

            player.run("set volume 5; init 7; quickStart; surrender; history clear confirm");
            player.ask("pattern save a");
            player.ask("pattern delete a");
            assert_eq!(fs::read_to_string(&file).unwrap(), damaged, "{subfolder}");
            assert_eq!(Player::at(folder.path()).session.settings().volume.get(), 5);
        }
    }
}

#[test]
fn a_copied_game_file_does_not_count_twice() {
    let folder = tempdir().unwrap();
    let mut player = Player::at(folder.path());
    player.run("quickStart; surrender");
    let games = folder.path().join("games");
    fs::copy(&json_files(&games)[0], games.join("a copy.json")).unwrap();
    assert_has(&player.run("stats all"), "Games: 1\n");
}

#[test]
fn pattern_names_are_never_paths() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("data");
    let mut player = Player::at(&folder);
    let names = ["../x", "../../x", "CON", "Ünï", "a/b", "c:\\x", ".", "You win"];
    for name in names {
        let fleet = player.run(&format!("random; pattern save {name}; list"));
        let loaded = player.run(&format!("clear; pattern load {}; list", name.to_uppercase()));
        assert!(fleet.lines().skip(2).eq(loaded.lines().skip(2)), "{name}");
    }
    assert!(player.run("pattern list").lines().skip(1).all(|line| line.starts_with("  ")));
    assert_eq!(json_files(&folder.join("patterns")).len(), names.len());
    assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 1);
}

#[test]
fn nothing_unsaved_is_called_saved_and_leaving_warns() {
    let storage = Failing::after(usize::MAX);
    let mut player = Player::with(storage.clone(), 1);
    player.run("quickStart; surrender; new; random; pattern save y; begin");
    storage.allow(0);
    let said = player.run("a1; pattern save z; pattern delete y; new; history clear confirm");
    for claim in ["Saved", "Deleted", "Forgot", "is kept"] {
        assert!(!said.contains(claim), "{said}");
    }
    assert!(printed(&player.session.leave()).starts_with("warning: "));
}

#[test]
fn a_sync_services_copy_is_passed_over_if_equal_and_else_named_once() {
    let folder = tempdir().unwrap();
    Player::at(folder.path()).run("quickStart; surrender");
    let original = json_files(&folder.path().join("games")).remove(0);
    let copy = original.to_str().unwrap().replace(".json", " (conflicted copy).json");
    let text = fs::read_to_string(&original).unwrap();
    let history = || {
        let mut player = Player::at(folder.path());
        player.run("history") + &printed(&player.session.leave())
    };
    let alone = history();
    fs::write(&copy, &text).unwrap();
    assert_eq!(history(), alone);
    fs::write(&copy, text.replace("\"assisted\": false", "\"assisted\": true")).unwrap();
    assert_has(&history(), "(conflicted copy).json is a copy");
    assert_eq!(history(), alone);
}

#[test]
fn a_newer_file_in_a_games_place_is_not_overwritten() {
    let folder = tempdir().unwrap();
    let mut player = Player::at(folder.path());
    player.run("quickStart");
    let place = folder.path().join(format!("games/{}.json", player.session.view().id));
    let newer = r#"{"format": "battleship game", "version": 99}"#;
    fs::create_dir_all(place.parent().unwrap()).unwrap();
    fs::write(&place, newer).unwrap();
    assert_has(&player.run("surrender; stats all"), "Games: 1\n");
    assert_eq!(fs::read_to_string(place).unwrap(), newer);
}

#[cfg(unix)]
#[test]
fn a_history_that_cannot_be_listed_is_a_warning_that_names_it() {
    let folder = tempdir().unwrap();
    // A link to itself, as permissions do not stop root.
    std::os::unix::fs::symlink("games", folder.path().join("games")).unwrap();
    let said = Player::at(folder.path()).run("stats all");
    assert!(said.lines().any(|it| it.starts_with("warning: ") && it.contains("games")), "{said}");
    assert_has(&said, &fs::read_dir(folder.path().join("games")).unwrap_err().to_string());
}

#[test]
fn what_a_killed_save_left_is_swept_and_another_copys_game_is_not() {
    let folder = tempdir().unwrap();
    let mut running = Player::at(folder.path());
    running.run("quickStart; surrender; new; quickStart");
    let litter = ["games/.a.json.Ab3dEf", "live/.b.json.Ab3dEf", ".settings.json.Ab3dEf"];
    let litter = litter.map(|name| folder.path().join(name));
    litter.iter().for_each(|file| fs::write(file, "{").unwrap());
    Player::at(folder.path()).session.leave();
    assert!(litter.iter().all(|file| !file.exists()));
    assert_eq!(Player::at(folder.path()).session.view().phase(), Phase::Deployment);
    assert!(!running.miss().contains("warning"));
}

#[cfg(unix)]
#[test]
fn a_pipe_in_place_of_the_settings_is_a_warning() {
    let folder = tempdir().unwrap();
    let made =
        std::process::Command::new("mkfifo").arg(folder.path().join("settings.json")).status();
    assert!(made.unwrap().success());
    assert_has(&Player::at(folder.path()).greeting, "settings.json");
}
