//! Carries out what the player asked for, and follows the session's cues.

use egui::{Context, ViewportCommand};

use super::Action;
use super::app::{App, Screen};
use super::board::Board;
use super::career::{CareerScreen, Tab};
use super::command_box::CommandBox;
use super::controls::Control;
use super::dialogs::Dialog;
use super::review::ReviewScreen;
use super::sounds::Sound;
use super::stage::Stage;
use crate::command::Command;
use crate::core::{Choice as _, Phase, Ship, Side};
use crate::platform;
use crate::session::{Cue, Reply, Session, View};
use crate::settings::ZOOMS;

const ZOOM_STEP: u8 = 25;

impl App {
    pub(super) fn perform(&mut self, ctx: &Context, action: Action) {
        match action {
            Action::Run(command) => {
                // These refusals are long, and nothing else on screen tells of them.
                let is_about_a_file = matches!(
                    command,
                    Command::Import(_)
                        | Command::Export { .. }
                        | Command::Review(_)
                        | Command::Save
                );
                self.console.is_unfolded =
                    self.command(ctx, |session| session.run(command)).is_refusal()
                        && is_about_a_file;
            }
            Action::Submit(line) => {
                self.session.remember_typed(&line);
                let reply = self.command(ctx, |session| session.submit(&line));
                // Any other cue shows its result on screen, which the log should not hide.
                self.console.is_unfolded = reply.cues.iter().all(|&cue| cue == Cue::Refused);
                if reply.is_refusal() {
                    self.console.command_box.offer_again(line);
                }
            }
            Action::Refuse(cause) => drop(self.command(ctx, |session| session.refuse(cause))),
            Action::Use(control) => self.use_control(ctx, control),
            Action::Open(dialog) => self.dialog = Some(dialog),
            Action::CloseDialog => self.dialog = None,
            Action::LeaveScreen => self.leave_screen(),
            Action::Play(sound) => self.show.play(sound, None),
            Action::CatchUp => self.show.catch_up(self.session.record()),
        }
    }

    fn command(&mut self, ctx: &Context, run: impl FnOnce(&mut Session) -> Reply) -> Reply {
        self.show.catch_up(self.session.record());

        let before = self.session.record().deployment.ships();
        let reply = run(&mut self.session);
        self.show.settings = self.session.settings();
        self.react(ctx, &reply);
        if reply.cues.contains(&Cue::FleetChanged) {
            self.fleet_changed(&before);
        }
        if let Some(dialog) = &mut self.dialog {
            dialog.refresh(&self.session);
        }
        reply
    }

    pub(super) fn react(&mut self, ctx: &Context, reply: &Reply) {
        for &cue in &reply.cues {
            match cue {
                Cue::Refused => self.show.play(Sound::Refusal, None),
                Cue::NewTable => {
                    self.show.reset(self.session.record());
                    (self.stage, self.shows_odds) = (Stage::default(), false);
                    self.return_to_game();
                }
                Cue::Hinted => {
                    self.console.is_unfolded = false;
                    let hinted = self.session.hint().and_then(|hint| hint.cells.first());
                    hinted.into_iter().for_each(|&cell| self.stage.aim.point_keys_at(cell));
                    self.return_to_game();
                }
                Cue::FleetChanged | Cue::Played => {
                    if cue == Cue::Played && Board::focused(ctx).is_some() {
                        ctx.memory_mut(|memory| memory.request_focus(Board::id(Side::Enemy)));
                    }
                    self.stage.hand.let_go();
                    self.stage.aim.marks.clear();
                    self.return_to_game();
                }
                Cue::Show(view) => self.open(view),
                Cue::Odds(shown) => {
                    self.shows_odds = shown;
                    self.return_to_game();
                }
                Cue::Exit => ctx.send_viewport_cmd(ViewportCommand::Close),
            }
        }
    }

    fn fleet_changed(&mut self, before: &[Ship]) {
        let mut moved = self.session.record().deployment.ships();
        moved.retain(|ship| !before.contains(ship));
        self.stage.hand.selected = moved.first().copied().filter(|_| moved.len() == 1);
        self.show.settle(&moved);
    }

    /// Playing on closes whatever is in the way.
    fn return_to_game(&mut self) {
        self.dialog.take_if(|dialog| dialog.covers_screen());
        self.screen = Screen::Game;
        self.session.put_career_away();
    }

    fn leave_screen(&mut self) {
        self.session.put_study_away();
        match std::mem::replace(&mut self.screen, Screen::Game) {
            Screen::Review(_, Some(career)) => self.screen = Screen::Career(career),
            _ => self.return_to_game(),
        }
    }

    fn open(&mut self, view: View) {
        let career = |tab| Screen::Career(CareerScreen { tab });
        self.dialog = None;
        match view {
            View::Stats => self.dialog = Some(Dialog::Stats),
            View::Help => self.dialog = Some(Dialog::help()),
            View::Settings => self.dialog = Some(Dialog::settings()),
            View::Patterns => self.dialog = Some(Dialog::patterns(&self.session)),
            View::Career => self.screen = career(Tab::Overview),
            View::HighScores => self.screen = career(Tab::HighScores),
            View::History => self.screen = career(Tab::Games),
            View::Review | View::Import => {
                let from = match self.screen {
                    Screen::Career(career) => Some(career),
                    _ => None,
                };
                self.screen = Screen::Review(ReviewScreen::new(view == View::Import), from);
            }
        }
    }

    fn use_control(&mut self, ctx: &Context, control: Control) {
        let settings = self.session.settings();
        let zoom = |percent: u8| Command::Set {
            name: "zoom",
            value: percent.clamp(*ZOOMS.start(), *ZOOMS.end()).to_string(),
        };
        let command = match control {
            Control::QuickStart => Command::QuickStart,
            Control::Begin => Command::Begin,
            Control::Random => Command::Random,
            Control::Clear => Command::Clear,
            Control::Undo => Command::Undo,
            Control::Patterns => {
                self.perform(ctx, Action::Run(Command::Patterns));
                if let Some(Dialog::Patterns(picker)) = &mut self.dialog {
                    picker.takes_focus = true;
                }
                return;
            }
            Control::FireVolley => Command::Shoot(self.stage.aim.marks.clone()),
            Control::Hint => Command::Hint,
            Control::Odds if self.shows_odds => Command::HideOdds,
            Control::Odds => Command::Odds,
            Control::Review => Command::Review(None),
            Control::Back => Command::Back,
            Control::Stats if matches!(self.dialog, Some(Dialog::Stats)) => {
                return self.dialog = None;
            }
            Control::Stats => Command::Stats,
            Control::Career => Command::Career,
            Control::Settings => Command::Settings,
            Control::Mute => {
                Command::Set { name: "sound", value: (!settings.sound).word().to_owned() }
            }
            Control::ZoomIn => zoom(settings.zoom + ZOOM_STEP),
            Control::ZoomOut => zoom(settings.zoom - ZOOM_STEP),
            Control::Help => Command::Help(None),
            Control::Quit => Command::Exit,
            Control::PlayAgain => {
                self.perform(ctx, Action::Run(Command::New));
                Command::Random
            }
            Control::Rotate => {
                let hand = &mut self.stage.hand;
                let Some(command) = hand.rotate(hand.selected.map(|ship| ship.head)) else {
                    return;
                };
                command
            }
            Control::NewGame => return self.dialog = Some(Dialog::new_game(&self.session)),
            Control::Surrender => return self.dialog = Some(Dialog::surrender()),
            Control::Seal => return self.dialog = Some(Dialog::Seal),
            Control::SwitchFocus => return self.switch_focus(ctx),
            Control::Import => {
                return platform::pick_file_to_open(self.on_picked(ctx, Command::Import));
            }
            Control::Export => return self.pick_export(ctx),
        };
        self.perform(ctx, Action::Run(command));
    }

    fn switch_focus(&mut self, ctx: &Context) {
        self.return_to_game();
        let waters = if self.session.record().phase() == Phase::Deployment {
            Side::Player
        } else {
            Side::Enemy
        };
        let grid = Board::id(waters);
        ctx.memory_mut(|memory| {
            memory.request_focus(if memory.has_focus(grid) { CommandBox::id() } else { grid })
        });
    }

    fn pick_export(&mut self, ctx: &Context) {
        match self.session.export_name() {
            Some(name) => {
                platform::pick_file_to_save(
                    &name,
                    self.on_picked(ctx, |path| Command::Export { path, overwrite: true }),
                );
            }
            // The refusal says why there is nothing to export.
            None => self.perform(
                ctx,
                Action::Run(Command::Export { path: "game.json".to_owned(), overwrite: false }),
            ),
        }
    }

    fn on_picked(
        &self,
        ctx: &Context,
        command: fn(String) -> Command,
    ) -> impl FnOnce(Option<String>) + Send + use<> {
        let (sender, ctx) = (self.picked.0.clone(), ctx.clone());
        move |path| {
            let no_dialog =
                Action::Refuse("no file dialog opened: type \"export FILE\" or \"import FILE\"");
            // The window may have closed in the meantime.
            if sender.send(path.map(command).map_or(no_dialog, Action::Run)).is_ok() {
                ctx.request_repaint();
            }
        }
    }
}
