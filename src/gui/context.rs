//! What a frame draws from, and what it asks for. Drawing never changes the game.

use std::ops::{Deref, DerefMut};

use egui::{Response, Ui};

use crate::core::{Cell, Phase, Refusal, Seat, SeatView, Tally, Turns};
use crate::gui::action::Action;
use crate::gui::animation::ShownBattle;
use crate::gui::weapon_aim::WeaponAim;
use crate::gui::widgets::keys_name;
use crate::language::{Text, label, t};
use crate::platform::can_copy;
use crate::session::commands::{Launch, Share, Shoot};
use crate::session::{Command, CommandError, LinkView, Session};
use crate::store::Tone;
use crate::view::{Control, ModeView};
use crate::words::{Explain as _, as_on_the_box};

/// What every screen has.
pub struct ViewContext<'a> {
    pub session: &'a Session,
    /// `None` where the activity on view is no battle.
    pub battle: Option<BattleView<'a>>,
    pub link: Option<&'a LinkView>,
    pub hand: Hand,
    pub now: f64,
    /// Whether the window is laid out for fingers, with no word of keys.
    pub is_small: bool,
    pub has_touch: bool,
    pub shows_odds: bool,
    pub menu_was_open: bool,
    /// Whether a press on a grid is only to fold the log, which was over the screen.
    pub log_was_raised: bool,
    pub actions: Vec<Action>,
}

#[derive(Clone, Copy)]
pub struct BattleView<'a> {
    pub view: &'a SeatView,
    /// As much of the battle as the animation has got to.
    pub shown: &'a ShownBattle,
    pub mode: &'a ModeView,
}

/// What the player has taken up, and has yet to put down or fire.
#[derive(Clone, Copy)]
pub struct Hand {
    /// Whether a ship is held or selected.
    pub has_ship: bool,
    pub is_holding: bool,
    pub weapon: Option<WeaponAim>,
    /// The cell that a finger has chosen.
    pub aimed: Option<Cell>,
}

/// A [`ViewContext`] for the parts that are drawn only of a battle.
pub struct BattleContext<'a> {
    base: ViewContext<'a>,
    pub view: &'a SeatView,
    pub shown: &'a ShownBattle,
    pub mode: &'a ModeView,
}

impl<'a> Deref for BattleContext<'a> {
    type Target = ViewContext<'a>;

    fn deref(&self) -> &Self::Target {
        &self.base
    }
}

impl DerefMut for BattleContext<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.base
    }
}

impl BattleContext<'_> {
    /// `seat`'s figures, as far as the animation has got.
    pub fn shown_tally(&self, seat: Seat) -> Tally {
        self.view.battle.tally_of(seat, &self.shown.position.seen[seat])
    }
}

impl<'a> ViewContext<'a> {
    pub fn run(&mut self, command: impl Command + 'static) {
        self.actions.push(Action::run(command));
    }

    /// Calls `show` if a battle is on view.
    pub fn in_battle(&mut self, show: impl FnOnce(&mut BattleContext<'a>)) {
        if let Some(BattleView { view, shown, mode }) = self.battle {
            let base = Self { actions: std::mem::take(&mut self.actions), ..*self };
            let mut cx = BattleContext { base, view, shown, mode };
            show(&mut cx);
            self.actions = cx.base.actions;
        }
    }

    /// The phase of the battle on view, as far as the animation has got.
    pub fn shown_phase(&self) -> Option<Phase> {
        self.battle.map(|battle| battle.shown.phase())
    }

    /// Why the session would refuse `command`, as a sentence.
    pub fn refusal(&self, command: &dyn Command) -> Option<Text> {
        self.session.check(command).err().map(|error| match error {
            CommandError::Rules(Refusal::WrongVolley { .. }) => t!(control_needs_marks),
            error => as_on_the_box(error.sentence(), self.session.rules()),
        })
    }

    /// What `control` is called just now.
    pub fn label(&self, control: Control) -> Text {
        let is_copied = || {
            let last = self.session.log().lines().rfind(|line| line.tone == Tone::Echo);
            can_copy() && last.is_some_and(|line| *line.text == Share(None).line())
        };
        let mut of_mode = self.battle.iter().flat_map(|battle| &battle.mode.buttons.labels);
        match control {
            Control::Launch if let Some(attack) = self.hand.weapon.and_then(WeaponAim::attack) => {
                t!(control_launch_at, cell = label(attack.cell()))
            }
            Control::Fire if let Some(cell) = self.hand.aimed => {
                t!(control_fire_at, cell = label(cell))
            }
            Control::Odds if self.shows_odds => t!(control_hide_odds),
            Control::Share if is_copied() => t!(control_copied),
            Control::Mute if !self.session.settings().sound => t!(control_unmute),
            Control::MuteChat if self.session.is_muted() => t!(control_unmute_chat),
            _ => of_mode
                .find(|it| it.0 == control)
                .map_or_else(|| control.label(), |it| it.1.clone()),
        }
    }

    /// Whether the player has a seal of the other side's to check.
    pub fn has_seal(&self) -> bool {
        let has_sailed = self.session.sailing().is_some_and(|it| it.voyage().visit().is_some());
        has_sailed
            || self.battle.is_some_and(|BattleView { view, mode, .. }| {
                !mode.is_shared && view.battle.conditions().sides[view.seat.other()].seals
            })
    }

    /// Why `control` cannot be used just now, if so. The session judges what is legal. The rest is
    /// about what the window has in hand or on view.
    pub fn obstacle(&self, control: Control) -> Option<Text> {
        let Hand { has_ship, weapon, aimed, .. } = self.hand;
        let phase = self.shown_phase();
        let is_salvo = self.battle.is_some_and(|it| it.view.rules().turns == Turns::Salvo);
        let is_offered =
            |it: BattleView<'_>| phase == Some(Phase::Over) && it.mode.result.offers(control);
        let is_curtained = |it: BattleView<'_>| {
            it.view.own_fleet.is_none() && it.view.phase() == Phase::Deployment
        };
        let follows_solve = matches!(control, Control::NextPuzzle | Control::Share)
            && self.session.puzzle().is_some_and(|it| it.outcome().is_some());
        let follows_voyage = matches!(control, Control::NextVoyage | Control::Share)
            && self.session.sailing().is_some_and(|it| it.end().is_some());
        let hint = self.session.coach().hint().filter(|_| is_salvo);
        Some(match control {
            Control::Rotate if !has_ship => t!(control_needs_ship),
            Control::TurnWeapon if !weapon.is_some_and(WeaponAim::can_turn) => {
                t!(control_cannot_turn)
            }
            Control::Launch if let Some(attack) = weapon.and_then(WeaponAim::attack) => {
                return self.refusal(&Launch(attack));
            }
            Control::Fire if let Some(cell) = aimed => return self.refusal(&Shoot(vec![cell])),
            Control::Launch | Control::Fire => t!(control_needs_aim),
            Control::TakeHint if hint.is_none_or(|hint| hint.cells == self.session.marks()) => {
                t!(control_needs_salvo_hint)
            }
            Control::TakeStep if self.session.puzzle().is_none_or(|it| it.hint().is_none()) => {
                t!(control_needs_step)
            }
            Control::FireVolley if !is_salvo => t!(control_needs_salvo),
            Control::Chat if self.link.is_none() => t!(control_needs_friend),
            Control::Seal if !self.has_seal() => t!(control_no_seal),
            Control::Seal if phase == Some(Phase::Deployment) => t!(control_not_sealed_yet),
            _ if control.follows_a_result()
                && !self.battle.is_some_and(is_offered)
                && !(follows_solve || follows_voyage) =>
            {
                t!(control_needs_result)
            }
            _ if control.shows_a_fleet() && self.battle.is_some_and(is_curtained) => {
                t!(control_behind_curtain)
            }
            _ => return self.refusal(&*control.command(self.session, self.shows_odds)?),
        })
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
            if let Some(shortcut) = control.shortcut().filter(|_| !self.is_small) {
                ui.weak(keys_name(ui, shortcut));
            }
        })
    }
}
