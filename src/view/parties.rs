//! The two who play: their names, their faces and their latest words.

use crate::core::{Avatar, BySeat, Controller, Phase, Seat};
use crate::language::{Text, t};
use crate::store::Talker;
use crate::view::{Face, Party, Scene};
use crate::words::name_of;

/// Words stay in their bubble for this many steps of the battle.
const FRESH_STEPS: usize = 10;

pub(super) fn parties(scene: &Scene<'_>) -> BySeat<Party> {
    let (setup, preferences) = (&scene.view.setup, scene.session.preferences());
    let mut parties = BySeat::from_fn(|seat| {
        let controller = &setup.controllers[seat];
        let (face, talker) = match controller {
            Controller::Computer(officer) => (Face::Officer(*officer), Talker::Officer),
            Controller::Person(person) => {
                (Face::Person(preferences.avatar(person)), Talker::Player)
            }
            Controller::Remote(name) => {
                let chosen = scene.link.and_then(|link| link.standing.avatar);
                (Face::Person(chosen.unwrap_or(Avatar::for_name(name))), Talker::Friend)
            }
        };
        let is_nameless =
            controller.person().is_some_and(|it| it.is_unnamed()) && !setup.is_at_one_screen();
        let is_fresh = |at: usize| scene.landed < at + FRESH_STEPS || scene.phase() == Phase::Over;
        Party {
            name: if is_nameless { t!(mode_you) } else { name_of(controller) },
            face,
            words: last_words(scene, talker)
                .filter(|it| seat == Seat::Two && is_fresh(it.0))
                .map(|it| it.1),
        }
    });
    // Of two with one avatar, a network game's guest takes another, so that both screens agree.
    let is_guest = scene.link.is_some_and(|link| !link.standing.is_host);
    let second = if is_guest { Seat::One } else { Seat::Two };
    if let Face::Person(avatar) = parties[second].face
        && parties.one.face == parties.two.face
    {
        parties[second].face = Face::Person(avatar.next());
    }
    parties
}

/// The last that `talker` has been shown to say, and after how many steps.
pub(super) fn last_words(scene: &Scene<'_>, talker: Talker) -> Option<(usize, Text)> {
    let is_silenced = match talker {
        Talker::Officer => !scene.session.settings().remarks,
        Talker::Friend | Talker::Player => scene.session.is_muted(),
    };
    let mut lines = scene
        .session
        .log()
        .lines()
        .rev()
        .filter(|it| !is_silenced && it.after_steps <= scene.landed);
    lines.find_map(|line| Some((line.after_steps, t!(mode_remark, words = line.words_of(talker)?))))
}
