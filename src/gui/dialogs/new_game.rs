//! Choosing the rules and the opponent. Nothing changes until Start is pressed.

use egui::Ui;

use crate::core::ai::Opponent;
use crate::core::notation::spaced;
use crate::core::{BySeat, Choice, Person, Phase, Preset, Rules, Seat, Size, folded};
use crate::gui::action::{Action, Question};
use crate::gui::context::ViewContext;
use crate::gui::dialogs::parts::{
    FOOTER_HEIGHT, accept, footer, name_field, name_problem, scrolling,
};
use crate::gui::widgets::{choice, field, note, option};
use crate::session::commands::{
    AllowCoaching, Back, ChooseOpponent, ChoosePlayer, NewGame, Rename, Versus,
};
use crate::session::{AnyCommand, Session, shared};
use crate::syntax::split_words;
use crate::words::{About, Explain as _, capitalised, preset_name, rank, ship_list};

pub struct Form {
    rules: Rules,
    /// `None` for a second person.
    opponent: Option<Opponent>,
    names: BySeat<String>,
    coaching: bool,
    /// Everyone but the player.
    others: Vec<Person>,
}

impl Form {
    pub fn new(session: &Session, is_for_two: bool) -> Self {
        let (view, rival, player) = (session.view(), session.next_rival(), session.player());
        let others: Vec<Person> =
            session.players().into_iter().filter(|it| it.key != player.key).collect();
        let friend =
            rival.person().or(others.first()).map_or("Player 2".to_owned(), |it| it.name.clone());
        Self {
            rules: view.rules(),
            opponent: rival.computer().filter(|_| !is_for_two),
            names: BySeat { one: player.name.clone(), two: friend },
            coaching: view.setup.is_at_one_screen() && view.setup.coaching,
            others,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, height: f32) {
        scrolling(ui, height - FOOTER_HEIGHT, |ui| {
            ui.spacing_mut().item_spacing.y = if height > 560.0 { 10.0 } else { 5.0 };
            self.show_opponent(ui, cx);
            ui.separator();
            self.show_rules(ui);
        });
        if !footer(ui, cx, "Start", true, self.problem().is_none()) {
            return;
        }
        let actions = self.commands(cx).into_iter().map(Action::Run).collect();
        if cx.session.has_battle_waiting() {
            cx.actions.push(Action::Ask(Question {
                title: "Abandon this battle?",
                detail: "It is kept in your history as abandoned: neither won nor lost.".to_owned(),
                yes: "Abandon it",
                actions,
            }));
        } else {
            accept(cx, actions);
        }
    }

    fn name(&self, seat: Seat) -> String {
        spaced(split_words(&self.names[seat]))
    }

    fn problem(&self) -> Option<String> {
        let [own, friend] = Seat::BOTH.map(|seat| self.name(seat));
        match self.opponent {
            Some(_) => None,
            None if own.is_empty() || friend.is_empty() => {
                Some("Give both players a name.".to_owned())
            }
            None if folded(&own) == folded(&friend) => {
                Some("The two names must differ.".to_owned())
            }
            None => name_problem(&own).or_else(|| name_problem(&friend)),
        }
    }

    fn commands(&self, cx: &ViewContext<'_>) -> Vec<AnyCommand> {
        let mut commands = Vec::from_iter(cx.session.is_practice().then(|| shared(Back::ToGame)));
        let init = |keeps_fleet| shared(NewGame { rules: Some(self.rules), keeps_fleet });
        if let Some(opponent) = self.opponent {
            let is_placed = cx.view.phase() == Phase::Deployment
                && cx.view.own_fleet.as_ref().is_some_and(|it| !it.placed().is_empty());
            commands.push(init(is_placed || cx.session.is_practice()));
            let is_another = cx.session.next_rival().computer() != Some(opponent);
            commands.extend(is_another.then(|| shared(ChooseOpponent(Some(opponent)))));
            return commands;
        }
        let own = self.name(Seat::One);
        commands.push(init(false));
        if self.others.iter().any(|it| folded(&it.name) == folded(&own)) {
            commands.extend([shared(ChoosePlayer(Some(own))), init(false)]);
        } else if own != cx.session.player().name {
            // Nobody has given the first player a name. Any other is somebody, and keeps theirs.
            let is_nameless = *cx.session.player() == Person::first();
            commands.extend(if is_nameless {
                vec![shared(Rename(own))]
            } else {
                vec![shared(ChoosePlayer(Some(own))), init(false)]
            });
        }
        commands.push(shared(Versus(self.name(Seat::Two))));
        commands.extend(self.coaching.then(|| shared(AllowCoaching(true))));
        commands
    }

    fn show_opponent(&mut self, ui: &mut Ui, cx: &ViewContext<'_>) {
        field(ui, "Opponent", |ui| {
            let computers = Opponent::ALL.iter().map(|&opponent| (rank(opponent), Some(opponent)));
            pick(ui, &mut self.opponent, computers.chain([("A friend".to_owned(), None)]));
            let Some(opponent) = self.opponent else { return };
            note(ui, opponent.about());
            let learns = opponent == Opponent::Admiral && cx.session.settings().learning;
            let learning = if learns { " Learns from your finished games." } else { "" };
            note(
                ui,
                format!(
                    "Sinks the classic fleet in {:.1} shots on average.{learning}",
                    opponent.mean_shots()
                ),
            );
        });
        if self.opponent.is_some() {
            return;
        }
        field(ui, "Names", |ui| {
            let width = (ui.available_width() - 16.0) / 2.0;
            ui.horizontal(|ui| {
                name_field(ui, "Your name", &mut self.names.one, width);
                name_field(ui, "Your friend's name", &mut self.names.two, width);
            });
            note(
                ui,
                self.problem().unwrap_or_else(|| {
                    "You deploy in turn at this screen, and then both fleets are hidden.".to_owned()
                }),
            );
        });
        field(ui, "Hints", |ui| {
            self.coaching = choice(ui, "Hints and odds", self.coaching).unwrap_or(self.coaching)
        });
    }

    fn show_rules(&mut self, ui: &mut Ui) {
        let rules = &mut self.rules;
        field(ui, "Preset", |ui| {
            pick(
                ui,
                rules,
                Preset::ALL.map(|preset| (preset_name(preset).to_owned(), preset.rules())),
            )
        });
        field(ui, "Size", |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                for size in Size::ALL {
                    let button = option(&format!("{size} × {size}"), size == rules.size());
                    let resized = rules.with_fleet(size, rules.fleet());
                    let response = ui.add_enabled(resized.is_ok(), button);
                    match resized {
                        Ok(resized) if response.clicked() => *rules = resized,
                        Ok(_) => {}
                        Err(reason) => drop(response.on_disabled_hover_text(capitalised(
                            &format!("{}.", reason.explain()),
                        ))),
                    }
                }
            });
        });
        field(ui, "Fleet", |ui| {
            if let Some(fleet) = choice(ui, "Fleet", rules.fleet()) {
                *rules = rules
                    .with_fleet(rules.size().max(fleet.smallest_size()), fleet)
                    .unwrap_or(*rules);
            }
            let least = Some(rules.fleet().smallest_size()).filter(|&least| least > Size::ALL[0]);
            let needs = least
                .map(|least| format!(" Needs\u{a0}{least}\u{a0}×\u{a0}{least}."))
                .unwrap_or_default();
            note(ui, format!("{}.{needs}", capitalised(&ship_list(&rules.ships()))));
        });
        explained(ui, "Turns", &mut rules.turns);
        explained(ui, "Spacing", &mut rules.spacing);
        explained(ui, "Map", &mut rules.map);
    }
}

fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (String, T)>,
) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (label, value) in options {
            if ui.add(option(&label, value == *chosen)).clicked() {
                *chosen = value;
            }
        }
    });
}

fn explained<T: Choice + About>(ui: &mut Ui, name: &str, chosen: &mut T) {
    field(ui, name, |ui| {
        *chosen = choice(ui, name, *chosen).unwrap_or(*chosen);
        note(ui, chosen.about());
    });
}
