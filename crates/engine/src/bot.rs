//! Somebody's program, which is asked for moves and may fail in any way.

use std::ffi::OsString;
use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{fmt, thread};

use noughts::notation::Fields;
use noughts::{Engine, IllegalMove, Square};
use sysinfo::{Pid, ProcessesToUpdate, System};

use crate::lines;

/// How long a program gets to end by itself, once its input or its output has.
const TIME_TO_EXIT: Duration = Duration::from_millis(200);
/// The most characters of a bad reply that are shown.
const QUOTE_LIMIT: usize = 100;

/// Why a program loses a game that is not over.
pub(crate) enum Forfeit {
    Silent(Duration),
    Stopped(String),
    ReplyTooLong,
    NoMove { reply: String },
    Illegal(Square, IllegalMove),
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Silent(wait) => write!(f, "It timed out, with no reply in {wait:?}"),
            Self::Stopped(how) => write!(f, "It crashed or quit, with {how}"),
            Self::ReplyTooLong => write!(f, "Its reply was too long"),
            Self::NoMove { reply } => {
                let start: String = reply.trim().chars().take(QUOTE_LIMIT).collect();
                write!(f, "Its reply {start:?} has no move such as move=a1")
            }
            Self::Illegal(square, cause) => {
                write!(f, "It played {square}, which is illegal. {cause}")
            }
        }
    }
}

/// A running program. Dropping it ends the program.
pub(crate) struct Bot {
    process: Child,
    replies: Receiver<String>,
}

impl Bot {
    pub(crate) fn start(program: &OsString, arguments: &[OsString]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().map_err(|cause| {
            io::Error::other(format!("cannot start {}: {cause}", program.display()))
        })?;
        // A pipe cannot be read with a time limit, but a channel can.
        let (sender, replies) = mpsc::sync_channel(0);
        let output = BufReader::new(process.stdout.take().expect("it was piped"));
        thread::spawn(move || {
            lines::read(output).map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Self { process, replies })
    }

    /// Sends a request, and reads the move from the reply.
    pub(crate) fn ask(&mut self, request: &str, wait: Duration) -> Result<Square, Forfeit> {
        // If this fails the program has gone, which the missing reply will show.
        let _ =
            self.process.stdin.as_mut().map(|it| it.write_all(format!("{request}\n").as_bytes()));
        match self.replies.recv_timeout(wait) {
            Ok(reply) if reply.len() > Engine::REQUEST_LIMIT => Err(Forfeit::ReplyTooLong),
            Ok(reply) => read_move(&reply).ok_or(Forfeit::NoMove { reply }),
            Err(RecvTimeoutError::Timeout) => Err(Forfeit::Silent(wait)),
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(TIME_TO_EXIT);
                let status = self.process.try_wait().ok().flatten();
                Err(Forfeit::Stopped(
                    status.map_or("its output closed".into(), |it| it.to_string()),
                ))
            }
        }
    }
}

fn read_move(reply: &str) -> Option<Square> {
    let reply = reply.trim_start_matches('\u{feff}').to_ascii_lowercase();
    Square::parse(Fields(&reply).text("move").ok()??)
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.process.stdin = None;
        let _ = self.replies.recv_timeout(TIME_TO_EXIT);
        let mut system = System::new();
        system.refresh_processes(ProcessesToUpdate::All, true);
        kill_with_children(&system, Pid::from_u32(self.process.id()));
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// A program that hangs is often the child of a script, and would go on using a core.
fn kill_with_children(system: &System, pid: Pid) {
    system.process(pid).map(|process| process.kill());
    for child in system.processes().values().filter(|it| it.parent() == Some(pid)) {
        kill_with_children(system, child.pid());
    }
}
