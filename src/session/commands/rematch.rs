//! Playing the last game again.

use crate::core::{Again, BySeat, Controller, Phase, Record, Seat, Setup, Summary};
use crate::net::Request;
use crate::session::commands::{PlayHunt, PlayMission, announce, deal};
use crate::session::{Checked, Command, CommandError, Notice, Session};

#[derive(Debug)]
pub struct Rematch;

impl Command for Rematch {
    fn line(&self) -> String {
        "rematch".to_owned()
    }

    fn check(&self, session: &Session) -> Checked {
        let game = session.activities.own();
        let is_on_request =
            game.record().is_some_and(|it| it.setup.policy().rematch == Again::OnRequest);
        match (game.phase(), game.link()) {
            (Some(Phase::Battle), _) | (None | Some(Phase::Deployment), Some(_)) => {
                Err(CommandError::NoRematchYet)
            }
            (_, None) if is_on_request => Err(CommandError::NotConnected),
            _ => Ok(()),
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        if let Ok(standing) = session.activities.own().standing() {
            if !standing.wants_rematch.one {
                session.activities.own_mut().request(Request::Rematch(true));
            }
            let is_answer = standing.wants_rematch.two;
            session.say(if is_answer { Notice::Answered(true) } else { Notice::RematchOffered });
            return Ok(());
        }
        let last = last_finished(session)?;
        let command: &dyn Command = match last.setup.policy().rematch {
            Again::SameSides => return play_same_sides(session, &last),
            Again::OnRequest => return Err(CommandError::NotConnected),
            Again::Mission(number) => &PlayMission(number),
            Again::Hunt(date) => &PlayHunt(Some(date)),
        };
        command.prepare(session);
        command.check(session).and_then(|()| command.run(session))
    }
}

fn play_same_sides(session: &mut Session, last: &Record) -> Checked {
    // The player has the first seat, whichever they had then.
    let own = last.setup.seat_of(session.player());
    let rival = match last.setup.controllers[own.other()].clone() {
        Controller::Person(person) => {
            let renamed = session.players().into_iter().find(|it| it.key == person.key);
            Controller::Person(renamed.unwrap_or(person))
        }
        computer => computer,
    };
    let mut setup = Setup::new(Controller::Person(session.player().clone()), rival);
    setup.coaching = last.setup.coaching;
    let is_between_people = setup.is_at_one_screen();
    let other_opener = if last.battle.opener() == own { Seat::Two } else { Seat::One };
    let mut record = deal(session, last.rules(), setup, is_between_people.then_some(other_opener));
    record.battle.set_handicaps([own, own.other()].map(|it| last.battle.handicaps()[it]).into())?;
    let carried =
        BySeat::from([own, own.other()].map(|it| last.secrets.fleets[it].carried_to(record.sea())));
    record.secrets.fleets.one = carried.one.0;
    if is_between_people {
        record.secrets.fleets.two = carried.two.0;
    }
    session.replace(record, |_| true);
    announce(session, carried.one.1);
    if is_between_people {
        // Both are looking at the result.
        session.current_mut()?.set_curtain(true);
        session.say(Notice::CurtainFell);
    }
    Ok(())
}

/// The game that has just ended, or else the last in the history that was won or lost.
pub(super) fn last_finished(session: &Session) -> Checked<Record> {
    let just_ended =
        session.activities.own().record().filter(|it| it.phase() == Phase::Over).cloned();
    let last =
        just_ended.or_else(|| session.library.history().latest(1, Summary::is_finished).pop());
    last.ok_or(CommandError::NoFinishedGame)
}
