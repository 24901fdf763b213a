//! Tab.

use crate::{shell, succeed};

#[test]
fn completes_as_far_as_is_certain() {
    let mut shell = shell();
    succeed(&mut shell, "kubectl create ns shop; kubectl run cart --image=x -n shop; touch pod.yaml");
    succeed(&mut shell, "kubectl taint node n1 team=a:NoSchedule");
    succeed(&mut shell, "kubectl create quota team -n shop --hard=pods=5");
    for (typed, line, candidates) in [
        ("kub", "kubectl ", &[][..]),
        ("kube-", "kube-scheduler ", &[]),
        ("k desc", "k describe ", &[]),
        ("k rollout res", "k rollout res", &["restart", "resume"]),
        ("k get depl", "k get deployments ", &[]),
        ("k get nodes ", "k get nodes n", &["n1", "n2"]),
        ("k drain n1 --ig", "k drain n1 --ignore-daemonsets ", &[]),
        ("k -n shop describe pod/c", "k -n shop describe pod/cart ", &[]),
        ("k get pods --namespace=s", "k get pods --namespace=shop ", &[]),
        ("k get nodes -l z", "k get nodes -l zone=", &["zone=east", "zone=west"]),
        ("k label node n1 zone=w", "k label node n1 zone=west ", &[]),
        ("k taint node n2 t", "k taint node n2 team=a:NoSchedule ", &[]),
        ("k taint node n2 a=b:P", "k taint node n2 a=b:PreferNoSchedule ", &[]),
        ("k explain pod.spec.tol", "k explain pod.spec.tolerations ", &[]),
        ("ls && k apply -f p", "ls && k apply -f pod.yaml ", &[]),
        ("k get pods | gr", "k get pods | grep ", &[]),
        ("k get pods | aw", "k get pods | awk ", &[]),
        ("k get storagec", "k get storageclasses ", &[]),
        ("k describe quota -n shop t", "k describe quota -n shop team ", &[]),
        ("k explain pvc.spec.sto", "k explain pvc.spec.storageClassName ", &[]),
        ("k create quota q --sc", "k create quota q --scopes ", &[]),
        ("poweroff n2", "poweroff n2 ", &[]),
        ("k get pods 网", "k get pods 网", &[]),
    ] {
        let completion = shell.complete(typed);
        assert_eq!(completion.line, line);
        assert_eq!(completion.candidates, candidates, "{typed}");
    }
}
