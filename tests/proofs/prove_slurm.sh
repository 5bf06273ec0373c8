#!/usr/bin/env bash
# Run a slice of the DAG locally and through a real one-node Slurm, and require the same bytes.
# Slurm runs in namespaces of its own: its only network is loopback, and its daemons end with this script.
# Needs root, and: apt-get install slurmctld slurmd slurm-client munge iproute2; pip install '.[slurm]'
set -euo pipefail
script="$(realpath "$0")"
project="$(dirname "$script")/../.."
python="${PYTHON:-$project/.venv/bin/python}"

slice() { # FOLDER [OPTION...]
    "$python" -m snakemake --snakefile "$project/Snakefile" --directory "$scratch/$1" "${@:2}" core \
        --config repos=requests backends=bm25 sources=wheel,hub
}

on_slurm() {
    hostname node
    ip link set lo up
    # Slurm resolves names only on a host that has some address besides 127.0.0.1.
    ip address add 127.0.0.2/8 dev lo
    mount -t tmpfs tmpfs /etc/slurm
    mount -t tmpfs tmpfs /run
    printf '127.0.0.1 localhost node\n' >"$scratch/hosts"
    mount --bind "$scratch/hosts" /etc/hosts
    mkdir -p /run/munge /run/slurm/{state,spool}
    cat >/etc/slurm/slurm.conf <<CONF
ClusterName=proof
SlurmctldHost=node(127.0.0.1)
SlurmUser=root
StateSaveLocation=/run/slurm/state
SlurmdSpoolDir=/run/slurm/spool
SlurmctldLogFile=$scratch/slurmctld.log
SlurmdLogFile=$scratch/slurmd.log
JobCompType=jobcomp/filetxt
JobCompLoc=$scratch/jobs.txt
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SlurmdParameters=config_overrides
NodeName=node NodeAddr=127.0.0.1 CPUs=${CPUS:-2} RealMemory=8000
PartitionName=main Nodes=node Default=YES State=UP
CONF
    (umask 077 && head -c 128 /dev/urandom >/run/munge/key)
    munged --force --key-file /run/munge/key --log-file /run/munge/log --seed-file /run/munge/seed
    slurmctld
    slurmd
    timeout 60 sh -c 'until sinfo --noheader --format %T | grep -qx idle; do sleep 1; done'
    # This Slurm has no accounting database, so no accounts and no sacct.
    slice slurm --workflow-profile "$project/profiles/slurm" --slurm-no-account --slurm-status-command squeue \
        --slurm-init-seconds-before-status-checks 2 --seconds-between-status-checks 2
}

if [ "${1:-}" = --in-namespaces ]; then
    scratch="$2"
    on_slurm
    exit
fi

for program in slurmctld slurmd sbatch munged ip unshare; do
    command -v "$program" >/dev/null || { echo "$program is not installed. The top of $0 says how." >&2; exit 2; }
done
[ "$(id -u)" = 0 ] || { echo "Slurm's daemons need root." >&2; exit 2; }
"$python" -c "import snakemake_executor_plugin_slurm"

scratch="$(mktemp -d)"
echo "Working in $scratch, which is kept if this fails."
# What needs the network comes first: the release here, and the encoder and vocabulary with the local run.
release="$(awk '$1 == "release:" && $2 ~ /^requests==/ {print $2}' "$project/manifests/corpora.yaml")"
"$python" -m pip download --quiet --no-deps --dest "$scratch/wheels" "$release"
slice local --cores 1
PIP_NO_INDEX=1 PIP_FIND_LINKS="$scratch/wheels" \
    unshare --net --mount --uts --pid --fork --kill-child --mount-proc "$script" --in-namespaces "$scratch"

jobs="$(grep -c JobState=COMPLETED "$scratch/jobs.txt")"
test -s "$scratch/slurm/work/local/bench/results.json"
diff --recursive "$scratch"/{local,slurm}/work/local
echo "Slurm completed $jobs jobs, and its results and pages are byte for byte those of the local run."
rm -rf "$scratch"
