//! Any text can be read, worded and completed, its spans and fixes fit it, and what is admitted survives being written.
#![no_main]

use manifest::{Mode, Vocabulary, admit, complete, document_spans, parse, read, to_yaml, yaml_scalar};
use podplace_fuzz::english;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| podplace_fuzz::run(bytes, check));

fn check(text: &str) {
    let mode = if text.len().is_multiple_of(2) { Mode::Snapshot } else { Mode::Strict };
    let manifest = read(text, mode);
    for problem in &manifest.problems {
        assert!(text.get(problem.span.start..problem.span.end).is_some(), "{problem:?}");
        assert!(problem.fix.iter().all(|fix| text.get(fix.start..fix.end).is_some()), "{problem:?}");
        let _ = (english().problem(problem), english().quick_fix(problem));
    }
    for entry in manifest.objects {
        let written = parse(&to_yaml(&entry.object.document));
        assert_eq!(written.problems, []);
        let again = admit(written.documents[0].value.clone(), Mode::Stored).expect("it was admitted once");
        assert_eq!(again.view, entry.object.view);
    }
    assert!(document_spans(text).into_iter().all(|span| text.get(span.start..span.end).is_some()));
    let found = complete(text, text.floor_char_boundary(text.len() * 2 / 3), &Vocabulary::default());
    assert!(text.get(found.start..found.end).is_some());

    let quoted = parse(&format!("text: {}", yaml_scalar(text)));
    assert_eq!(quoted.documents.first().and_then(|it| it.value["text"].as_str()), Some(text));
}
