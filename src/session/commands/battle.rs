//! The battle: beginning it, a person's moves, and its end.

use crate::core::notation::spaced;
use crate::core::voyage::{Aim, Deed};
use crate::core::{Cell, Event, Order, Record, Refusal, Rules};
use crate::language::{Text, notation};
use crate::net::SavedConnection;
use crate::session::commands::{DoDeed, Random};
use crate::session::{AnyCommand, Checked, Command, Cue, Scope, Session, shared};
use crate::syntax::{Arguments, Parsed};

#[derive(Debug)]
pub struct Begin;

impl Begin {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        if rest.normalised() == "game" { Ok(shared(Self)) } else { rest.none(shared(Self)) }
    }
}

impl Command for Begin {
    fn line(&self) -> String {
        "begin".to_owned()
    }

    fn scope(&self) -> Scope {
        Scope::OwnFleet
    }

    fn check(&self, session: &Session) -> Checked {
        Ok(session.current()?.deploying()?.layout().map(drop)?)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let (seat, info) = (session.current()?.seat(), session.activities.on_view().info());
        let binding = info.connection.as_ref().map_or("", SavedConnection::own_binding).to_owned();
        play(session, |record| record.seal_bound(seat, &binding))
    }
}

#[derive(Debug)]
pub struct QuickStart;

impl Command for QuickStart {
    fn line(&self) -> String {
        "quickStart".to_owned()
    }

    fn scope(&self) -> Scope {
        Scope::OwnFleet
    }

    fn check(&self, session: &Session) -> Checked {
        Random.check(session)
    }

    fn run(&self, session: &mut Session) -> Checked {
        if Begin.check(session).is_err() || session.has_seen_layout() {
            Random.run(session)?;
        }
        Begin.run(session)
    }
}

#[derive(Debug)]
pub struct Shoot(pub Vec<Cell>);

impl Command for Shoot {
    fn echo(&self, _: Rules) -> Text {
        notation(self.line())
    }

    fn line(&self) -> String {
        format!("shoot {}", spaced(&self.0))
    }

    fn in_voyage(&self) -> Checked<Option<AnyCommand>> {
        match self.0[..] {
            [cell] => Ok(Some(shared(DoDeed::from(Aim::Shot(cell))))),
            _ => Err(Refusal::WrongVolley { due: 1, given: self.0.len() }.into()),
        }
    }

    fn scope(&self) -> Scope {
        Scope::Game
    }

    fn check(&self, session: &Session) -> Checked {
        let game = session.current()?;
        Ok(game.on_turn()?.check_order(game.seat(), &Order::Volley(self.0.clone()))?)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let event = Event::Ordered(session.current()?.seat(), Order::Volley(self.0.clone()));
        play(session, |record| record.battle.apply(event))
    }
}

#[derive(Debug)]
pub struct Surrender;

impl Command for Surrender {
    fn line(&self) -> String {
        "surrender".to_owned()
    }

    fn in_voyage(&self) -> Checked<Option<AnyCommand>> {
        Ok(Some(shared(DoDeed(Deed::GiveUp))))
    }

    fn scope(&self) -> Scope {
        Scope::Game
    }

    fn check(&self, session: &Session) -> Checked {
        session.current()?.fighting().map(drop)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let event = Event::Resigned(session.current()?.seat());
        play(session, |record| record.battle.apply(event))
    }
}

/// Makes the player's `step`.
pub(super) fn play(
    session: &mut Session,
    step: impl FnOnce(&mut Record) -> Result<(), Refusal>,
) -> Checked {
    session.play().advance(step)?;
    session.current_mut()?.forget_preparations();
    session.changed(Cue::Played);
    Ok(())
}
