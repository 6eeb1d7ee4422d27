//! The daily hunt.

use crate::core::{Hunt, Mode, Status};
use crate::language::{Text, t};
use crate::session::Session;
use crate::view::Control::{Calendar, Home, Review, Share, Stats, Surrender};
use crate::view::modes::usual;
use crate::view::{ModeView, Scene};
use crate::words::{Term, aim_of, streak_name, terms_of};

pub fn view(scene: &Scene<'_>, Hunt { date, par, counts }: Hunt) -> ModeView {
    let (view, mut mode) = (scene.view, usual::view(scene));
    if let Status::ToFire(seat) = scene.status {
        mode.headline.words =
            t!(mode_hunt_shots, shots = scene.shown.seen_by(seat).shots().len(), par);
    }
    (mode.advice.standing, mode.par) = (Some(aim_of(&view.battle)), Some(par));
    mode.notes.push(t!(mode_hunt_note, counts, assisted = view.assisted));
    // A hunt's rules change with the weekday.
    let is_varied = |term| matches!(term, Term::Misses | Term::Hits | Term::Spacing);
    let terms = terms_of(&view.battle).into_iter().filter(|it| is_varied(it.0));
    let terms = Text::sentences(terms.map(|it| it.1));
    match scene.is_small && scene.landed == 0 {
        true => mode.advice.standing = Some(terms),
        false => mode.notes.insert(0, terms),
    }
    mode.buttons.fighting = [Stats, Surrender, Home];
    mode.surrender = t!(mode_hunt_surrender, counts);

    let (result, streak) = (&mut mode.result, scene.session.progress().streak_up_to(date));
    result.honours.extend((counts && scene.is_won() && streak > 0).then(|| streak_name(streak)));
    // Finishing is no feat where nobody fires back, so only par or better is cheered.
    result.is_cheerful &= view.battle.tally(view.seat).shots <= par && !view.assisted;
    (result.primary, result.others) = (Share, vec![Review, Calendar, Home]);
    result.commands = "share, review, home, help";
    mode
}

/// The player's hunts that are under way, on view or waiting.
pub fn unfinished_hunts(session: &Session) -> impl Iterator<Item = Hunt> {
    session.unfinished_modes().filter_map(Mode::hunt)
}
