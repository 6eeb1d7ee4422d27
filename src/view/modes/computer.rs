//! A battle against the computer, for its own sake.

use crate::language::{key, t};
use crate::view::Control::{Home, NextOpponent, Review};
use crate::view::modes::usual;
use crate::view::{ModeView, Scene};

pub fn view(scene: &Scene<'_>) -> ModeView {
    let mut mode = usual::view(scene);
    mode.notes.extend(scene.view.assisted.then(|| t!(mode_assisted)));
    if let Some(next) = scene.session.opponent_on_offer() {
        mode.result.others = vec![Review, NextOpponent, Home];
        mode.buttons.labels.push((NextOpponent, t!(mode_next_opponent, rank = key(next))));
    }
    mode
}
