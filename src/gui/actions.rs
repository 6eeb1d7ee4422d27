//! Carries out what the player asked for, and follows the session's cues.

use egui::{Context, Id, ViewportCommand};

use crate::core::voyage::{Advice, Aim, Awaited, Deed};
use crate::core::{Attack, Deployment, Phase, Seat, SeatView, Ship, Size, Weapon};
use crate::gui::App;
use crate::gui::action::Action;
use crate::gui::board::Board;
use crate::gui::console::CommandBox;
use crate::gui::dialogs::Dialog;
use crate::gui::file_dialog::FileTask;
use crate::gui::screens::{GameScreen, LobbyScreen, PuzzleScreen, VoyageScreen};
use crate::gui::weapon_aim::WeaponAim;
use crate::net::Presence;
use crate::platform::{Sound, toggle_full_screen};
use crate::session::commands::{EditFleet, Export, Incoming, Launch, NewGame, Pause, Shoot};
use crate::session::{
    Command, CommandError, Cue, Focus, LogPane, Page, Reply, Sailing, Session, Setting,
};
use crate::store::{Talker, Tone};
use crate::view::Control;

impl App {
    pub(super) fn perform(&mut self, ctx: &Context, action: Action) {
        match action {
            Action::Run(command) => drop(self.run(ctx, &*command)),
            Action::Start(command) => drop(self.start(ctx, &*command)),
            Action::Submit(line) => {
                self.session.remember_typed(&line);
                if self.session.settings().log == LogPane::Auto {
                    self.session.preferences_mut().set(Setting::Log(LogPane::Open));
                }
                let reply = self.command(ctx, |session| session.submit(&line));
                // Any other cue shows its result on screen, which the log should not hide.
                self.console.is_unfolded = reply
                    .cues
                    .iter()
                    .all(|cue| matches!(cue, Cue::Refused | Cue::Shared | Cue::LanguageSet));
                if reply.is_refusal() {
                    self.console.command_box.offer_again(&line);
                }
            }
            Action::Chat(line) => {
                if self.command(ctx, |session| session.submit(&format!("say {line}"))).is_refusal()
                {
                    self.chat.line = line;
                }
            }
            Action::ShowLog(pane) => {
                self.session.preferences_mut().set(Setting::Log(pane));
                self.session.checkpoint(self.is_attended);
            }
            Action::DroppedOutside => {
                drop(self.command(ctx, |session| session.refuse(CommandError::DroppedOutside)))
            }
            Action::Mark(cells) => drop(self.command(ctx, |session| session.mark(cells))),
            Action::Use(control) => self.use_control(ctx, control),
            Action::Ask(question) => self.stack.ask(*question),
            Action::CloseDialog => self.stack.close_dialog(),
            Action::Accept(actions) => self.accept(ctx, actions),
            Action::LeaveScreen => self.leave_screen(),
            Action::ShowGame => self.stack.show_game(),
            Action::Play(sound) => self.animator.play(sound, None),
            Action::CatchUp => self.animator.catch_up(self.session.battle().as_ref()),
            Action::QuitAnyway => {
                self.may_quit_unsaved = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    fn accept(&mut self, ctx: &Context, actions: Vec<Action>) {
        let form = self.stack.take_form();
        for action in actions {
            let reply = match action {
                Action::Run(command) => self.run(ctx, &*command),
                Action::Start(command) => self.start(ctx, &*command),
                action => {
                    self.perform(ctx, action);
                    continue;
                }
            };
            if reply.is_refusal() {
                return self.stack.restore(form);
            }
        }
    }

    fn start(&mut self, ctx: &Context, command: &dyn Command) -> Reply {
        if self.session.has_game_to_pause() && self.session.check(command).is_ok() {
            self.run(ctx, &Pause);
        }
        self.run(ctx, command)
    }

    fn run(&mut self, ctx: &Context, command: &dyn Command) -> Reply {
        let reply = self.command(ctx, |session| session.run(command));
        // A solved puzzle's card shows all that was copied.
        let is_on_card = self.stack.screen().is_game()
            && self.session.puzzle().is_some_and(|it| it.outcome().is_some());
        self.console.is_unfolded = reply.cues.contains(&Cue::Shared) && !is_on_card;
        reply
    }

    fn command(&mut self, ctx: &Context, run: impl FnOnce(&mut Session) -> Reply) -> Reply {
        let before = self.session.battle();
        self.animator.catch_up(before.as_ref());
        self.set_screen();
        let reply = run(&mut self.session);
        self.animator.settings = self.session.settings();
        self.react(ctx, &reply);
        if reply.cues.contains(&Cue::FleetChanged) && !reply.cues.contains(&Cue::Wipe) {
            self.fleet_changed(before.as_ref());
        }
        if let Some(dialog) = self.stack.dialog_mut() {
            dialog.refresh(&self.session);
        }
        reply
    }

    pub(super) fn react(&mut self, ctx: &Context, reply: &Reply) {
        self.console.keep_in_view(reply);
        if self.chat.is_open && self.stack.screen().is_game() && !self.stack.is_covered() {
            self.console.unread.retain(|line| line.spoken_by != Some(Talker::Friend));
        }
        for &cue in &reply.cues {
            self.puzzle.follow(cue, ctx.input(|input| input.time));
            match cue {
                Cue::Refused => self.animator.play(Sound::Refusal, None),
                Cue::OtherGame | Cue::Wipe => {
                    self.animator.reset(self.session.battle().as_ref());
                    (self.game, self.puzzle, self.shows_odds) =
                        (GameScreen::default(), PuzzleScreen::default(), false);
                    (self.voyage, self.lobby) = (VoyageScreen::default(), LobbyScreen::default());
                    self.chat.is_open &=
                        self.session.link().is_some() && self.session.battle().is_some();
                    if self.session.puzzle().is_some() || self.session.sailing().is_some() {
                        self.console.is_unfolded = false;
                        self.stack.take_dialogs();
                    }
                    self.stack.show_game();
                    if cue == Cue::Wipe {
                        self.console.command_box.wipe(ctx);
                    }
                }
                Cue::Hinted => {
                    self.stack.show_game();
                    self.console.is_unfolded = false;
                    self.take_up_hint();
                }
                Cue::FleetChanged | Cue::Played => {
                    if cue == Cue::Played && Board::focused(ctx).is_some() {
                        self.focus_grid(ctx);
                    }
                    (self.game.aim.weapon, self.game.aim.aimed, self.game.inspects_own) =
                        (None, None, false);
                    self.game.drag.let_go();
                    self.stack.show_game();
                }
                Cue::Sailed(deed) => self.follow_deed(ctx, deed),
                Cue::Charted(is_wanted) => {
                    self.voyage.turn_to_chart(is_wanted);
                    self.game.aim.weapon = None;
                    self.stack.show_game();
                }
                Cue::LanguageSet => self.languages.try_again(),
                Cue::Hailed => self.animator.play(Sound::Place, None),
                Cue::Peeked => {
                    self.game.glance(ctx.input(|input| input.time), self.session.battle().as_ref());
                    self.stack.show_game();
                }
                Cue::Changed | Cue::Stepped | Cue::Wait => {}
                Cue::Noted | Cue::Checked { .. } => self.stack.show_game(),
                Cue::Marked { has_found_ship } => {
                    self.stack.show_game();
                    self.animator
                        .play(if has_found_ship { Sound::Contact } else { Sound::Place }, None);
                }
                Cue::Solved => {
                    self.stack.show_game();
                    self.animator.play(Sound::Victory, None);
                }
                Cue::Shared => {
                    let lines = reply.window_lines().filter(|line| line.tone == Tone::Plain);
                    ctx.copy_text(lines.map(|line| format!("{}\n", line.text)).collect());
                    self.animator.play(Sound::Place, None);
                }
                Cue::Open(page) => self.open(page),
                Cue::Odds(shown) => {
                    self.shows_odds = shown;
                    self.voyage.turn_to_chart(false);
                    self.stack.show_game();
                }
                Cue::Exit => ctx.send_viewport_cmd(ViewportCommand::Close),
            }
        }
    }

    /// Puts the keys, and any weapon, where the hint points.
    fn take_up_hint(&mut self) {
        self.voyage.turn_to_chart(false);
        let Some((owner, size)) = self.waters_under_fire() else { return };
        let hint = self.session.coach().hint();
        let (attack, cell) = match self.session.sailing().and_then(Sailing::hint).map(Advice::deed)
        {
            Some(Deed::Aim(Aim::Attack(attack))) => (Some(attack), None),
            Some(Deed::Aim(Aim::Shot(cell))) => (None, Some(cell)),
            _ => (
                hint.and_then(|hint| hint.weapon).map(|it| it.attack),
                hint.and_then(|hint| hint.cells.first().copied()),
            ),
        };
        self.game.aim.weapon = attack.map(|attack| WeaponAim::of(attack, size));
        if let Some(cell) = attack.map(Attack::cell).or(cell) {
            self.game.aim.point_keys_at(owner, cell);
        }
    }

    /// The owner and the size of the grid that the player is firing at.
    fn waters_under_fire(&self) -> Option<(Seat, Size)> {
        let owner = self.session.battle().map_or(Seat::Two, |view| view.seat.other());
        Some((owner, self.session.waters().ok()?.rules().size()))
    }

    fn follow_deed(&mut self, ctx: &Context, deed: Deed) {
        let Some(voyage) = self.session.sailing().map(Sailing::voyage) else { return };
        (self.game.aim.weapon, self.game.aim.aimed) = (None, None);
        match (deed, voyage.visit().and_then(|visit| visit.encounter.exchanges().last())) {
            (Deed::Aim(_), Some(exchange)) => self.animator.show_exchange(exchange),
            _ => {
                self.animator.reset(None);
                self.animator.play(Sound::Place, None);
            }
        }
        if voyage.awaited() == Awaited::Over {
            self.animator.play(if voyage.is_won() { Sound::Victory } else { Sound::Defeat }, None);
        }
        self.voyage.follow(deed, ctx.input(|input| input.time));
        self.stack.show_game();
    }

    fn fleet_changed(&mut self, before: Option<&SeatView>) {
        let Some(view) = self.session.battle() else { return };
        let ships =
            |view: &SeatView| view.own_fleet.as_ref().map(Deployment::ships).unwrap_or_default();
        let earlier = before.map(ships).unwrap_or_default();
        let moved: Vec<Ship> =
            ships(&view).into_iter().filter(|ship| !earlier.contains(ship)).collect();
        self.game.drag.selected = moved.first().copied().filter(|_| moved.len() == 1);
        self.animator.settle(view.seat, &moved);
    }

    fn leave_screen(&mut self) {
        self.stack.back();
        if self.stack.screen().shows_career() {
            // For a moment, so that the session takes a reviewed game off view.
            self.session.set_screen(Focus::Menu);
            self.session.refresh_career();
        }
    }

    fn open(&mut self, page: Page) {
        self.stack.open(page, &self.session);
        if page == Page::Home {
            self.session.refresh_career();
        }
    }

    fn use_control(&mut self, ctx: &Context, control: Control) {
        match control {
            Control::NewGame | Control::TwoPlayers | Control::Host => {
                self.stack.open_dialog(Dialog::new_game(&self.session, control))
            }
            Control::Leave
                if let Some(link) = self.session.link()
                    && let Some(phase @ (Phase::Deployment | Phase::Battle)) =
                        self.session.phase() =>
            {
                let is_away = link.standing.presence != Presence::Here;
                self.stack.open_dialog(Dialog::leave(phase == Phase::Battle, is_away));
            }
            Control::Chat => self.chat.toggle(),
            Control::Surrender => self.stack.open_dialog(Dialog::Surrender),
            Control::Seal => self.stack.open_dialog(Dialog::Seal),
            Control::Stats if matches!(self.stack.dialog(), Some(Dialog::Stats)) => {
                self.stack.close_dialog()
            }
            Control::SwitchFocus => self.switch_focus(ctx),
            Control::Rotate => {
                let selected = self.game.drag.selected.map(|ship| EditFleet::Rotate(ship.head));
                if let Some(command) = self.game.drag.rotate(selected) {
                    self.perform(ctx, Action::run(command));
                }
            }
            _ if let Some(weapon) = control.weapon() => self.choose_weapon(ctx, weapon),
            Control::TurnWeapon => self.game.aim.weapon.iter_mut().for_each(WeaponAim::turn),
            Control::TakeStep
                if self.session.puzzle().is_some_and(|it| self.puzzle.next_stage(it)) => {}
            Control::TakeHint => {
                if let Some(hint) = self.session.coach().hint() {
                    self.perform(ctx, Action::Mark(hint.cells.clone()));
                }
            }
            Control::Fire if let Some(cell) = self.game.aim.aimed => {
                self.perform(ctx, Action::run(Shoot(vec![cell])));
            }
            Control::Fire => {}
            Control::FullScreen => toggle_full_screen(ctx),
            Control::Disarm => self.game.aim.weapon = None,
            Control::Launch => {
                if let Some(attack) = self.game.aim.weapon.and_then(WeaponAim::attack) {
                    self.perform(ctx, Action::run(Launch(attack)));
                }
            }
            Control::Import => self.file_dialog.want(FileTask::Import),
            Control::Restore => self.file_dialog.want(FileTask::Restore),
            Control::BackUp => self.file_dialog.want(FileTask::BackUp(self.session.now())),
            Control::Export => match Export::date(&self.session) {
                Ok(ended) => self.file_dialog.want(FileTask::Export(ended)),
                Err(error) => self.refuse(ctx, error),
            },
            _ => {
                if let Some(command) = control.command(&self.session, self.shows_odds) {
                    let action = if control.starts_a_game() { Action::Start } else { Action::Run };
                    self.perform(ctx, action(command));
                }
                match (control, self.stack.dialog_mut()) {
                    (Control::NextOpponent, _) => {
                        self.perform(ctx, Action::run(NewGame::default()))
                    }
                    // Opened by a click, so the command box is not in use.
                    (Control::Patterns, Some(Dialog::Patterns(picker))) => {
                        picker.takes_focus = true
                    }
                    (Control::Join, Some(Dialog::Join(form))) => form.takes_focus = true,
                    (Control::Players, Some(Dialog::Players(list))) => list.takes_focus = true,
                    _ => {}
                }
            }
        }
    }

    /// Takes `weapon` up, or puts it away if it is in hand.
    fn choose_weapon(&mut self, ctx: &Context, weapon: Weapon) {
        self.animator.catch_up(self.session.battle().as_ref());
        if let Err(error) = self.session.check(&Launch::anywhere(weapon, &self.session)) {
            return self.refuse(ctx, error);
        }
        let Some((owner, size)) = self.waters_under_fire() else { return };
        self.stack.show_game();
        self.voyage.turn_to_chart(false);
        (self.console.is_unfolded, self.game.aim.aimed, self.game.inspects_own) =
            (false, None, false);
        if self.game.aim.weapon.take().is_some_and(|aim| aim.weapon == weapon) {
            return;
        }
        let mut aim = WeaponAim::new(weapon, size);
        // Whoever chose a weapon by keys will aim it by keys.
        if !ctx.input(|input| input.pointer.any_released()) {
            aim.point_at(self.game.aim.cursor(owner));
            self.focus_grid(ctx);
        }
        self.game.aim.weapon = Some(aim);
    }

    fn focus_grid(&self, ctx: &Context) {
        let grid = self.grid_in_play();
        ctx.memory_mut(|memory| memory.request_focus(grid));
    }

    /// The grid that is being deployed on, fired at or marked.
    fn grid_in_play(&self) -> Id {
        let Some(view) = self.session.battle() else {
            let hunted = self.waters_under_fire().map(|(owner, _)| Board::id(owner));
            let puzzle = self.session.puzzle().map(|_| PuzzleScreen::grid_id());
            return hunted.or(puzzle).unwrap_or(CommandBox::id());
        };
        Board::id(if view.phase() == Phase::Deployment { view.seat } else { view.seat.other() })
    }

    fn refuse(&mut self, ctx: &Context, error: CommandError) {
        self.command(ctx, |session| session.refuse(error));
    }

    /// Acts on the file dialog's answer, once it has one.
    pub(super) fn tend_file_dialog(&mut self, ctx: &Context, frame: &eframe::Frame) {
        let Some((task, picked)) = self.file_dialog.poll(ctx, frame) else { return };
        if let Some(file) = Incoming::picked(picked) {
            self.perform(ctx, Action::Run(task.command(file, true)));
            // No screen shows what came of these.
            self.console.is_unfolded |= matches!(task, FileTask::BackUp(_) | FileTask::Restore);
        }
        ctx.request_repaint();
    }

    fn switch_focus(&mut self, ctx: &Context) {
        self.stack.show_game();
        let grid = self.grid_in_play();
        ctx.memory_mut(|memory| {
            memory.request_focus(if memory.has_focus(grid) { CommandBox::id() } else { grid })
        });
    }
}
