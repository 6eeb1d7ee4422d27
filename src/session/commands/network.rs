//! Hosting, joining and leaving games over a network.

use url::Url;

use crate::core::notation::spaced;
use crate::core::{Deployment, Phase, Sea};
use crate::net::kde::{self, KdeState};
use crate::net::{
    Address, Invitation, InvitationError, News, Presence, ProtocolState, Relay, SavedConnection,
    Secret,
};
use crate::session::activity::Activity;
use crate::session::commands::battle::Surrender;
use crate::session::link::Link;
use crate::session::matches::Match;
use crate::session::{
    AnyCommand, Checked, Command, CommandError, Cue, Notice, Page, Session, shared,
};
use crate::store::Lobby;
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
        let standing = session.link().map(|link| link.standing);
        let hosted = standing.filter(|it| {
            it.presence != Presence::Here && it.is_kde == matches!(self, Self::Kde { .. })
        });
        if let Some(word) = hosted.and_then(|standing| standing.invitation) {
            session.say(Notice::News { name, news: News::Invitation(word) });
            return Ok(());
        }
        match *self {
            Self::Own => {
                enter_lobby(session, link_for(session, SavedConnection::for_host()));
                session.say(Notice::Hosting(rules, session.relay_in_use()));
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
        None => Err(CommandError::NoNetwork),
        Some(_) => Ok(()),
    }
}

fn enter_lobby(session: &mut Session, link: Link) {
    let sea = Sea::open(session.next_rules());
    let placed = session.own_battle().and_then(Match::ships_to_carry);
    let fleet = placed.map_or(Deployment::empty(sea), |placed| placed.carried_to(sea).0);
    let lobby = Lobby { id: session.maker.new_id(), player: session.player().clone(), fleet };
    let moves_on =
        session.current().is_ok_and(|it| it.policy().is_rated && it.phase() == Phase::Deployment);
    let old = session.switch_to(Activity::lobby(lobby, link, session.now()));
    session.changed(Cue::OtherGame);
    if old.is_lobby() {
        // The invitation on view is withdrawn by a new one. One that was set aside stays.
        session.close(old);
    } else if moves_on {
        session.abandon(old);
    } else {
        session.put_away(old);
    }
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
            &Self::Nearby(number) if !(1..=session.nearby().len()).contains(&number) => {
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
                    session.nearby.start(network.as_mut());
                }
                session.say(if is_allowed {
                    Notice::Nearby(session.nearby().to_vec())
                } else {
                    Notice::NearbyOff
                });
                session.cue(Cue::Open(Page::Join));
            }
            &Self::Nearby(number) => {
                call(session, session.nearby()[number - 1].address.clone(), None, Vec::new())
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
    let mut connections =
        session.activities.open().filter_map(|game| game.info().connection.as_ref());
    connections.any(|connection| connection.is_host_at(&invitation.address))
}

/// The seat is kept for the guest's first key, so the same invitation takes up the same game.
fn call(session: &mut Session, host: Address, secret: Option<Secret>, others: Vec<Invitation>) {
    session.read_games(&mut Vec::new());
    let mut known = session.games();
    known.retain(|card| {
        card.host == Some(host.key) && !(card.is_in_play && session.link().is_some())
    });
    session.resume_any(&known);
    let info = session.activities.on_view().info();
    let connection = info.connection.clone().filter(|it| it.host_key() == Some(host.key));
    // A call that nobody has answered gives way to one that tries more invitations.
    match connection.filter(|it| it.has_met() || others.is_empty()) {
        Some(mut connection) => {
            connection.update_address(host);
            let link = link_for(session, connection);
            session.activities.on_view_mut().reconnect(link);
            session.cue(Cue::OtherGame);
        }
        None => {
            let connection = SavedConnection::for_guest(Some(host), secret, others);
            enter_lobby(session, link_for(session, connection));
        }
    }
    session.say(Notice::Calling);
}

#[derive(Debug)]
pub struct Leave;

impl Command for Leave {
    fn line(&self) -> String {
        "leave".to_owned()
    }

    fn check(&self, session: &Session) -> Checked {
        session.activities.on_view().standing().map(drop)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let standing = session.activities.on_view().standing()?;
        if session.phase() == Some(Phase::Battle) {
            Surrender.run(session)?;
        }
        session.activities.on_view_mut().say_farewell(session.maker.clock.now());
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

fn link_for(session: &Session, connection: SavedConnection) -> Link {
    let player = session.player();
    let connection = connection.playing_as(session.preferences.chosen_avatar(player));
    Link::new(ProtocolState::new(connection, player.name.clone()))
}
