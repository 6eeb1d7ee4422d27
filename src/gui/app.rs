//! The window's state.

use egui::{Color32, Context};

use crate::gui::action::{Action, Question};
use crate::gui::animation::Animator;
use crate::gui::attention::Attention;
use crate::gui::chat::ChatPane;
use crate::gui::console::Console;
use crate::gui::dialogs::Dialog;
use crate::gui::file_dialog::FileDialog;
use crate::gui::input::InputQueue;
use crate::gui::languages::Languages;
use crate::gui::right_to_left::RightToLeft;
use crate::gui::screens::{GameScreen, LobbyScreen, PuzzleScreen, VoyageScreen};
use crate::gui::stack::Stack;
use crate::gui::theme;
use crate::language::{Tag, Text};
use crate::platform::{AnySpeaker, Workers};
use crate::session::{AnyCommand, Focus, Notice, Session};
use crate::store::{Line, Tone};

pub struct App {
    pub(super) session: Session,
    pub(super) animator: Animator,
    pub(super) attention: Attention,
    pub(super) game: GameScreen,
    pub(super) puzzle: PuzzleScreen,
    pub(super) voyage: VoyageScreen,
    pub(super) lobby: LobbyScreen,
    pub(super) console: Console,
    pub(super) chat: ChatPane,
    pub(super) languages: Languages,
    pub(super) stack: Stack,
    pub(super) file_dialog: FileDialog,
    pub(super) shows_odds: bool,
    /// From outside the window, for the next frame.
    pub(super) enqueued: Vec<Action>,
    pub(super) workers: Workers,
    pub(super) last_checkpoint: f64,
    /// Whether the window is in front, and not minimised.
    pub(super) is_attended: bool,
    pub(super) may_quit_unsaved: bool,
    pub(super) has_been_shown: bool,
    pub(super) has_read_career: bool,
    /// The colour in which eframe cleared the window before this frame.
    pub(super) cleared_to: Color32,
}

impl App {
    pub fn new(ctx: &Context, session: Session, speaker: AnySpeaker) -> Self {
        theme::install_fonts(ctx);
        ctx.add_plugin(InputQueue::default());
        ctx.add_plugin(RightToLeft);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        // A line has a number only if it was said in this run.
        let warnings =
            session.log().lines().filter(|line| line.tone == Tone::Warning && line.number > 0);
        Self {
            animator: Animator::new(session.battle().as_ref(), speaker),
            console: Console { unread: warnings.cloned().collect(), ..Console::default() },
            stack: Stack::new(session.is_under_way()),
            has_been_shown: false,
            has_read_career: false,
            cleared_to: Color32::TRANSPARENT,
            session,
            game: GameScreen::default(),
            puzzle: PuzzleScreen::default(),
            voyage: VoyageScreen::default(),
            lobby: LobbyScreen::default(),
            chat: ChatPane::default(),
            languages: Languages::default(),
            attention: Attention::default(),
            file_dialog: FileDialog::Closed,
            shows_odds: false,
            enqueued: Vec::new(),
            workers: Workers::default(),
            last_checkpoint: 0.0,
            is_attended: true,
            may_quit_unsaved: false,
        }
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    /// The system's languages, best first. The window takes the first unless the settings name one.
    pub fn set_system_languages(&mut self, languages: Vec<Tag>) {
        self.languages.system = languages;
    }

    /// Words all that is kept again, if the language or the lettering has changed.
    pub(super) fn follow_language(&mut self, ctx: &Context) {
        match self.languages.follow(ctx, self.session.settings()) {
            Ok(false) => return,
            Ok(true) => {
                self.session.reword_logs();
                self.console.unread.iter_mut().for_each(Line::reword);
                if let Some(Dialog::Confirm(Question { title, detail, yes, .. })) =
                    self.stack.dialog_mut()
                {
                    [title, detail, yes].into_iter().for_each(Text::reword);
                }
                self.attention.show_title(ctx);
            }
            Err(why) => self.tell(Notice::NoLanguage(why)),
        }
        ctx.request_repaint();
    }

    /// Runs `command` in the next frame.
    pub fn enqueue(&mut self, command: AnyCommand) {
        self.enqueued.push(Action::Run(command));
    }

    /// As [`Self::enqueue`], for a `join` from a link. The game in play is first set aside, and a
    /// player with no name is first asked for one.
    pub fn follow_invitation(&mut self, join: AnyCommand) {
        if self.session.player().is_unnamed() && self.session.check(&*join).is_ok() {
            self.stack.open_dialog(Dialog::join_with(join.line()));
        } else {
            self.enqueued.push(Action::Start(join));
        }
    }

    /// Says something that the player did not ask for, and keeps it in view.
    pub fn tell(&mut self, notice: Notice) {
        let reply = self.session.tell(notice);
        self.console.unread.extend(reply.window_lines().cloned());
    }

    /// Keeps a fact about the window for the next run.
    pub fn remember(&mut self, name: &str, value: String) {
        self.session.preferences_mut().remember(name, value);
    }

    /// Saves, and leaves every match as it is. The clock runs on only if the player `is_present`.
    pub fn checkpoint(&mut self, is_present: bool) {
        self.session.checkpoint(is_present);
    }

    pub fn save_before_leaving(&mut self) {
        self.session.leave();
    }

    /// Tells the session what is on the screen, which decides what input may act on.
    pub(super) fn set_screen(&mut self) {
        let screen = self.stack.screen();
        let is_paused = screen.is_game() && self.puzzle.is_paused;
        self.session.set_screen(if is_paused {
            Focus::Menu
        } else {
            screen.focus(self.shows_odds)
        });
    }
}
