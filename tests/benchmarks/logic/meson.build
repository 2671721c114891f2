benchmark('rating',
  executable('benchmark-rating', 'benchmark-rating.c', dependencies: [support_dep, logic_dep]),
  suite: 'logic',
  env: test_env,
  protocol: 'tap',
  timeout: 600,
)
