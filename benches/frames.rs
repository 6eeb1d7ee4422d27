//! A frame's own work in the busiest animations, and memory over 1,000 games in one window.

mod support;

use std::io;
use std::time::{Duration, Instant};

use battleship::gui::{App, USUAL};
use battleship::platform::{Clip, Speaker};
use battleship::session::commands::{AskPuzzle, EditMarks, Situation, parse};
use battleship::session::{AnyCommand, shared};
use eframe::App as _;
use support::{next_shot, open, percentile, resident_mib};

const FRAMES_A_SECOND: usize = 60;

struct Silence;

impl Speaker for Silence {
    fn play(&mut self, _: Clip) {}
}

struct Window {
    ctx: egui::Context,
    app: App,
    frames: usize,
    _folder: tempfile::TempDir,
}

impl Window {
    fn open() -> io::Result<Self> {
        let (folder, ctx) = (tempfile::tempdir()?, egui::Context::default());
        let app = App::new(&ctx, open(folder.path()), Box::new(Silence));
        Ok(Self { ctx, app, frames: 0, _folder: folder })
    }

    /// Layout and tessellation: all that happens before the graphics card is called.
    fn frame(&mut self) -> Duration {
        self.frames += 1;
        let input = egui::RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, USUAL)),
            time: Some(self.frames as f64 / FRAMES_A_SECOND as f64),
            ..egui::RawInput::default()
        };
        let start = Instant::now();
        let mut output =
            self.ctx.run_ui(input, |ui| self.app.ui(ui, &mut eframe::Frame::_new_kittest()));
        output.textures_delta.clear();
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        start.elapsed()
    }

    fn run(&mut self, command: AnyCommand) {
        self.app.enqueue(command);
        self.frame();
    }

    fn script(&mut self, script: &str) {
        for command in
            script.split(';').filter_map(|line| parse(line, Situation::default()).ok()?)
        {
            self.run(command);
        }
    }
}

/// Salvos among islands, under the heat map and the chart, to the fireworks.
fn time_busy_games(rules: &str) -> io::Result<Vec<Duration>> {
    let (mut window, mut times) = (Window::open()?, Vec::new());
    for _ in 0..3 {
        window.script(&format!("set speed fast; init {rules}; quickStart; odds; stats"));
        while let Some(volley) = next_shot(window.app.session()) {
            window.run(shared(volley));
            times.extend((0..4 * FRAMES_A_SECOND).map(|_| window.frame()));
        }
        times.extend((0..3 * FRAMES_A_SECOND).map(|_| window.frame()));
    }
    Ok(times)
}

/// The largest puzzle, a hint at a time, to the confetti.
fn time_puzzle() -> io::Result<Vec<Duration>> {
    let (mut window, mut times) = (Window::open()?, Vec::new());
    window.script("puzzle 15 hard");
    while window.app.session().puzzle().is_none_or(|it| it.outcome().is_none()) {
        window.app.session().queue().run_all();
        times.extend((0..FRAMES_A_SECOND / 4).map(|_| window.frame()));
        let step = window.app.session().puzzle().map(|it| it.hinted_move());
        match step {
            Some(Some(step)) => window.run(shared(EditMarks::Mark(step))),
            Some(None) => window.run(shared(AskPuzzle::Hint)),
            None => {}
        }
    }
    times.extend((0..3 * FRAMES_A_SECOND).map(|_| window.frame()));
    Ok(times)
}

fn report(name: &str, mut times: Vec<Duration>) {
    let [median, p99, worst] = [50, 99, 100].map(|percent| percentile(&mut times, percent));
    println!(
        "{name}, {} frames: median {median:.2} ms, 99th percentile {p99:.2} ms, worst {worst:.1} ms",
        times.len()
    );
}

fn main() -> io::Result<()> {
    for rules in ["10 russian salvo islands", "15 russian salvo/3 islands range"] {
        println!("{rules}");
        // The games are seeded, so a frame that is slow in only one run was held up by the machine.
        let runs = [time_busy_games(rules)?, time_busy_games(rules)?, time_busy_games(rules)?];
        let middle = |frame: usize| {
            let mut times = runs.each_ref().map(|run| run[frame]);
            times.sort();
            times[1]
        };
        report("Each frame's middle time of three", (0..runs[0].len()).map(middle).collect());
        runs.into_iter().for_each(|run| report("One run", run));
    }
    report("A puzzle of 15, one run", time_puzzle()?);

    let mut window = Window::open()?;
    window.script("init 6");
    for game in 1..=1_000 {
        window.script("new; quickStart");
        while let Some(shot) = next_shot(window.app.session()) {
            window.run(shared(shot));
        }
        if [100, 500, 1_000].contains(&game) {
            println!("After {game} games: {:.1} MiB resident", resident_mib());
        }
    }
    Ok(())
}
