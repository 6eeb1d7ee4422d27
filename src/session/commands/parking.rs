//! What becomes of a game when another takes its place.

use jiff::Timestamp;

use crate::core::Phase;
use crate::net::{Presence, Wish};
use crate::session::library::Library;
use crate::session::matches::Match;
use crate::session::{Notice, Session};

/// Keeps `old` for later, if it is under way. A network game stays connected.
pub(super) fn put_away(session: &mut Session, mut old: Match) {
    let Some(standing) = old.link_view().map(|link| link.standing) else {
        match old.phase() {
            Phase::Battle if old.is_untouched() => session.library.live.discard(&old.game),
            Phase::Deployment => session.library.live.discard(&old.game),
            Phase::Battle => {
                shelve(session, old);
                session.say(Notice::Kept);
            }
            Phase::Over => {}
        }
        return;
    };
    if old.is_settled() || (old.phase() == Phase::Over && standing.presence == Presence::Here) {
        return close_link(&mut old, &mut session.library, session.maker.clock.now());
    }
    old.run_clock(session.maker.clock.elapsed(), false);
    session.parked.replace(old).into_iter().for_each(|earlier| shelve(session, earlier));
    session.say(Notice::Kept);
}

/// Leaves a game on disk, and hangs up. One against KDE cannot be taken up again, and so ends.
pub(super) fn shelve(session: &mut Session, mut game: Match) {
    let now = session.maker.clock.now();
    if game.link_view().is_some_and(|link| link.standing.is_kde) {
        return close_link(&mut game, &mut session.library, now);
    }
    game.has_changed |= game.is_kept;
    game.save(&mut session.library.live, now);
    session.library.live.put_aside(&game.game);
}

/// For good. A battle that is still under way is abandoned.
pub(in crate::session) fn close_link(game: &mut Match, library: &mut Library, now: Timestamp) {
    let Some(mut link) = game.link.take() else { return };
    if !link.is_gone() {
        link.protocol.grant(Wish::Leave);
    }
    link.send_waiting();
    if game.phase() == Phase::Battle {
        library.archive(&mut game.game.record, now);
    }
    library.live.discard(&game.game);
    game.game.seating = None;
}
