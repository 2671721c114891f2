benchmark('timeline',
  executable('bench-timeline', 'bench-timeline.c', dependencies: [support_dep, methods_dep]),
  suite: 'search',
  timeout: 300,
)
