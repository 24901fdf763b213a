//! Any text can be read and completed, its spans and fixes fit it, and what is admitted survives being written.
#![no_main]

use manifest::{Mode, Vocabulary, admit, complete, parse, read, to_yaml};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let manifest = read(text, Mode::Snapshot);
    for problem in &manifest.problems {
        assert!(text.get(problem.span.start..problem.span.end).is_some());
        assert!(problem.fix.iter().all(|fix| text.get(fix.start..fix.end).is_some()));
    }
    for entry in manifest.objects {
        let written = parse(&to_yaml(&entry.object.document));
        assert_eq!(written.problems, []);
        let again = admit(written.documents[0].value.clone(), Mode::Stored).expect("it was admitted once");
        assert_eq!(again.view, entry.object.view);
    }
    let found = complete(text, text.floor_char_boundary(text.len() * 2 / 3), &Vocabulary::default());
    assert!(text.get(found.start..found.end).is_some());
});
