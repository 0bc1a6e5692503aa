#!/usr/bin/env bash
# Starts or stops a Slurm of one node, on loopback only, with all its files in DIR.
# Usage: slurm.sh start|stop DIR. Then set SLURM_CONF=DIR/slurm.conf.
set -euo pipefail
PATH=$PATH:/usr/sbin
verb=${1:?start or stop}
mkdir -p "${2:?a folder}"
dir=$(realpath "$2")
export SLURM_CONF=$dir/slurm.conf

free_port() {
    python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])'
}

daemon() {
    "$@" </dev/null >"$dir/$1.out" 2>&1 &
    echo $! >>"$dir/started"
}

wait_for() {
    for _ in {1..300}; do
        if "$@" 2>/dev/null; then return; fi
        sleep 0.1
    done
    tail "$dir"/*.out >&2
    return 1
}

is_idle() { [[ $(sinfo --noheader --format=%t) == idle ]]; }
has_ended() { [[ ! -e /proc/$1 ]] || grep -q '^State:.Z' "/proc/$1/status"; }

start() {
    mkdir -p "$dir/state" "$dir/spool"
    (umask 077 && head -c 128 /dev/urandom >"$dir/munge.key")
    cat >"$SLURM_CONF" <<CONF
ClusterName=lab
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=$(free_port)
SlurmdPort=$(free_port)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthInfo=socket=$dir/munge.socket
StateSaveLocation=$dir/state
SlurmdSpoolDir=$dir/spool
SlurmctldPidFile=$dir/slurmctld.pid
SlurmdPidFile=$dir/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=main Nodes=localhost Default=YES State=UP
CONF
    # --force lets it use a private folder, which other users cannot reach.
    daemon munged --foreground --force --origin=127.0.0.1 --key-file="$dir/munge.key" --socket="$dir/munge.socket" \
        --pid-file="$dir/munge.pid" --seed-file="$dir/munge.seed" --log-file="$dir/munge.log"
    wait_for test -S "$dir/munge.socket"
    daemon slurmctld -D
    daemon slurmd -D -N localhost
    wait_for is_idle
}

stop() {
    [[ -f $dir/started ]] || return 0
    timeout 5 scancel --partition=main || true
    for process in $(tac "$dir/started"); do
        kill "$process" 2>/dev/null || true
        wait_for has_ended "$process"
    done
    rm "$dir/started"
}

case $verb in
start | stop) "$verb" ;;
*) echo "usage: $0 start|stop DIR" >&2 && exit 2 ;;
esac
