//! Starting a puzzle, and the screen that puzzles are chosen on.

use jiff::civil::Date;

use crate::core::notation::spaced;
use crate::core::puzzle::{
    Clues, FIRST_PUZZLE, IdError, LESSONS, Lesson, Level, Maker, Origin, daily_maker,
};
use crate::core::{Choice as _, Size};
use crate::session::{
    AnyCommand, Checked, Command, Cue, Page, PuzzleError, PuzzleNotice, Session, shared,
};
use crate::store::SavedPuzzle;
use crate::syntax::{Arguments, ParseError, Parsed, find_puzzle_id, first_word};

#[derive(Clone, Debug)]
pub enum StartPuzzle {
    /// What is left out is as last time. For a new player, the lessons come first.
    New(Option<Size>, Option<Level>),
    /// `None` is today.
    Daily(Option<Date>),
    Lesson(usize),
    Pasted(Box<Clues>),
}

impl StartPuzzle {
    pub const NEXT: Self = Self::New(None, None);

    pub fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        if let Some(found) = Self::find(rest.text) {
            return found.map(shared);
        }
        let words = rest.normalised();
        Ok(shared(match first_word(&words) {
            ("daily" | "today", text) => Self::Daily(Arguments { text, ..rest }.date()?),
            ("lesson", text) => Self::Lesson(Arguments { text, ..rest }.number()?),
            _ if words.contains(':') => return Err(ParseError::PuzzleId(IdError::NotAnId)),
            _ => Self::read_choices(&words.replace(" x ", "x").replace(" × ", "×"), rest)?,
        }))
    }

    /// `None` if `text` holds nothing like an id.
    pub fn find(text: &str) -> Option<Parsed<Self>> {
        // `10x10, hard` is a size and a level.
        let found =
            find_puzzle_id(text).filter(|_| text.contains([':', '#', '%', 'f', 'F', '：']))?;
        Some(found.map(|clues| Self::Pasted(Box::new(clues))).map_err(ParseError::PuzzleId))
    }

    fn read_choices(words: &str, rest: Arguments<'_>) -> Parsed<Self> {
        let (mut size, mut level) = (None, None);
        for word in words.split([' ', ',']).filter(|word| !word.is_empty()) {
            let is_repeated = if word.starts_with(|it: char| it.is_ascii_digit()) {
                let (rows, columns) = word.split_once(['x', '×']).unwrap_or((word, word));
                let chosen = rows.parse().ok().filter(|_| rows == columns).and_then(Size::square);
                size.replace(chosen.ok_or_else(|| ParseError::NotAPuzzleSize(word.to_owned()))?)
                    .is_some()
            } else {
                let chosen = Level::from_word(if word == "medium" { "normal" } else { word });
                level.replace(chosen.ok_or_else(|| rest.unexpected(word))?).is_some()
            };
            if is_repeated {
                return Err(rest.unexpected(word));
            }
        }
        Ok(Self::New(size, level))
    }

    /// The lesson that a bare `puzzle` would start.
    pub fn next_lesson(session: &Session) -> Option<usize> {
        let on_view = session.puzzle().and_then(|it| it.origin().lesson());
        let is_new = session.preferences().last_puzzle(session.player()).is_none()
            && session.progress().puzzles.iter().all(|(_, it)| it.origin.lesson().is_some());
        let mut numbers = on_view.unwrap_or(0) + 1..=LESSONS.len();
        numbers
            .find(|&it| !session.progress().puzzles.has_lesson(it))
            .filter(|_| is_new || on_view.is_some())
    }

    /// The size and the level that the player last chose, or else those to start with.
    pub fn last_choices(session: &Session) -> (Size, Level) {
        let first = (Size::square(8).unwrap_or_default(), Level::Easy);
        session.preferences().last_puzzle(session.player()).unwrap_or(first)
    }

    fn is_answered_by(&self, saved: &SavedPuzzle, today: Date) -> bool {
        match self {
            Self::New(..) => false,
            Self::Daily(date) => saved.origin.date() == Some(date.unwrap_or(today)),
            Self::Lesson(number) => saved.origin.lesson() == Some(*number),
            Self::Pasted(clues) => saved.attempt.puzzle().clues == **clues,
        }
    }

    /// Goes on with the puzzle if it is under way. Returns whether it was.
    fn resume(&self, session: &mut Session) -> Checked<bool> {
        let today = session.today();
        if session.unsolved().is_ok_and(|it| self.is_answered_by(it.saved(), today)) {
            session.say_resumed();
            session.cue(Cue::OtherGame);
            return Ok(true);
        }
        let mut cards = session.games();
        cards.retain(|card| card.puzzle().is_some_and(|it| self.is_answered_by(it, today)));
        match session.resume_any(&cards) {
            false if !cards.is_empty() => Err(PuzzleError::Elsewhere.into()),
            is_resumed => Ok(is_resumed),
        }
    }

    fn make(session: &mut Session, size: Size, level: Level) {
        session.preferences.remember_puzzle(session.library.player(), size, level);
        let (cards, solves) = (session.games(), &session.progress().puzzles);
        let under_way = cards.iter().filter_map(|card| Some(card.puzzle()?.origin));
        let numbers = under_way.chain(solves.iter().map(|(_, it)| it.origin));
        let last = numbers
            .filter_map(|it| if let Origin::Made(number) = it { Some(number) } else { None })
            .max();
        let number = last.unwrap_or(0).saturating_add(1);
        let maker = Maker::new(size, level, session.maker.puzzle_stream(number));
        session.make_puzzle(maker, Origin::Made(number));
    }
}

impl Command for StartPuzzle {
    fn line(&self) -> String {
        let words = match self {
            Self::New(size, level) => {
                [size.map(|it| it.to_string()), level.map(|it| it.word().to_owned())]
            }
            Self::Daily(date) => [Some("daily".to_owned()), date.map(|it| it.to_string())],
            Self::Lesson(number) => [Some(format!("lesson {number}")), None],
            Self::Pasted(clues) => [Some(clues.to_string()), None],
        };
        spaced(["puzzle".to_owned()].into_iter().chain(words.into_iter().flatten()))
    }

    fn prepare(&self, session: &mut Session) {
        session.read_progress();
        session.read_games(&mut Vec::new());
    }

    fn check(&self, session: &Session) -> Checked {
        let today = session.today();
        match *self {
            Self::Daily(date) if !(FIRST_PUZZLE..=today).contains(&date.unwrap_or(today)) => {
                Err(PuzzleError::NoneOn { date: date.unwrap_or(today), today }.into())
            }
            Self::Lesson(number) if Lesson::numbered(number).is_none() => {
                Err(PuzzleError::NoSuchLesson(number).into())
            }
            _ => Ok(()),
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.coming_puzzle = None;
        match *self {
            _ if self.resume(session)? => {}
            Self::New(None, None) if let Some(number) = Self::next_lesson(session) => {
                Self::Lesson(number).run(session)?
            }
            Self::New(size, level) => {
                let last = Self::last_choices(session);
                Self::make(session, size.unwrap_or(last.0), level.unwrap_or(last.1));
            }
            Self::Daily(date) => {
                let (today, player) = (session.today(), session.library.player());
                let date = date.unwrap_or(today);
                let counts =
                    date == today && !session.progress().puzzles.days().contains_key(&date);
                if counts {
                    session
                        .preferences
                        .remember_hunting_zone(player, session.maker.clock.hours_ahead());
                }
                session.make_puzzle(daily_maker(date), Origin::Daily { date, counts });
            }
            Self::Lesson(number) => {
                let clues = Lesson::numbered(number).and_then(Lesson::clues);
                session.open_puzzle(
                    clues.ok_or(PuzzleError::NoSuchLesson(number))?,
                    Origin::Lesson(number),
                );
            }
            Self::Pasted(ref clues) => session.open_puzzle(Clues::clone(clues), Origin::Pasted),
        }
        Ok(())
    }
}

#[derive(Debug)]
pub struct VisitPuzzles;

impl Command for VisitPuzzles {
    fn line(&self) -> String {
        "puzzles".to_owned()
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.read_progress();
        session.read_games(&mut Vec::new());
        session.say_of_puzzle(PuzzleNotice::Overview(
            Box::new(session.progress().clone()),
            session.today(),
        ));
        session.cue(Cue::Open(Page::Puzzles));
        Ok(())
    }
}
