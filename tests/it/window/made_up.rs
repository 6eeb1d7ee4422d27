//! A made-up language, and the faults that it shows up in a window.

use battleship::core::Rules;
use battleship::core::voyage::VoyageCode;
use battleship::gui::shortcuts;
use battleship::language::{ENGLISH_FILES, Language, Tag};
use battleship::session::commands::{Spec, Topic};
use egui::epaint::ClippedShape;
use egui::{Rect, Role, Shape};
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};

use super::Window;

/// For a to z. Each has a capital that is not ASCII either.
const LETTERS: &str = "áƀçđéƒğĥíĵķĺḿñóṗɋŕšţúṽŵẋýž";

/// The two players, the game's own name, and the shell command that checks a seal.
const NAMES: [&str; 6] = ["Bo", "BO", "Player", "PLAYER", "BATTLESHIP", "printf"];

/// English with every letter accented, and each run of words at least 40% longer.
pub fn made_up_language() -> Language {
    let translate = |&file: &&str| {
        let mut resource = fluent_syntax::parser::parse(file.to_owned()).unwrap();
        for entry in &mut resource.body {
            match entry {
                Entry::Message(message) if message.id.name.starts_with("language-") => {}
                Entry::Message(message) => message.value.iter_mut().for_each(stretch_pattern),
                Entry::Term(term) => stretch_pattern(&mut term.value),
                _ => {}
            }
        }
        fluent_syntax::serializer::serialize(&resource)
    };
    Language::new(Tag::ENGLISH, ENGLISH_FILES.iter().map(translate))
}

fn stretch_pattern(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = stretched(value),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| stretch_pattern(&mut variant.value));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

/// Letters are doubled evenly, so that each word grows and a line can break only where it could.
pub fn stretched(text: &str) -> String {
    let letters = text.chars().filter(char::is_ascii_alphabetic).count();
    let length = letters + (2 * text.chars().count()).div_ceil(5);
    let (mut words, mut done) = (String::new(), 0);
    for sign in text.chars() {
        if !sign.is_ascii_alphabetic() {
            words.push(sign);
            continue;
        }
        let place = usize::from(sign.to_ascii_lowercase() as u8 - b'a');
        let small = LETTERS.chars().nth(place).unwrap();
        let capital = small.to_uppercase().next().filter(|_| sign.is_uppercase());
        let copies = (done + 1) * length / letters - done * length / letters;
        words.extend(std::iter::repeat_n(capital.unwrap_or(small), copies));
        done += 1;
    }
    words
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// What stays as it is in any language.
pub struct Untranslatable {
    words: Vec<String>,
    commands: Vec<&'static str>,
    /// Passed only beside a command's name, since many are plain English too.
    arguments: Vec<String>,
}

impl Untranslatable {
    /// `typed` is the lines that were typed, whose rule words and names the log repeats.
    pub fn new(ctx: &egui::Context, typed: &[String]) -> Self {
        let specs = || Topic::ALL.into_iter().flat_map(Topic::commands);
        let split = |line: String| words_of(&line).map(str::to_owned).collect::<Vec<_>>();
        let keys = shortcuts().map(|keys| ctx.format_shortcut(&keys)).flat_map(split);
        let typed = typed.iter().cloned().flat_map(split);
        let languages =
            Tag::all().flat_map(|it| [it.name(), it.code()]).map(String::from).flat_map(split);
        let usage = |spec: &Spec| {
            [spec.in_full(), spec.usage(Rules::default()).example.unwrap_or_default()]
        };
        Self {
            words: keys.chain(NAMES.map(String::from)).chain(typed).chain(languages).collect(),
            commands: specs().flat_map(Spec::names).collect(),
            arguments: specs().flat_map(usage).flat_map(split).collect(),
        }
    }

    /// The first word of `text` that is still English.
    pub fn english_in<'a>(&self, text: &'a str) -> Option<&'a str> {
        let has_command = words_of(text).any(|word| self.commands.contains(&word));
        let is_address = |part: &str| part.contains("://") || part.starts_with("battleship-");
        let without_addresses = text.split(' ').filter(|part| !is_address(part));
        without_addresses.flat_map(words_of).find(|&word| {
            let is_command =
                self.commands.contains(&word) || self.arguments.iter().any(|it| it == word);
            // Cells, numbers, layouts and digests have a digit. A voyage's code may have none.
            let is_notation = word.contains(|sign: char| sign.is_ascii_digit())
                || VoyageCode::parse(word).is_some();
            let is_kept = is_notation
                || (has_command && is_command)
                || self.words.iter().any(|it| it == word);
            word.chars().filter(char::is_ascii_alphabetic).count() > 1 && !is_kept
        })
    }
}

fn flatten<'a>(shape: &'a Shape, clip: Rect, shapes: &mut Vec<(&'a Shape, Rect)>) {
    match shape {
        Shape::Vec(parts) => parts.iter().for_each(|part| flatten(part, clip, shapes)),
        // A chart that is scrolled out of view is still painted.
        _ if !clip.is_positive() => {}
        Shape::Text(text) if text.galley.text().trim().is_empty() => {}
        _ => shapes.push((shape, clip)),
    }
}

impl Window {
    /// In the order of painting, each with what it is clipped to.
    fn flat_shapes(&self) -> Vec<(&Shape, Rect)> {
        let mut shapes = Vec::new();
        for ClippedShape { shape, clip_rect, .. } in &self.harness.output().shapes {
            flatten(shape, clip_rect.intersect(self.harness.ctx.content_rect()), &mut shapes);
        }
        shapes
    }

    /// Every text that is painted or spoken.
    fn all_words(&self) -> Vec<String> {
        let painted = self.flat_shapes().into_iter().filter_map(|(shape, _)| match shape {
            Shape::Text(text) => Some(text.galley.text().to_owned()),
            _ => None,
        });
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        // A text run is one row of a label, which may begin in the middle of a command.
        let spoken = nodes
            .filter(|node| node.role() != Role::TextRun)
            .flat_map(|node| [node.label(), node.value(), node.description()]);
        painted.chain(spoken.flatten()).collect()
    }

    pub(super) fn untranslated(&self, exceptions: &Untranslatable) -> Vec<String> {
        let fault = |text: String| {
            Some(format!("{:?} is untranslated in {text:?}", exceptions.english_in(&text)?))
        };
        self.all_words().into_iter().filter_map(fault).collect()
    }

    /// Every text that has stayed in the made-up language, after a change to a real one.
    pub(super) fn left_behind(&self) -> Vec<String> {
        // A name that a form has proposed is the player's to change.
        let name = stretched("Player 1").replace('1', "");
        let is_made_up = |text: &String| text.replace(&name, "").contains(['ţ', 'ŕ', 'š', 'ĺ']);
        let stayed = self.all_words().into_iter().filter(is_made_up);
        stayed.map(|text| format!("{text:?} has not changed its language")).collect()
    }

    /// Every text that is elided, that leaves its clip rectangle or the window other than by
    /// scrolling, or that runs into another.
    pub(super) fn cut(&self) -> Vec<String> {
        let bars: Vec<Rect> =
            self.harness.query_all_by_role(Role::ScrollBar).map(|bar| bar.rect()).collect();
        let (shapes, mut faults) = (self.flat_shapes(), Vec::new());
        for (place, &(shape, clip)) in shapes.iter().enumerate() {
            let Shape::Text(text) = shape else { continue };
            let (words, rect) = (text.galley.text(), text.visual_bounding_rect().shrink(1.0));
            let scrolls = bars.iter().any(|bar| {
                bar.expand(6.0).y_range().contains(clip.top())
                    && bar.expand(6.0).y_range().contains(clip.bottom())
            });
            let room = if scrolls {
                Rect::everything_right_of(clip.left()).with_max_x(clip.right())
            } else {
                clip
            };
            if text.galley.elided {
                faults.push(format!("{words:?} is elided"));
            } else if rect.is_positive() && !room.contains_rect(rect) {
                faults.push(format!("{words:?} at {rect} leaves {clip}"));
            }
            let shown = rect.intersect(clip);
            for &(later, later_clip) in &shapes[place + 1..] {
                match later {
                    Shape::Rect(cover)
                        if cover.fill.a() > 100
                            && cover.rect.intersect(later_clip).intersect(shown).is_positive() =>
                    {
                        // Anything larger than a button is a dialog, a menu or a card over the text.
                        if later_clip == clip && cover.rect.height() < 50.0 {
                            faults.push(format!("{words:?} runs under {}", cover.rect));
                        }
                        break;
                    }
                    Shape::Text(other)
                        if other.galley.text() != words
                            && other
                                .visual_bounding_rect()
                                .shrink(1.0)
                                .intersect(later_clip)
                                .intersect(shown)
                                .is_positive() =>
                    {
                        faults.push(format!("{words:?} runs into {:?}", other.galley.text()));
                    }
                    _ => {}
                }
            }
        }
        faults
    }
}
