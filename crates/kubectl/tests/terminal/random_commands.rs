//! Commands with slips in them: none may panic, and one that leaves the clock alone leaves the cluster alone.

use futures_lite::future::block_on;

use crate::shell;

const SESSIONS: [&str; 5] = [
    include_str!("transcripts/shell.txt"),
    include_str!("transcripts/programs.txt"),
    include_str!("transcripts/hints.txt"),
    include_str!("transcripts/generators.txt"),
    include_str!("../../../../tests/conformance/kubectl/nodes-and-queries.sh"),
];

/// Separated by `@`. The first is no text at all.
const SLIPS: &str = "@ @'@\"@\\@$@$(@`@{@}@[@]@-@--@=@,@:@/@|@>@<<@\n@网@*";

#[test]
fn a_slip_never_panics() {
    let lines = SESSIONS.iter().flat_map(|session| session.lines());
    let commands: Vec<_> = lines
        .filter_map(|line| line.strip_prefix("$ ").or(line.starts_with("kubectl").then_some(line)))
        .collect();
    let (mut random, start) = (fastrand::Rng::with_seed(1), shell());
    let (mut shell, slips) = (start.clone(), Vec::from_iter(SLIPS.split('@')));
    for round in 0..1500 {
        if round % 100 == 0 {
            shell = start.clone();
        }
        let mut command = random.choice(&commands).unwrap().to_string();
        for _ in 0..random.usize(0..3) {
            let from = command.floor_char_boundary(random.usize(..=command.len()));
            let to = command.ceil_char_boundary((from + random.usize(..4)).min(command.len()));
            command.replace_range(from..to, random.choice(&slips).unwrap());
        }
        let state = |shell: &kubectl::Shell| {
            let objects = ["Node", "Deployment"].into_iter().flat_map(|kind| shell.cluster.list(kind, None));
            (
                objects.map(|object| object.document.clone()).collect::<Vec<_>>(),
                shell.cluster.keys("Pod", None),
            )
        };
        let before = shell.clone();
        shell.complete(&command);
        block_on(shell.run(&command));
        assert!(before.cluster.now() < shell.cluster.now() || state(&before) == state(&shell), "{command}");
    }
}
