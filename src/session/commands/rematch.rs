//! Playing the last game again.

use crate::core::{BySeat, Controller, Mode, Phase, Record, Seat, Setup, Summary};
use crate::net::Request;
use crate::session::commands::{PlayHunt, PlayMission, announce, start};
use crate::session::{Checked, Command, CommandError, Notice, Session};

#[derive(Debug)]
pub struct Rematch;

impl Command for Rematch {
    fn line(&self) -> String {
        "rematch".to_owned()
    }

    fn check(&self, session: &Session) -> Checked {
        match session.live.linked() {
            _ if session.has_battle_waiting() => Err(CommandError::NoRematchYet),
            Ok(_) if session.live.phase() != Phase::Over => Err(CommandError::NoRematchYet),
            Err(_) if session.live.record().setup.is_remote() => Err(CommandError::NotConnected),
            _ => Ok(()),
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        if let Ok(standing) = session.live.linked() {
            if !standing.wants_rematch.one {
                session.live.request(Request::Rematch(true));
            }
            session.say(if standing.wants_rematch.two {
                Notice::Answered(true)
            } else {
                Notice::RematchOffered
            });
            return Ok(());
        }
        let last = last_finished(session)?;
        let again: Option<&dyn Command> = match last.setup.mode {
            Mode::Battle => None,
            Mode::Mission(attempt) => Some(&PlayMission(attempt.number)),
            Mode::Hunt(hunt) => Some(&PlayHunt(Some(hunt.date))),
        };
        if let Some(command) = again {
            return command.check(session).and_then(|()| command.run(session));
        }
        let own = last.setup.seat_of(session.player());
        // The player has the first seat, whichever they had then.
        let then = |seat| if seat == Seat::One { own } else { own.other() };
        let rival = match last.setup.controllers[own.other()].clone() {
            Controller::Person(person) => {
                let renamed = session.players().into_iter().find(|it| it.key == person.key);
                Controller::Person(renamed.unwrap_or(person))
            }
            Controller::Remote(_) => return Err(CommandError::NotConnected),
            computer => computer,
        };
        let mut setup = Setup::new(Controller::Person(session.player().clone()), rival);
        let (is_between_people, mut opener) = (setup.is_at_one_screen(), None);
        if is_between_people {
            let wins = last.public_view(own).wins();
            (setup.coaching, setup.earlier_wins) =
                (last.setup.coaching, BySeat::from_fn(|seat| wins[then(seat)]));
            opener = Some(if last.battle.opener() == own { Seat::Two } else { Seat::One });
        }
        start(session, last.rules(), setup, opener);

        let record = &mut session.live.game.record;
        let carried =
            BySeat::from_fn(|seat| last.secrets.fleets[then(seat)].carried_to(record.sea()));
        record.secrets.fleets.one = carried.one.0;
        if is_between_people {
            record.secrets.fleets.two = carried.two.0;
        }
        announce(session, carried.one.1);
        if is_between_people {
            // Both are looking at the result.
            session.live.is_curtained = true;
            session.say(Notice::CurtainFell);
        }
        Ok(())
    }
}

/// The game that has just ended, or else the last in the history that was won or lost.
pub(super) fn last_finished(session: &Session) -> Checked<Record> {
    let just_ended =
        Some(session.live.record()).filter(|live| live.phase() == Phase::Over).cloned();
    let last =
        just_ended.or_else(|| session.library.history().latest(1, Summary::is_finished).pop());
    last.ok_or(CommandError::NoFinishedGame)
}
