//! Referees an outside bot. `docs/reference/bots.md` has the protocol.

use std::time::Duration;

use crate::arena::program::Program;
use crate::arena::{ArenaError, BotFault};
use crate::core::notation::{short_ship, spaced};
use crate::core::{Cell, Choice as _, Hits, Misses, Observation, Outcome, Refusal, Sea};
use crate::syntax::{read_cell, tokens};

pub struct Bot {
    program: Program,
    /// Counted from 1.
    game: usize,
    /// How many of this game's shots the bot has had the results of.
    told: usize,
    /// Lines wait for the next question, so that a shot takes one write.
    unsent: String,
}

impl Bot {
    pub fn start(command: &str, patience: Duration) -> Result<Self, ArenaError> {
        // On Windows a backslash is part of a path, and escapes nothing.
        let escaped =
            if cfg!(windows) { command.replace('\\', "\\\\") } else { command.to_owned() };
        let words = shlex::split(&escaped).unwrap_or_default();
        let (name, arguments) = words.split_first().ok_or(ArenaError::NoBotCommand)?;
        let program = Program::start(name, arguments, patience)
            .map_err(|cause| ArenaError::BotNotStarted { name: name.clone(), cause })?;
        Ok(Self { program, game: 0, told: 0, unsent: String::new() })
    }

    pub fn begin_game(&mut self, sea: Sea) {
        let (rules, ships) = (sea.rules, sea.rules.ships());
        let lengths: Vec<String> = ships.iter().map(|kind| kind.length().to_string()).collect();
        let hits = (rules.hits != Hits::Shown).then(|| rules.hits.word());
        let misses = (rules.misses != Misses::Blind).then(|| rules.misses.word());
        let words = spaced([rules.spacing.word()].into_iter().chain(hits).chain(misses));
        self.unsent += &format!("game {} {} {words}\n", rules.size(), lengths.join("-"));
        if !sea.land.is_empty() {
            self.unsent += &format!("land {}\n", spaced(sea.land));
        }
        (self.game, self.told) = (self.game + 1, 0);
    }

    pub fn volley(&mut self, seen: &Observation, due: usize) -> Result<Vec<Cell>, ArenaError> {
        self.tell_results(seen);
        let question = std::mem::take(&mut self.unsent) + &format!("fire {due}\n");
        let answer = self.program.ask(&question).map_err(BotFault::Silent);
        let volley = answer.and_then(|answer| read_volley(answer.trim(), seen, due));
        volley.map_err(|fault| ArenaError::Bot { game: self.game, fault })
    }

    pub fn end_game(&mut self, seen: &Observation) {
        self.tell_results(seen);
        self.unsent += "end\n";
    }

    pub fn dismiss(&mut self) {
        self.program.dismiss(&self.unsent);
    }

    fn tell_results(&mut self, seen: &Observation) {
        for shot in &seen.shots()[self.told..] {
            let (word, detail) = match shot.outcome {
                Outcome::Sunk(ship) => ("sunk", Some(short_ship(ship))),
                // The length spares a bot the table of names.
                Outcome::Named(kind) | Outcome::SunkUnseen(kind) => {
                    (shot.outcome.word(), Some(format!("{} {kind}", kind.length())))
                }
                outcome => (outcome.word(), outcome.detail()),
            };
            let answer = spaced([word].into_iter().chain(detail.as_deref()));
            self.unsent += &format!("result {} {answer}\n", shot.cell);
        }
        self.told = seen.shots().len();
    }
}

fn read_volley(answer: &str, seen: &Observation, due: usize) -> Result<Vec<Cell>, BotFault> {
    let cells = tokens(answer).into_iter().map(|word| read_cell(&word, seen.rules().size()));
    let cells: Vec<Cell> =
        cells.collect::<Result<_, _>>().map_err(|_| BotFault::NotCells(answer.to_owned()))?;
    let checked = match cells.len() {
        given if given != due => Err(Refusal::WrongVolley { due, given }),
        _ => seen.check_volley(&cells),
    };
    checked.map(|()| cells).map_err(|cause| BotFault::Illegal(answer.to_owned(), cause))
}
