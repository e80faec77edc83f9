# The layers of a slow or failing job, from its symptom down to the wire and back up. docs/incidents.md has the fields.
- id: symptom
  layer: Job symptom
  command: |
    fabricscope-cli diagnose CASE --job {job}
    scontrol show job -d {job}
  passes: The symptom, its onset and the nodes of job {job} are known.

- id: physical
  layer: Topology and physical health
  command: |
    ssh {node} 'ibstat {adapter}'
    ssh {node} 'mlxlink -d {adapter} -m -c'
    ssh {node} 'nvidia-smi -q'
  passes: Ports are active at their full rate, and no errors or faults show that {good} does not have.
  reads: [ibstat, ibstatus, mlxlink, perfquery, ethtool, nvidia-smi, nvidia-smi-xml, lspci, kernel-log]
  on_failure: drain

- id: rdma
  layer: RDMA by adapter and rail
  command: |
    ssh {good} 'ib_write_bw -d {adapter} -a --report_gbits' &
    ssh {node} 'sleep 2; ib_write_bw -d {adapter} -a --report_gbits {good}'
  passes: Each adapter reaches the bandwidth of a known-good pair on its rail.
  reads: [perftest]

- id: gpu-memory
  layer: Host memory against GPU memory
  command: |
    ssh {good} 'ib_write_bw -d {adapter} -a --report_gbits --use_cuda={gpu}' &
    ssh {node} 'sleep 2; ib_write_bw -d {adapter} -a --report_gbits --use_cuda={gpu} {good}'
    ssh {node} 'nvidia-smi topo -m'
  passes: GPU memory comes close to host memory, and each GPU has the adapter affinity that it has on {good}.
  reads: [perftest, nvidia-smi-topo]
  needs: GPU memory
  on_failure: drain

- id: nccl
  layer: NCCL selection
  command: NCCL_DEBUG=INFO NCCL_DEBUG_SUBSYS=INIT,NET,ENV srun -w {node},{good} --gpus-per-node=1 all_reduce_perf -b 8 -e 8
  passes: NCCL picks the same adapters, transport and GPUDirect setting as on {good}.
  reads: [nccl-log, nccl-topology]
  on_failure: roll-back

- id: nccl-tests
  layer: nccl-tests
  command: srun -w {node},{good} --exclusive --ntasks-per-node=8 all_reduce_perf -b 8 -e 8G -f 2 -g 1
  passes: Bus bandwidth is that of a known-good pair, with no wrong values.
  reads: [nccl-tests]

- id: retest
  layer: Application retest
  command: |
    fabricscope-cli pull CASE --sources SOURCES --job {job}
    fabricscope-cli diagnose CASE --job {job}
  passes: The job is back at its usual speed.
