//! Deals a drill, and serves its positions one by one.

use rand::seq::SliceRandom as _;

use crate::core::coach::{
    GradedShot, GradedTurn, Lesson, Mistake, exercise_at, made_up_exercise, played_alone,
};
use crate::core::{Person, Record, Rng};
use crate::session::commands::practice::{begin_practice, rewound};
use crate::session::matches::Practice;
use crate::session::{
    Checked, Command, CommandError, DRILL_LENGTH, Drill, Exercise, Notice, Session, Subject,
};
use crate::store::Listed;

/// Older mistakes may be ones that the player has outgrown.
const GAMES_DRILLED: usize = 20;
/// Of one kind of mistake, in one drill.
const MOST_OF_A_KIND: usize = 2;
/// The positions of the player's that are weighed for a drill, which bounds its time.
const MOST_TURNS_TRIED: usize = 300;
/// The games that the coach makes up in search of one position.
const MOST_GAMES_MADE: usize = 6;

/// Serves the next position of the drill on view, or else deals one. An unfinished drill keeps its score.
#[derive(Debug)]
pub struct ServeDrill;

impl Command for ServeDrill {
    fn line(&self) -> String {
        "drill".to_owned()
    }

    fn run(&self, session: &mut Session) -> Checked {
        let drill = match session.drill() {
            Some(drill) if drill.answer.is_none() && session.current()?.fighting().is_ok() => {
                Drill { was_helped: session.current()?.record().assisted, ..drill.clone() }
            }
            drill => match drill.and_then(Drill::advanced) {
                Some(next) => next,
                None => {
                    let earlier = session.preferences.drill_points(session.player());
                    Drill::of(Dealer::deal(session), earlier).ok_or(CommandError::NothingToDrill)?
                }
            },
        };
        let Exercise { source, start, mistake, .. } = drill.exercise();
        let turn = mistake.fired.turn;
        session.coach.note_drilled(&source.0.id, turn);
        let practice = Practice { source: source.clone(), turn, drill: Some(drill.clone()) };
        begin_practice(session, Record { assisted: drill.was_helped, ..start.clone() }, practice);
        session.say(Notice::Drill(Box::new(drill)));
        Ok(())
    }
}

struct Dealer {
    player: Person,
    rng: Rng,
    dealt: Vec<Exercise>,
}

/// A game, and one of the player's turns in it.
type Turn<'a> = (&'a (Record, Subject), usize);

impl Dealer {
    /// First the mistake that the coach last named, then others of the player's, then the coach's own.
    fn deal(session: &mut Session) -> Vec<Exercise> {
        let (player, rng) = (session.player().clone(), session.maker.practice_stream());
        let mut dealer = Self { player, rng, dealt: Vec::new() };
        let history = session.library.history();
        let listed = history.list(&mut Vec::new()).into_iter().filter(|it| it.summary.can_teach());
        let load = |listed: Listed| {
            let mut record = history.load(&listed).ok()??;
            if record.setup.is_at_one_screen() {
                record = played_alone(&record, record.setup.seat_of(&dealer.player))?;
            }
            Some((record, Subject::Numbered(listed.summary.number)))
        };
        let games: Vec<(Record, Subject)> = listed.take(GAMES_DRILLED).filter_map(load).collect();
        let mut turns: Vec<Turn<'_>> = games.iter().flat_map(|it| dealer.turns_in(it)).collect();
        turns.shuffle(&mut dealer.rng);
        turns.retain(|(game, turn)| !session.coach.has_drilled(&game.0.id, *turn));

        let latest = games.first();
        let named = session.coach.named(&session.library, &session.preferences);
        if let Some(named) = named.or_else(|| dealer.costliest_in(latest?)) {
            let is_latest = |turn: &&Turn<'_>| latest.is_some_and(|it| it.0.id == turn.0.0.id);
            let mut own = turns.iter().filter(is_latest);
            if !own.any(|&turn| dealer.add_own(turn, |kind| kind == named)) {
                dealer.add_made_up(Some(named), |_, kind| kind == named);
            }
        }
        for &turn in turns.iter().take(MOST_TURNS_TRIED) {
            if dealer.dealt.len() < DRILL_LENGTH {
                dealer.add_own(turn, |_| true);
            }
        }
        while dealer.dealt.len() < DRILL_LENGTH
            && (dealer.add_made_up(None, |dealt, kind| count_of(kind, dealt) == 0)
                || dealer.add_made_up(None, |_, _| true))
        {}
        dealer.dealt
    }

    fn turns_in<'a>(&self, game: &'a (Record, Subject)) -> Vec<Turn<'a>> {
        let (seat, battle) = (game.0.setup.seat_of(&self.player), &game.0.battle);
        let turns = battle.turns().iter().enumerate().skip(battle.conditions().joined_at);
        turns.filter(|(_, turn)| turn.seat == seat).map(|(index, _)| (game, index)).collect()
    }

    fn costliest_in(&self, game: &(Record, Subject)) -> Option<Mistake> {
        let turns = self.turns_in(game).into_iter();
        let graded = turns.filter_map(|(_, turn)| GradedTurn::of_doubtful(&game.0.battle, turn));
        let lessons = graded.flat_map(|turn| turn.shots).filter_map(|shot| shot.lesson());
        Some(Lesson::gather(lessons).first()?.mistake)
    }

    /// Returns whether the turn made an exercise.
    fn add_own(&mut self, (game, turn): Turn<'_>, is_wanted: impl Fn(Mistake) -> bool) -> bool {
        let is_new = |shot: &GradedShot| {
            let hits = game.0.battle.position_before(turn).seen[shot.fired.seat].open_hits();
            // A position gives away another that is a shot or two off, or has the same wounded ship.
            let is_near = |it: &Exercise| {
                let its_hits = it.start.battle.seen_by(it.mistake.fired.seat).open_hits();
                it.source.0.id == game.0.id
                    && (it.mistake.number.abs_diff(shot.number) <= 2
                        || !(hits & its_hits).is_empty())
            };
            let has_room = |kind| is_wanted(kind) && count_of(kind, &self.dealt) < MOST_OF_A_KIND;
            shot.mistake.is_some_and(has_room) && !self.dealt.iter().any(is_near)
        };
        let shot = exercise_at(&game.0.battle, turn).filter(is_new);
        shot.is_some_and(|shot| self.add(game.clone(), shot, true))
    }

    fn add_made_up(
        &mut self,
        kind: Option<Mistake>,
        is_wanted: impl Fn(&[Exercise], Mistake) -> bool,
    ) -> bool {
        let found = (0..MOST_GAMES_MADE).find_map(|_| {
            made_up_exercise(&self.player, kind, |it| is_wanted(&self.dealt, it), &mut self.rng)
        });
        found.is_some_and(|(game, shot)| self.add((game, Subject::Imported), shot, false))
    }

    fn add(&mut self, source: (Record, Subject), mistake: GradedShot, is_own: bool) -> bool {
        let start = rewound(&source.0, &self.player, mistake.fired.turn, is_own, &mut self.rng);
        let Ok((mut start, _)) = start else { return false };
        start.setup.coaching = true;
        self.dealt.push(Exercise { mistake, is_own, source, start });
        true
    }
}

fn count_of(kind: Mistake, exercises: &[Exercise]) -> usize {
    exercises.iter().filter(|it| it.mistake.mistake == Some(kind)).count()
}
