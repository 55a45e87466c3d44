channels: [conda-forge]
dependencies:
  - python=3.11
  - pytorch-cpu=2.13.0
  - onnx=1.22.0
  - numpy=2.4.6
