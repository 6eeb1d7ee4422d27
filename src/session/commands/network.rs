//! Hosting, joining, leaving and coming back to games over a network.

use url::Url;

use crate::core::notation::spaced;
use crate::core::{Battle, Controller, Phase, Prices, Sea, Seat, Setup};
use crate::net::kde::{self, KdeState};
use crate::net::{
    Address, Invitation, InvitationError, News, Plan, Presence, ProtocolState, Relay,
    SavedConnection, Secret,
};
use crate::session::commands::battle::Surrender;
use crate::session::commands::new_game::switch_to;
use crate::session::commands::parking::{close, put_away, shelve};
use crate::session::commands::players::take_up;
use crate::session::link::Link;
use crate::session::matches::Match;
use crate::session::{
    AnyCommand, Checked, Command, CommandError, Cue, Focus, Notice, Page, Session, shared,
};
use crate::store::{INVITATION_LIFE, Wanted};
use crate::syntax::{Arguments, ParseError, Parsed, first_word, plain};

#[derive(Debug)]
pub enum Host {
    Own,
    Kde { port: u16 },
}

impl Host {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        Ok(shared(match first_word(&rest.normalised()) {
            ("kde", "") => Self::Kde { port: kde::USUAL_PORT },
            ("kde", port) => {
                Self::Kde { port: port.parse().map_err(|_| ParseError::NotAPort(port.to_owned()))? }
            }
            _ => rest.none(Self::Own)?,
        }))
    }
}

impl Command for Host {
    fn line(&self) -> String {
        match *self {
            Self::Own => "host".to_owned(),
            Self::Kde { port: kde::USUAL_PORT } => "host kde".to_owned(),
            Self::Kde { port } => format!("host kde {port}"),
        }
    }

    fn check(&self, session: &Session) -> Checked {
        may_connect(session)?;
        match self {
            Self::Own => Ok(()),
            Self::Kde { .. } => {
                kde::check_rules(session.next_rules()).map_err(CommandError::NotForKde)
            }
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        let (rules, name) = (session.next_rules(), session.player().name.clone());
        // A guest who has lost the way needs the addresses as they are now.
        let standing = session.live.link_view().map(|link| link.standing);
        let hosted = standing.filter(|it| {
            it.presence != Presence::Here && it.is_kde == matches!(self, Self::Kde { .. })
        });
        if let Some(word) = hosted.and_then(|standing| standing.invitation) {
            session.say(Notice::News { name, news: News::Invitation(word) });
            return Ok(());
        }
        match *self {
            Self::Own => {
                enter_lobby(
                    session,
                    Link::new(ProtocolState::new(SavedConnection::for_host(), name)),
                );
                session.say(Notice::Hosting(rules, session.preferences.relay()));
            }
            Self::Kde { port } => {
                enter_lobby(session, Link::new(KdeState::host(port, rules, name)))
            }
        }
        Ok(())
    }
}

fn may_connect(session: &Session) -> Checked {
    match session.network {
        _ if session.is_practice() => Err(CommandError::Practising),
        None => Err(CommandError::NoNetwork),
        Some(_) => Ok(()),
    }
}

/// Until a game is dealt, the record only holds the rules and any ships that were placed.
fn enter_lobby(session: &mut Session, link: Link) {
    let sea = Sea::open(session.next_rules());
    let setup = Setup::new(
        Controller::Person(session.player().clone()),
        Controller::Remote("Friend".to_owned()),
    );
    let mut record =
        session.maker.make_remote(None, setup, Battle::new(sea, Seat::One, Prices::CURRENT));
    if let Some(placed) = session.live.deploying().ok().filter(|_| !session.live.is_at_one_screen())
    {
        record.secrets.fleets.one = placed.carried_to(sea).0;
    }
    let mut game = Match::new(record);
    (game.link, game.game.lapses) = (Some(link), session.now().checked_add(INVITATION_LIFE).ok());
    let mut old = switch_to(session, game);
    session.changed(Cue::OtherGame);
    // An invitation that nobody has taken up is withdrawn by a new one.
    let mut parked = session.parked.take_if(|game| game.is_in_lobby());
    for game in parked.iter_mut().chain(Some(&mut old).filter(|game| game.is_in_lobby())) {
        close(session, game.take_link());
    }
    put_away(session, old);
}

#[derive(Debug)]
pub enum Join {
    /// Looks on the local network.
    Browse,
    /// By its number in that list.
    Nearby(usize),
    /// One or more, of which the first that answers is played.
    Invited(Vec<Invitation>),
    Kde {
        host: String,
        port: u16,
    },
}

impl Join {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        Ok(shared(match plain(rest.text).parse() {
            _ if rest.text.is_empty() => Self::Browse,
            Ok(number) => Self::Nearby(number),
            Err(_) => Self::find(rest.text)?,
        }))
    }

    /// Finds an invitation of either kind in pasted text.
    pub fn find(text: &str) -> Parsed<Self> {
        let text = plain(text).to_ascii_lowercase();
        let Some((_, place)) = text.split_once(kde::SCHEME) else {
            return Invitation::find(&text).map(Self::Invited).map_err(ParseError::Invitation);
        };
        let place =
            place.split(|it: char| !it.is_ascii_alphanumeric() && !".-:[]".contains(it)).next();
        let url = Url::parse(&format!(
            "{}{}",
            kde::SCHEME,
            place.unwrap_or_default().trim_end_matches('.')
        ));
        let place = url.ok().and_then(|url| {
            Some((url.host_str()?.trim_matches(['[', ']']).to_owned(), url.port()))
        });
        let (host, port) = place.ok_or(ParseError::Invitation(InvitationError::Damaged))?;
        Ok(Self::Kde { host, port: port.unwrap_or(kde::USUAL_PORT) })
    }
}

impl Command for Join {
    fn line(&self) -> String {
        match self {
            Self::Browse => "join".to_owned(),
            Self::Nearby(number) => format!("join {number}"),
            Self::Invited(invitations) => format!("join {}", spaced(invitations.iter().rev())),
            Self::Kde { host, port } if host.contains(':') => {
                format!("join {}[{host}]:{port}", kde::SCHEME)
            }
            Self::Kde { host, port } => format!("join {}{host}:{port}", kde::SCHEME),
        }
    }

    fn check(&self, session: &Session) -> Checked {
        may_connect(session)?;
        match self {
            &Self::Nearby(number) if !(1..=session.nearby.len()).contains(&number) => {
                Err(CommandError::NotNearby(number))
            }
            Self::Invited(invitations) if invitations.iter().all(|it| is_own(it, session)) => {
                Err(CommandError::OwnInvitation)
            }
            _ => Ok(()),
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        match self {
            Self::Browse => {
                let is_allowed = session.settings().nearby;
                if let Some(network) = session.network.as_mut().filter(|_| is_allowed) {
                    session.browsing.get_or_insert_with(|| network.open(Plan::Browse));
                }
                session.say(if is_allowed {
                    Notice::Nearby(session.nearby.clone())
                } else {
                    Notice::NearbyOff
                });
                session.cue(Cue::Open(Page::Join));
            }
            &Self::Nearby(number) => {
                call(session, session.nearby[number - 1].address.clone(), None, Vec::new())
            }
            Self::Invited(invitations) => {
                let mut theirs = invitations.iter().filter(|it| !is_own(it, session)).cloned();
                let Invitation { address, secret } =
                    theirs.next().ok_or(CommandError::OwnInvitation)?;
                let others = theirs.collect();
                call(session, address, Some(secret), others)
            }
            Self::Kde { host, port } => {
                enter_lobby(
                    session,
                    Link::new(KdeState::join(host.clone(), *port, session.player().name.clone())),
                );
                session.say(Notice::Calling);
            }
        }
        Ok(())
    }
}

fn is_own(invitation: &Invitation, session: &Session) -> bool {
    let mut connections = session.matches().filter_map(|game| game.game.connection.as_ref());
    connections.any(|connection| connection.is_host_at(&invitation.address))
}

/// The seat is kept for the guest's first key, so the same invitation takes up the same game.
fn call(session: &mut Session, host: Address, secret: Option<Secret>, others: Vec<Invitation>) {
    let is_there =
        |game: &Match| game.game.connection.as_ref().is_some_and(|it| it.is_guest_of(&host));
    session
        .parked
        .take_if(|game| is_there(game))
        .into_iter()
        .for_each(|game| shelve(session, game));
    let player = session.player().clone();
    if !is_there(&session.live)
        && let Some(game) = session.claim_stored(Wanted::GuestOf(&host))
    {
        let old = take_up(session, game);
        put_away(session, old);
    }
    let connection = session.live.game.connection.clone().filter(|_| is_there(&session.live));
    // A call that nobody has answered gives way to one that tries more invitations.
    match connection.filter(|it| it.has_met() || others.is_empty()) {
        Some(mut connection) => {
            connection.update_address(host);
            session.live.link = Some(Link::new(ProtocolState::new(connection, player.name)));
            session.cue(Cue::OtherGame);
        }
        None => enter_lobby(
            session,
            Link::new(ProtocolState::new(
                SavedConnection::for_guest(Some(host), secret, others),
                player.name,
            )),
        ),
    }
    session.say(Notice::Calling);
}

#[derive(Debug)]
pub struct Resume;

impl Command for Resume {
    fn line(&self) -> String {
        "resume".to_owned()
    }

    fn check(&self, session: &Session) -> Checked {
        if session.is_practice() { Err(CommandError::Practising) } else { Ok(()) }
    }

    fn run(&self, session: &mut Session) -> Checked {
        let is_alone = session.live.link.is_none();
        let stored = match session.parked {
            Some(_) if is_alone => None,
            _ => session.claim_stored(Wanted::Oldest { other_than: &session.live.game.clone() }),
        };
        let is_parked = |file| session.parked.as_ref().is_some_and(|game| game.game.file() == file);
        let old = match stored.filter(|it| !is_parked(it.file())) {
            Some(game) => take_up(session, game),
            // On the first screen, the word means what its Resume button does.
            None if session.parked.is_none()
                && session.focus == Focus::Menu
                && session.is_under_way() =>
            {
                session.say(Notice::Resumed);
                session.cue(Cue::OtherGame);
                return Ok(());
            }
            None => {
                let parked = session.parked.take().ok_or(CommandError::NothingToResume)?;
                let old = switch_to(session, parked);
                session.say(Notice::Resumed);
                old
            }
        };
        put_away(session, old);
        session.changed(Cue::OtherGame);
        Ok(())
    }
}

#[derive(Debug)]
pub struct Leave;

impl Command for Leave {
    fn line(&self) -> String {
        "leave".to_owned()
    }

    fn check(&self, session: &Session) -> Checked {
        session.current().linked().map(drop)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let standing = session.current().linked()?;
        if session.live.phase() == Phase::Battle {
            Surrender.run(session)?;
        }
        session.live.request(session.live.parting_request());
        session.say(Notice::Left(standing));
        Ok(())
    }
}

#[derive(Debug)]
pub struct SetRelay(pub Relay);

impl Command for SetRelay {
    fn line(&self) -> String {
        format!("set relay {}", self.0)
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.preferences.set_relay(&self.0);
        session.say(Notice::RelaySet(self.0.clone()));
        Ok(())
    }
}
