title: "Multi-SWE-bench: dev repositories"
about: Real issues in C, C++, Go, Java, JavaScript and Rust, each asked of its repository as it was before the fix.
targets: [extended]
pages:
  reports/multi_swe.md: multi_swe.md.j2
plots:
  reports/multi_swe.svg: neuralmind.benchmark.report.plots:rankers_and_packers
