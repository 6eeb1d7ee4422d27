//! All that differs between modes on the game's screen.

use crate::core::ai::Opponent;
use crate::core::{Avatar, BySeat, Cell, CellSet, Seat, Stars};
use crate::language::Text;
use crate::view::Control;

pub struct ModeView {
    /// The game's name, or else its rules.
    pub title: Text,
    pub parties: BySeat<Party>,
    pub headline: Headline,
    /// Whether two people share the screen, so that each seat has a colour and a turn at the grids.
    pub is_shared: bool,
    pub is_fleet_whole: bool,
    pub advice: Advice,
    /// The cells to mark as worth a shot, in a mode that teaches.
    pub marked: Option<CellSet>,
    /// Where the player should have fired.
    pub better_cell: Option<Cell>,
    /// The computer's latest words, however long ago it said them.
    pub remark: Option<Text>,
    pub objective: Option<Objective>,
    pub par: Option<usize>,
    /// Sentences for when there is no advice, the most important first.
    pub notes: Vec<Text>,
    pub buttons: Buttons,
    /// What a surrender would cost.
    pub surrender: Text,
    pub result: ResultView,
}

/// Whoever has a seat.
pub struct Party {
    pub name: Text,
    pub face: Face,
    /// What they have just said.
    pub words: Option<Text>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Officer(Opponent),
    Person(Avatar),
}

pub struct Headline {
    pub words: Text,
    pub mood: Mood,
}

#[derive(Clone, Copy)]
pub enum Mood {
    Plain,
    Good,
    Bad,
    /// In this seat's colour, so that whose turn it is cannot be missed.
    Flag(Seat),
}

/// What a mode has to say under the headline.
#[derive(Default)]
pub struct Advice {
    /// In place of all other advice.
    pub overriding: Option<Text>,
    /// A lesson, which is shown even where it does not fit.
    pub tip: Option<Text>,
    /// What the player's last move taught, until they make another.
    pub verdict: Option<Text>,
    /// Before the advice on placing ships.
    pub while_deploying: Text,
    /// For a turn on which there is no news.
    pub standing: Option<Text>,
}

pub struct Objective {
    pub aim: Text,
    /// What is always true of the enemy's fleet.
    pub doctrine: Option<Text>,
    pub turns_left: Option<Text>,
    pub goals: Vec<GoalView>,
}

pub struct GoalView {
    pub name: Text,
    /// The figure that the goal is judged on, as it stands.
    pub figure: Option<Text>,
    pub is_earned: bool,
}

pub struct Buttons {
    /// The one item of the deployment's More menu that is not about the fleet.
    pub deploying: Control,
    /// The More menu of the battle.
    pub fighting: [Control; 3],
    /// The one of `fighting` that leaves the menu, and stands out.
    pub urged: Option<Control>,
    /// Labels that differ from the usual.
    pub labels: Vec<(Control, Text)>,
}

pub struct ResultView {
    pub title: Text,
    pub below: Text,
    /// Whether there is something to cheer.
    pub is_cheerful: bool,
    pub emblem: Emblem,
    pub honours: Vec<Text>,
    /// How the battle ended, where the heading does not say enough.
    pub outcome: Option<Text>,
    /// Who has offered a rematch, to stand by the button that answers or repeats it.
    pub offer: Option<Text>,
    /// Whether the coach's reason and figures go with the result.
    pub has_review: bool,
    /// What the player most likely wants next.
    pub primary: Control,
    pub others: Vec<Control>,
    /// What the empty command box suggests.
    pub commands: &'static str,
}

#[derive(Clone, Copy)]
pub enum Emblem {
    /// The other side's face alone.
    Face,
    Stars(Stars),
}

impl ResultView {
    pub fn offers(&self, control: Control) -> bool {
        self.primary == control || self.others.contains(&control)
    }
}
