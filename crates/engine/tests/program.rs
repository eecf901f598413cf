//! The program, as its users run it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use noughts::{Game, Outcome};

const ENGINE: &str = env!("CARGO_BIN_EXE_noughts-engine");

/// Whether it succeeded, its output, and its errors.
fn run(arguments: &[&str]) -> (bool, String, String) {
    let output = Command::new(ENGINE).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

#[test]
fn it_answers_each_line_before_the_next_is_sent() {
    let mut engine =
        Command::new(ENGINE).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    let mut replies = BufReader::new(engine.stdout.take().unwrap()).lines();
    let mut ask = |request: &[u8]| {
        input.write_all(request).unwrap();
        replies.next().unwrap().unwrap()
    };
    let win = "moves=a1-a2-b1-b2";
    assert_eq!(ask(format!("\u{feff}{win}\r\n").as_bytes()), "move=c1");
    assert_eq!(ask(b"help\n"), "error=“help” has no known key, such as game=ultimate");
    assert_eq!(ask(b"game=\xff\n"), "error=Unknown game “?”");
    assert_eq!(ask(format!("{win:<64000}\n").as_bytes()), "move=c1");
    // The long line is refused before it ends, and the rest of it gets no reply.
    assert_eq!(ask(&[b'z'; 64_001]), "error=The request is over 64 kB");
    assert_eq!(ask(format!("{}\n{win}\n", "z".repeat(200_000)).as_bytes()), "move=c1");

    input.write_all(win.as_bytes()).unwrap();
    drop(input);
    assert_eq!(replies.map(Result::unwrap).collect::<Vec<_>>(), ["move=c1"]);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn help_shows_the_protocol_and_bad_arguments_are_named() {
    assert!(matches!(run(&["--help"]), (true, help, _) if help.contains("game=ultimate&moves=")));
    for (arguments, cause) in [
        (&["match", "--rung", "13", "bot"][..], "Expected a rung from 1 to 12"),
        (&["match", "--pairs", "0", "bot"], "--pairs"),
        (&["match", "--", "./no-such-bot"], "cannot start ./no-such-bot"),
    ] {
        assert!(matches!(run(arguments), (false, _, error) if error.contains(cause)), "{cause}");
    }
}

#[test]
fn a_match_plays_each_opening_from_both_sides() {
    let (_, report, progress) = run(&["match", "--game", "Classic", "--pairs", "3", "--", ENGINE]);
    assert!(report.starts_with("Against expert in classic: 0 won, 6 drawn, 0 lost.\n"), "{report}");
    assert!(report.contains("Score: 50.0% ± 40.0%"), "{report}");
    assert!(progress.ends_with("Game 6 of 6, as O: drawn. So far 0 won, 6 drawn, 0 lost.\n"));
}

#[test]
fn each_loss_has_a_link_to_its_game() {
    let site = "https://example.org/noughts/";
    let (_, report, _) =
        run(&["match", "--rung", "9", "--pairs", "1", "--ms", "0", "--site", site, "--", ENGINE]);
    let links: Vec<_> = report.lines().filter_map(|line| line.trim().strip_prefix(site)).collect();
    let games: Vec<Game> = links.iter().map(|link| link.parse().unwrap()).collect();
    assert!(report.contains("Against rung 9 in ultimate: 0 won, 0 drawn, 2 lost."), "{report}");
    assert_eq!(games[0].moves()[..2], games[1].moves()[..2]);
    for ((link, game), winner) in links.iter().zip(&games).zip(["o", "x"]) {
        assert!(link.contains("view=study") && link.contains(&format!("computer={winner}")));
        assert_eq!(game.final_outcome(), Some(Outcome::Win(winner.parse().unwrap())));
    }
}

#[test]
#[cfg(unix)]
fn a_program_that_fails_loses_that_game_with_the_cause() {
    for (script, cause) in [
        // Its child would keep this test waiting for an hour, were it left running.
        ("sleep 3600; true", "It timed out, with no reply in 1.1s"),
        ("read request; exit 3", "It crashed or quit, with exit status: 3"),
        (
            "read it; echo; echo Move=E0; read it",
            "It played e0, which is illegal. The move is off the board.",
        ),
        ("yes move=z9", "It also wrote more than one line for a request"),
        ("yes Thinking", "Its reply \"Thinking\" has no move such as move=a1"),
        ("cat /dev/zero", "Its reply was too long"),
    ] {
        let (succeeded, report, _) = run(&[
            "match",
            "--pairs",
            "1",
            "--level",
            "easy",
            "--timeout",
            "1",
            "sh",
            "-c",
            script,
        ]);
        assert!(succeeded && report.contains("0 won, 0 drawn, 2 lost"), "{report}");
        assert_eq!(report.matches(cause).count(), 2, "{report}");
    }
}

#[test]
#[cfg(unix)]
fn a_program_that_crashed_plays_the_next_game() {
    let flag = format!("{}/crashed-{}", env!("CARGO_TARGET_TMPDIR"), std::process::id());
    let script = format!("rm '{flag}' && exec '{ENGINE}'; touch '{flag}'");
    let (_, report, _) = run(&["match", "--game", "classic", "--pairs", "1", "sh", "-c", &script]);
    assert!(report.contains("0 won, 1 drawn, 1 lost"), "{report}");
}
