//! The people at this computer, and games between two of them.

use crate::core::notation::spaced;
use crate::core::{
    Choice as _, Controller, Person, Phase, Seat, Setup, Status, check_new_name, folded,
};
use crate::net::Request;
use crate::session::commands::parking::{put_away, shelve};
use crate::session::commands::{announce, may_start, play, settle_try, start, switch_to};
use crate::session::matches::Match;
use crate::session::{
    AnyCommand, Checked, Coach, Command, CommandError, Cue, GameMaker, Notice, Page, Preferences,
    Scope, Session, shared,
};
use crate::store::{LiveGame, Problem, Resumed, Wanted};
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
        check_reserved(&self.0)?;
        may_start(session)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let players = session.library.players();
        let rival = players.named(&self.0).unwrap_or_else(|| players.add(&self.0));
        let setup =
            Setup::new(Controller::Person(session.player().clone()), Controller::Person(rival));
        start(session, session.next_rules(), setup, None);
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
        let standing = session.current().linked().ok();
        match session.current().record().battle.status() {
            _ if standing.as_ref().is_some_and(|it| it.is_kde) => Err(CommandError::KdeHasNoCoach),
            _ if session.current().is_in_lobby() => Err(CommandError::NobodyYet),
            _ if !session.current().is_at_one_screen() && standing.is_none() => {
                Err(CommandError::NotAtOneScreen)
            }
            Status::Deploying(Seat::One) => Ok(()),
            _ => Err(CommandError::CoachingFixed),
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        (session.live.game.record.setup.coaching, session.live.has_changed) = (self.0, true);
        if session.live.link.is_some() {
            session.live.request(Request::Coaching(self.0));
            session.live.settle_coaching();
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
        if session.current().is_curtained { Ok(()) } else { Err(CommandError::NoCurtain) }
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

/// `None` lists them.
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
        let live = &session.live;
        // The other's patterns might give their fleet away.
        let has_hidden_fleet = live.is_at_one_screen()
            && live.phase() != Phase::Over
            && live.record().battle.seal(Seat::One).is_some();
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
        session.parked.take().into_iter().for_each(|game| shelve(session, game));
        let fresh = usual_game(&mut session.maker, &session.preferences, &player);
        let old = switch_to(session, fresh);
        shelve(session, old);
        session.save();
        session.library.change_player(player.clone());
        session.preferences.remember_player(&player);
        session.coach = Coach::default();
        session.say(Notice::PlayerChosen { player, is_new });
        if !resume(session, problems) {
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
        let is_playing =
            session.live.record().setup.has(&player) || players.claim(&player).is_none();
        if player.is_first() || is_playing || players.has_played(&player) {
            return Err(CommandError::PlayerInUse(player.name));
        }
        players.remove(&player);
        session.say(Notice::PlayerDeleted(player));
        Ok(())
    }
}

/// On the rules and against the opponent that `player` last chose.
pub(in crate::session) fn usual_game(
    maker: &mut GameMaker,
    preferences: &Preferences,
    player: &Person,
) -> Match {
    let rival = Controller::Computer(preferences.last_opponent(player));
    let setup = Setup::new(Controller::Person(player.clone()), rival);
    Match::new(maker.make(preferences.last_rules(player), setup, None, None))
}

/// Takes up the player's stored game in place of a fresh one. Returns whether there was one.
pub(in crate::session) fn resume(session: &mut Session, mut problems: Vec<Problem>) -> bool {
    let (player, now) = (session.player().clone(), session.now());
    let Resumed { game, other_battles } =
        session.library.live.resume(&player, Wanted::Latest, now, &mut problems);
    let is_found = game.map(|game| take_up(session, game)).is_some();
    if other_battles > 0 {
        session.say(Notice::OtherBattles(other_battles));
    }
    session.warn_of(problems);
    is_found
}

/// Returns whether there was such a game. The live one is kept.
pub(super) fn resume_stored(session: &mut Session, wanted: Wanted<'_>) -> bool {
    let Some(game) = session.claim_stored(wanted) else { return false };
    let old = take_up(session, game);
    put_away(session, old);
    session.changed(Cue::OtherGame);
    true
}

/// Puts a stored game in play, and returns the one before.
pub(super) fn take_up(session: &mut Session, mut game: LiveGame) -> Match {
    game.record.setup.controllers.one = Controller::Person(session.player().clone());
    let old = switch_to(session, Match::resumed(game));
    settle_try(session);
    session.say(Notice::Resumed);
    if session.live.is_curtained {
        session.say(Notice::CurtainFell);
    }
    // Only a file that was edited by hand can stop short of a person's turn.
    if session.live.record().is_waiting_on_no_one()
        && let Err(error) = play(session, |_| Ok(()))
    {
        session.say(Notice::Refused(error));
    }
    old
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
        session.take_name(player.clone());
        session.say(Notice::Renamed(player));
        Ok(())
    }
}
