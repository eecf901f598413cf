//! Runs the tool that is named on the command line.

use std::{env, io};

fn main() -> io::Result<()> {
    noughts::run_tool(&env::args().skip(1).collect::<Vec<_>>())
}
