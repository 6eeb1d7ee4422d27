//! What becomes of a game when another takes its place.

use std::time::Duration;

use crate::core::Phase;
use crate::net::Presence;
use crate::session::matches::Match;
use crate::session::{Notice, Session};
use crate::store::Wanted;

/// How long a game that has ended goes on trying to tell the other side.
const FAREWELL_PATIENCE: Duration = Duration::from_hours(30 * 24);

/// Keeps `old` for later, if it is under way. A network game stays connected.
pub(super) fn put_away(session: &mut Session, mut old: Match) {
    let Some(standing) = old.link_view().map(|link| link.standing) else {
        match old.phase() {
            Phase::Over => {}
            _ if old.is_untouched() || !old.game.is_under_way() => {
                session.library.live.discard(&old.game)
            }
            _ => {
                shelve(session, old);
                session.say(Notice::Kept);
            }
        }
        return;
    };
    let has_offer = standing.wants_rematch.one || standing.wants_rematch.two;
    if old.is_settled()
        || (old.phase() == Phase::Over && standing.presence == Presence::Here && !has_offer)
    {
        return close(session, old.take_link());
    }
    old.run_clock(session.maker.clock.elapsed(), false);
    session.parked.replace(old).into_iter().for_each(|earlier| shelve(session, earlier));
    session.say(Notice::Kept);
}

/// Leaves a game on disk, and hangs up. One against KDE cannot be taken up again, and so ends.
pub(in crate::session) fn shelve(session: &mut Session, mut game: Match) {
    if game.link_view().is_some_and(|link| link.standing.is_kde) {
        return close(session, game.take_link());
    }
    game.has_changed |= game.is_kept;
    game.save(&mut session.library.live, session.maker.clock.now());
    session.library.live.put_aside(&game.game);
}

/// Ends a network game for good, and keeps it until the other side has been told. A battle that is
/// still under way is abandoned.
pub(in crate::session) fn close(session: &mut Session, game: Option<Match>) {
    let (Some(mut game), now) = (game, session.maker.clock.now()) else { return };
    if game.link.as_ref().is_some_and(|link| !link.is_gone()) {
        game.request(game.parting_request());
    }
    if game.phase() == Phase::Battle {
        session.library.archive(&mut game.game.record, now);
    }
    (game.game.lapses, game.has_changed) = (now.checked_add(FAREWELL_PATIENCE).ok(), true);
    session.closing.push(game);
}

/// Connects the stored games that have a farewell to deliver, and one that waits behind the live game.
pub(in crate::session) fn take_up_network_games(session: &mut Session) {
    while let Some(game) = session.claim_stored(Wanted::Closing) {
        session.closing.push(Match::resumed(game));
    }
    let other_than = &session.live.game.clone();
    session.parked = session.claim_stored(Wanted::Network { other_than }).map(Match::resumed);
}
