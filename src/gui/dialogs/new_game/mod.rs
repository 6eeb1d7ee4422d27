//! Choosing the rules and the opponent. Nothing changes until Start is pressed.

mod cards;
mod handicap;
mod house_rules;
mod keeping;
mod preview;
mod rivals;

use egui::{Align, Label, Layout, Ui, vec2};

use crate::core::ai::Opponent;
use crate::core::{BySeat, Handicap, Person, Preset, Rules, Seat, folded};
use crate::gui::action::Action;
use crate::gui::context::ViewContext;
use crate::gui::dialogs::new_game::keeping::Keeping;
use crate::gui::dialogs::new_game::preview::Preview;
use crate::gui::dialogs::new_game::rivals::Rival;
use crate::gui::dialogs::parts::{
    footer, footer_height, name_field, name_problem, rename_problem, scrolling, tidied,
};
use crate::gui::theme::Palette;
use crate::gui::widgets::{button, choice, field, note, option, section, strong};
use crate::language::{Text, t};
use crate::net::kde;
use crate::platform::HAS_LOCAL_NETWORK;
use crate::session::commands::{
    AllowCoaching, ChooseOpponent, ChoosePlayer, Host, NewGame, Rename, SetHandicap, Versus,
};
use crate::session::{CommandError, Session};
use crate::view::Control;
use crate::words::{
    About as _, Explain as _, about_answers, about_turns, fleet_list, how_charge_comes,
    person_name, rules_by_play,
};

const PREVIEW_SIDE: f32 = 170.0;
const TALLEST: f32 = 620.0;

pub struct Form {
    rules: Rules,
    /// Made anew when the rules change.
    preview: Preview,
    shows_house_rules: bool,
    keeping: Keeping,
    rival: Rival,
    /// Whether the friend has KDE Naval Battle.
    is_for_kde: bool,
    names: BySeat<String>,
    coaching: bool,
    handicaps: BySeat<Handicap>,
    /// Everyone but the player.
    others: Vec<Person>,
}

impl Form {
    pub fn new(session: &Session, opened_by: Control) -> Self {
        let (rival, player) = (session.next_rival(), session.player());
        let others: Vec<Person> =
            session.players().into_iter().filter(|it| it.key != player.key).collect();
        let friend = rival
            .person()
            .or(others.first())
            .map_or_else(|| t!(new_game_second_player).into(), |it| it.name.clone());
        let (rules, own) = (session.next_rules(), session.preferences().rule_sets(player));
        let mut form = Self {
            rules,
            preview: Preview::of(rules),
            keeping: Keeping::default(),
            shows_house_rules: Preset::of(rules).is_none()
                && own.iter().all(|it| it.rules != rules),
            rival: match (opened_by, rival.computer()) {
                (Control::Host, _) => Rival::OverNetwork,
                (Control::TwoPlayers, _) | (_, None) => Rival::AtThisScreen,
                (_, Some(opponent)) => Rival::Computer(opponent),
            },
            is_for_kde: false,
            names: BySeat { one: String::new(), two: friend },
            coaching: rival.person().is_some()
                && session.battle().is_some_and(|it| it.setup.coaching),
            handicaps: session.battle().map(|it| it.battle.handicaps()).unwrap_or_default(),
            others,
        };
        form.offer_own_name(player);
        form
    }

    /// "Player 1" will do at one screen, but over a network both sides would have it.
    fn offer_own_name(&mut self, player: &Person) {
        let is_untouched = self.names.one.is_empty() || self.own_name(player) == player.name;
        let must_ask = player.is_unnamed() && self.rival == Rival::OverNetwork;
        if is_untouched {
            self.names.one = if must_ask { String::new() } else { person_name(player).into() };
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>, height: f32) {
        // As tall whether or not the house rules are open, so that nothing moves under the pointer.
        let height = (height - footer_height(ui)).min(TALLEST);
        scrolling(ui, height, |ui| {
            ui.set_min_height(height);
            self.show_opponent(ui, cx);
            ui.add_space(2.0);
            self.show_rules(ui, cx);
        });
        if self.preview.rules != self.rules {
            self.preview = Preview::of(self.rules);
            ui.ctx().request_repaint();
        }
        let keep = self.keeping.unsaved(cx, self.rules);
        // A name that cannot be kept holds Start back, so it must be in view.
        self.shows_house_rules |= keep.is_err();
        let can_start =
            self.problem(cx).is_none() && self.preview.problem.is_none() && keep.is_ok();
        let yes =
            if self.rival == Rival::OverNetwork { t!(new_game_host) } else { t!(new_game_start) };
        if !footer(ui, cx, &yes, true, can_start) {
            return;
        }
        let keep = keep.ok().flatten().map(Action::run);
        cx.actions.push(Action::Accept(keep.into_iter().chain(self.actions(cx)).collect()));
    }

    fn name(&self, seat: Seat) -> String {
        tidied(&self.names[seat])
    }

    /// As it is stored: "Player 1" is shown in the chosen language.
    fn own_name(&self, player: &Person) -> String {
        let name = self.name(Seat::One);
        if name == *person_name(player) { player.name.clone() } else { name }
    }

    fn problem(&self, cx: &ViewContext<'_>) -> Option<Text> {
        let [own, friend] = Seat::BOTH.map(|seat| self.name(seat));
        match self.rival {
            Rival::Computer(_) => None,
            Rival::OverNetwork if own.is_empty() => Some(t!(new_game_needs_name)),
            Rival::OverNetwork => self.own_name_problem(cx, &own).or_else(|| {
                let mismatch = kde::check_rules(self.rules).err().filter(|_| self.is_for_kde)?;
                Some(mismatch.sentence())
            }),
            _ if own.is_empty() || friend.is_empty() => Some(t!(new_game_needs_names)),
            _ if folded(&own) == folded(&friend) => Some(t!(new_game_same_names)),
            _ => self.own_name_problem(cx, &own).or_else(|| friend_problem(cx, friend)),
        }
    }

    fn own_name_problem(&self, cx: &ViewContext<'_>, name: &str) -> Option<Text> {
        let mut players = self.others.iter().chain([cx.session.player()]);
        let is_known = players.any(|it| folded(&it.name) == folded(name));
        if is_known { None } else { rename_problem(cx, name) }
    }

    fn actions(&self, cx: &ViewContext<'_>) -> Vec<Action> {
        let init = |keeps_fleet| Action::start(NewGame { rules: Some(self.rules), keeps_fleet });
        if let Rival::Computer(opponent) = self.rival {
            let is_another = cx.session.next_rival().computer() != Some(opponent);
            let choose = is_another.then(|| Action::run(ChooseOpponent(Some(opponent))));
            let has_ships = cx.session.has_ships_to_carry();
            return std::iter::once(init(has_ships)).chain(choose).collect();
        }
        let (own, mut actions) = (self.own_name(cx.session.player()), vec![init(false)]);
        let names = BySeat { one: own.clone(), two: self.name(Seat::Two) };
        let is_known = self.others.iter().any(|it| folded(&it.name) == folded(&own));
        match cx.session.player() {
            player if player.name == own => {}
            // Nobody has given the first player a name. Any other is somebody, and keeps theirs.
            player if player.is_unnamed() && !is_known => actions.push(Action::run(Rename(own))),
            _ => actions.extend([Action::run(ChoosePlayer(Some(own))), init(false)]),
        }
        if self.rival == Rival::OverNetwork {
            let host =
                if self.is_for_kde { Host::Kde { port: kde::USUAL_PORT } } else { Host::Own };
            actions.push(Action::run(host));
        } else {
            actions.push(Action::run(Versus(self.name(Seat::Two))));
            actions.extend(self.coaching.then(|| Action::run(AllowCoaching(true))));
            for seat in Seat::BOTH.into_iter().filter(|&seat| !self.handicaps[seat].is_none()) {
                actions.push(Action::run(SetHandicap::of(&names[seat], self.handicaps[seat])));
            }
        }
        actions
    }

    fn show_opponent(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        section(ui, &t!(new_game_opponent));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let before = self.rival;
            rivals::show(ui, &mut self.rival);
            if self.rival != before {
                self.offer_own_name(cx.session.player());
            }
            let Rival::Computer(opponent) = self.rival else { return };
            let learns = opponent == Opponent::Admiral && cx.session.settings().learning;
            let learning = learns.then(|| t!(new_game_learns));
            note(ui, Text::sentences([opponent.about()].into_iter().chain(learning)));
        });
        match self.rival {
            Rival::Computer(_) => {}
            Rival::AtThisScreen => self.show_two_players(ui, cx),
            Rival::OverNetwork => self.show_hosting(ui, cx),
        }
    }

    fn show_hosting(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        field(ui, &t!(new_game_invited), |ui| {
            ui.horizontal(|ui| cx.offer(ui, Control::Join, button(&t!(new_game_join))));
        });
        field(ui, &t!(new_game_name), |ui| {
            drop(name_field(ui, &t!(new_game_own_name), &mut self.names.one, 220.0))
        });
        field(ui, &t!(new_game_they_have), |ui| {
            let was_for_kde = self.is_for_kde;
            let games = [(t!(new_game_this_game), false), (t!(new_game_kde), true)];
            let games = games.into_iter().filter(|game| HAS_LOCAL_NETWORK || !game.1);
            pick(ui, &mut self.is_for_kde, games);
            if self.is_for_kde {
                if !was_for_kde && kde::check_rules(self.rules).is_err() {
                    self.rules = kde::usual_rules()[0];
                }
                let fleets = [t!(new_game_four_ships), t!(new_game_ten_ships)];
                pick(ui, &mut self.rules, fleets.into_iter().zip(kde::usual_rules()));
            }
            let about = self.problem(cx).or(self.is_for_kde.then(|| t!(new_game_kde_is_direct)));
            note(ui, about.unwrap_or_else(|| t!(new_game_invitation)));
        });
    }

    fn show_two_players(&mut self, ui: &mut Ui, cx: &ViewContext<'_>) {
        field(ui, &t!(new_game_names), |ui| {
            let width = (ui.available_width() - 16.0) / 2.0;
            ui.horizontal(|ui| {
                name_field(ui, &t!(new_game_own_name), &mut self.names.one, width);
                name_field(ui, &t!(new_game_friend_name), &mut self.names.two, width);
            });
            note(ui, self.problem(cx).unwrap_or_else(|| t!(new_game_at_one_screen)));
        });
        field(ui, &t!(new_game_hints), |ui| {
            self.coaching =
                choice(ui, &t!(new_game_hints_and_odds), self.coaching).unwrap_or(self.coaching)
        });
        handicap::show(ui, &mut self.handicaps, &self.names);
    }

    fn show_rules(&mut self, ui: &mut Ui, cx: &mut ViewContext<'_>) {
        let own = cx.session.preferences().rule_sets(cx.session.player());
        section(ui, &t!(new_game_rules));
        self.rules = cards::show(ui, self.rules, &own).unwrap_or(self.rules);
        let toggle = ui.add(option(&t!(new_game_house_rules), self.shows_house_rules));
        if toggle.clicked() {
            self.shows_house_rules ^= true;
            toggle.scroll_to_me(self.shows_house_rules.then_some(Align::TOP));
        }
        if !self.shows_house_rules {
            ui.horizontal_top(|ui| {
                self.preview.show(ui, PREVIEW_SIDE);
                ui.vertical(|ui| self.show_summary(ui));
            });
            return;
        }
        let is_wide = ui.available_width() >= 560.0;
        ui.horizontal_top(|ui| {
            let width = ui.available_width() - if is_wide { PREVIEW_SIDE + 12.0 } else { 0.0 };
            ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
                ui.set_width(width);
                if !is_wide {
                    ui.horizontal_top(|ui| self.show_preview(ui, 0.7 * PREVIEW_SIDE));
                }
                house_rules::show(ui, &mut self.rules);
                let playable = Some(self.preview.rules).filter(|_| self.preview.problem.is_none());
                field(ui, &t!(new_game_keep), |ui| self.keeping.show(ui, cx, playable));
            });
            if is_wide {
                ui.vertical(|ui| self.show_preview(ui, PREVIEW_SIDE));
            }
        });
    }

    fn show_summary(&self, ui: &mut Ui) {
        let rules = self.rules;
        strong(ui, rules_by_play(rules));
        note(ui, t!(new_game_fleets, ships = fleet_list(rules)));
        let usual = [about_turns(rules), rules.spacing.about(), rules.opener.about()];
        for point in about_answers(rules).chain(usual) {
            note(ui, point);
        }
        if rules.has_arsenal() {
            note(ui, Text::sentences([how_charge_comes(), t!(new_game_charge)]));
        }
    }

    fn show_preview(&self, ui: &mut Ui, side: f32) {
        self.preview.show(ui, side);
        let (words, colour) = match &self.preview.problem {
            Some(problem) => (problem.sentence(), Palette::of(ui).bad),
            None => (rules_by_play(self.rules), Palette::of(ui).muted),
        };
        ui.add(Label::new(egui::RichText::new(words).size(13.0).color(colour)).wrap());
    }
}

fn friend_problem(cx: &ViewContext<'_>, name: String) -> Option<Text> {
    name_problem(&name).or_else(|| match cx.session.check(&Versus(name)) {
        // The commands before `versus` change who the player is.
        Ok(()) | Err(CommandError::AgainstOneself(_)) => None,
        Err(error) => Some(error.sentence()),
    })
}

fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (Text, T)>,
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
