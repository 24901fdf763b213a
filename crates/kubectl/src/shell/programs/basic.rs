//! The shell's builtins, and the programs that handle whole files.

use budget::{Exceeded, LONGEST_RANGE, price};

use super::{Call, command_line, names, paid_lines};
use crate::error::{Error, Result};
use crate::shell::expand::WORD_BYTES;
use crate::shell::files::canonical;
use crate::shell::lexer::unescape;
use crate::shell::{quote, texts};
use crate::{Hint, Request};

pub(super) fn help(call: &mut Call) -> Result {
    call.out.say(
        "This terminal runs kubectl against a simulated cluster.\n\n  \
         kubectl --help   the simulated commands (k is short for kubectl)\n  \
         sleep SECONDS    move the cluster's clock on\n  \
         poweroff NODE    switch a node off; poweron brings it back\n  \
         kube-scheduler   start the scheduler again; --config FILE gives it profiles\n  \
         awk PROGRAM      pick columns and lines, as in awk 'NR > 1 {print $1, $NF}'\n  \
         vi FILE          open a file in the editor\n  \
         save FILE        finish a kubectl edit, as closing the editor does\n\nAll programs:",
    );
    for row in names().collect::<Vec<_>>().chunks(12) {
        call.out.say(&format!("  {}", row.join(" ")));
    }
    Ok(())
}

pub(super) fn echo(call: &mut Call) -> Result {
    let count =
        call.arguments.iter().take_while(|word| matches!(word.as_str(), "-n" | "-e" | "-ne" | "-en")).count();
    let (options, text) = (call.arguments[..count].concat(), call.arguments[count..].join(" "));
    call.out.print(&if options.contains('e') { unescape(&text) } else { text });
    call.out.print(if options.contains('n') { "" } else { "\n" });
    Ok(())
}

pub(super) fn printf(call: &mut Call) -> Result {
    let arguments = call.arguments.strip_prefix(&["--".to_owned()]).unwrap_or(call.arguments);
    let (format, values) =
        arguments.split_first().ok_or_else(|| call.error("usage: printf format [arguments]"))?;
    let (format, mut values, mut text) = (unescape(format), values.iter(), String::new());
    loop {
        let (mut rest, left) = (format.as_str(), values.len());
        budget::hold(2 * format.len())?;
        budget::spend(price::SCANNED_BYTE, format.len())?;
        while let Some((before, after)) = rest.split_once('%') {
            text += before;
            text += match after.chars().next() {
                Some('%') => "%",
                Some('s' | 'd') => values.next().map_or("", String::as_str),
                _ => {
                    return Err(Error::not_simulated(format!("printf {format:?}")).when("only %s and %d are"));
                }
            };
            rest = &after[1..];
        }
        text += rest;
        if values.len() == 0 || values.len() == left {
            call.out.print(&text);
            return Ok(());
        }
    }
}

pub(super) fn seq(call: &mut Call) -> Result {
    let numbers =
        call.options("")?.operands.iter().map(|text| call.number(text)).collect::<Result<Vec<_>>>()?;
    let numbers = match numbers[..] {
        [last] => (1..=last).step_by(1),
        [first, last] => (first..=last).step_by(1),
        [first, step, last] if step > 0 => (first..=last).step_by(step),
        _ => return Err(call.error("expected [FIRST [STEP]] LAST")),
    };
    if numbers.size_hint().0 > LONGEST_RANGE {
        return Err(Exceeded::Range.into());
    }
    numbers.for_each(|number| call.out.say(&number.to_string()));
    Ok(())
}

pub(super) fn alias(call: &mut Call) -> Result {
    for argument in call.arguments {
        let (name, text) = argument.split_once('=').ok_or_else(|| Error::not_simulated("alias NAME"))?;
        texts::store(&mut call.process.shell.aliases, name, text.into());
    }
    for (name, text) in call.process.shell.aliases.iter().filter(|_| call.arguments.is_empty()) {
        call.out.say(&format!("alias {name}={}", quote(text)));
    }
    Ok(())
}

pub(super) fn unset(call: &mut Call) -> Result {
    call.arguments.iter().for_each(|name| texts::discard(&mut call.process.shell.variables, name));
    Ok(())
}

pub(super) async fn bash(call: &mut Call<'_, '_>) -> Result {
    let script = match call.arguments {
        [option, script] if option == "-c" => script.clone(),
        [path] if !path.starts_with('-') => call.process.open(call.name, path)?.replace("\r\n", "\n"),
        _ => return Err(Error::not_simulated(command_line(call.name, call.arguments))),
    };
    call.process.include(&script, &call.stdin, call.out).await
}

pub(super) async fn xargs(call: &mut Call<'_, '_>) -> Result {
    let mut count = 0;
    while let Some(option) = call.arguments.get(count).filter(|word| word.starts_with('-')) {
        count += if matches!(option.as_str(), "-n" | "-I") { 2 } else { 1 };
    }
    let (own, command) = call.arguments.split_at(count.min(call.arguments.len()));
    let stdin = std::mem::take(&mut call.stdin);
    let call = &mut Call {
        arguments: own,
        stdin: String::new(),
        process: call.process,
        out: call.out,
        name: call.name,
    };
    let options = call.options("rn:I:")?;
    let (marker, stdin) = (options.value('I'), paid_lines(stdin)?);
    let items: Vec<&str> = match marker {
        Some(_) => stdin.lines().map(str::trim).filter(|line| !line.is_empty()).collect(),
        None => stdin.split_whitespace().take_while(|_| budget::hold_text(WORD_BYTES).is_ok()).collect(),
    };
    let size = match marker {
        Some(_) => 1,
        None => options.value('n').map_or(Ok(items.len()), |size| call.number(size))?,
    };
    let once_without = (items.is_empty() && marker.is_none() && !options.has('r')).then_some(&items[..]);
    let mut failed = false;
    for batch in items.chunks(size.max(1)).chain(once_without) {
        let (held, printed) = (budget::held(), call.out.bytes());
        let words = xargs_words(command, marker, batch)?;
        let line = command_line(if command.is_empty() { "echo" } else { "" }, &words);
        call.process.include(&line, "", call.out).await?;
        held.release(2 * (call.out.bytes() - printed));
        failed |= call.out.status != 0;
    }
    if failed { Err(Error::silent().status(123)) } else { Ok(()) }
}

/// `command` with the one item in place of `marker`, or else with the items after it.
fn xargs_words(command: &[String], marker: Option<&str>, items: &[&str]) -> Result<Vec<String>> {
    let Some((marker, item)) = marker.zip(items.first()) else {
        return Ok(command.iter().cloned().chain(items.iter().map(|&item| item.into())).collect());
    };
    let fill = |word: &String| {
        budget::hold_text(word.matches(marker).count().saturating_mul(item.len()))?;
        Ok(word.replace(marker, item))
    };
    command.iter().map(fill).collect()
}

pub(super) fn clear(call: &mut Call) -> Result {
    call.out.request = Some(Request::Clear);
    Ok(())
}

pub(super) fn editor(call: &mut Call) -> Result {
    let [path] = &call.options("")?.operands[..] else { return Err(call.error("name one file to open")) };
    touch(call)?;
    call.out.hint(Hint::NotVi { program: call.name.into(), file: canonical(path).into() });
    call.out.request = Some(Request::OpenFile(canonical(path).into()));
    Ok(())
}

pub(super) fn touch(call: &mut Call) -> Result {
    for path in operands(call, "")? {
        if call.process.read(&path).is_none() {
            call.process.write(&path, String::new())?;
        }
    }
    Ok(())
}

/// A directory is only the start of some files' names, so there is nothing to store.
pub(super) fn make_directory(call: &mut Call) -> Result {
    match operands(call, "p")?.iter().find(|path| call.process.exists(path)) {
        Some(path) => Err(call.error(&format!("cannot create directory '{path}': File exists"))),
        None => Ok(()),
    }
}

pub(super) fn list(call: &mut Call) -> Result {
    let options = call.options("1alh")?;
    let mut names = Vec::new();
    for path in &if options.operands.is_empty() { vec![".".into()] } else { options.operands.clone() } {
        if call.process.exists(path) {
            names.push(canonical(path).to_owned());
            continue;
        }
        let inside = call.process.directory(path, true);
        if inside.is_empty() && path != "." {
            return Err(call.error(&format!("cannot access '{path}': No such file or directory")).status(2));
        }
        names.extend(inside);
    }
    for name in names {
        call.out.say(&if options.has('l') {
            let size = call.process.size(&name).unwrap_or_default();
            format!("-rw-r--r-- 1 root root {size:>6} {name}")
        } else {
            name
        });
    }
    Ok(())
}

pub(super) fn remove(call: &mut Call) -> Result {
    let options = call.options("fr")?;
    for path in operands(call, "fr")? {
        let inside = if options.has('r') { call.process.directory(&path, true) } else { Vec::new() };
        if call.process.read(&path).is_none() && inside.is_empty() && !options.has('f') {
            call.error(&format!("cannot remove '{path}': No such file or directory")).report(call.out);
        }
        inside.iter().chain([&path]).for_each(|path| call.process.remove(path));
    }
    Ok(())
}

/// `cp` and `mv`.
pub(super) fn copy(call: &mut Call) -> Result {
    let [from, to] = &operands(call, "f")?[..] else {
        return Err(call.error("expected SOURCE and DESTINATION"));
    };
    let text = call.process.open(call.name, from)?;
    call.process.write(to, text)?;
    if call.name == "mv" && canonical(from) != canonical(to) {
        call.process.remove(from);
    }
    Ok(())
}

fn operands(call: &Call, letters: &str) -> Result<Vec<String>> {
    Some(call.options(letters)?.operands)
        .filter(|found| !found.is_empty())
        .ok_or_else(|| call.error("missing operand"))
}
