//! Text as it comes from a web page or a file.

use kubectl::{commands, is_complete, quote};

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
        assert!(is_complete(command), "{command}");
        assert!(!is_complete(command.lines().next().unwrap()), "{command}");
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
