//! The page's end of a conversation with its worker, which `bench/worker.mjs` carries to a browser and back.

use std::error::Error;
use std::time::Duration;

use serde_json::{Value, json};
use shima_core::Puzzle;
use shima_jobs::job::solve::Solve;
use shima_jobs::{Client, Job, JobId, Output, Received, Runner, Stage, Update};

/// A client whose first job, and so always one of the same id, is to solve this puzzle.
fn asking(puzzle: &Puzzle, limit: Option<u32>) -> (Client, JobId) {
    let mut client = Client::default();
    let id = client.start(Job::Solve(Solve { limit, ..Solve::new(puzzle) }));
    (client, id)
}

/// The message that starts a solve, and the bytes by which to tell its last reply from news of its progress.
pub fn request(puzzle: &Puzzle, limit: Duration) -> Value {
    let (mut client, id) = asking(puzzle, limit.as_millis().try_into().ok());
    client.receive(Runner::greeting());
    json!({ "message": client.outgoing().concat(), "lastBeginsWith": postcard::to_allocvec(&(id, Stage::Done)).ok() })
}

/// The verdict and the time in the last reply to a request.
pub fn reply(greeting: &[u8], message: &[u8]) -> Result<Value, Box<dyn Error>> {
    // The client passes on a reply only if it has asked for something.
    let (mut client, _) = asking(&"hashi/1/1/.".parse()?, None);
    client.receive(greeting);
    match client.receive(message) {
        Received::Update(Update { stage: Stage::Done, output: Output::Solve(solved), .. }) => {
            Ok(json!({ "verdict": solved.report.verdict.name(), "micros": solved.micros }))
        }
        _ => Err("the worker in dist/ is from another build: run ./x build site".into()),
    }
}
