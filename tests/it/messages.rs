//! The log keeps what was meant, and the window's log speaks to a person.

use std::collections::BTreeSet;
use std::fs;

use battleship::core::ai::Opponent;
use battleship::core::campaign::Moment;
use battleship::core::coach::Grade;
use battleship::core::{Armament, Choice, Fleet, Map, Opener, Preset, Spacing, Turns, Weapon};
use battleship::language::{Language, Meaning, Tag, Text};
use battleship::session::{Motion, Notice, Settings, Speed, Theme};
use battleship::store::{Line, Log, missions};
use battleship::words::{
    About, grade_name, mission_briefing, mission_chapter, mission_tip, mission_title, narrate,
};
use serde_json::{Value, json};

use crate::support::{Player, assert_has, project_path};

pub fn speak_german(messages: &str) {
    Language::new(Tag::nearest("de").unwrap(), [messages.to_owned()]).choose();
}

fn words_of(log: &Log) -> String {
    log.lines().map(|line| format!("{}\n", line.text)).collect()
}

fn read_line(meaning: &Value) -> String {
    let saved = json!({"tone": "plain", "text": "As saved.", "meaning": meaning});
    serde_json::from_value::<Line>(saved).unwrap().text.into()
}

#[test]
fn a_log_saved_in_english_reads_in_another_language() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::at(folder.path());
    player.run("init 10 classic; put cruiser a1 h; move a1 b1");
    player.ask("undo now");
    player.run("quickStart");
    player.session.leave();
    drop(player);

    speak_german(
        "ship = Kreuzer\nnotice_moved = Der { ship } liegt nun auf { $head }.\n\
         typing_unexpected = hier ist { $input } zu viel",
    );
    let log = words_of(Player::at(folder.path()).session.log());
    assert_has(&log, "move a1 b1\nDer Kreuzer liegt nun auf b1.\n");
    assert_has(&log, "\nHier ist \"now\" zu viel: use \"undo\".\n");
}

#[test]
fn an_old_log_opens_and_is_saved_as_it_was() {
    let saved = json!([{"tone": "echo", "text": "a1"}, {"tone": "error", "text": "error: no"}]);
    let log: Log = serde_json::from_value(saved.clone()).unwrap();
    assert_eq!(words_of(&log), "a1\nerror: no\n");
    assert_eq!(serde_json::to_value(&log).unwrap(), saved);
}

#[test]
fn a_line_whose_meaning_is_unknown_or_damaged_shows_its_saved_words() {
    let doubling = |least, _| json!({"id": "typing_too_small", "values": {"least": least, "size": "", "option": ""}});
    for meaning in [
        json!({"id": "from_a_later_release"}),
        json!({"id": "notice_moved"}),
        json!([{"raised": {"id": ""}}]),
        json!({"id": 7}),
        json!(1.5),
        json!(null),
        (0..50).fold(json!("x"), doubling),
    ] {
        assert_eq!(read_line(&meaning), "As saved.", "{meaning}");
    }
    for games in [json!(i64::MIN), json!(i64::MAX), json!("many")] {
        let meaning = json!({"id": "notice_history_cleared", "values": {"games": games}});
        assert!(read_line(&meaning).starts_with("Forgot "));
    }
}

#[test]
fn outside_text_is_made_printable_when_it_is_worded_again() {
    let meaning = json!({"id": "notice_renamed", "values": {"name": "A\n\u{1b}\u{202e}"}});
    assert_eq!(read_line(&meaning), "Your name is now A???.");
}

#[test]
fn a_broken_translation_falls_back_to_english() {
    speak_german("notice_cleared = { $nothing }\nnotice_undone = }\nnotice_calling = Ich rufe.");
    let words = |notice| narrate(&notice, None)[0].text.to_string();
    assert_eq!(words(Notice::Cleared), "Every ship is back in the dock.");
    assert_eq!(words(Notice::Undone), "Took back the last change.");
    assert_eq!(words(Notice::Calling), "Ich rufe.");
}

#[test]
fn a_lobby_has_its_notices_and_its_help() {
    let rules = "10 classic arsenal".parse().unwrap();
    for (notice, words) in [
        (Notice::Resumed, "yet to begin"),
        (Notice::BackInGame, "Back in your own game."),
        (Notice::Help(None, rules), "The host fires first."),
    ] {
        assert!(narrate(&notice, None).iter().any(|line| line.text.contains(words)), "{words}");
    }
}

#[test]
fn the_log_of_a_whole_battle_has_no_fixed_line_and_no_hash() {
    let mut player = Player::new(1);
    let mut printed = player.run("init 6; quickStart; list; odds; hint; stats");
    printed += &(player.ask("z99") + &player.win() + &player.run("stats all"));
    let log = words_of(player.session.log());
    let fixed = [
        "error: ",
        "Enemy fleet sealed: ",
        "Enemy fleet: ",
        "Seal: ",
        "Odds a: ",
        "Hint: ",
        "Shots: ",
        "Games: ",
        ": hit.",
        ": sunk ",
        "/5) at ",
    ];
    for words in fixed {
        assert!(printed.contains(words) && !log.contains(words), "{words}\n{log}");
    }
    assert!(log.split(|letter: char| !letter.is_ascii_hexdigit()).all(|run| run.len() < 16));
    for words in ["and sink the aircraft carrier.", "You win!", "\"z99\" is off the grid"] {
        assert_has(&log, words);
    }
    assert!(!printed.contains("and sink the"));
}

#[test]
fn every_mission_has_its_messages_and_none_is_left_over() {
    let texts = missions().iter().flat_map(|mission| {
        let tips = Moment::ALL.iter().filter_map(|&moment| mission_tip(mission, moment));
        [mission_chapter(mission), mission_title(mission), mission_briefing(mission)]
            .into_iter()
            .chain(tips)
    });
    let used = texts.map(|text| match text.meaning() {
        Meaning::Message { id, .. } => id.to_string(),
        _ => panic!("a mission lacks its chapter, title or briefing"),
    });
    let file = fs::read_to_string(project_path("assets/languages/en/missions.ftl")).unwrap();
    let written = file.lines().filter_map(|line| Some(line.split_once(" = ")?.0.to_owned()));
    assert_eq!(used.collect::<BTreeSet<_>>(), written.collect());
}

/// A key that a message lacks would get the words of its default variant.
#[test]
fn every_option_grade_and_setting_has_words_of_its_own() {
    fn lines<T: Choice + About>() -> Vec<Text> {
        T::ALL.iter().map(|option| option.about()).collect()
    }
    for kind in [
        lines::<Opponent>(),
        lines::<Fleet>(),
        lines::<Turns>(),
        lines::<Spacing>(),
        lines::<Map>(),
        lines::<Opener>(),
        lines::<Armament>(),
        lines::<Preset>(),
        lines::<Weapon>(),
        lines::<Speed>(),
        lines::<Theme>(),
        lines::<Motion>(),
        Grade::ALL.iter().map(|&grade| grade_name(grade)).collect(),
        Settings::default().each().map(About::about).collect(),
    ] {
        let mut seen = BTreeSet::new();
        for text in kind {
            assert!(seen.insert(text.to_string()), "{text}");
        }
    }
}
