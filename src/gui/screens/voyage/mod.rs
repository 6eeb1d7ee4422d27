//! The screens of a voyage: a hunt or its review, and between hunts the chart with its sheet.

mod chart;
mod ending;
mod flagship;
mod hunt;
mod kit;
mod marks;
mod panel;
mod parts;
mod review;
mod rewards;
mod scenery;
mod stops;

use egui::Ui;

use crate::core::voyage::{Advice, Awaited, Deed};
use crate::gui::aim::Aim;
use crate::gui::animation::Effects;
use crate::gui::arrange::ChartPlaces;
use crate::gui::context::ViewContext;
use crate::gui::input::Intent;
use crate::gui::screens::voyage::chart::Place;
use crate::gui::screens::voyage::parts::paint_sheet;
use crate::session::commands::{AskVoyage, open_danger};
use crate::session::{Motion, Sailing};

/// How long a hunt stays on the screen after the shot that ends it, in seconds.
const LINGER: f64 = 2.0;
const CHEER_SECONDS: f64 = 3.0;

/// What the player is in the middle of doing. None of it is saved.
#[derive(Default)]
pub struct VoyageScreen {
    /// Whether the chart is shown in place of the hunt under way.
    shows_chart: bool,
    /// What the player has pressed on the chart.
    chosen: Option<Place>,
    /// The sea that a narrow chart has been turned to.
    page: Option<usize>,
    /// When the latest deed was done, if it was a move in a hunt.
    fired_at: Option<f64>,
    /// The move that a review shows.
    reviewed_move: usize,
    /// A friend's code, as far as it is typed.
    code: String,
}

impl VoyageScreen {
    pub fn follow(&mut self, deed: Deed, now: f64) {
        *self = Self { fired_at: matches!(deed, Deed::Aim(_)).then_some(now), ..Self::default() };
    }

    /// Also forgets what was pressed on the chart.
    pub fn turn_to_chart(&mut self, shows_chart: bool) {
        *self = Self { shows_chart, ..Self::default() };
    }

    /// `has_arrows`: the command box has the keys, and no use for Left and Right just now.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext<'_>,
        sailing: &Sailing,
        aim: &mut Aim,
        effects: &Effects,
        has_arrows: bool,
    ) {
        let (awaited, since_shot) =
            (sailing.voyage().awaited(), self.fired_at.map(|at| cx.now - at));
        let lingers = since_shot
            .map(|age| LINGER - age)
            .filter(|&left| left > 0.0 && awaited != Awaited::Hunt);
        let is_aside = sailing.review().is_some() || (self.shows_chart && awaited == Awaited::Hunt);
        if is_aside && ui.is_enabled() && !cx.menu_was_open && Intent::Back.take(ui) {
            cx.run(AskVoyage::Back);
        }
        if let Some(review) = sailing.review() {
            review::show(
                ui,
                cx,
                sailing.voyage(),
                review,
                &mut self.reviewed_move,
                effects,
                has_arrows,
            );
        } else if lingers.is_some() || (awaited == Awaited::Hunt && !self.shows_chart) {
            lingers.into_iter().for_each(|left| ui.ctx().request_repaint_after_secs(left as f32));
            hunt::show(ui, cx, sailing, aim, effects);
        } else {
            let cheer = since_shot.map(|age| ((age - LINGER) / CHEER_SECONDS) as f32);
            let cheer =
                cheer.filter(|&age| age < 1.0 && cx.session.settings().motion == Motion::Full);
            self.show_chart(ui, cx, sailing, cheer);
        }
    }

    fn show_chart(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext<'_>,
        sailing: &Sailing,
        cheer: Option<f32>,
    ) {
        let (places, voyage) = (ChartPlaces::new(ui.max_rect()), sailing.voyage());
        let place = self.chosen.or_else(|| first_place(cx, sailing));
        let mut pressed =
            chart::show(ui, &places, voyage, place, &mut self.page, cx.session.avatar());
        paint_sheet(ui, places.sheet);
        let sheet = places.sheet.shrink(if places.is_roomy { 14.0 } else { 6.0 });
        match (place, sailing.end()) {
            (Some(place), _) => {
                pressed = pressed.or(stops::show(ui, cx, sheet, sailing, place, &mut self.code))
            }
            (None, Some(end)) => ending::show(ui, cx, sheet, voyage, end, cheer),
            (None, None) => rewards::show(ui, cx, sheet, sailing),
        }
        if pressed.is_some() {
            (self.chosen, self.page) = (pressed, None);
        }
    }
}

/// What the sheet tells of until the player presses something. `None` for the rewards or the end.
fn first_place(cx: &ViewContext<'_>, sailing: &Sailing) -> Option<Place> {
    let (voyage, stars) = (sailing.voyage(), cx.session.progress().star_count());
    let flagships = voyage.data().flagships.iter().filter(|it| it.stars <= stars).count();
    let number = if let Some(Advice::Sail(number)) = sailing.hint() { Some(number) } else { None };
    let has_options = voyage.deeds().is_empty() && (open_danger(cx.session) > 1 || flagships > 1);
    match voyage.awaited() {
        Awaited::Take | Awaited::Over => None,
        _ if has_options && number.is_none() => Some(Place::Harbour),
        _ => {
            let next = voyage.choices().get(number.map_or(0, |number| number - 1)).copied();
            next.or(voyage.visit().map(|visit| visit.at)).map(Place::Stop)
        }
    }
}
