//! A puzzle from start to end: making or checking it in the background, each change, and the solve.

use crate::core::Line;
use crate::core::puzzle::{
    Attempt, Clues, Counter, LineState, Maker, Origin, Picture, Puzzle, Solutions, Solve,
};
use crate::platform::Job;
use crate::session::activity::Activity;
use crate::session::puzzle::notice::{Outcome, PuzzleError, PuzzleNotice};
use crate::session::puzzle::solving::Solving;
use crate::session::{Checked, Cue, GameCard, Notice, Session};
use crate::store::SavedPuzzle;

/// The search for a pasted puzzle's solutions gives up after this many tries: a few seconds.
pub const OPENING_TRIES: usize = 1_000_000;

impl Session {
    pub(in crate::session) fn say_of_puzzle(&mut self, notice: PuzzleNotice) {
        self.say(Notice::Puzzle(notice));
    }

    /// The puzzle on view, if it is still to be solved.
    pub(in crate::session) fn unsolved(&self) -> Checked<&Solving> {
        let solving = self.activities.on_view().puzzle()?;
        if solving.attempt().is_solved() { Err(PuzzleError::IsSolved.into()) } else { Ok(solving) }
    }

    pub(in crate::session) fn make_puzzle(&mut self, mut maker: Maker, origin: Origin) {
        let job = self.queue.start_in_steps([move || maker.step().map(|it| Ok((it, origin)))]);
        self.coming_puzzle = Some(job);
    }

    pub(in crate::session) fn open_puzzle(&mut self, clues: Clues, origin: Origin) {
        let mut search = Counter::new(clues.clone(), 2, OPENING_TRIES);
        let check = move || {
            Some(match search.step()? {
                Solutions::One(ships) if ships == clues.given().ship => Err(PuzzleError::AllGiven),
                Solutions::One(ships) => Ok((Puzzle::graded(clues.clone(), ships), origin)),
                Solutions::Other(0) => Err(PuzzleError::NoSolution),
                Solutions::Other(_) => Err(PuzzleError::SeveralSolutions),
                Solutions::Unknown => Err(PuzzleError::TooHard),
            })
        };
        self.coming_puzzle = Some(self.queue.start_in_steps([check]));
    }

    pub(in crate::session) fn is_puzzle_working(&self) -> bool {
        self.coming_puzzle.is_some() || self.puzzle().is_some_and(Solving::is_working)
    }

    /// Takes in a hint or a new puzzle that has become ready.
    pub(in crate::session) fn poll_puzzles(&mut self) {
        if self.puzzle().is_some_and(Solving::is_working)
            && let Some(hint) =
                self.activities.on_view_mut().puzzle_mut().ok().and_then(Solving::poll)
        {
            self.say_of_puzzle(PuzzleNotice::Hint(hint));
            self.cue(Cue::Hinted);
        }
        match Job::take_answer(&mut self.coming_puzzle) {
            Some(Ok((puzzle, origin))) => self.begin_puzzle(puzzle, origin),
            Some(Err(error)) => {
                self.say(Notice::Refused(error.into()));
                self.cue(Cue::Refused);
            }
            None => {}
        }
    }

    /// No game ends for a puzzle: the one in play waits among the unfinished.
    fn begin_puzzle(&mut self, puzzle: Puzzle, origin: Origin) {
        let (id, player) = (self.maker.new_id(), self.player().clone());
        // Starting a puzzle again wipes neither its clock nor its hints.
        let cards = self.games();
        let twin =
            cards.iter().filter_map(GameCard::puzzle).find(|it| *it.attempt.puzzle() == puzzle);
        let discarded = || self.preferences.spent_on(&player, &puzzle.clues.digest());
        let (played, hints) =
            twin.map(|it| (it.played, it.attempt.hints)).or_else(discarded).unwrap_or_default();
        let mut attempt = Attempt::new(puzzle);
        attempt.hints = hints;
        let saved = SavedPuzzle { id, player, origin, attempt, played };
        self.draw_curtain();
        let old =
            self.switch_to(Activity::new(Solving::new(saved.clone()), self.maker.clock.now()));
        self.put_away(old);
        self.changed(Cue::OtherGame);
        self.say_of_puzzle(PuzzleNotice::Begun(Box::new(saved)));
        self.guide_lesson();
        self.run_clocks(true);
        self.save();
    }

    pub(in crate::session) fn guide_lesson(&mut self) {
        if let Some(hint) = self.activities.on_view_mut().puzzle_mut().ok().and_then(Solving::guide)
        {
            self.say_of_puzzle(PuzzleNotice::Guide(hint));
        }
    }

    /// Changes the marks, says `notice`, and tells of all that follows.
    pub(in crate::session) fn edit_puzzle(
        &mut self,
        notice: PuzzleNotice,
        edit: impl FnOnce(&mut Attempt),
    ) -> Checked {
        let solving = self.activities.on_view_mut().puzzle_mut()?;
        let earlier = solving.attempt().marks();
        solving.edit(edit);
        let (clues, is_solved) = (solving.clues().clone(), solving.attempt().is_solved());
        let (before, after) =
            (Picture::new(&clues, earlier), Picture::new(&clues, solving.attempt().marks()));
        self.say_of_puzzle(notice);
        if is_solved {
            return self.finish_puzzle();
        }
        let mut found = after.ships.clone();
        found
            .retain(|ship| !before.ships.contains(ship) && !ship.cells().intersects(after.clashes));
        let is_broken = |picture: &Picture<'_>, line| picture.state(line) == LineState::Broken;
        let broken =
            Line::all(clues.size()).filter(|&it| is_broken(&after, it) && !is_broken(&before, it));
        self.cue(Cue::Marked { has_found_ship: !found.is_empty() });
        let has_clash = !before.clashes.contains_all(after.clashes);
        self.say_of_puzzle(PuzzleNotice::Changed { found, broken: broken.collect(), has_clash });
        self.guide_lesson();
        Ok(())
    }

    fn finish_puzzle(&mut self) -> Checked {
        self.read_progress();
        let game = self.activities.on_view();
        let (file, SavedPuzzle { id, origin, attempt, played, .. }) =
            (game.file(), game.puzzle()?.saved());
        let (Puzzle { clues, level, .. }, solves) = (attempt.puzzle(), &self.progress().puzzles);
        let (digest, size) = (clues.digest(), clues.size());
        let solve = Solve {
            is_repeat: solves.has_digest(&digest),
            digest,
            size,
            level: *level,
            origin: *origin,
            seconds: played.as_secs(),
            hints: attempt.hints,
        };
        let best_before = solves.figures().get(&(size, *level)).and_then(|it| it.best);
        let is_best =
            solve.is_rated() && solve.hints == 0 && best_before.is_none_or(|it| solve.seconds < it);
        self.library.add_solve(id.clone(), solve.clone());
        self.library.live.discard(&file);
        let outcome = Outcome { streak: self.streak_of(&solve), solve, best_before, is_best };
        self.activities.on_view_mut().puzzle_mut()?.award(outcome.clone());
        self.say_of_puzzle(PuzzleNotice::Solved(outcome));
        self.cue(Cue::Solved);
        Ok(())
    }

    pub(in crate::session) fn streak_of(&self, solve: &Solve) -> usize {
        match solve.origin {
            Origin::Daily { date, counts: true } => self.progress().puzzle_streak_up_to(date),
            _ => 0,
        }
    }
}
