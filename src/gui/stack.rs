//! Where the player is: a stack of screens, with dialogs over it. Each screen's facts are here.

use egui::Ui;

use crate::gui::action::{Action, Question};
use crate::gui::context::ViewContext;
use crate::gui::dialogs::Dialog;
use crate::gui::screens::{
    CalendarScreen, CampaignScreen, CareerScreen, CareerTab, HomeScreen, PuzzlesScreen,
    ReviewScreen,
};
use crate::session::{Focus, Page, Session};

pub enum Screen {
    Home(HomeScreen),
    Campaign(CampaignScreen),
    Calendar(CalendarScreen),
    Puzzles(PuzzlesScreen),
    /// The game's own state is in `App`, since it lasts while other screens are shown.
    Game,
    Career(CareerScreen),
    Review(ReviewScreen),
}

impl Screen {
    pub const fn is_game(&self) -> bool {
        matches!(self, Self::Game)
    }

    pub const fn is_home(&self) -> bool {
        matches!(self, Self::Home(_))
    }

    pub const fn is_review(&self) -> bool {
        matches!(self, Self::Review(_))
    }

    /// Whether games are chosen on this screen.
    pub fn is_menu(&self) -> bool {
        matches!(self.focus(false), Focus::Menu | Focus::Career { .. })
    }

    pub const fn shows_date(&self) -> bool {
        matches!(self, Self::Home(_) | Self::Calendar(_) | Self::Puzzles(_))
    }

    pub const fn shows_career(&self) -> bool {
        !matches!(self, Self::Game | Self::Review(_))
    }

    pub fn focus(&self, with_odds: bool) -> Focus {
        match self {
            Self::Game => Focus::Game { with_odds },
            Self::Career(career) => Focus::Career { with_trend: career.tab == CareerTab::Overview },
            Self::Review(_) => Focus::Review,
            Self::Home(_) | Self::Campaign(_) | Self::Calendar(_) | Self::Puzzles(_) => Focus::Menu,
        }
    }

    /// What `Intent::Proceed` does, on a screen that does not leave that to a control.
    pub fn main_action(&self, cx: &ViewContext<'_>) -> Option<Action> {
        match self {
            Self::Home(_) => Some(HomeScreen::play(cx)),
            Self::Campaign(campaign) => Some(campaign.play(cx)),
            Self::Calendar(calendar) => Some(calendar.play()),
            Self::Puzzles(puzzles) => Some(puzzles.play(cx)),
            _ => None,
        }
    }

    /// `has_arrows`: the command box has no use for Left and Right just now.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext<'_>,
        has_arrows: bool,
        show_game: impl FnOnce(&mut Ui, &mut ViewContext<'_>),
    ) {
        match self {
            Self::Game => show_game(ui, cx),
            Self::Home(_) => HomeScreen::show(ui, cx),
            Self::Campaign(campaign) => campaign.show(ui, cx),
            Self::Calendar(calendar) => calendar.show(ui, cx),
            Self::Puzzles(puzzles) => puzzles.show(ui, cx),
            Self::Career(career) => career.show(ui, cx),
            Self::Review(review) => review.show(ui, cx, has_arrows),
        }
    }
}

pub struct Stack {
    /// The first screen or the game. Going back ends here.
    root: Screen,
    above: Vec<Screen>,
    /// At most a form, and a question over it. Only the last is shown.
    dialogs: Vec<Dialog>,
}

impl Stack {
    pub fn new(is_under_way: bool) -> Self {
        let root = if is_under_way { Screen::Game } else { Screen::Home(HomeScreen::default()) };
        Self { root, above: Vec::new(), dialogs: Vec::new() }
    }

    pub fn screen(&self) -> &Screen {
        self.above.last().unwrap_or(&self.root)
    }

    pub fn screen_mut(&mut self) -> &mut Screen {
        self.above.last_mut().unwrap_or(&mut self.root)
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialogs.last()
    }

    pub fn dialog_mut(&mut self) -> Option<&mut Dialog> {
        self.dialogs.last_mut()
    }

    pub fn is_modal(&self) -> bool {
        self.dialog().is_some_and(Dialog::is_modal)
    }

    pub fn is_covered(&self) -> bool {
        self.dialog().is_some_and(Dialog::covers_screen)
    }

    /// Whether closing the dialogs would lose what the player has entered.
    pub fn has_entries(&self) -> bool {
        self.dialogs.iter().any(Dialog::has_entries)
    }

    pub fn open(&mut self, page: Page, session: &Session) {
        let career = |tab| Screen::Career(CareerScreen { tab });
        self.dialogs.clear();
        match page {
            Page::Home if self.root.is_home() => self.above.clear(),
            Page::Home => *self = Self::new(false),
            Page::Campaign => self.push(Screen::Campaign(CampaignScreen::new(session))),
            Page::Calendar => self.push(Screen::Calendar(CalendarScreen::new(session.today()))),
            Page::Puzzles => self.push(Screen::Puzzles(PuzzlesScreen::new(session))),
            Page::Career if session.puzzle().is_some() => self.push(career(CareerTab::Puzzles)),
            Page::Career if session.sailing().is_some() => self.push(career(CareerTab::Voyages)),
            Page::Career | Page::Habits => self.push(career(CareerTab::Overview)),
            Page::HighScores => self.push(career(CareerTab::HighScores)),
            Page::History => self.push(career(CareerTab::Games)),
            Page::Review(turn) => self.push(Screen::Review(ReviewScreen::at(turn))),
            Page::Stats
            | Page::Help
            | Page::Settings
            | Page::Patterns
            | Page::Players
            | Page::Games
            | Page::Join => self.dialogs.extend(Dialog::of(page, session)),
        }
    }

    /// A review goes back to the career that it was opened from. Other screens go back to the root.
    fn push(&mut self, screen: Screen) {
        if !(screen.is_review() && matches!(self.screen(), Screen::Career(_))) {
            self.above.clear();
        }
        self.above.push(screen);
    }

    pub fn back(&mut self) {
        self.above.pop();
        match self.screen() {
            Screen::Game => self.show_game(),
            Screen::Home(_) => self.dialogs.clear(),
            _ => {}
        }
    }

    /// Playing on closes whatever is in the way.
    pub fn show_game(&mut self) {
        if self.is_covered() {
            self.dialogs.clear();
        }
        (self.root, self.above) = (Screen::Game, Vec::new());
    }

    pub fn open_dialog(&mut self, dialog: Dialog) {
        self.dialogs = vec![dialog];
    }

    /// Puts `question` over the open form, in place of any other question.
    pub fn ask(&mut self, question: Question) {
        self.dialogs = self.take_form();
        self.dialogs.push(Dialog::Confirm(question));
    }

    pub fn close_dialog(&mut self) {
        self.dialogs.pop();
    }

    /// Closes every dialog, and returns them for `restore`.
    pub fn take_dialogs(&mut self) -> Vec<Dialog> {
        std::mem::take(&mut self.dialogs)
    }

    /// Like `take_dialogs`, but a question is closed for good.
    pub fn take_form(&mut self) -> Vec<Dialog> {
        self.dialogs.pop_if(|dialog| matches!(dialog, Dialog::Confirm(_) | Dialog::Surrender));
        self.take_dialogs()
    }

    pub fn restore(&mut self, dialogs: Vec<Dialog>) {
        self.dialogs = dialogs;
    }
}
