//! Keeps the window in the language that the settings or the system ask for, if it can be drawn.

use std::collections::BTreeSet;
use std::task::Poll;

use egui::{Color32, Context};

use crate::gui::theme;
use crate::language::{Tag, Text, chosen, customary_side, letters_side, t};
use crate::platform::{DRAWS_MISSING_LETTERS, load_language};
use crate::session::Settings;
use crate::words::as_sentence;

/// Not a letter in Unicode, so it is drawn as the box of a missing one.
const NO_LETTER: char = '\u{378}';

#[derive(Default)]
pub struct Languages {
    /// The system's languages that the game has, best first.
    pub system: Vec<Tag>,
    /// The languages that could not be drawn or fetched, until the player asks again.
    failed: BTreeSet<Tag>,
}

impl Languages {
    /// Returns whether any words have changed, or why the language that is wanted cannot be had.
    pub fn follow(&mut self, ctx: &Context, settings: Settings) -> Result<bool, Text> {
        let before = (chosen(), letters_side());
        let mut candidates = settings.language.candidates(&self.system);
        let wanted = candidates.find(|tag| !self.failed.contains(tag)).unwrap_or(Tag::ENGLISH);
        if !can_draw(ctx, wanted) {
            self.failed.insert(wanted);
            return match settings.language.0 == Some(wanted) {
                true => Err(as_sentence(t!(error_no_font, language = wanted.code()))),
                false => self.follow(ctx, settings),
            };
        }
        if wanted != chosen() {
            let woken = ctx.clone();
            if let Poll::Ready(loaded) = load_language(wanted, move || woken.request_repaint()) {
                self.failed.extend(loaded.is_err().then_some(wanted));
                loaded?.choose();
            }
        }
        settings.letters.side().unwrap_or_else(customary_side).choose();
        Ok((chosen(), letters_side()) != before)
    }

    pub fn try_again(&mut self) {
        self.failed.clear();
    }
}

/// Whether this system has a font for the language, going by its own name.
pub fn can_draw(ctx: &Context, tag: Tag) -> bool {
    let font = theme::regular(14.0);
    tag == Tag::ENGLISH
        || ctx.fonts_mut(|fonts| {
            fonts.has_glyphs(&font, tag.name()) || {
                let mut picture = |letter: char| {
                    let galley = fonts.layout_no_wrap(letter.into(), font.clone(), Color32::WHITE);
                    Some(galley.rows.first()?.glyphs.first()?.uv_rect)
                };
                DRAWS_MISSING_LETTERS
                    && tag.name().chars().all(|letter| picture(letter) != picture(NO_LETTER))
            }
        })
}
