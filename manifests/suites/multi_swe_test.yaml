title: "Multi-SWE-bench: test repositories"
about: Real issues in C, C++, Go, Java, JavaScript and Rust, each asked of its repository as it was before the fix.
targets: [held_out]
pages:
  reports/multi_swe_test.md: multi_swe.md.j2
plots:
  reports/multi_swe_test.svg: neuralmind.benchmark.report.plots:rankers_and_packers
