benchmark('rating',
  executable('benchmark-rating', 'benchmark-rating.c', dependencies: [measure_dep, logic_dep]),
  suite: 'logic',
  depends: cli,
  env: test_env,
  protocol: 'tap',
  timeout: 600,
)
