//! Hebrew and Arabic in the window.

use egui::{MissingGlyphPolicy, Vec2, vec2};

use super::Window;
use super::friend::Friend;
use super::small::PHONE;

impl Window {
    /// The rows that hold any of `letters`, each with its letters as they stand from the left.
    fn rows_with(&self, letters: &str) -> Vec<String> {
        let texts = self.texts();
        let rows = texts.iter().flat_map(|(text, _)| &text.galley.rows).map(|row| {
            let glyphs = row.glyphs.iter().filter(|glyph| glyph.advance_width > 0.0);
            glyphs.map(|glyph| glyph.chr).collect::<String>()
        });
        rows.filter(|row| row.contains(|letter| letters.contains(letter))).collect()
    }
}

fn backwards(text: &str) -> String {
    text.chars().rev().collect()
}

/// A missing letter is a box in the right place, so these tests need no font of the system's.
fn battle(size: Vec2) -> (Friend, Window) {
    let (friend, window) = Friend::in_battle(size);
    window.harness.ctx.set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    (friend, window)
}

#[test]
fn the_first_word_of_chat_is_rightmost_and_a_screen_reader_has_it_as_written() {
    let (mut friend, mut window) = battle(vec2(1200.0, 820.0));
    for (chat, drawn) in [
        ("שלום עולם", backwards("שלום עולם")),
        ("مرحبا يا عالم", backwards("مرحبا يا عالم")),
        ("אב (12) גד ok", "דג (12) בא ok".to_owned()),
    ] {
        friend.run(&mut window, &format!("say {chat}"));
        let rows = window.rows_with(chat);
        assert!(rows.contains(&format!("Chat from Bo: {drawn}")), "{rows:?}");
        assert!(window.shows(&format!("Chat from Bo: {chat}")));
    }
}

#[test]
fn a_name_is_in_order_on_every_screen() {
    let name = "אבג דהו";
    for size in [vec2(1200.0, 820.0), PHONE] {
        let mut window = super::small::at(size, "");
        window.harness.ctx.set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
        for line in [&format!("rename {name}"), "home", "player", "versus Bo", "quickStart"] {
            window.enter(line);
            let mut rows = window.rows_with("א");
            // The log may wrap between the two words.
            rows.retain(|row| row.contains('ד'));
            assert!(!rows.is_empty(), "{line}");
            assert!(rows.iter().all(|row| row.contains(&backwards(name))), "{line}: {rows:?}");
        }
    }
}

#[test]
fn a_long_name_is_cut_at_its_end_and_wraps_from_its_start() {
    let name = "אבג ששש ששש ששש ששש ששש ששש ששש ששש ששת";
    let mut window = super::small::at(vec2(1200.0, 820.0), "");
    window.harness.ctx.set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    window.enter(&format!("rename {name}"));
    window.enter("home");
    let rows = window.rows_with("א");
    assert!(rows.iter().any(|row| row.starts_with('…') && row.ends_with("גבא")), "{rows:?}");

    window.harness.set_size(PHONE);
    window.enter("player Bo");
    window.enter(&format!("versus {name}"));
    let rows = window.rows_with("א");
    let advice = rows.iter().find(|row| row.starts_with("Look away, ")).unwrap();
    assert!(advice.contains("ששש גבא"), "{advice}");
}
