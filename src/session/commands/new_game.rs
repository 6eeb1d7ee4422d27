//! Starting games, and choosing who they are against.

use crate::core::ai::Opponent;
use crate::core::notation::spaced;
use crate::core::{
    BySeat, Choice as _, Controller, Phase, Record, Rules, Sea, Seat, Setup, Ship, Summary,
};
use crate::net::{Presence, Wish};
use crate::session::commands::parking::put_away;
use crate::session::matches::Match;
use crate::session::{AnyCommand, Checked, Command, CommandError, Cue, Notice, Session, shared};
use crate::store::Line;
use crate::syntax::{Arguments, ParseError, Parsed};

/// `init` and `new`.
#[derive(Debug, Default)]
pub struct NewGame {
    /// `None` for the same as now.
    pub rules: Option<Rules>,
    pub keeps_fleet: bool,
}

impl NewGame {
    pub(super) fn read_init(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        let (rest, keeps_fleet) = rest.less_last("keep");
        let rules = rest.normalised().parse().map_err(ParseError::Rules)?;
        Ok(shared(Self { rules: Some(rules), keeps_fleet }))
    }
}

impl Command for NewGame {
    fn line(&self) -> String {
        let keep = if self.keeps_fleet { " keep" } else { "" };
        self.rules.map_or("new".to_owned(), |rules| format!("init {rules}{keep}"))
    }

    fn check(&self, session: &Session) -> Checked {
        may_start(session)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let (old, rival) = (session.live.record(), session.next_rival());
        let rules = self.rules.map_or(Ok(old.rules()), Sea::check_room)?;
        let mut setup = Setup::new(Controller::Person(session.player().clone()), rival);
        if setup.is_at_one_screen() {
            setup.coaching = old.setup.coaching;
        }
        // Between two people, the fleet may be the other's.
        let placed =
            session.live.deploying().ok().filter(|_| !old.setup.is_at_one_screen()).cloned();
        // Behind a practice game, the player cannot see what they would lose.
        let keeps_fleet = self.keeps_fleet || session.is_practice();
        start(session, rules, setup, None);
        let mut misfits = Vec::new();
        if let Some(placed) = placed.filter(|fleet| !fleet.placed().is_empty()) {
            let (fleet, left) = placed.carried_to(session.live.record().sea());
            if keeps_fleet {
                session.live.redeploy(fleet);
                misfits = left;
            } else {
                session.live.game.undo.push(fleet);
            }
        }
        announce(session, misfits);
        Ok(())
    }
}

/// A battle that waits behind a practice game must not be abandoned unseen.
pub(super) fn may_start(session: &Session) -> Checked {
    if session.is_practice() && session.has_battle_waiting() {
        Err(CommandError::Practising)
    } else {
        Ok(())
    }
}

/// Puts a new game in place of the live one. Without an `opener`, the rules say who fires first.
pub(super) fn start(session: &mut Session, rules: Rules, setup: Setup, opener: Option<Seat>) {
    let record = session.maker.make(rules, setup, opener, Some(session.live.record()));
    let mut old = switch_to(session, Match::new(record));
    session.preferences.remember_rules(session.library.player(), rules);
    session.changed(Cue::OtherGame);
    if old.link.is_some() || old.phase() != Phase::Battle {
        return put_away(session, old);
    }
    session.library.archive(&mut old.game.record, session.maker.clock.now());
    let is_stored = session.save();
    session.say(Notice::Abandoned { is_stored });
    session.live.has_changed = true;
}

/// Makes `game` the live one, and returns the one before.
pub(in crate::session) fn switch_to(session: &mut Session, mut game: Match) -> Match {
    // What has been said so far belongs to the log that the player will see.
    for line in &session.reply.lines {
        game.game.log.push(Line::new(line.tone, line.text.clone()));
    }
    (session.practice, session.next_opponent) = (None, None);
    session.preferences.forget_secret_lines();
    session.stop_browsing();
    session.coach.drop_advice();
    std::mem::replace(&mut session.live, game)
}

pub(super) fn announce(session: &mut Session, misfits: Vec<Ship>) {
    session.say(Notice::NewGame);
    if !misfits.is_empty() {
        session.say(Notice::LeftInDock(misfits));
    }
}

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
            Ok(standing) if standing.presence != Presence::Here => Err(CommandError::RivalAway),
            Err(_) if session.live.record().setup.is_remote() => Err(CommandError::NotConnected),
            _ => Ok(()),
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        if let Ok(standing) = session.live.linked() {
            if !standing.wants_rematch.one {
                session.live.wish(Wish::Rematch(true));
            }
            session.say(if standing.wants_rematch.two {
                Notice::Answered(true)
            } else {
                Notice::RematchOffered
            });
            return Ok(());
        }
        let last = last_finished(session)?;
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
            session.say(Notice::LayoutWasSeen);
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

/// `None` lists them.
#[derive(Debug)]
pub struct ChooseOpponent(pub Option<Opponent>);

impl ChooseOpponent {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        match Opponent::from_word(&rest.normalised()) {
            None if !rest.text.is_empty() => Err(ParseError::NotAnOpponent(rest.text.to_owned())),
            opponent => Ok(shared(Self(opponent))),
        }
    }
}

impl Command for ChooseOpponent {
    fn line(&self) -> String {
        spaced(["opponent"].into_iter().chain(self.0.map(Opponent::word)))
    }

    fn check(&self, session: &Session) -> Checked {
        match self.0 {
            Some(_) if session.is_practice() => Err(CommandError::Practising),
            Some(_) if session.has_battle_waiting() && session.live.link.is_none() => {
                Err(CommandError::OpponentFixed)
            }
            _ => Ok(()),
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        let Some(opponent) = self.0 else {
            session.say(Notice::Opponents { current: session.next_rival().computer() });
            return Ok(());
        };
        session.preferences.remember_opponent(session.library.player(), opponent);
        if session.live.phase() == Phase::Deployment && session.view().rival().computer().is_some()
        {
            session.live.game.record.setup.controllers.two = Controller::Computer(opponent);
            session.live.has_changed = true;
        } else {
            session.next_opponent = Some(opponent);
        }
        if session.live.is_deploying_in_secret() || session.live.link.is_some() {
            NewGame::default().run(session)?;
        }
        session.say(Notice::OpponentChosen(opponent));
        Ok(())
    }
}
