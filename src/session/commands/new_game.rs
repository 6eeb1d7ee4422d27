//! Starting games, and choosing who they are against.

use crate::core::ai::Opponent;
use crate::core::notation::spaced;
use crate::core::{
    Choice as _, Controller, Phase, Preset, Record, Rules, RulesError, Sea, Seat, Setup, Ship,
};
use crate::session::matches::Match;
use crate::session::{AnyCommand, Checked, Command, CommandError, Notice, Session, shared};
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
        let rules = match (rest.normalised().parse(), Preset::from_word(&rest.normalised())) {
            (Err(RulesError::UnknownWord(_)), Some(preset)) => preset.rules(),
            (rules, _) => rules.map_err(ParseError::Rules)?,
        };
        Ok(shared(Self { rules: Some(rules), keeps_fleet }))
    }
}

impl Command for NewGame {
    fn line(&self) -> String {
        let keep = if self.keeps_fleet { " keep" } else { "" };
        self.rules.map_or("new".to_owned(), |rules| format!("init {rules}{keep}"))
    }

    fn run(&self, session: &mut Session) -> Checked {
        let rules = self.rules.map_or(Ok(session.next_rules()), Sea::check_room)?;
        let mut setup =
            Setup::new(Controller::Person(session.player().clone()), session.next_rival());
        let old = session.own_battle();
        if setup.policy().coaching_is_agreed {
            setup.coaching = old.is_some_and(|old| old.record().setup.coaching);
        }
        let placed = old.and_then(Match::ships_to_carry);
        let is_same_pair = |old: &&Match| old.record().setup.controllers == setup.controllers;
        let handicaps = old.filter(is_same_pair).map(|old| old.record().battle.handicaps());
        let mut record = deal(session, rules, setup, None);
        record.battle.set_handicaps(handicaps.unwrap_or_default())?;
        let carried = placed.map(|fleet| fleet.carried_to(record.sea()));
        session.replace(record, |_| true);
        let mut misfits = Vec::new();
        if let Some((fleet, left)) = carried {
            let game = session.current_mut()?;
            if self.keeps_fleet {
                game.redeploy(fleet);
                misfits = left;
            } else {
                game.offer_by_undo(fleet);
            }
        }
        announce(session, misfits);
        Ok(())
    }
}

/// A new plain battle. Without an `opener`, the rules say who fires first.
pub(super) fn deal(
    session: &mut Session,
    rules: Rules,
    mut setup: Setup,
    opener: Option<Seat>,
) -> Record {
    if setup.policy().keeps_score {
        setup.earlier_wins = session.library.score_with(&setup.controllers.two);
    }
    session.preferences.remember_rules(session.library.player(), rules);
    session.maker.make(rules, setup, opener, session.activities.own().record())
}

pub(super) fn announce(session: &mut Session, misfits: Vec<Ship>) {
    session.say(Notice::NewGame);
    if !misfits.is_empty() {
        session.say(Notice::LeftInDock(misfits));
    }
}

/// `None` lists the opponents.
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
        let game = session.activities.on_view();
        match self.0 {
            Some(_) if game.is_practice() => Err(CommandError::Practising),
            Some(_) if game.phase() == Some(Phase::Battle) && game.link().is_none() => {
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
        if !session.current_mut().is_ok_and(|game| game.change_opponent(opponent)) {
            session.next_opponent = Some(opponent);
        }
        if session.current().is_ok_and(Match::is_deploying_in_secret) || session.link().is_some() {
            NewGame::default().run(session)?;
        }
        session.say(Notice::OpponentChosen(opponent));
        Ok(())
    }
}
