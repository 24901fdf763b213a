//! What the targets in `bin/` share.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::{LazyLock, Mutex, Once};
use std::{env, fs, panic};

use cluster::Cluster;
use futures_lite::future::block_on;
use scenario::{Action, Scenario, Session, StartError, import};
use words::Words;
use workbench::formats::write_course_link;

pub fn english() -> Rc<Words> {
    thread_local!(static WORDS: Rc<Words> = Words::builtin("en").into());
    WORDS.with(Rc::clone)
}

/// Two nodes, and a Deployment `web` with two pods.
pub static CLUSTER: LazyLock<Cluster> = LazyLock::new(|| {
    let start = block_on(import("name,zone\nnode1,east\nnode2,west")).expect("a valid sheet").start;
    let actions = vec![Action::new("kubectl create deployment web --image=nginx --replicas=2")];
    let session = block_on(Session::open(Scenario { start, actions, ..Scenario::default() }));
    session.expect("only nodes").cluster().clone()
});

pub fn open(start: String) -> Result<Session, StartError> {
    block_on(Session::open(Scenario { start, ..Scenario::default() }))
}

/// The text as a link or a code of this version carries it. No mutation of a link gets past its checksum.
pub fn packed(version: u8, text: &str) -> String {
    let link = write_course_link(text).expect("inputs are short");
    format!("{version}.{}", link.split_once('.').expect("a version comes first").1)
}

/// Decodes the bytes as a user's file is decoded, and checks the text.
///
/// If `$FINDINGS` is set, a panic does not end the run. The input is saved under that prefix, unless a shorter one has
/// panicked at the same line.
pub fn run(bytes: &[u8], check: fn(&str)) {
    static PREFIX: LazyLock<Option<String>> = LazyLock::new(|| env::var("FINDINGS").ok());
    static HOOK: Once = Once::new();
    static PLACE: Mutex<String> = Mutex::new(String::new());
    static SHORTEST: Mutex<BTreeMap<String, usize>> = Mutex::new(BTreeMap::new());

    let Ok(text) = manifest::decode(bytes) else { return };
    let Some(prefix) = &*PREFIX else { return check(&text) };
    HOOK.call_once(|| {
        panic::set_hook(Box::new(|panic| {
            let place = panic.location().expect("a panic has a place");
            *PLACE.lock().unwrap() = format!("{}-{}", place.file().replace(['/', '\\'], "_"), place.line());
        }));
    });
    if panic::catch_unwind(|| check(&text)).is_err() {
        let (place, mut shortest) = (PLACE.lock().unwrap(), SHORTEST.lock().unwrap());
        if shortest.get(&*place).is_none_or(|&known| bytes.len() < known) {
            shortest.insert(place.clone(), bytes.len());
            let file = format!("{prefix}panic-{place}-{}", bytes.len());
            fs::write(&file, bytes).expect("the folder of findings exists");
            eprintln!("saved {file}");
        }
    }
}
