//! The command language: its spellings, its limits, and its reference.

use battleship::core::{Cell, Rules};
use battleship::session::commands::{COMMANDS, Shoot, Situation, Topic, parse};
use battleship::words::topic_title;

use crate::support::{Player, assert_file_is, project_path};

#[track_caller]
fn parsed(line: &str) -> String {
    format!("{:?}", parse(line, Situation::default()).unwrap().unwrap())
}

#[test]
fn each_spelling_means_the_same() {
    for spellings in [
        "init 8|i 8|INITIALISE 8|initialize\u{a0}\t8|init 8 open touch streak original",
        "new|reset|\u{200b}NEW\u{3000}",
        "begin|start|start   game|go",
        "quickStart|quickstart",
        "shoot c7|attack c 7|fire C-7|hit c,7|c7|shoot c , 7|shoot c07|7C|C–7|ｃ７",
        "shoot a1 b2|a1 b2|shoot a 1, b 2",
        "put carrier a1 h|p n/aircraft carrier c/a1 r/h|put r/HORIZONTAL c/a 1 n/Carrier|put aircraft carrier a-1 horizontal",
        "put cruiser h1 v|put cruiser h 1 v|put n/cruiser r/vertical c/h1",
        "put cruiser h1 h t/Red|put cruiser h 1 h t/Red t/RED",
        "put destroyer a1 v|put destroyer a1 down",
        "move a1 b2|move a 1 b,2",
        "pattern save My fleet|pattern i/save p/My fleet|PATTERN p/My   fleet I/SAVE",
        "pattern list|pattern i/list",
        "stats highscore t/time|STATS HighScore T/Time",
        "export my game.json overwrite|export \"my game.json\" OVERWRITE",
        "help|?",
        "exit|quit",
    ] {
        let commands: Vec<String> = spellings.split('|').map(parsed).collect();
        assert!(commands.iter().all(|command| command == &commands[0]), "{commands:?}");
    }
}

#[test]
fn the_letter_is_the_row_and_ten_is_one_column() {
    assert_eq!(parsed("shoot c1"), format!("{:?}", Shoot(vec![Cell::new(2, 0).unwrap()])));
    assert_eq!(parsed("shoot a10"), format!("{:?}", Shoot(vec![Cell::new(0, 9).unwrap()])));
}

#[test]
fn every_example_parses_and_so_does_its_echo() {
    for spec in COMMANDS {
        let example = spec.usage(Rules::default()).example.unwrap_or(spec.name.to_owned());
        let echo = parse(&example, Situation::default()).unwrap().unwrap().line();
        assert_eq!(parsed(&echo), parsed(&example));
    }
}

#[test]
fn limits_are_counted_in_characters() {
    let mut player = Player::new(1);
    player.run(&format!("{:<1000}", "board"));
    player.is_refused(&format!("{:<1001}", "board"), "1000 characters");
    player.run(&format!("put cruiser a1 h t/{} t/हिन्दी", "é".repeat(40)));
    player.is_refused(&format!("put cruiser b1 h t/{}", "é".repeat(41)), "40 characters");
    player.is_refused(&format!("pattern save {}", "x".repeat(41)), "40 characters");
}

#[test]
fn the_reference_is_the_command_table() {
    const START: &str =
        "<!-- The tables below are written by a test, from src/session/commands/table.rs. -->\n";
    const END: &str = "<!-- End of the tables. -->\n";
    let code = |text: &str| format!("`{}`", text.replace('|', "\\|"));
    let mut tables = String::new();
    for topic in Topic::ALL {
        tables +=
            &format!("\n## {}\n\n| Command | Also | Does |\n|---|---|---|\n", topic_title(topic));
        for spec in topic.commands() {
            let aliases: Vec<String> = spec.aliases.iter().map(|alias| code(alias)).collect();
            tables += &format!(
                "| {} | {} | {} |\n",
                code(&spec.in_full()),
                aliases.join(", "),
                (spec.summary)()
            );
        }
    }
    let path = project_path("docs/reference/commands.md");
    let page = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (before, after) = (page.split_once(START).unwrap().0, page.split_once(END).unwrap().1);
    assert_file_is(&path, &format!("{before}{START}{tables}\n{END}{after}"));
}
