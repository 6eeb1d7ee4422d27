//! A sample of the rules that are being chosen: a map, with a fleet on it.

use egui::{Role, Sense, Ui, Vec2, WidgetInfo};

use crate::core::{Layout, Rules, RulesError, Sea, Seed};
use crate::gui::sample::paint_sample;
use crate::language::t;
use crate::words::rules_by_play;

pub struct Preview {
    pub rules: Rules,
    /// Why the rules cannot be played, if so.
    pub problem: Option<RulesError>,
    sea: Sea,
    layout: Option<Layout>,
}

impl Preview {
    /// Too slow for every frame.
    pub fn of(rules: Rules) -> Self {
        let (problem, mut rng) =
            (Sea::check_room(rules).err(), Seed::from_number(1).stream("preview", 0));
        if problem.is_some() {
            return Self { rules, problem, sea: Sea::open(rules), layout: None };
        }
        let sea = Sea::generate(rules, &mut rng);
        Self { rules, problem, sea, layout: Layout::random(sea, &mut rng).ok() }
    }

    pub fn show(&self, ui: &mut Ui, side: f32) {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        let name = || t!(new_game_preview, rules = rules_by_play(self.rules));
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
        paint_sample(ui, rect, self.sea, self.layout.as_ref().map(Layout::ships));
    }
}
