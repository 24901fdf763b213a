//! Text as it comes from a web page or a file.

use kubectl::{Awaited, awaited, commands, is_manifest, quote};

use crate::{shell, succeed};

#[test]
fn prompts_are_dropped() {
    for prompt in [
        "",
        "$ ",
        "  $ ",
        "% ",
        "❯ ",
        "[root@master ~]# ",
        "[root@master01 k8s.yaml]#",
        "root@controlplane:~# ",
        "ana@laptop:~/lab$ ",
        "controlplane $ ",
        "controlplane ~ ➜  ",
        "\u{feff}$\u{a0}",
    ] {
        assert_eq!(
            commands(&format!("{prompt}kubectl get pods\u{a0} \u{a0}\r\n")),
            ["kubectl get pods"],
            "{prompt:?}"
        );
    }
}

#[test]
fn commands_that_look_like_prompts_are_kept() {
    for command in
        ["echo $ x", "echo a@b $ c", "X=$ echo", "cat # notes", "kubectl patch x -p '{\"$patch\":1}'"]
    {
        assert_eq!(commands(command), [command]);
    }
    assert!(commands("# kubectl get pods\n#为node添加标签\n\n[root@master ~]#\n").is_empty());
}

#[test]
fn the_output_in_a_transcript_is_passed_over() {
    let pasted = "[root@master ~]# kubectl get pod\nNAME   READY\nweb    1/1\n[root@master ~]#\n\
                  $ cat <<EOF\n> a: 1\n> EOF\nkubectl get nodes";
    assert_eq!(commands(pasted), ["kubectl get pod", "cat <<EOF\na: 1\nEOF", "kubectl get nodes"]);
}

#[test]
fn lines_that_belong_together_stay_together() {
    let together = [
        "kubectl get \\\n  pods",
        "cat <<'A' <<B | wc -l\n# $ not a prompt\nA\nit's\nB",
        "kubectl get pods |\n  grep web",
        "echo 'one\ntwo'",
        "for n in a b; do\n  echo $n\ndone",
    ];
    assert_eq!(commands(&together.join("\n")), together);
    for command in together {
        assert_eq!(awaited(command), None, "{command}");
        assert!(awaited(command.lines().next().unwrap()).is_some(), "{command}");
    }
    assert_eq!(commands("echo it's\necho next"), ["echo it's", "echo next"]);
}

#[test]
fn odd_spaces_and_line_ends_change_nothing() {
    let mut shell = shell();
    let clean = succeed(&mut shell, "kubectl get nodes -L zone");
    assert_eq!(succeed(&mut shell, "$ kubectl\u{3000}get\u{a0}nodes \\ \r\n  -L zone\r\n"), clean);
    assert_eq!(succeed(&mut shell, "cat <<EOF\r\na\r\nEOF \r\n"), "a\n");
}

#[test]
fn a_quoted_word_arrives_as_it_is() {
    let mut shell = shell();
    for word in
        ["", "plain", "it's", "$(rm x) `y` $Z", "a;b|c>d #e", "{1..3} *", "两\n行\u{a0}", "a\\\n$ b\n> c"]
    {
        assert_eq!(succeed(&mut shell, &format!("printf '<%s>' {}", quote(word))), format!("<{word}>"));
    }
}

#[test]
fn an_unfinished_command_says_what_ends_it_and_then_runs_as_one() {
    for (begun, wanted, rest, printed) in [
        ("echo it's", Awaited::Quote('\''), "# over'", "its\n# over\n"),
        ("$ echo \"a\nit's", Awaited::Quote('"'), "b\"", "a\nit's\nb\n"),
        ("echo $(echo a", Awaited::Quote(')'), ")", "a\n"),
        ("cat <<'END'\na", Awaited::HereDocument("END".into()), "END", "a\n"),
        ("echo a \\", Awaited::Continuation, "b", "a b\n"),
        ("true &&", Awaited::Command("&&"), "echo a", "a\n"),
        ("for n in a; do\necho $n", Awaited::Keyword("done"), "done", "a\n"),
    ] {
        assert_eq!(awaited(begun), Some(wanted));
        let whole = format!("{begun}\n{rest}");
        assert_eq!((awaited(&whole), commands(&whole).len()), (None, 1), "{whole}");
        assert_eq!(succeed(&mut shell(), &whole), printed);
    }
}

#[test]
fn a_manifest_is_told_from_commands() {
    for (text, expected) in [
        ("apiVersion: v1\nkind: Pod\n", true),
        ("\u{feff}# it's a pod\r\n---\r\n  metadata:\r\n    name: [\r\n  kind: Pod", true),
        (r#"{"apiVersion":"v1","kind":"Pod"}"#, true),
        ("{\n  \"kind\": \"List\"\n}", true),
        ("kubectl apply -f - <<EOF\napiVersion: v1\nkind: Pod\nEOF", false),
        ("root@node1:~# cat <<EOF\nkind: Pod\nEOF", false),
        ("echo kind: Pod", false),
        ("{ echo kind: Pod; }", false),
        (":wq", false),
        ("", false),
    ] {
        assert_eq!(is_manifest(text), expected, "{text}");
    }
}
