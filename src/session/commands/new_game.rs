//! Starting games, and choosing who they are against.

use crate::core::ai::Opponent;
use crate::core::notation::spaced;
use crate::core::{Choice as _, Controller, Mode, Phase, Record, Rules, Sea, Seat, Setup, Ship};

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
        let rules = self.rules.map_or(Ok(session.next_rules()), Sea::check_room)?;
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
    session.preferences.remember_rules(session.library.player(), rules);
    replace(session, record, |_| true);
}

/// Puts `record` in play. A battle under way is abandoned if it `gives_way`, and otherwise kept.
pub(super) fn replace(session: &mut Session, record: Record, gives_way: impl Fn(Mode) -> bool) {
    let mut old = switch_to(session, Match::new(record));
    session.changed(Cue::OtherGame);
    if old.is_deploying_in_secret() && gives_way(old.mode()) {
        return session.library.live.discard(&old.game);
    }
    if !old.can_be_abandoned() || !gives_way(old.mode()) {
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
        game.game.log.push(Line { after_steps: 0, ..line.clone() });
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
        if session.live.phase() == Phase::Deployment
            && session.view().rival().computer().is_some()
            && session.live.mode() == Mode::Battle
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
