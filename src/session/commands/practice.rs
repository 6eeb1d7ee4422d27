//! Practice: playing on from a position of a game that has ended.

use std::time::Duration;

use rand::seq::SliceRandom as _;

use crate::core::ai::Opponent;
use crate::core::coach::GradedTurn;
use crate::core::odds::fitting_fleet;
use crate::core::{Controller, Mode, Record, RevealedFleet, Seat, Verdict};
use crate::session::activity::Activity;
use crate::session::commands::review::{game_on_view, put_on_view};
use crate::session::matches::{Match, Practice};
use crate::session::{
    AnyCommand, Checked, Command, CommandError, Cue, Drill, Notice, Session, Subject, shared,
};
use crate::syntax::{Arguments, Parsed};

/// Older mistakes may be ones that the player has outgrown.
const GAMES_DRILLED: usize = 20;

/// From before the player's shot of this number.
#[derive(Debug)]
pub struct Retry {
    pub shot: usize,
    /// Whether it is against a new fleet, so that memory is no help.
    pub is_fresh: bool,
}

impl Retry {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        let (rest, is_fresh) = rest.less_last("fresh");
        Ok(shared(Self { shot: rest.number()?, is_fresh }))
    }
}

impl Command for Retry {
    fn line(&self) -> String {
        format!("retry {}{}", self.shot, if self.is_fresh { " fresh" } else { "" })
    }

    fn run(&self, session: &mut Session) -> Checked {
        let (source, number) = (game_on_view(session)?, self.shot);
        let (battle, seat) = (&source.0.battle, source.0.setup.seat_of(session.player()));
        let fired = battle.seen_by(seat).shots().len();
        let shot =
            (1..).zip(battle.shots().filter(|shot| shot.seat == seat)).find(|it| it.0 == number);
        let turn = shot.ok_or(CommandError::NoSuchShot { number, fired })?.1.turn;
        let (subject, is_fresh) = (source.1, practise(session, source, turn, self.is_fresh, None)?);
        session.say(Notice::PracticeBegun { subject, shot: number, is_fresh });
        if self.is_fresh && !is_fresh {
            session.say(Notice::NoFreshFleet);
        }
        Ok(())
    }
}

#[derive(Debug)]
pub struct ServeDrill;

impl Command for ServeDrill {
    fn line(&self) -> String {
        "drill".to_owned()
    }

    fn run(&self, session: &mut Session) -> Checked {
        let history = session.library.history();
        let rated = history.list(&mut Vec::new()).into_iter().filter(|it| it.summary.is_rated());
        let games: Vec<(Record, Subject)> = (rated.take(GAMES_DRILLED))
            .filter_map(|it| Some((history.load(&it).ok()??, Subject::Numbered(it.summary.number))))
            .collect();
        let mut turns: Vec<(&(Record, Subject), usize)> = (games.iter())
            .flat_map(|game| {
                let turns = game.0.battle.turns().iter().enumerate();
                turns
                    .filter(|(_, turn)| turn.seat == Seat::One)
                    .map(move |(index, _)| (game, index))
            })
            .collect();
        turns.shuffle(&mut session.maker.practice_stream());
        turns.sort_by_cached_key(|(game, turn)| session.coach.has_drilled(&game.0.id, *turn));
        let (source, turn, mistake) = (turns.into_iter())
            .find_map(|(game, turn)| {
                Some((game, turn, GradedTurn::find_mistake(&game.0.battle, turn)?))
            })
            .ok_or(CommandError::NothingToDrill)?;
        session.coach.note_drilled(&source.0.id, turn);
        practise(session, source.clone(), turn, true, Some(Drill { mistake, answer: None }))?;
        session.say(Notice::DrillBegun);
        Ok(())
    }
}

/// Puts `source` in play from before `turn`, and returns whether the other seat has a new fleet.
fn practise(
    session: &mut Session,
    source: (Record, Subject),
    turn: usize,
    wants_fresh: bool,
    drill: Option<Drill>,
) -> Checked<bool> {
    let (record, seat) = (&source.0, source.0.setup.seat_of(session.player()));
    let battle = record.battle.rewound(turn);
    let mut earlier =
        Record { battle, played: Duration::ZERO, ended: None, caught: None, ..record.clone() };
    earlier.setup.mode = Mode::Practice;
    let rng = &mut session.maker.practice_stream();
    let fresh = wants_fresh.then(|| fitting_fleet(earlier.battle.seen_by(seat), rng)).flatten();
    let is_fresh = fresh.is_some_and(|it| {
        earlier.replace_fleet(seat.other(), RevealedFleet::salted(it, rng)).is_ok()
    });
    if record.setup.is_remote() {
        if !is_fresh {
            let is_true = record.view(seat).verdict() == Verdict::Verified;
            let revealed = record.battle.revealed_fleet(Seat::Two).filter(|_| is_true);
            earlier.secrets.sealed.two = Some(revealed.ok_or(CommandError::FleetUnknown)?.clone());
        }
        // The computer stands in for the other person.
        (earlier.setup.controllers.two, earlier.setup.coaching) =
            (Controller::Computer(Opponent::USUAL), true);
    }
    put_on_view(session, source.clone());
    let game = Match::for_practice(earlier, Practice { source, turn, drill });
    session.activities.begin_practice(Activity::new(game, session.now()));
    session.cue(Cue::OtherGame);
    Ok(is_fresh)
}
