//! `backup` and `restore`.

use std::fs;
use std::path::Path;

use battleship::session::commands::{Incoming, Restore};
use battleship::store::MAX_BACKUP;
use tempfile::tempdir;

use crate::faults::Failing;
use crate::support::{Player, assert_has, printed, project_path};

/// Two games of Ann's, one against Bob, a pattern, a setting, and a battle under way.
fn back_up_a_family(file: &Path) -> Player {
    let mut player = Player::new(1);
    player.run("rename Ann; set volume 15; init 6; random; pattern save mine; begin");
    player.win();
    player.run("versus Bob; quickStart; quickStart; surrender; opponent cadet; new; quickStart");
    player.miss();
    assert_has(&player.run(&format!("backup {}", file.display())), "with 2 finished games");
    player
}

#[test]
fn a_new_computer_gets_everything_and_a_second_restore_adds_nothing() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("all.json");
    let (mut old, mut new) = (back_up_a_family(&file), Player::at(&folder.path().join("data")));
    let restore = format!("restore {}", file.display());
    assert_has(&new.run(&restore), "Restored 2 games, 1 unfinished game and 1 pattern");
    assert_has(&new.run(&restore), "already");
    assert_has(&old.run(&restore), "already");

    drop(new);
    let mut new = Player::at(&folder.path().join("data"));
    assert_eq!(new.game(), old.game());
    assert_eq!(new.session.settings().volume.get(), 15);
    let all = "history; stats all; pattern list; player; player Bob; history";
    assert_eq!(new.run(all), old.run(all));
}

#[test]
fn restoring_merges_and_keeps_what_is_here() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("all.json");
    back_up_a_family(&file);
    let mut bob = Player::new(2);
    bob.run("rename Bob; set volume 90; init 6; quickStart; surrender; new; quickStart");
    let battle = bob.game();
    bob.run(&format!("restore {0}; restore {0}", file.display()));
    assert_eq!((bob.game(), bob.session.settings().volume.get()), (battle, 90));
    assert_eq!(bob.session.players().len(), 3);
    // The Bob who played Ann may be anyone.
    assert_has(&bob.run("stats all"), "Games: 1\nWins: 0\n");
    assert!(!bob.run("history").contains("Ann"));
    assert_has(&bob.run("player Bob (2); history"), "Ann");
    assert_has(&bob.run("player Ann; stats all"), "Games: 1\nWins: 1\n");
}

#[test]
fn a_battle_that_has_ended_since_does_not_come_back() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("all.json");
    let mut player = back_up_a_family(&file);
    player.run("surrender; new; rename Annie");
    assert_has(&player.run(&format!("restore {}", file.display())), "already");
    assert_eq!(player.session.players().len(), 2);
}

#[test]
fn a_damaged_or_huge_backup_changes_nothing() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("all.json");
    back_up_a_family(&file);
    let text = fs::read_to_string(&file).unwrap();
    let storage = Failing::after(0);
    let mut player = Player::with(storage.clone(), 1);
    for (damaged, cause) in [
        (text[..text.len() / 2].to_owned(), "is damaged"),
        (text.replace(r#"\"draws\""#, r#"\"drews\""#), "entry 1 of live"),
        (text.replace("\"key\": \"first", "\"key\": \"../x"), "at players"),
        (text.replacen("\"version\": 4", "\"version\": 99", 1), "newer"),
        (
            text.replacen("\"games\": [", &format!("\"games\": [\"{}", "x".repeat(9 << 20)), 1),
            "too large",
        ),
        ("[1, 2]".to_owned(), "is not a backup"),
    ] {
        fs::write(&file, damaged).unwrap();
        player.is_refused(&format!("restore {}", file.display()), cause);
    }
    player.is_refused(
        &format!("restore {}", project_path("assets/sprites/icon.png").display()),
        "is not a backup",
    );
    let huge = Incoming::Bytes { name: "huge".to_owned(), bytes: vec![0; MAX_BACKUP + 1] };
    assert_has(&printed(&player.session.run(&Restore(huge))), "over 512 MiB");
    assert!(player.session.save_trouble().is_none(), "something was written");

    fs::write(&file, text).unwrap();
    let said = player.run(&format!("restore {}", file.display()));
    assert!(said.contains("cannot be saved yet") && !said.contains("Restored"), "{said}");
}

#[test]
fn a_restore_that_fills_the_disk_says_so_and_a_second_one_adds_the_rest() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("all.json");
    let mut player = Player::new(1);
    (0..230).for_each(|_| drop(player.run("init 6; quickStart; surrender")));
    player.run(&format!("backup {}", file.display()));
    let (storage, restore) = (Failing::after(20), format!("restore {}", file.display()));
    assert_has(&Player::with(storage.clone(), 1).run(&restore), "restore it again for the rest");
    let mut later = Player::with(storage.disk.clone(), 1);
    assert_has(&later.run(&format!("{restore}; stats all")), "Games: 230\n");
    assert_eq!(later.session.players().len(), 1);
}
