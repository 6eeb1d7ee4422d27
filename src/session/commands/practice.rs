//! Practice: playing on from a position of a game that has ended.

use std::time::Duration;

use crate::core::ai::Opponent;
use crate::core::odds::fitting_fleet;
use crate::core::{Controller, Mode, Person, Record, RevealedFleet, Rng, Seat, Verdict};
use crate::session::activity::Activity;
use crate::session::commands::review::{game_on_view, put_on_view};
use crate::session::matches::{Match, Practice};
use crate::session::{AnyCommand, Checked, Command, CommandError, Cue, Notice, Session, shared};
use crate::syntax::{Arguments, Parsed};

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
        let (subject, rng) = (source.1, &mut session.maker.practice_stream());
        let (start, is_fresh) = rewound(&source.0, session.player(), turn, self.is_fresh, rng)?;
        begin_practice(session, start, Practice { source, turn, drill: None });
        session.say(Notice::PracticeBegun { subject, shot: number, is_fresh });
        if self.is_fresh && !is_fresh {
            session.say(Notice::NoFreshFleet);
        }
        Ok(())
    }
}

/// `record` as it stood before `turn`, to be practised on, and whether the other seat has a new fleet.
pub(super) fn rewound(
    record: &Record,
    player: &Person,
    turn: usize,
    wants_fresh: bool,
    rng: &mut Rng,
) -> Checked<(Record, bool)> {
    let seat = record.setup.seat_of(player);
    let battle = record.battle.rewound(turn);
    let mut earlier =
        Record { battle, played: Duration::ZERO, ended: None, caught: None, ..record.clone() };
    earlier.setup.mode = Mode::Practice;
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
    Ok((earlier, is_fresh))
}

pub(super) fn begin_practice(session: &mut Session, start: Record, practice: Practice) {
    if practice.drill.is_none() {
        put_on_view(session, practice.source.clone());
    } else {
        session.coach.close_review();
    }
    let game = Match::for_practice(start, practice);
    session.activities.begin_practice(Activity::new(game, session.now()));
    session.cue(Cue::OtherGame);
}
