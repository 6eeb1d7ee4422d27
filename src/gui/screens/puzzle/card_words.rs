//! What the Lieutenant's card says, and what its main button does.

use crate::core::Mark;
use crate::core::puzzle::{Fault, Hint, Rule, Thought};
use crate::gui::screens::puzzle::lights::MOST_PLACES;
use crate::gui::screens::puzzle::talk::Talk;
use crate::language::{Text, t};
use crate::session::Solving;
use crate::view::Control;
use crate::words::{HintWords, hint_words, puzzle_title, thought_sentence};

/// What a button on the card does.
#[derive(Clone, Copy)]
pub enum Deed {
    Use(Control),
    BeginLesson,
    GoToStage(usize),
    Close,
}

pub struct Words {
    /// On the banner.
    pub topic: Text,
    pub name: Text,
    pub body: Text,
    pub main: Option<(Text, Deed)>,
    pub can_close: bool,
}

impl Words {
    pub fn of(talk: &Talk<'_>, solving: &Solving, stage_number: usize, has_touch: bool) -> Self {
        let (lesson, ask) =
            (solving.origin().lesson(), Some((t!(solitaire_ask), Deed::Use(Control::Hint))));
        let topic =
            if lesson.is_some() { puzzle_title(solving.origin()) } else { t!(solitaire_hint) };
        let (name, body, main) = match *talk {
            Talk::Idle => (t!(solitaire_stuck), t!(solitaire_stuck_note), ask),
            Talk::Lesson(number) => (
                t!(puzzle_lesson_title, number),
                t!(puzzle_lesson_start, number),
                Some((
                    if solving.hint().is_some() {
                        t!(solitaire_show_me)
                    } else {
                        t!(solitaire_begin)
                    },
                    Deed::BeginLesson,
                )),
            ),
            Talk::Alone(number) => {
                (t!(puzzle_lesson_title, number), t!(puzzle_lesson_alone, number), ask)
            }
            Talk::Checked { wrong } => {
                let rewind =
                    (wrong > 0).then(|| (Control::Rewind.label(), Deed::Use(Control::Rewind)));
                (t!(solitaire_checked), t!(puzzle_checked, wrong), rewind)
            }
            Talk::Hint(hint, None) => {
                let HintWords { name, reason } = hint_words(hint);
                let how = lesson.and_then(|_| how_to_mark(hint, has_touch));
                (name, Text::sentences([reason].into_iter().chain(how)), Some(take_step(solving)))
            }
            Talk::Hint(hint, Some(stage)) => {
                let (HintWords { name, reason }, stages) = (hint_words(hint), hint.stages().len());
                let name = Text::joined(
                    [name, t!(solitaire_stage, stage = stage_number + 1, stages)],
                    " · ",
                );
                let body = (stage_number == 0)
                    .then_some(reason)
                    .into_iter()
                    .chain([thought_sentence(&stage.thought)])
                    .chain(has_former_places(&stage.thought).then(|| t!(solitaire_former_places)));
                let next = (stage_number + 1 < stages)
                    .then(|| (t!(solitaire_next), Deed::GoToStage(stage_number + 1)));
                (name, Text::sentences(body), next.or(Some(take_step(solving))))
            }
        };
        let can_close = matches!(talk, Talk::Checked { .. })
            || (matches!(talk, Talk::Hint(..)) && lesson.is_none());
        Self { topic, name, body, main, can_close }
    }
}

fn has_former_places(thought: &Thought) -> bool {
    let Thought::Contradiction(Fault::NoPlace { places: 0, .. }, grounds) = thought else {
        return false;
    };
    (1..=MOST_PLACES).contains(&grounds.places.len())
}

fn take_step(solving: &Solving) -> (Text, Deed) {
    let to_mark = solving.hinted_move().filter(|it| it.mark.is_some());
    let label = to_mark
        .map_or_else(|| t!(solitaire_take_off), |it| t!(solitaire_fill_in, count = it.cells.len()));
    (label, Deed::Use(Control::TakeStep))
}

fn how_to_mark(hint: &Hint, has_touch: bool) -> Option<Text> {
    Some(match (hint, hint.mark()?) {
        (Hint::Step(step), _) if step.rule == Rule::LineFull => t!(solitaire_how_fill),
        (_, Mark::Ship) => t!(solitaire_how_ship, count = hint.cells().len()),
        (_, Mark::Water) => t!(solitaire_how_water, has_touch),
    })
}
