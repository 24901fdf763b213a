#!/usr/bin/env python3
"""Ask a real Kubernetes control plane what it does, or hold Podplace against what it did. See ../README.md."""

from __future__ import annotations

import argparse
import gzip
import json
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import decisions
import scripts
import timing
from control_plane import ControlPlane, Json
from generate import FEATURES, Generator
from generate_corners import Corners, rare_profiles
from generate_wider import WIDER_FEATURES, Wider, profiles


def up(_: argparse.Namespace) -> None:
    with ControlPlane(controllers=True, log_level=3) as plane:
        env = plane.shell_env()
        print(f"export KUBECONFIG={env['KUBECONFIG']} PATH={env['PATH'].split(':')[0]}:$PATH", flush=True)
        signal.pause()


def decide(args: argparse.Namespace) -> None:
    for file in args.files:
        objects = json.loads(file.read_text())["items"]
        custom = next((o["profiles"] for o in objects if o["kind"] == "KubeSchedulerConfiguration"), None)
        with ControlPlane(controllers=False, profiles=custom) as plane:
            print(json.dumps(decisions.decide(plane, objects)))


def generate(args: argparse.Namespace) -> None:
    wider = args.wider or bool({*WIDER_FEATURES} & {*(args.features or ())})
    generator = Corners if args.corners else Wider if wider else Generator
    custom = rare_profiles() if args.corners else profiles() if wider else None
    with ControlPlane(controllers=False, profiles=custom) as plane:
        for seed in range(args.first_seed, args.first_seed + args.count):
            features, objects = generator(seed).case(args.most_nodes, args.features)
            expected = decisions.decide(plane, objects)
            print(json.dumps({"name": f"seed-{seed}", "features": features, "items": objects, "expected": expected}))


def record(args: argparse.Namespace) -> None:
    for file in args.files:
        runs = [scripts.play(file.read_text()) for _ in range(args.runs)]
        placements = [run["placement"] for run in runs]
        varying = {name for run in placements for name in run if any(p.get(name) != run[name] for p in placements)}
        tied = sorted(varying.union(*(run["tied"] for run in runs)))
        recording = {"steps": runs[0]["steps"], "placements": placements, "tied": tied}
        file.with_suffix(".json").write_text(json.dumps(recording, indent=1, ensure_ascii=False) + "\n")
        print(file.name, placements[0], f"tied: {tied}" if tied else "")


def play(args: argparse.Namespace) -> None:
    for step in scripts.play(args.file.read_text())["steps"]:
        print(f"$ {step['command']}\n{step['stdout']}{step['stderr']}", end="")


def podplace(program: str, verb: str, text: str, suffix: str) -> Json:
    with tempfile.NamedTemporaryFile("w", suffix=suffix) as file:
        file.write(text)
        file.flush()
        done = subprocess.run([program, verb, file.name, "-o", "json"],
                              capture_output=True, text=True, timeout=20, check=False)
    if not done.stdout:
        raise ValueError(f"exit {done.returncode}: {done.stderr[:200]}")
    answer: Json = json.loads(done.stdout)
    return answer


def differences(program: str, file: Path) -> Iterator[tuple[str, list[str], Callable[..., str | None]]]:
    """Yield (case name, its features, a check returning the difference or None)."""
    if file.suffix == ".sh":
        recording = json.loads(file.with_suffix(".json").read_text())
        yield file.name, [], lambda: scripts.difference(recording, podplace(program, "run", file.read_text(), ".sh"))
        return
    for line in (gzip.open if file.suffix == ".gz" else open)(file, "rt"):
        case = json.loads(line)
        text = json.dumps({"apiVersion": "v1", "kind": "List", "items": case["items"]})
        yield case["name"], case["features"], lambda case=case, text=text: decisions.difference(
            case["expected"], podplace(program, "explain", text, ".json"))


def compare(args: argparse.Namespace) -> None:
    passed = failed = 0
    failing_features: Counter[str] = Counter()
    for file in args.files:
        for name, features, check in differences(args.program, file):
            try:
                difference = check()
            except (ValueError, KeyError, TypeError, OSError, subprocess.TimeoutExpired) as error:
                difference = f"no usable answer: {error!r}"
            passed, failed = passed + (not difference), failed + bool(difference)
            failing_features.update(features if difference else [])
            if difference and failed <= args.show:
                print(f"{name}: {difference}")
    if failing_features:
        print("failing cases by feature:", dict(failing_features.most_common()))
    print(f"{passed} passed, {failed} failed")
    sys.exit(failed > 0 or passed == 0)


def race(args: argparse.Namespace) -> None:
    for name, make in timing.RACES.items():
        workloads = make(args.pods)
        ours = timing.podplace_ms(args.program, args.nodes, workloads)
        line = f"{args.nodes} nodes, {sum(it.replicas for it in workloads)} pods of {name}: podplace {ours:.3f} ms a pod"
        if not args.alone:
            real = timing.real_ms(args.nodes, workloads)
            line += f", kube-scheduler {real:.3f} ms, {real / ours:.1f} times as fast"
        print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    verbs = parser.add_subparsers(required=True)

    def verb(run: Callable[[argparse.Namespace], None], about: str) -> argparse.ArgumentParser:
        sub = verbs.add_parser(run.__name__, help=about)
        sub.set_defaults(run=run)
        return sub

    verb(up, "run a control plane until interrupted")
    verb(play, "print the transcript of a kubectl script").add_argument("file", type=Path)
    verb(decide, "schedule the unbound pod of each JSON List").add_argument("files", type=Path, nargs="+")
    sub = verb(generate, "print random cases with the real scheduler's answers, one a line")
    sub.add_argument("first_seed", type=int)
    sub.add_argument("count", type=int)
    sub.add_argument("--most-nodes", type=int, default=7)
    sub.add_argument("--features", nargs="+", choices=FEATURES + WIDER_FEATURES, help="use just these (default: a random few)")
    sub.add_argument("--wider", action="store_true", help=f"add {', '.join(WIDER_FEATURES)}")
    sub.add_argument("--corners", action="store_true", help="the rarer settings of profiles and states of volumes")
    sub = verb(record, "play each script and write its recording beside it")
    sub.add_argument("files", type=Path, nargs="+")
    sub.add_argument("--runs", type=int, default=2)
    sub = verb(compare, "hold a podplace binary against recorded cases (.jsonl, .jsonl.gz) and scripts (.sh)")
    sub.add_argument("program")
    sub.add_argument("files", type=Path, nargs="+")
    sub.add_argument("--show", type=int, default=15, help="differences to print")
    sub = verb(race, "time a podplace binary beside the real scheduler")
    sub.add_argument("program")
    sub.add_argument("--nodes", type=int, default=1000)
    sub.add_argument("--pods", type=int, default=500)
    sub.add_argument("--alone", action="store_true", help="time only podplace, which needs no control plane")
    args = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    args.run(args)


main()
