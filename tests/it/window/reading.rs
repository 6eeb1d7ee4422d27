//! In a small window, what the player must read is whole and in sight.

use battleship::core::Cell;
use battleship::session::Notice;
use battleship::words::hint_reason;
use egui::{Key, Vec2, vec2};

use super::Window;
use super::friend::Friend;
use super::small::{self, PHONE};

const SIZES: [Vec2; 3] = [PHONE, vec2(844.0, 390.0), vec2(450.0, 480.0)];

impl Window {
    /// Checks that all of `words` is painted, in order, with none of it clipped or covered.
    #[track_caller]
    fn assert_readable(&self, words: &str) {
        let (screen, shapes) = (self.harness.ctx.content_rect(), &self.harness.output().shapes);
        let mut seen = String::new();
        for (place, clipped) in shapes.iter().enumerate() {
            let egui::Shape::Text(text) = &clipped.shape else { continue };
            let rect = text.visual_bounding_rect().shrink(1.0);
            let is_covered = shapes[place..].iter().any(|later| {
                matches!(&later.shape, egui::Shape::Rect(over)
                    if over.fill.a() > 100 && over.rect.intersects(rect))
            });
            if clipped.clip_rect.intersect(screen).contains_rect(rect)
                && !text.galley.elided
                && !is_covered
            {
                seen += text.galley.text();
            }
        }
        assert!(seen.contains(words), "{}: no {words:?} in {seen:?}", screen.size());
    }

    fn last_line(&self) -> String {
        self.log().lines().last().unwrap().to_owned()
    }
}

#[test]
fn a_refusal_is_whole_whether_typed_or_tapped() {
    for size in SIZES {
        let mut window = small::at(size, "set speed instant; init 6; quickStart; a1");
        window.tap(window.enemy(Cell::A1));
        assert!(window.last_line().contains("already"));
        window.assert_readable(&window.last_line());
        for screen in ["stats", "home", "help"] {
            window.enter(screen);
            window.enter("init 6 russian");
            window.hover(egui::pos2(9.0, 60.0));
            assert!(window.last_line().starts_with("The russian fleet needs a grid"));
            window.assert_readable(&window.last_line());
            window.keys(&[Key::Escape, Key::Escape]);
        }
    }
}

#[test]
fn a_long_hint_is_whole_and_no_advice_is_cut() {
    for size in SIZES {
        let mut longest = 0;
        for rules in ["10 russian apart", "10 classic salvo", "10 classic alternate arsenal"] {
            let script = format!("set speed instant; init {rules}; quickStart");
            let mut window = small::at(size, &script);
            for _ in 0..6 {
                let cut = window.texts().into_iter().find(|(text, _)| {
                    text.galley.elided && text.galley.text().ends_with(['.', ' '])
                });
                assert_eq!(cut.map(|(text, _)| text.galley.text().to_owned()), None, "{size}");
                window.keys(&[Key::F2]);
                window.finish_work();
                let hint = window.session().coach().hint().unwrap().clone();
                window.assert_readable(&hint_reason(&hint));
                longest = longest.max(hint_reason(&hint).len());
                window.enter(&match hint.weapon {
                    Some(weapon) => weapon.attack.to_string(),
                    None => format!("shoot {}", battleship::core::notation::spaced(&hint.cells)),
                });
            }
        }
        assert!(longest > 150, "{longest}");
    }
}

#[test]
fn chat_stays_whole_through_the_friends_move_and_over_a_dialog() {
    let long = "All work and no play. ".repeat(13) + "The end.";
    for size in SIZES {
        let (mut friend, mut window) = Friend::in_battle(size);
        friend.run(&mut window, &format!("say {long}"));
        friend.run(&mut window, "a1");
        window.hover(egui::pos2(9.0, 60.0));
        window.assert_readable(&format!("Chat from Bo: {long}"));
        window.keys(&[Key::F1]);
        friend.run(&mut window, "say Are you reading?");
        window.wait(0.5);
        window.assert_readable("Chat from Bo: Are you reading?");
    }
}

#[test]
fn a_warning_is_whole_on_every_screen_until_the_player_acts() {
    for size in SIZES {
        for screen in ["quickStart", "home", "quickStart; surrender", "set"] {
            let mut window = small::at(size, "set speed instant");
            screen.split("; ").for_each(|line| window.enter(line));
            window.harness.state_mut().tell(Notice::MayBeErased);
            window.wait(2.0);
            let warning = window.last_line();
            window.assert_readable(&warning);
            window.enter("board");
            window.keys(&[Key::Escape]);
            assert!(!window.paints(&warning[..20]), "{size} {screen}");
        }
    }
}

#[test]
fn a_tap_on_the_sea_folds_the_log_and_fires_nothing() {
    for size in SIZES {
        let mut window = small::at(size, "set speed instant; init 6; quickStart; board; board");
        window.enter("stats");
        window.keys(&[Key::Escape]);
        (0..12).for_each(|_| window.enter("save"));
        window.tap(window.rect("Show the log").center());
        let sea = window.cell("Enemy A1").left_top() + vec2(5.0, 3.0);
        window.tap(sea);
        assert!(window.shows("Show the log") && window.shots().is_empty(), "{size}");
        window.tap(sea);
        assert_eq!(window.shots(), ["a1"], "{size}");
    }
}
