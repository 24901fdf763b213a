//! `kube-scheduler`: starts the cluster's scheduler anew, with a configuration file or with none.

use manifest::{Mode, Object, View};

use super::Call;
use crate::error::{Error, Result};
use crate::{Hint, time};

const USAGE: &str = "the only flag here is --config FILE";

pub(super) async fn restart(call: &mut Call<'_, '_>) -> Result {
    let path = match call.arguments {
        [] => None,
        [flag, path] if flag == "--config" => Some(path.as_str()),
        [flag] => Some(flag.strip_prefix("--config=").ok_or_else(|| call.error(USAGE))?),
        _ => return Err(call.error(USAGE)),
    };
    let config = path.map(|path| read(call, path)).transpose()?;
    let changes = call.process.shell.cluster.configure_scheduler(config);
    call.process.note_change(changes);
    let cluster = &mut call.process.shell.cluster;
    let names: Vec<_> = cluster.snapshot().profiles().iter().map(|profile| profile.name.as_str()).collect();
    call.out.say(&format!("kube-scheduler restarted with the profiles: {}", names.join(", ")));
    time::after_change(cluster).await;
    Ok(())
}

fn read(call: &mut Call, path: &str) -> Result<Object> {
    let is_stdin = path == "/dev/stdin";
    let text = if is_stdin { Some(call.stdin.clone()) } else { call.process.read(path) };
    let text = text.ok_or_else(|| call.error(&format!("open {path}: no such file or directory")))?;
    let manifest = manifest::read(&text, Mode::Strict);
    let hint =
        |problem| Hint::Manifest { file: (!is_stdin).then(|| path.into()), problem: Box::new(problem) };
    let has_errors = manifest.has_errors();
    let problems = manifest.problems.into_iter().filter(|problem| problem.is_error() == has_errors);
    let hints: Vec<_> = problems.take(crate::api::MOST_HINTS).map(hint).collect();
    let mut objects = manifest.objects.into_iter().map(|entry| entry.object);
    match (objects.next(), objects.next()) {
        _ if has_errors => {
            Err(Error { hints, ..call.error(&format!("{path}: the configuration is not valid")) })
        }
        (Some(config @ Object { view: View::SchedulerConfig(_), .. }), None) => {
            call.out.hints.extend(hints);
            Ok(config)
        }
        _ => Err(call
            .error(&format!("{path}: the file must hold one KubeSchedulerConfiguration, and nothing else"))),
    }
}
