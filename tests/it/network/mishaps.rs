//! Two games in a row, with a full disk or a lost save before any frame.

use battleship::core::{Cell, Need, Seat, Verdict};
use battleship::session::Due;

use super::disk::{Disk, Files};
use super::ether::Ether;
use super::{GUEST, HOST, Pair, Side};

/// Makes the move that is due, even if the other side is away. Each `life` plays differently.
fn act(side: &mut Side, life: usize) -> bool {
    let (Some(link), Some(view)) = (side.player.session.link(), side.player.session.battle())
    else {
        return false;
    };
    let seen = view.battle.seen_by(Seat::One);
    let is_first_game = view.setup.earlier_wins == Default::default();
    match view.battle.awaiting() {
        Need::Seal(Seat::One) => {
            side.run(&format!("clear; put cruiser a1 {}; say ready; begin", ["h", "v"][life]))
        }
        Need::Order(Seat::One) => {
            let first = seen.shots().is_empty().then_some(["f1", "f2"][life]);
            let mut cells = first.into_iter().chain(["a1", "a2", "b1"]);
            side.run(cells.find(|it| seen.targets().contains(Cell::parse(it).unwrap())).unwrap());
        }
        Need::Nothing if is_first_game && link.due != Due::TheirMove => side.run("rematch"),
        _ => return false,
    }
    true
}

struct Run {
    pair: Pair,
    lives: [usize; 2],
}

impl Run {
    fn new(is_released: bool) -> Self {
        let mut pair = Pair::hosting("6 fleet/2 alternate");
        if is_released {
            pair.ether.speak_as_released();
        }
        pair.join();
        Self { pair, lives: [0; 2] }
    }

    fn from(files: [Files; 2], is_released: bool) -> Self {
        let ether = Ether::default();
        if is_released {
            ether.speak_as_released();
        }
        let sides = files.map(|files| Side::open(Disk::holding(files), &ether));
        Self { pair: Pair { ether, sides }, lives: [0; 2] }
    }

    /// Plays on for at most so many frames, and returns how many there were.
    fn play(&mut self, most_frames: usize) -> usize {
        let mut frames = 0;
        while frames < most_frames {
            if self.pair.step() {
                frames += 1;
            } else if ![HOST, GUEST].iter().any(|&it| act(&mut self.pair.sides[it], self.lives[it]))
            {
                break;
            }
        }
        frames
    }

    /// Starts `side` on `files`, and lets it move before it has heard from the other.
    fn restart(&mut self, side: usize, files: Files, moves_at_once: bool) {
        self.pair.sides[side].go_back_to(files, &self.pair.ether);
        self.lives[side] = 1;
        if moves_at_once {
            act(&mut self.pair.sides[side], 1);
        }
    }

    /// Returns whether both games were finished, and not given up as out of step.
    fn finish(mut self, case: &str) -> bool {
        assert!(self.play(1_000) < 1_000, "{case}");
        let said =
            format!("{case}\n{}\n\n{}", self.pair.sides[HOST].said, self.pair.sides[GUEST].said);
        for blame in ["cheated", "forfeits", "did not accept", "error: ", "protocol", "out of turn"]
        {
            assert!(!said.contains(blame), "{said}");
        }
        if said.contains("at an end") {
            for side in &self.pair.sides {
                assert!(side.said.contains("cannot be caught up from"), "{said}");
                assert_eq!((side.due(), side.disk.count("live/")), (None, 0), "{said}");
            }
            return false;
        }
        let [host, guest] = self.pair.sides.each_ref().map(Side::history);
        assert_eq!((host.len(), guest.len()), (2, 2), "{said}");
        for (ours, theirs) in host.iter().zip(&guest) {
            for (one, other) in [(ours, theirs), (theirs, ours)] {
                assert_eq!(
                    one.battle.seen_by(Seat::One),
                    other.battle.seen_by(Seat::Two),
                    "{said}"
                );
                assert_eq!(one.view(Seat::One).verdict(), Verdict::Verified, "{said}");
            }
        }
        true
    }
}

/// Each side's saves before each frame of an undisturbed run. The last is the one in force.
fn saves_at_each_frame(is_released: bool) -> Vec<[Vec<Files>; 2]> {
    let (mut run, mut frames) = (Run::new(is_released), Vec::new());
    loop {
        frames.push(run.pair.sides.each_ref().map(Side::saves_of_the_game));
        if run.play(1) == 0 {
            assert!(frames.len() > 70, "{}", frames.len());
            return frames;
        }
    }
}

/// Returns in how many cases the games were finished, and of how many.
fn roll_back_everywhere(side: usize, is_released: bool, every: usize) -> (usize, usize) {
    let (mut frames, mut outcomes) = (saves_at_each_frame(is_released), Vec::new());
    // While the other side saves nothing, a later frame has all the cases of an earlier one.
    frames.reverse();
    frames.dedup_by_key(|saves| saves[1 - side].len());
    for (at, saves) in frames.iter().rev().enumerate() {
        for (save, files) in saves[side].iter().enumerate().skip(at % every).step_by(every) {
            let mut run =
                Run::from(saves.each_ref().map(|it| it.last().unwrap().clone()), is_released);
            run.restart(side, files.clone(), (at + save) % 3 > 0);
            outcomes.push(run.finish(&format!("the other at save {at}, this one back to {save}")));
        }
    }
    (outcomes.iter().filter(|&&is_finished| is_finished).count(), outcomes.len())
}

#[test]
fn from_any_earlier_save_at_any_frame_the_host_catches_up() {
    let (finished, cases) = roll_back_everywhere(HOST, false, 1);
    assert!(finished == cases && cases > 500, "{finished} of {cases}");
}

#[test]
fn from_any_earlier_save_at_any_frame_the_guest_catches_up() {
    let (finished, cases) = roll_back_everywhere(GUEST, false, 1);
    assert!(finished == cases && cases > 500, "{finished} of {cases}");
}

#[test]
fn with_a_client_that_cannot_catch_up_a_lost_save_blames_nobody() {
    for side in [HOST, GUEST] {
        let (finished, cases) = roll_back_everywhere(side, true, 2);
        assert!(0 < finished && finished < cases, "{finished} of {cases}");
    }
}

#[test]
fn both_sides_may_go_back_at_once() {
    let backs = [[2, 5], [6, 3], [9, 9]].into_iter().cycle();
    for ((at, saves), back) in saves_at_each_frame(false).into_iter().enumerate().zip(backs) {
        let files =
            [HOST, GUEST].map(|it| saves[it][saves[it].len().saturating_sub(back[it])].clone());
        let mut run = Run::from(files, false);
        run.lives = [1; 2];
        for side in &mut run.pair.sides {
            act(side, 1);
        }
        assert!(run.finish(&format!("at frame {at}, back by {back:?}")));
    }
}

#[test]
fn a_disk_that_fills_at_any_frame_loses_nothing_whether_room_or_a_restart_comes_first() {
    let frames = Run::new(false).play(1_000);
    for (at, is_released) in (0..=frames).map(|at| (at, at % 3 == 0)) {
        for (side, restarts) in [(HOST, false), (HOST, true), (GUEST, false), (GUEST, true)] {
            let mut run = Run::new(is_released);
            run.play(at);
            run.pair.sides[side].disk.state().is_full = true;
            run.play(1_000);
            if restarts {
                run.pair.sides[side].player.session.leave();
                let files = run.pair.sides[side].disk.state().files.clone();
                if run.pair.sides[side].history().len() == 2 {
                    continue;
                }
                run.restart(side, files, true);
            }
            run.pair.sides[side].disk.state().is_full = false;
            assert!(run.finish(&format!("side {side}, at frame {at}, restarting: {restarts}")));
        }
    }
}
