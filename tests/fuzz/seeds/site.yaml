fabricscope_site: 1
routing: adaptive
aliases:
  10.0.0.17: gpu-017
hosts:
  - nodes: gpu-[001-064]
    adapters: {HCA-3: mlx5_4}
    gpus: {0: mlx5_0, 1: mlx5_3}
racks:
  A07: gpu-[001-004],leaf-su01-r0
feeds: {pdu-3: "gpu-[001-008]"}
loops: {cdu-1: "gpu-[001-032]"}
limits: {A07: 40000, "10.20.0.5:/datasets": 200000}
advisories: {"28.39": links flap}
contacts: {fabric: pager 12}
spares: {NDR optic: 4 in C01}
links:
  Grafana: https://grafana.example/d/node?var-host={host}&from={from_ms}&to={to_ms}
ignore: ["^system timezone"]
signals:
  - key: gpu.temperature
    metrics: [{name: site_gpu_millicelsius, subject: gpu, scale: 0.001}]
provider: {name: Cloud}
tenants:
  aurora: {accounts: [a1], timezone: Europe/Berlin}
