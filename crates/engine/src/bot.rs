//! Somebody's program, which is asked for moves and may fail in any way.

use std::ffi::OsString;
use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{fmt, thread};

use noughts::notation::{Fields, quote};
use noughts::{Engine, IllegalMove, Position, Square};
use sysinfo::{Pid, ProcessesToUpdate, System};

use crate::lines;

/// How long a program gets to finish what it is doing, once its game is lost or the match is over.
const GRACE: Duration = Duration::from_millis(200);
/// The most characters of a bad reply that are shown.
const QUOTE_LIMIT: usize = 100;

/// Why a program loses a game that is not over.
pub(crate) enum Forfeit {
    Silent(Duration),
    Stopped(String),
    ReplyTooLong,
    NoMove {
        reply: String,
    },
    /// If more lines follow, this one may have been meant for an earlier request.
    Illegal {
        cell: String,
        cause: IllegalMove,
        has_more_lines: bool,
    },
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Silent(wait) => write!(
                f,
                "It timed out, with no reply in {wait:?}. A reply must end its line and be flushed"
            ),
            Self::Stopped(how) => write!(f, "It crashed or quit, with {how}"),
            Self::ReplyTooLong => write!(f, "Its reply was too long"),
            Self::NoMove { reply } => {
                let start: String = reply.trim().chars().take(QUOTE_LIMIT).collect();
                write!(f, "Its reply {start:?} has no move such as move=a1. ")?;
                write!(f, "Other output belongs on standard error")
            }
            Self::Illegal { cell, cause, has_more_lines } => {
                write!(f, "It played {cell}, which is illegal. {cause}")?;
                if *has_more_lines {
                    write!(f, ". It also wrote more than one line for a request")?;
                }
                Ok(())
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
            let advice = "Give a command as a shell would take it, such as ./bot or python3 bot.py, without quotes";
            io::Error::other(format!("cannot start {}: {cause}. {advice}.", program.display()))
        })?;
        // A pipe cannot be read with a time limit, but a channel can.
        let (sender, replies) = mpsc::sync_channel(0);
        let output = BufReader::new(process.stdout.take().expect("it was piped"));
        thread::spawn(move || {
            let lines = lines::read(output).map_while(Result::ok);
            lines.filter(|line| !line.trim().is_empty()).try_for_each(|line| sender.send(line))
        });
        Ok(Self { process, replies })
    }

    /// Sends a request about `position`, and reads a legal move from the reply.
    pub(crate) fn choose(
        &mut self,
        position: &Position,
        request: &str,
        wait: Duration,
    ) -> Result<Square, Forfeit> {
        let reply = self.ask(request, wait)?;
        let keys = reply.trim_start_matches('\u{feff}').to_ascii_lowercase();
        let cell = Fields(&keys).text("move").ok().flatten().unwrap_or_default();
        let square = Square::parse(cell).ok_or(Forfeit::NoMove { reply })?;
        position.check(square).map(|()| square).map_err(|cause| {
            let has_more_lines = self.replies.recv_timeout(GRACE).is_ok();
            Forfeit::Illegal { cell: quote(cell), cause, has_more_lines }
        })
    }

    fn ask(&mut self, request: &str, wait: Duration) -> Result<String, Forfeit> {
        // If this fails the program has gone, which the missing reply will show.
        let _ =
            self.process.stdin.as_mut().map(|it| it.write_all(format!("{request}\n").as_bytes()));
        match self.replies.recv_timeout(wait) {
            Ok(reply) if reply.len() > Engine::REQUEST_LIMIT => Err(Forfeit::ReplyTooLong),
            Ok(reply) => Ok(reply),
            Err(RecvTimeoutError::Timeout) => Err(Forfeit::Silent(wait)),
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(GRACE);
                let status = self.process.try_wait().ok().flatten();
                Err(Forfeit::Stopped(
                    status.map_or("its output closed".into(), |it| it.to_string()),
                ))
            }
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.process.stdin = None;
        let _ = self.replies.recv_timeout(GRACE);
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
