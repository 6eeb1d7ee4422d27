//! Choosing the language, and typing in it.

use battleship::core::{Choice as _, ShipKind};
use battleship::language::{ENGLISH_FILES, Language, Meaning, Tag, Text, chosen, decimal, key};
use battleship::platform::built_in_language;
use battleship::syntax::read_ship_kind;
use battleship::view::Control;
use egui::{Event, FontId, ImeEvent, Key, vec2};
use egui_kittest::kittest::Queryable as _;

use super::Window;
use super::friend::Friend;
use crate::support::{Player, assert_has, project_path};

fn tag(code: &str) -> Tag {
    Tag::nearest(code).unwrap()
}

#[test]
fn the_window_follows_the_system_until_a_language_is_chosen() {
    let codes = |locales: [&str; 6]| locales.map(|it| Tag::nearest(it).map(Tag::code));
    assert_eq!(
        codes(["de-AT", "pt_PT", "zh-CN", "EN-gb", "nl", "C"]),
        [Some("de"), Some("pt-BR"), Some("zh-Hans"), Some("en"), None, None]
    );
    let mut window = Window::after("");
    window.harness.state_mut().set_system_languages(vec![tag("pl"), tag("de")]);
    for (line, code) in [
        ("save", "pl"),
        ("set language PT-br", "pt-BR"),
        ("set language Français", "fr"),
        ("set language klingon", "fr"),
        ("set language system", "pl"),
    ] {
        window.enter(line);
        assert_eq!(chosen().code(), code, "{line}");
    }
}

#[test]
fn the_globe_leads_to_each_language_by_its_own_name_and_the_log_changes_at_once() {
    let mut window = Window::after("set speed instant; quickStart; a1; set language ru");
    assert!(!window.log().contains("You fire at"));
    window.press(&Control::Language.label());
    assert!(["English", "Deutsch", "Polski", "Русский"].iter().all(|name| window.paints(name)));
    window.harness.get_by_label_contains(": English").click();
    window.breathe();
    assert_has(&window.log(), "You fire at a1");
    assert!(window.paints("Settings"));
}

#[test]
fn a_language_with_no_font_is_not_offered_and_the_setting_says_why() {
    let mut window = Window::after("");
    window.harness.state_mut().set_system_languages(vec![tag("zh"), Tag::ENGLISH]);
    window.enter("set");
    assert!(window.shows("Chinese is not offered") && !window.paints("简体中文"));
    assert!(!window.log().contains("no font"));
    window.enter("set language zh-Hans");
    assert_has(&window.log(), "This system has no font for Chinese");
    assert_eq!(chosen(), Tag::ENGLISH);
}

#[test]
fn a_ship_can_be_typed_by_the_name_that_each_language_shows() {
    for tag in Tag::all() {
        built_in_language(tag).choose();
        let rules = "10 russian".parse().unwrap();
        for &kind in ShipKind::ALL {
            let name = Text::named_with("ship", [("ship", key(kind))]).unwrap().to_uppercase();
            assert_eq!(read_ship_kind(&name, rules), Ok(kind), "{name} in {}", tag.code());
        }
    }
}

#[test]
fn a_player_with_no_name_is_called_so_in_the_language_and_is_not_renamed() {
    let mut window = Window::after("set language ru");
    window.enter("home");
    window.press(&Text::named("home_friend".to_owned()).unwrap());
    assert!(window.paints("Игрок 1"));
    window.press(&Text::named("new_game_start".to_owned()).unwrap());
    assert!(window.paints("Игрок 1") && !window.paints("Player"));
    assert!(window.session().player().is_unnamed());
}

#[test]
fn chinese_wraps_where_it_has_no_space_instead_of_shrinking() {
    let mut window = Window::of(Player::new(1), vec2(1280.0, 800.0), 1.0);
    window.use_system_fonts();
    window.enter("set language zh-Hans");
    window.enter("puzzles");
    let words = Text::named("puzzles_learn_note".to_owned()).unwrap();
    let (note, _) = window.texts().into_iter().find(|it| it.0.galley.text() == &*words).unwrap();
    assert!(note.galley.rows.len() > 1 && note.galley.job.sections[0].format.font_id.size >= 13.0);
}

#[test]
fn the_fonts_have_every_letter_of_every_language() {
    let mut window = Window::after("");
    for tag in Tag::all() {
        if tag.code() == "zh-Hans" {
            window.use_system_fonts();
        }
        let folder = project_path("assets/languages").join(tag.code()).read_dir().unwrap();
        let files = folder.map(|it| it.unwrap().path());
        let files = files.filter(|it| it.extension().is_some_and(|it| it == "ftl"));
        let text: String = files.map(|it| std::fs::read_to_string(it).unwrap()).collect();
        let letters: std::collections::BTreeSet<char> =
            text.chars().chain(text.to_uppercase().chars()).filter(|it| !it.is_ascii()).collect();
        for font in [FontId::proportional(14.0), FontId::monospace(14.0)] {
            let has = |&it: &char| window.harness.ctx.fonts_mut(|fonts| fonts.has_glyph(&font, it));
            let missing: String = letters.iter().filter(|it| !has(it)).collect();
            assert_eq!(missing, "", "{}", tag.code());
        }
    }
}

#[test]
fn numbers_dates_and_plurals_are_the_languages_own() {
    let words = |meaning| Text::of(meaning).unwrap().to_string();
    let shots = |count: u32| Text::named_with("record_shots", [("shots", count.into())]).unwrap();
    let day = Meaning::from(jiff::civil::date(2027, 3, 9));
    for (code, number, date) in
        [("en", "1.5", "2027-03-09"), ("de", "1,5", "09.03.2027"), ("fr", "1,5", "09/03/2027")]
    {
        built_in_language(tag(code)).choose();
        assert_eq!([words(decimal(1.5, 1)), words(day.clone())], [number, date]);
    }
    built_in_language(tag("ru")).choose();
    assert_eq!(
        [21, 22, 25].map(|it| shots(it).replace('\u{a0}', " ")),
        ["21 выстрел", "22 выстрела", "25 выстрелов"]
    );
}

#[test]
fn a_language_whose_files_are_cut_short_is_played_with_english_for_the_rest() {
    let halves =
        ENGLISH_FILES.iter().map(|it| it[..it.floor_char_boundary(it.len() / 2)].to_owned());
    let wrong = "language-letters = \nlanguage-letters-run = up\nship = { ship }\nquoted = { $x }";
    Language::new(Tag::ENGLISH, halves.chain([wrong.to_owned()])).choose();
    let mut window = Window::after("init 6; put cruiser a1 h; quickStart; set speed instant");
    window.enter("b2");
    window.enter("zz");
    assert_has(&window.log(), "You fire at b2");
    assert_has(&window.log(), "\"zz\" is not a command");
}

impl Window {
    /// As an input method does: it shows the sounds that are typed, and then puts `words` for them.
    fn compose(&mut self, sounds: &str, words: &str) {
        for text in [&sounds[..1], sounds] {
            let preedit = ImeEvent::Preedit { text: text.to_owned(), active_range_chars: None };
            self.harness.event(Event::Ime(preedit));
            self.breathe();
        }
        self.harness.event(Event::Ime(ImeEvent::Commit(words.to_owned())));
        self.breathe();
    }
}

#[test]
fn an_input_method_types_a_name_and_chat() {
    let mut player = Player::new(1);
    let mut friend = Friend::of(&mut player);
    let mut window = Window::of(player, vec2(1280.0, 800.0), 1.0);
    window.use_system_fonts();
    window.write("rename ");
    window.compose("xiaoming", "小明");
    window.keys(&[Key::Enter]);
    assert_eq!(window.session().player().name, "小明");

    friend.run(&mut window, "init 6 alternate; host");
    window.enter(&format!("join {}", friend.invitation()));
    friend.run(&mut window, "wait");
    window.press("Chat");
    window.compose("nihao", "你好");
    window.keys(&[Key::Enter]);
    assert_has(&window.log(), "You: 你好\n");
}
