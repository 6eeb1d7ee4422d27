//! What a frame draws from, and what it asks for. Drawing never changes the game.

use std::borrow::Cow;

use egui::{Response, Ui};

use crate::core::{Battle, Cell, Ending, Hunt, Phase, Seat, SeatView, Tally, Turns};
use crate::gui::action::Action;
use crate::gui::animation::ShownBattle;
use crate::gui::controls::Control;
use crate::gui::weapon_aim::WeaponAim;
use crate::session::commands::{Launch, Shoot};
use crate::session::{Command, LinkView, Session};
use crate::store::missions;
use crate::words::{Explain as _, capitalised};

pub struct ViewContext<'a> {
    pub session: &'a Session,
    /// The game in play.
    pub view: &'a SeatView,
    /// As much of it as the animation has got to.
    pub shown: &'a ShownBattle,
    pub now: f64,
    /// Whether a ship is held or selected.
    pub has_ship_in_hand: bool,
    pub is_holding: bool,
    pub weapon: Option<WeaponAim>,
    /// The cell that a finger has chosen.
    pub aimed: Option<Cell>,
    /// Whether the window is laid out for fingers, with no word of keys.
    pub is_small: bool,
    pub has_touch: bool,
    pub link: Option<LinkView>,
    pub shows_odds: bool,
    pub menu_was_open: bool,
    /// Whether a press on a grid is only to fold the log, which was over the screen.
    pub log_was_raised: bool,
    pub actions: Vec<Action>,
}

impl ViewContext<'_> {
    pub fn run(&mut self, command: impl Command + 'static) {
        self.actions.push(Action::run(command));
    }

    /// The battle as of the last whole turn that has been shown, so that nothing is told early.
    pub fn shown_battle(&self) -> Cow<'_, Battle> {
        match self.view.battle.steps().nth(self.shown.landed) {
            Some(next) => Cow::Owned(self.view.battle.rewound(next.turn())),
            None => Cow::Borrowed(&self.view.battle),
        }
    }

    /// `seat`'s figures, as far as the animation has got.
    pub fn shown_tally(&self, seat: Seat) -> Tally {
        self.view.battle.tally_of(seat, &self.shown.position.seen[seat])
    }

    fn has_next_mission(&self) -> bool {
        let is_won = self.shown.phase() == Phase::Over && self.view.ending() == Ending::Won;
        is_won && self.session.mission().is_some_and(|it| it.number < missions().len())
    }

    /// The player's hunts that are under way, in play or waiting.
    pub fn unfinished_hunts(&self) -> impl Iterator<Item = Hunt> {
        let is_in_play = self.view.phase() != Phase::Over;
        let in_play = is_in_play.then_some(&self.view.setup.mode);
        self.session.waiting().iter().chain(in_play).filter_map(|mode| mode.hunt())
    }

    /// Why the session would refuse `command`, as a sentence.
    pub fn refusal(&self, command: &dyn Command) -> Option<String> {
        self.session.check(command).err().map(|error| capitalised(&format!("{}.", error.explain())))
    }

    pub fn has_seal(&self) -> bool {
        !self.view.setup.is_at_one_screen() && !self.view.battle.is_unsealed(self.view.seat.other())
    }

    fn has_volley_hint(&self) -> bool {
        let hint = self.session.coach().hint().filter(|_| self.view.rules().turns == Turns::Salvo);
        hint.is_some_and(|hint| hint.cells != self.session.marks())
    }

    /// Why `control` cannot be used just now, if so. The rules are the session's to judge.
    pub fn obstacle(&self, control: Control) -> Option<String> {
        let refusal = control
            .command(self.session, self.shows_odds)
            .and_then(|command| self.refusal(&*command));
        let own = match control {
            Control::Rotate if !self.has_ship_in_hand => "Place a ship or click one first.",
            Control::TurnWeapon if !self.weapon.is_some_and(WeaponAim::can_turn) => {
                "Only a broadside or a torpedo turns."
            }
            Control::Launch => match self.weapon.and_then(WeaponAim::attack) {
                Some(attack) => return self.refusal(&Launch(attack)),
                None => "Aim at a cell first.",
            },
            Control::TakeHint if !self.has_volley_hint() => {
                "Only while a salvo hint is not yet marked."
            }
            Control::FireVolley if self.view.rules().turns != Turns::Salvo => {
                "Only under salvo rules."
            }
            Control::FireVolley
                if self.session.marks().len() < self.view.battle.volley_size(self.view.seat) =>
            {
                "Mark a cell for every shot first."
            }
            Control::Rematch if self.shown.phase() != Phase::Over || self.session.is_practice() => {
                "Only after a battle."
            }
            Control::NextMission if !self.has_next_mission() => "Only after a mission that is won.",
            Control::NextOpponent if self.session.opponent_on_offer().is_none() => {
                "Only once you have outgrown this opponent."
            }
            Control::Share
                if self.shown.phase() != Phase::Over || self.view.setup.mode.hunt().is_none() =>
            {
                "Only after a hunt."
            }
            Control::Fire => match self.aimed {
                Some(cell) => return self.refusal(&Shoot(vec![cell])),
                None => "Aim at a cell first.",
            },
            Control::Seal if !self.has_seal() => "This game has no seal to check.",
            Control::Seal if self.shown.phase() == Phase::Deployment => {
                "The enemy's fleet is sealed when the battle begins."
            }
            _ if control.shows_a_fleet()
                && self.view.own_fleet.is_none()
                && self.view.phase() == Phase::Deployment =>
            {
                "Lift the curtain first."
            }
            _ => return refusal,
        };
        Some(own.to_owned())
    }

    /// Adds `button` as the face of `control`: greyed when it cannot be used, and explained.
    pub fn offer(&mut self, ui: &mut Ui, control: Control, button: impl egui::Widget) -> Response {
        let obstacle = self.obstacle(control);
        let response = ui.add_enabled(obstacle.is_none(), button);
        if response.clicked() {
            self.actions.push(Action::Use(control));
        }
        response.on_disabled_hover_text(obstacle.unwrap_or_default()).on_hover_ui(|ui| {
            ui.label(control.tip());
            if let Some(shortcut) = control.shortcut().as_ref().filter(|_| !self.is_small) {
                ui.weak(ui.ctx().format_shortcut(shortcut));
            }
        })
    }
}
