//! `cargo run --example ladder -- cold warm FILE`

use std::{env, error::Error, fs, process::ExitCode};

use word_ladder::{Rule, Solver};

fn main() -> ExitCode {
    match run(&env::args().skip(1).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [start, end, file] = arguments else { return Err("Usage: ladder START END FILE".into()) };
    let list = fs::read_to_string(file).map_err(|error| format!("Cannot read {file} as UTF-8 text: {error}"))?;
    let solver = Solver::new(&list)?;
    if solver.word_count() == 0 {
        return Err(format!("{file} has no words in it.").into());
    }
    let solution = solver.solve(start, end, Rule::Classic)?;
    match solution.length() {
        0 => println!("No ladder"),
        length => println!("{}\nWords: {length}, steps: {}", solution.ladder().join(" → "), length - 1),
    }
    println!("Shortest ladders: {}", solution.ladder_count());
    println!("Words reached: {}, in the list: {}", solution.trace().count(), solver.word_count());
    Ok(())
}
