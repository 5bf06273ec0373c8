# LoCoMo (Maharana et al.; CC BY-NC 4.0). Read at run time, and never copied into the project.
name: locomo10.json
url: https://raw.githubusercontent.com/snap-research/LoCoMo/3eb6f2c585f5e1699204e3c3bdf7adc5c28cb376/data/locomo10.json
sha256: 79fa87e90f04081343b8c8debecb80a9a6842b76a7aa537dc9fdf651ea698ff4
