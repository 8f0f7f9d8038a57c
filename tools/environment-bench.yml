# The Python peers that ./dev bench measures against.
channels:
  - conda-forge
dependencies:
  - scikit-learn=1.9
