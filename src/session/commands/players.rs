//! The people at this computer, and games between two of them.

use crate::core::notation::spaced;
use crate::core::{
    Avatar, Choice as _, Controller, Person, Phase, Seat, Setup, Status, check_new_name, folded,
};
use crate::net::Request;
use crate::session::activity::Activity;
use crate::session::commands::{announce, deal};
use crate::session::{
    AnyCommand, Checked, Coach, Command, CommandError, Cue, Notice, Page, Scope, Session, shared,
};
use crate::syntax::{Arguments, ParseError, Parsed, Part, first_word};

/// Refuses a name that `player NAME` could not choose again.
fn check_reserved(name: &str) -> Checked {
    check_new_name(name).map_err(ParseError::Name)?;
    match first_word(&folded(name)) {
        ("list", "") | ("delete", _) => Err(CommandError::NameReserved(name.to_owned())),
        _ => Ok(()),
    }
}

#[derive(Debug)]
pub struct Versus(pub String);

impl Command for Versus {
    fn line(&self) -> String {
        format!("versus {}", self.0)
    }

    fn check(&self, session: &Session) -> Checked {
        if folded(&self.0) == folded(&session.player().name) {
            return Err(CommandError::AgainstOneself(session.player().name.clone()));
        }
        check_reserved(&self.0)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let players = session.library.players();
        let rival = players.named(&self.0).unwrap_or_else(|| players.add(&self.0));
        let setup =
            Setup::new(Controller::Person(session.player().clone()), Controller::Person(rival));
        let record = deal(session, session.next_rules(), setup, None);
        session.replace(record, |_| true);
        announce(session, Vec::new());
        Ok(())
    }
}

#[derive(Debug)]
pub struct AllowCoaching(pub bool);

impl AllowCoaching {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        let word = rest.exactly_one(Part::Value, [rest.normalised()])?;
        Ok(shared(Self(bool::from_word(&word).ok_or_else(|| rest.unexpected(rest.text))?)))
    }
}

impl Command for AllowCoaching {
    fn line(&self) -> String {
        format!("coach {}", self.0.word())
    }

    fn check(&self, session: &Session) -> Checked {
        if session.link().is_some_and(|link| link.standing.is_kde) {
            return Err(CommandError::KdeHasNoCoach);
        }
        let game = session.current()?;
        match game.record().battle.status() {
            _ if !game.policy().coaching_is_agreed => Err(CommandError::NotAtOneScreen),
            Status::Deploying(Seat::One) => Ok(()),
            _ => Err(CommandError::CoachingFixed),
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.current_mut()?.allow_coaching(self.0);
        let game = session.activities.on_view_mut();
        if game.link().is_some() {
            game.request(Request::Coaching(self.0));
            game.settle_coaching();
        }
        session.say(Notice::Coaching(self.0));
        Ok(())
    }
}

/// Lifts the curtain.
#[derive(Debug)]
pub struct Ready;

impl Command for Ready {
    fn line(&self) -> String {
        "ready".to_owned()
    }

    fn scope(&self) -> Scope {
        Scope::OwnFleet
    }

    fn check(&self, session: &Session) -> Checked {
        if session.current()?.is_curtained() { Ok(()) } else { Err(CommandError::NoCurtain) }
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.say(Notice::CurtainLifted);
        if session.has_seen_layout() {
            session.say(Notice::LayoutWasSeen);
        }
        session.cue(Cue::OtherGame);
        Ok(())
    }
}

/// At one screen, shows the person whose turn it is their own ships.
#[derive(Debug)]
pub struct Peek;

impl Command for Peek {
    fn line(&self) -> String {
        "peek".to_owned()
    }

    fn scope(&self) -> Scope {
        Scope::Game
    }

    fn check(&self, session: &Session) -> Checked {
        session.peeked_fleet().map(drop)
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.say(Notice::Peeked(session.peeked_fleet()?));
        session.cue(Cue::Peeked);
        Ok(())
    }
}

/// `None` lists the players.
#[derive(Debug)]
pub struct ChoosePlayer(pub Option<String>);

impl ChoosePlayer {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        let (verb, text) = first_word(rest.text);
        Ok(match (verb.to_lowercase().as_str(), text) {
            ("" | "list", "") => shared(Self(None)),
            ("delete", _) => shared(DeletePlayer(Arguments { text, ..rest }.name()?)),
            _ => shared(Self(Some(rest.name()?))),
        })
    }
}

impl Command for ChoosePlayer {
    fn line(&self) -> String {
        spaced(["player"].into_iter().chain(self.0.as_deref()))
    }

    fn check(&self, session: &Session) -> Checked {
        // The other's patterns might give their fleet away.
        let has_hidden_fleet = session.activities.own().record().is_some_and(|record| {
            record.setup.is_at_one_screen()
                && record.phase() != Phase::Over
                && record.battle.is_ready(Seat::One)
        });
        if self.0.is_some() && has_hidden_fleet { Err(CommandError::PlayerFixed) } else { Ok(()) }
    }

    fn run(&self, session: &mut Session) -> Checked {
        let (players, mut problems) = (session.library.players(), Vec::new());
        let Some(name) = &self.0 else {
            let all = players.all(&mut problems);
            session.warn_of(problems);
            session.say(Notice::Players { all, current: session.player().clone() });
            session.cue(Cue::Open(Page::Players));
            return Ok(());
        };
        let known = players.named(name);
        if known.is_none() {
            check_reserved(name)?;
        }
        session.keep_players();
        let (is_new, player) = (known.is_none(), known.unwrap_or_else(|| players.add(name)));
        if player.key == session.player().key {
            session.say(Notice::PlayerChosen { player, is_new });
            return Ok(());
        }
        let (rules, opponent) =
            (session.preferences.last_rules(&player), session.preferences.last_opponent(&player));
        let fresh = Activity::new(session.fresh_battle(rules, opponent), session.now());
        let mut games = vec![session.switch_to(fresh)];
        games.extend(session.activities.take_waiting(|_| true));
        games.into_iter().rev().for_each(|game| session.shelve(game));
        session.save();
        session.take_name(player.clone());
        session.preferences.remember_player(&player);
        session.coach = Coach::default();
        session.say(Notice::PlayerChosen { player, is_new });
        if !session.take_up_stored(problems) {
            session.say(Notice::NewGame);
        }
        session.cue(Cue::OtherGame);
        Ok(())
    }
}

/// For a name that was mistyped, so no game is ever lost by it.
#[derive(Debug)]
struct DeletePlayer(String);

impl Command for DeletePlayer {
    fn line(&self) -> String {
        format!("player delete {}", self.0)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let players = session.library.players();
        let player =
            players.named(&self.0).ok_or_else(|| CommandError::NoPlayer(self.0.clone()))?;
        let is_playing = player.key == session.player().key
            || session.activities.own().record().is_some_and(|it| it.setup.has(&player))
            || players.claim(&player).is_none();
        if player.is_first() || is_playing || players.has_played(&player, None) {
            return Err(CommandError::PlayerInUse(player.name));
        }
        players.remove(&player);
        session.say(Notice::PlayerDeleted(player));
        Ok(())
    }
}

#[derive(Debug)]
pub struct Rename(pub String);

impl Command for Rename {
    fn line(&self) -> String {
        format!("rename {}", self.0)
    }

    fn check(&self, session: &Session) -> Checked {
        check_reserved(&self.0)?;
        match session.library.players().named(&self.0) {
            Some(other) if other.key != session.player().key => {
                Err(CommandError::NameTaken(other.name))
            }
            _ => Ok(()),
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        let player = Person { name: self.0.clone(), ..session.player().clone() };
        session.keep_players();
        session.library.players().rename(&player)?;
        // An avatar that was never chosen goes by the name, and would change with it.
        let avatar = session.avatar();
        session.preferences.remember_avatar(&player, avatar);
        session.take_name(player.clone());
        session.say(Notice::Renamed(player));
        Ok(())
    }
}

#[derive(Debug)]
pub struct ChooseAvatar(pub Avatar);

impl ChooseAvatar {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        let word = rest.exactly_one(Part::Value, [rest.normalised()])?;
        Ok(shared(Self(Avatar::from_word(&word).ok_or_else(|| rest.unexpected(rest.text))?)))
    }
}

impl Command for ChooseAvatar {
    fn line(&self) -> String {
        format!("avatar {}", self.0.word())
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.keep_players();
        session.preferences.remember_avatar(session.library.player(), self.0);
        session.say(Notice::Avatar(self.0));
        Ok(())
    }
}
