//! A puzzle's notices, as lines.

use crate::core::campaign::Progress;
use crate::core::notation::spaced;
use crate::core::puzzle::{Hint, Level, Move, Origin, Picture, Puzzle, Solve, Thought};
use crate::core::{Choice as _, Mark};
use crate::language::{Punctuation, Text, t};
use crate::session::{Outcome, PuzzleNotice};
use crate::store::{Line, SavedPuzzle, Tone};
use crate::words::daily::streak_name;
use crate::words::explain::as_sentence;
use crate::words::fixed::{hint_line, puzzle_line, solved_line};
use crate::words::lines::{many, one, paired, row, toned};
use crate::words::puzzle::board::puzzle_board;
use crate::words::puzzle::hints::{HintWords, hint_words, thought_sentence};
use crate::words::puzzle::names::{
    line_name, puzzle_kind, puzzle_rules, puzzle_title, ships_found, solve_honours, solve_time,
    todays_puzzle,
};
use crate::words::series::all_of;
use crate::words::squares::Square;

/// A longer list of cells is told by its number.
const MOST_CELLS_NAMED: usize = 5;
/// A shared result has this many green squares, and each hint turns one yellow.
const HINTS_SHOWN: usize = 5;

pub fn puzzle_lines(notice: &PuzzleNotice) -> Vec<Line> {
    match notice {
        PuzzleNotice::Begun(saved) => opening_lines(saved, false),
        PuzzleNotice::Resumed(saved) => opening_lines(saved, true),
        PuzzleNotice::Marked(Move { cells, mark }) => one(match cells.len() {
            0 => t!(puzzle_nothing_to_fill),
            count => {
                let cells = if count > MOST_CELLS_NAMED {
                    t!(puzzle_many_cells, count)
                } else {
                    all_of(*cells)
                };
                t!(puzzle_marked, cells, mark = Mark::word_or_off(*mark))
            }
        }),
        PuzzleNotice::Undone => one(t!(puzzle_undone)),
        PuzzleNotice::Redone => one(t!(puzzle_redone)),
        PuzzleNotice::Cleared => one(t!(puzzle_cleared)),
        PuzzleNotice::Rewound(moves) => one(t!(puzzle_rewound, moves)),
        PuzzleNotice::Changed { found, broken, has_clash } => {
            let found = found
                .iter()
                .map(|ship| t!(puzzle_ship_found, length = ship.kind.length(), head = ship.head));
            let (lines, count) = (all_of(broken.iter().copied().map(line_name)), broken.len());
            let broken = (count > 0).then(|| t!(puzzle_lines_broken, lines, count).raised());
            let trouble =
                Text::sentences(broken.into_iter().chain(has_clash.then(|| t!(puzzle_clash))));
            let lines = [(Tone::Good, Text::sentences(found)), (Tone::Bad, trouble)];
            lines
                .into_iter()
                .filter(|it| !it.1.is_empty())
                .flat_map(|(tone, text)| toned(tone, text))
                .collect()
        }
        &PuzzleNotice::Checked { wrong } => {
            let offer = (wrong > 0).then(|| t!(puzzle_offer_rewind));
            one(Text::sentences([t!(puzzle_checked, wrong)].into_iter().chain(offer)))
        }
        PuzzleNotice::Hint(hint) => puzzle_hint_lines(hint),
        PuzzleNotice::Guide(hint) => one(t!(notice_tip, tip = hint_words(hint).reason)),
        PuzzleNotice::HintHidden => one(t!(puzzle_hint_hidden)),
        PuzzleNotice::Board(attempt) => {
            many(puzzle_board(attempt).into_iter().chain([t!(puzzle_board_key)]))
        }
        PuzzleNotice::Solved(outcome) => {
            let honours = solve_honours(outcome).into_iter().map(as_sentence);
            let sentences = [solved_sentence(&outcome.solve)]
                .into_iter()
                .chain(honours)
                .chain([t!(puzzle_after)]);
            let fixed = solved_line(&solve_time(outcome.solve.seconds));
            [vec![fixed], toned(Tone::Good, Text::sentences(sentences))].concat()
        }
        PuzzleNotice::Shared { id, outcome } => {
            let id = id
                .iter()
                .map(|id| Line { stays_whole: true, ..Line::new(Tone::Plain, Text::verbatim(id)) });
            many(outcome.iter().flat_map(result_to_share)).into_iter().chain(id).collect()
        }
        PuzzleNotice::Overview(progress, today) => {
            let parts =
                [todays_puzzle(progress, *today), streak_name(progress.puzzle_streak(*today))];
            many(
                [Text::punctuated(parts, Punctuation::Stop)]
                    .into_iter()
                    .chain(figure_lines(progress)),
            )
        }
        PuzzleNotice::Figures(progress) => many(figure_lines(progress)),
        PuzzleNotice::Rules => many(puzzle_rules().into_iter().chain([t!(puzzle_rule_commands)])),
    }
}

fn opening_lines(SavedPuzzle { origin, attempt, .. }: &SavedPuzzle, is_resumed: bool) -> Vec<Line> {
    let Puzzle { clues, level, .. } = attempt.puzzle();
    let (title, kind) = (puzzle_title(*origin), puzzle_kind(clues.size(), *level));
    let opening = match is_resumed {
        true => t!(
            puzzle_resumed,
            title,
            kind,
            found = ships_found(&Picture::new(clues, attempt.marks()))
        ),
        false => t!(puzzle_begun, title, kind, fleet = clues.fleet().to_string()),
    };
    let more = match *origin {
        Origin::Lesson(number) if !is_resumed => {
            vec![t!(puzzle_lesson_start, number), t!(puzzle_rule_commands)]
        }
        Origin::Daily { counts: false, .. } => vec![t!(puzzle_for_practice)],
        _ => Vec::new(),
    };
    [vec![puzzle_line(clues)], many([opening].into_iter().chain(more))].concat()
}

/// The window shows a what-if's stages one by one, so only `--text` lists them.
fn puzzle_hint_lines(hint: &Hint) -> Vec<Line> {
    let HintWords { name, reason } = hint_words(hint);
    let advice = format!("{} {}", spaced(hint.cells()), hint.mark().map_or("wrong", Mark::word));
    let named = t!(puzzle_hint_line, name, reason);
    let stages = hint.stages().iter().map(|stage| {
        let depth = stage.depth + usize::from(matches!(stage.thought, Thought::Hence(..)));
        Line::for_scripts(Tone::Plain, row("  ".repeat(depth), thought_sentence(&stage.thought)))
    });
    paired(hint_line(&advice, &named), named).into_iter().chain(stages).collect()
}

pub fn solved_sentence(solve: &Solve) -> Text {
    let time = solve_time(solve.seconds);
    match solve.origin {
        // A lesson shows its steps, so "no hints" would be untrue.
        Origin::Lesson(_) => as_sentence(t!(puzzle_lesson_solved, time)),
        _ => t!(puzzle_solved, time, hints = solve.hints),
    }
}

fn result_to_share(Outcome { solve, streak, .. }: &Outcome) -> Vec<Text> {
    let kind = puzzle_kind(solve.size, solve.level);
    let heading = match solve.origin.date() {
        Some(date) => t!(puzzle_shared_daily, date, kind),
        None => t!(puzzle_shared, kind),
    };
    let repeat = solve.is_repeat.then(|| t!(puzzle_repeat));
    let streak = (*streak > 1).then(|| streak_name(*streak));
    let (level, levels) = (solve.level as usize + 1, Level::ALL.len());
    let hardness = Square::row(level, Square::Purple, levels, Square::White);
    let unaided = HINTS_SHOWN.saturating_sub(solve.hints as usize);
    let help = Square::row(unaided, Square::Green, HINTS_SHOWN, Square::Yellow);
    let rows = [
        row(hardness + " ", t!(share_level, level, levels)),
        row(help + " ", solved_sentence(solve)),
    ];
    [heading].into_iter().chain(rows).chain(repeat).chain(streak).collect()
}

/// Nothing for a player who has solved none.
fn figure_lines(progress: &Progress) -> Vec<Text> {
    let rows = progress.puzzles.figures().into_iter().map(|((size, level), figures)| {
        let (kind, solved, hinted) = (puzzle_kind(size, level), figures.solved, figures.hinted);
        let best = figures.best.map(|best| t!(puzzle_figures_best, time = solve_time(best)));
        row(
            "  ",
            Text::punctuated(
                [t!(puzzle_figures, kind, solved, hinted)].into_iter().chain(best),
                Punctuation::Comma,
            ),
        )
    });
    let solved = progress.puzzles.count();
    (solved > 0).then(|| t!(puzzle_figures_heading, solved)).into_iter().chain(rows).collect()
}
